package mines

import (
	"image"
	"slices"
)

// open opens some covered cells, and then the cascade, breadth first.
func (g *Game) open(cells []image.Point) Change {
	var change Change
	var wave []image.Point
	for _, p := range cells {
		if g.board.Mines.At(p) {
			change.Exploded = append(change.Exploded, p)
		} else {
			wave = g.reveal(wave, p)
		}
	}
	for len(wave) > 0 {
		opened := slices.Clone(wave) // without the spare capacity, since the game keeps it
		change.Waves = append(change.Waves, opened)
		wave = g.spread(wave[:0], opened)
	}
	return change
}

// spread reveals the covered neighbours of a wave's zeros, and appends them to next.
func (g *Game) spread(next, wave []image.Point) []image.Point {
	var buffer [maxHint]image.Point
	for _, p := range wave {
		if g.view.At(p) != 0 {
			continue
		}
		for _, q := range g.view.spec.appendNeighbors(buffer[:0], p) {
			if g.view.At(q) == Covered {
				next = g.reveal(next, q)
			}
		}
	}
	return next
}

// reveal shows the hint of a safe cell, and appends the cell to wave.
func (g *Game) reveal(wave []image.Point, p image.Point) []image.Point {
	g.view.Set(p, Cell(g.board.Hint(p)))
	g.safeLeft--
	return append(wave, p)
}
