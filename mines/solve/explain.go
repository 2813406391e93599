package solve

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/proof"
)

// An Explanation is an analysis with its grounds.
type Explanation struct {
	*Analysis
	// Reasons prove each cell of Safe and Certain once, and no other cell.
	Reasons []Reason
	// Conflict is nil unless the position is impossible.
	Conflict *Conflict
}

// A Reason proves some cells. Its points are in reading order.
type Reason struct {
	// Kind is 0 for the one reason that lists trusted flags.
	Kind mines.Reasoning
	// Numbers are the revealed cells that it argues from.
	Numbers []image.Point
	// Safe and Certain are the cells that it proves safe and mines.
	Safe, Certain []image.Point
	// Uses are the indices of the earlier reasons whose cells it takes as proved.
	Uses []int
	// Text is the argument in English. Its wording may change.
	Text string
}

// A Conflict is why no layout fits a position.
type Conflict struct {
	// Numbers are revealed cells that cannot all be right, in reading order.
	Numbers []image.Point
	// Total means that they conflict with the mine total. There may then be none.
	Total bool
	// Minimal means that the conflict needs every one of them. It is false only
	// if the budget or the context stopped the search.
	Minimal bool
	// Text is the conflict in English. Its wording may change.
	Text string
}

// Explain is [Analyze] with the simplest reason for each sure cell: one number,
// else two, else a group as small as it can find, else the mine total. A reason
// may build on those before it.
//
// The search for reasons has a budget of its own, as large as the count's. If
// that runs out or the context ends, the last reason covers all the cells that
// are left, and says so.
func Explain(ctx context.Context, view *mines.View, opts Options) (*Explanation, error) {
	analysis, err := Analyze(ctx, view, opts)
	if err != nil {
		return nil, err
	}
	e := &Explanation{Analysis: analysis}
	budget := cmp.Or(opts.Budget, DefaultBudget)
	fresh := func() *field.Field { return load(view, opts.TrustFlags) }
	f := fresh()
	if analysis.Status == Impossible {
		c := proof.FindConflict(ctx, fresh, budget)
		e.Conflict = &Conflict{Numbers: inReadingOrder(f, c.Numbers), Total: c.Total, Minimal: c.Minimal, Text: c.Text}
		return e, nil
	}
	sure := make([]field.State, f.Len())
	for _, p := range analysis.Safe {
		sure[f.Cell(p)] = field.Safe
	}
	for _, p := range analysis.Certain {
		sure[f.Cell(p)] = field.Mine
	}
	for _, step := range proof.Steps(ctx, f, sure, budget) {
		e.Reasons = append(e.Reasons, Reason{
			Kind:    step.Kind,
			Numbers: inReadingOrder(f, step.Numbers),
			Safe:    inReadingOrder(f, step.Safe),
			Certain: inReadingOrder(f, step.Mines),
			Uses:    step.Uses,
			Text:    step.Text,
		})
	}
	return e, nil
}

// inReadingOrder sorts cells, and returns where they are.
func inReadingOrder(f *field.Field, cells []field.Cell) []image.Point {
	slices.Sort(cells)
	var points []image.Point
	for _, c := range cells {
		points = append(points, f.Point(c))
	}
	return points
}
