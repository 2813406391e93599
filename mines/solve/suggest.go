package solve

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// A Suggestion is a hint for a player: what to open next, and why.
type Suggestion struct {
	// Cell is the cell to open, or nil if there is none to suggest.
	Cell *image.Point
	// Flagged means that Cell has a flag, which must be lifted before it can open.
	Flagged bool
	// Chance is its chance of a mine. It is 0 only if the cell is safe.
	Chance float64
	// Reasons lead to a safe cell, which the last one proves. They leave out the
	// mines that the player has rightly flagged.
	Reasons []Reason
	// Text sums it up in English. Its wording may change.
	Text string
}

// Suggest returns the safe cell with the shortest explanation, and of those the
// nearest to a point, such as the last click. If no cell is safe, it returns
// the best guess.
func Suggest(ctx context.Context, view *mines.View, near image.Point, opts Options) (*Suggestion, error) {
	e, err := Explain(ctx, view, opts)
	if err != nil {
		return nil, err
	}
	return e.Suggest(view, near, 0), nil
}

// Suggest is the function of that name, for the view that e explains. A safe
// cell that is at most reach cells from near goes before any easier one.
func (e *Explanation) Suggest(view *mines.View, near image.Point, reach int) *Suggestion {
	switch {
	case e.Conflict != nil:
		return &Suggestion{Text: "The position is impossible. " + e.Conflict.Text}
	case len(e.Safe) > 0:
		return e.suggestSafe(view, e.easiest(view, near, reach))
	case e.Status == Stopped:
		return &Suggestion{Text: "This position is too hard to work out in time, and no safe cell was found."}
	case e.Best == nil:
		return &Suggestion{Text: "There is no cell to suggest."}
	}
	return e.suggestGuess(view)
}

func (e *Explanation) suggestSafe(view *mines.View, cell image.Point) *Suggestion {
	s := &Suggestion{Cell: &cell, Flagged: view.At(cell) == mines.Flag, Reasons: e.Why(view, cell), Text: cell.String() + " is safe."}
	if s.Flagged {
		s.Text = "The flag at " + cell.String() + " is wrong: that cell is safe. Lift the flag, then open it."
	}
	return s
}

func (e *Explanation) suggestGuess(view *mines.View) *Suggestion {
	s := &Suggestion{Cell: e.Best, Flagged: view.At(*e.Best) == mines.Flag}
	s.Chance, _ = e.Probability(*e.Best)
	s.Text = fmt.Sprintf("No cell is provably safe. The best guess is %s, whose chance of a mine is %s.", e.Best, textio.Percent(s.Chance))
	isSafer := func(other float64) bool {
		return 0 < other && textio.WholePercent(other) < textio.WholePercent(s.Chance)
	}
	if slices.ContainsFunc(e.odds, isSafer) {
		s.Text += " It is not the safest cell, but looks the likeliest to win the game."
	}
	if s.Flagged {
		s.Text += " Lift its flag first."
	}
	return s
}

// easiest returns the safe cell that is least trouble to understand.
func (e *Explanation) easiest(view *mines.View, near image.Point, reach int) image.Point {
	type candidate struct {
		cell     image.Point
		far      int // 1 if it is out of reach
		trouble  float64
		distance int
	}
	var candidates []candidate
	for i, trouble := range e.troubles(view) {
		for _, cell := range e.Reasons[i].Safe {
			c := candidate{cell: cell, trouble: trouble}
			c.distance = max(cell.X-near.X, near.X-cell.X, cell.Y-near.Y, near.Y-cell.Y)
			if reach == 0 || c.distance > reach {
				c.far = 1
			}
			candidates = append(candidates, c)
		}
	}
	return slices.MinFunc(candidates, func(a, b candidate) int {
		return cmp.Or(a.far-b.far, cmp.Compare(a.trouble, b.trouble), a.distance-b.distance)
	}).cell
}

// troubles rates each reason together with all that it builds on. One hard step
// is worse than several easy ones, and what the flags already show is free.
func (e *Explanation) troubles(view *mines.View) []float64 {
	troubles := make([]float64, len(e.Reasons))
	for i, reason := range e.Reasons {
		if reason.flagged(view) {
			continue
		}
		sum := float64(int(reason.Kind) * (len(reason.Numbers) + 1))
		for _, used := range reason.Uses {
			sum += troubles[used]
		}
		troubles[i] = min(sum, math.MaxFloat64)
	}
	return troubles
}

// Why returns the reason that proves a cell safe or a mine, after those that it
// builds on and with Uses renumbered. It leaves out the steps whose mines are
// flagged in view, and returns nil for a cell that is not sure.
func (e *Explanation) Why(view *mines.View, cell image.Point) []Reason {
	last := slices.IndexFunc(e.Reasons, func(r Reason) bool {
		return slices.Contains(r.Safe, cell) || slices.Contains(r.Certain, cell)
	})
	if last < 0 {
		return nil
	}
	needed := make([]bool, last+1)
	needed[last] = true
	for i, r := range slices.Backward(e.Reasons[:last+1]) {
		if needed[i] {
			for _, used := range r.Uses {
				needed[used] = !e.Reasons[used].flagged(view)
			}
		}
	}
	var chain []Reason
	renumbered := make([]int, last+1)
	for i, r := range e.Reasons[:last+1] {
		if !needed[i] {
			continue
		}
		var uses []int
		for _, used := range r.Uses {
			if needed[used] {
				uses = append(uses, renumbered[used])
			}
		}
		r.Uses = uses
		renumbered[i] = len(chain)
		chain = append(chain, r)
	}
	return chain
}

// flagged reports whether the player's flags already show all that r proves.
func (r Reason) flagged(view *mines.View) bool {
	return len(r.Safe) == 0 && !slices.ContainsFunc(r.Certain, func(p image.Point) bool { return view.At(p) != mines.Flag })
}
