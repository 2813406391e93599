package solve

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridkit/gridkit/internal/percent"
	"github.com/gridkit/gridkit/mines"
)

// A Suggestion is a hint for a player: what to open next, and why.
type Suggestion struct {
	// Cell is the cell to open, or nil if there is none to suggest.
	Cell *image.Point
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
	return e.suggest(view, near), nil
}

func (e *Explanation) suggest(view *mines.View, near image.Point) *Suggestion {
	switch {
	case e.Conflict != nil:
		return &Suggestion{Text: "The position is impossible. " + e.Conflict.Text}
	case len(e.Safe) > 0:
		cell, reason := e.easiest(view, near)
		s := &Suggestion{Cell: &cell, Reasons: e.chain(view, reason), Text: cell.String() + " is safe."}
		if view.At(cell) == mines.Flag {
			s.Text = "The flag at " + cell.String() + " is wrong: that cell is safe."
		}
		return s
	case e.Status == Stopped:
		return &Suggestion{Text: "This position is too hard to work out in time, and no safe cell was found."}
	case e.Best == nil:
		return &Suggestion{Text: "There is no cell to suggest."}
	}
	chance, _ := e.Probability(*e.Best)
	text := fmt.Sprintf("No cell is provably safe. The best guess is %s, whose chance of a mine is %s.", e.Best, percent.Text(chance))
	if slices.ContainsFunc(e.odds, func(other float64) bool { return 0 < other && percent.Whole(other) < percent.Whole(chance) }) {
		text += " It is not the safest cell, but looks the likeliest to win the game."
	}
	return &Suggestion{Cell: e.Best, Chance: chance, Text: text}
}

// easiest returns the safe cell that is least trouble to understand, and the
// index of its reason.
func (e *Explanation) easiest(view *mines.View, near image.Point) (cell image.Point, reason int) {
	distance := func(p image.Point) int { return max(p.X-near.X, near.X-p.X, p.Y-near.Y, near.Y-p.Y) }
	trouble, least := make([]float64, len(e.Reasons)), math.Inf(1)
	for i, r := range e.Reasons {
		if r.flagged(view) {
			continue
		}
		// One hard step is worse than several easy ones.
		sum := float64(int(r.Kind) * (len(r.Numbers) + 1))
		for _, used := range r.Uses {
			sum += trouble[used]
		}
		trouble[i] = min(sum, math.MaxFloat64)
		for _, p := range r.Safe {
			if cmp.Or(cmp.Compare(trouble[i], least), distance(p)-distance(cell)) < 0 {
				cell, reason, least = p, i, trouble[i]
			}
		}
	}
	return cell, reason
}

// chain returns a reason after those that it builds on, with Uses renumbered.
func (e *Explanation) chain(view *mines.View, last int) []Reason {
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
		r.Uses, renumbered[i] = uses, len(chain)
		chain = append(chain, r)
	}
	return chain
}

// flagged reports whether the player's flags already show all that r proves.
func (r Reason) flagged(view *mines.View) bool {
	return len(r.Safe) == 0 && !slices.ContainsFunc(r.Certain, func(p image.Point) bool { return view.At(p) != mines.Flag })
}
