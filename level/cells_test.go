package level

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBoxCells(t *testing.T) {
	for _, test := range []struct {
		box    Box
		want   image.Rectangle
		onGrid bool
	}{
		{Box{Vector{1, 2}, Vector{3, 3}}, image.Rect(1, 2, 3, 3), true},
		{Box{Vector{0.95, -1.05}, Vector{3.1, 0}}, image.Rect(1, -1, 3, 0), true},
		{Box{Vector{0.7, 0.4}, Vector{2.4, 1.6}}, image.Rect(1, 0, 2, 2), false},
		{Box{Vector{0.5, 0.5}, Vector{1.5, 1.5}}, image.Rect(1, 1, 2, 2), false},
		{Box{Vector{2, 0}, Vector{2.1, 4}}, image.Rect(2, 0, 3, 4), false},
		{Box{Vector{-0.1, 1}, Vector{-0.1, 1}}, image.Rect(-1, 1, 0, 2), false},
		{Box{Vector{-1e300, math.NaN()}, Vector{1e300, math.NaN()}}, image.Rect(-MaxCoordinate, MaxCoordinate, MaxCoordinate, MaxCoordinate+1), false},
	} {
		if got := test.box.cells(); got != test.want || test.box.onGrid() != test.onGrid {
			t.Errorf("%v: got %v, on the grid %v", test.box, got, test.box.onGrid())
		}
	}
}

func TestRimCoversTheSameCellsOfTheRing(t *testing.T) {
	random, bounds := rand.New(rand.NewPCG(3, 4)), image.Rect(0, 0, 9, 6)
	for range 300 {
		areas := make([]image.Rectangle, random.IntN(20))
		for i := range areas {
			areas[i] = image.Rect(0, 0, 1+random.IntN(3), 1+random.IntN(3)).Add(image.Pt(random.IntN(14)-3, random.IntN(11)-3))
		}
		merged := rim(bounds, areas)
		for i := range 15 * 12 {
			cell := image.Pt(i%15-3, i/15-3)
			want := cell.In(bounds.Inset(-1)) && !cell.In(bounds) && slices.ContainsFunc(areas, cell.In)
			if slices.ContainsFunc(merged, cell.In) != want {
				t.Fatalf("cell %v of %v: got %v", cell, areas, merged)
			}
		}
	}
}
