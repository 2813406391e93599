package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math/big"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/exact"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A Status says how an analysis ended.
type Status string

// The statuses.
const (
	Solved     Status = "solved"     // every figure is exact
	Impossible Status = "impossible" // no layout fits the position
	Stopped    Status = "stopped"    // the budget ran out or the context ended
)

// An Analysis is what can be known of a position. Every layout that fits its
// numbers and its mine total is taken as equally likely.
type Analysis struct {
	Status Status
	// Layouts is the number of layouts: 0 if impossible, nil if stopped.
	Layouts *big.Int
	// Safe and Certain are the covered cells that are a mine in no layout and
	// in every layout, in reading order. If stopped, they are those proved so far.
	Safe, Certain []image.Point
	// Best is the cell to open next: a safe one if there is any, else the guess
	// most likely to win the game. It is nil if the game is won or impossible,
	// or if the analysis stopped with no safe cell.
	Best *image.Point
	// WinChance is the exact chance to win by perfect play. It is nil unless
	// the endgame was solved, and before the first click.
	WinChance *float64

	field *field.Field
	odds  []float64 // by cell; nil unless solved
}

// Probability returns the chance of a mine at p. It is 0 or 1 only for the
// cells in Safe and Certain. ok is false if p is revealed or off the board, or
// if its exact chance is not known.
func (a *Analysis) Probability(p image.Point) (chance float64, ok bool) {
	if a.field == nil || !p.In(image.Rectangle{Max: a.field.Size}) {
		return 0, false
	}
	switch c := a.field.Cell(p); {
	case a.field.State[c] == field.Safe:
		return 0, true
	case a.field.State[c] == field.Mine:
		return 1, true
	case a.field.State[c] == field.Unknown && a.odds != nil:
		return a.odds[c], true
	}
	return 0, false
}

// Analyze works out a position. An error means invalid options or too large a
// board; an impossible position and an early stop are told by the Status.
func Analyze(ctx context.Context, view *mines.View, opts Options) (*Analysis, error) {
	if err := cmp.Or(opts.check(), checkSize(view.Size())); err != nil {
		return nil, err
	}
	f := load(view, opts.TrustFlags)
	result, err := exact.Count(ctx, f, cmp.Or(opts.Budget, DefaultBudget))
	if errors.Is(err, exact.ErrImpossible) {
		return &Analysis{Status: Impossible, Layouts: new(big.Int)}, nil
	}
	a := &Analysis{Status: Stopped, field: f, Safe: cellsIn(f, field.Safe), Certain: cellsIn(f, field.Mine)}
	if len(a.Safe) > 0 && !opts.SkipBest {
		a.Best = new(a.Safe[0])
	}
	if err != nil {
		return a, nil //nolint:nilerr // the status tells of it
	}
	if !opts.SkipBest {
		best, chance := advise(newGuesser(ctx, f, view.Spec(), opts.Effort), result, len(a.Safe) == 0, opts.Rule)
		if ctx.Err() != nil {
			return a, nil //nolint:nilerr // the search was cut short, and the status tells of it
		}
		a.Best, a.WinChance = cmp.Or(a.Best, best), chance
	}
	a.Status, a.Layouts, a.odds = Solved, result.Layouts, result.Odds
	return a, nil
}

func checkSize(size image.Point) error {
	if size.X*size.Y > MaxCells {
		return fmt.Errorf("size is %dx%d: the solver takes at most %d cells", size.X, size.Y, MaxCells)
	}
	return nil
}

// load returns the solver's copy of a view.
func load(view *mines.View, trustFlags bool) *field.Field {
	size := view.Size()
	f := field.New(cellgraph.New(size, view.Spec().Neighbors), view.Spec().Mines)
	for y := range size.Y {
		for x := range size.X {
			switch p := image.Pt(x, y); {
			case view.At(p).Revealed():
				f.Reveal(f.Cell(p), int(view.At(p)))
			case view.At(p) == mines.Flag && trustFlags:
				f.Prove(f.Cell(p), field.Mine)
			}
		}
	}
	return f
}

func cellsIn(f *field.Field, state field.State) []image.Point {
	var cells []image.Point
	for c, s := range f.State {
		if s == state {
			cells = append(cells, f.Point(field.Cell(c)))
		}
	}
	return cells
}
