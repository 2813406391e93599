package solve

import (
	"cmp"
	"context"
	"image"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/exact"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// newGuesser returns the one guesser that both Analyze and Bench use.
func newGuesser(ctx context.Context, f *field.Field, spec mines.Spec, effort int) *guess.Guesser {
	return guess.New(ctx, f, guess.SettingsFor(spec, cmp.Or(effort, DefaultEffort)))
}

// advise returns the guess, if one is needed, and the chance to win, if the
// endgame can be solved. stuck means that no cell is safe.
func advise(g *guess.Guesser, count *exact.Result, stuck bool, rule Rule) (best *image.Point, chance *float64) {
	if g.Unknown == g.Len() {
		return new(firstClick(g, rule)), nil
	}
	g.Count(count)
	if stuck && g.Unknown > 0 {
		move := g.Choose()
		best = new(g.Point(move.Cell))
		if move.Reason == guess.Solved {
			return best, new(move.Value)
		}
		if move.Reason != guess.Forced {
			return best, nil
		}
		g.Count(count) // weighing a 50/50 overwrites counts that the endgame lists its layouts from
	}
	if value, ok := g.WinChance(); ok {
		chance = new(value)
	}
	return best, chance
}

// firstClick returns where to start on a covered board.
func firstClick(g *guess.Guesser, rule Rule) image.Point {
	if rule == Modern {
		// A little way in from a corner, and further where openings are small.
		inset := 2
		if min(g.Size.X, g.Size.Y) >= 16 && 6*g.Mines > g.Len() {
			inset = 3
		}
		return image.Pt(min(inset, (g.Size.X-1)/2), min(inset, (g.Size.Y-1)/2))
	}
	return g.Point(g.First())
}
