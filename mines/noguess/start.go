package noguess

import (
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// bestStart returns the centre, unless play can spread further from a corner,
// or only a corner's opening leaves room for the mines. The spec must be valid.
func bestStart(spec mines.Spec) image.Point {
	empty, _ := grid.NewBits(spec.Size.X, spec.Size.Y)
	whole := empty.Not()
	cells := whole.Count()
	last := spec.Size.Sub(image.Pt(1, 1))
	var best image.Point
	mostReached := 0
	for _, start := range []image.Point{spec.Size.Div(2), {0, 0}, {last.X, 0}, {0, last.Y}, last} {
		room := cells - 1 - len(spec.Neighbors.AppendNeighbors(nil, start, spec.Size))
		if mostReached == cells || room < spec.Mines {
			continue
		}
		reached := grid.Flood(whole, start, spec.Neighbors).Count()
		if reached > mostReached {
			best = start
			mostReached = reached
		}
	}
	return best
}
