package race

import (
	"image"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

func TestRunAgreesWithNaiveSearch(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		if int(c.Task.Owed()) > len(c.Task.Cells) { // refuted before any race
			return
		}
		opts := Options{Most: c.Task.AllOptional && c.Task.Owed() == 0, Threads: 1, Memory: 1 << 20, Progress: func(Standing, func() []tiling.Tile) {}}
		tiles, standing := Run(t.Context(), c.Task, opts)
		if solved := standing.Bound >= 0; solved != (len(c.Solutions) > 0) || solved && !c.Has(tiles) {
			t.Errorf("%+v with %v, but there are %d solutions", standing, tiles, len(c.Solutions))
		}
		for _, other := range c.Solutions {
			if opts.Most && tiling.Covered(other) > tiling.Covered(tiles) {
				t.Errorf("%v covers more than %v", other, tiles)
			}
		}
	})
}

func TestWallAgreesWithTryingEveryCut(t *testing.T) {
	w := wall{size: image.Pt(40, 30), bricks: make(map[image.Point][]tiling.Tile)}
	cuttable := make(map[image.Point]bool)
	for _, brick := range []image.Point{{7, 3}, {5, 4}} {
		w.add(brick, []tiling.Tile{{Cells: lattice.Box{Max: lattice.Cell{X: brick.X - 1, Y: brick.Y - 1}}.Cells()}})
		cuttable[brick], cuttable[image.Pt(brick.Y, brick.X)] = true, true
	}
	for _, c := range (lattice.Box{Min: lattice.Cell{X: 1, Y: 1}, Max: lattice.Cell{X: w.size.X, Y: w.size.Y}}).Cells() {
		size := image.Pt(c.X, c.Y)
		for cut := 1; cut < max(c.X, c.Y); cut++ {
			cuttable[size] = cuttable[size] ||
				cuttable[image.Pt(cut, c.Y)] && cuttable[image.Pt(c.X-cut, c.Y)] ||
				cuttable[image.Pt(c.X, cut)] && cuttable[image.Pt(c.X, c.Y-cut)]
		}
		if w.divisible(size) != cuttable[size] {
			t.Fatalf("%v: divisible is %v", size, !cuttable[size])
		}
		if !cuttable[size] {
			continue
		}
		tiles, covered := w.build([]image.Rectangle{{Max: size}}), make(map[lattice.Cell]bool)
		for _, tile := range tiles {
			for _, cell := range tile.Cells {
				covered[cell] = true
				if !image.Pt(cell.X, cell.Y).In(image.Rectangle{Max: size}) {
					t.Fatalf("%v: a brick sticks out at %v", size, cell)
				}
			}
		}
		if len(covered) != c.X*c.Y || tiling.Covered(tiles) != len(covered) {
			t.Fatalf("%v: the bricks have %d cells, and cover %d", size, tiling.Covered(tiles), len(covered))
		}
	}
}
