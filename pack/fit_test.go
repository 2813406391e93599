package pack

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

// naiveRegions floods cell by cell.
func naiveRegions(set *grid.Bits) [][]image.Point {
	var regions [][]image.Point
	left := set.Clone()
	for first := range set.All() {
		var region []image.Point
		for todo := []image.Point{first}; len(todo) > 0; todo = todo[1:] {
			if c := todo[0]; left.At(c) {
				left.Set(c, false)
				region, todo = append(region, c), append(todo, c.Add(image.Pt(1, 0)), c.Add(image.Pt(0, 1)), c.Sub(image.Pt(1, 0)), c.Sub(image.Pt(0, 1)))
			}
		}
		if region != nil {
			regions = append(regions, shifted(region, image.Point{}))
		}
	}
	return regions
}

// naiveFit tries every piece in every hole.
func naiveFit(holes, pieces [][]image.Point, flip bool) (filled int) {
	for _, hole := range holes {
		ways := waysToLie(hole, !flip)
		if i := slices.IndexFunc(pieces, func(piece []image.Point) bool { return ways[outlineOf(piece)] != nil }); i >= 0 {
			pieces, filled = slices.Delete(slices.Clone(pieces), i, i+1), filled+len(hole)
		}
	}
	return filled
}

func TestFitAgreesWithTryingEveryPiece(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 100 {
		widths, flip := []int{1, 7, 20, 63, 64, 65, 129}, round%2 == 0
		noise := func(solid float64) *grid.Bits {
			return solidWhere(t, widths[random.IntN(len(widths))], 1+random.IntN(8), func(int, int) bool { return random.Float64() < solid })
		}
		board, table := noise(0.55), noise(0.45)
		holes, pieces := naiveRegions(board.Not()), naiveRegions(table)
		fitting := must(Fit(board, table, FitOptions{Flip: flip}))(t)
		filled, usedHoles, usedPieces := 0, map[int]bool{}, map[int]bool{}
		for m := range fitting.Matches() {
			turned := turnedPoints(pieces[m.Piece.Index], m.Transform.Turns+map[bool]int{true: 4}[m.Transform.Flip])
			cells := slices.Collect(m.Hole.Cells())
			if outlineOf(turned) != outlineOf(cells) || !slices.Equal(cells, holes[m.Hole.Index]) || m.Transform.Flip && !flip {
				t.Fatalf("round %d: %+v does not fit", round, m)
			}
			filled, usedHoles[m.Hole.Index], usedPieces[m.Piece.Index] = filled+len(cells), true, true
		}
		if want := naiveFit(holes, pieces, flip); filled != want || fitting.Filled() != want {
			t.Fatalf("round %d: filled %d and says %d, want %d", round, filled, fitting.Filled(), want)
		}
		if len(usedHoles)+len(slices.Collect(fitting.EmptyHoles())) != len(holes) || len(usedPieces)+len(slices.Collect(fitting.UnusedPieces())) != len(pieces) {
			t.Fatalf("round %d: what is used and what is left do not add up", round)
		}
	}
}

// A staircase has a bounding box of the square of its area.
func TestFitTakesALongThinPiece(t *testing.T) {
	const side = 1500
	table := solidWhere(t, side, side, func(x, y int) bool { return x == y || x == y+1 })
	board := solidWhere(t, side, side, func(x, y int) bool { return x+y != side-1 && x+y != side })
	if filled := must(Fit(board, table, FitOptions{}))(t).Filled(); filled != 2*side-1 {
		t.Errorf("filled %d cells", filled)
	}
}

func TestFittingOutlivesChangesToItsGrids(t *testing.T) {
	table := solidWhere(t, 3, 1, func(x, _ int) bool { return x > 0 })
	board := solidWhere(t, 1, 3, func(_, y int) bool { return y == 0 })
	fitting := must(Fit(board, table, FitOptions{}))(t)
	board.Invert()
	table.Invert()
	if matches := slices.Collect(fitting.Matches()); len(matches) != 1 || matches[0].Hole.Shape.Area() != 2 {
		t.Errorf("the matches are %+v", matches)
	}
}

func TestFitNeedsBothGrids(t *testing.T) {
	if _, err := Fit(nil, nil, FitOptions{}); err == nil {
		t.Error("no grids were accepted")
	}
}

// turnedPoints applies the nth symmetry of the square: 0 to 3 turn, 4 to 7 also flip.
func turnedPoints(cells []image.Point, n int) []image.Point {
	out := slices.Clone(cells)
	for i, c := range out {
		if n >= 4 {
			c.X = -c.X
		}
		for range n % 4 {
			c = image.Pt(-c.Y, c.X)
		}
		out[i] = c
	}
	return out
}

func topLeft(cells []image.Point) image.Point {
	corner := cells[0]
	for _, c := range cells {
		corner = image.Pt(min(corner.X, c.X), min(corner.Y, c.Y))
	}
	return corner
}

// shifted returns the cells in reading order, as seen from an origin.
func shifted(cells []image.Point, origin image.Point) []image.Point {
	out := make([]image.Point, len(cells))
	for i, c := range cells {
		out[i] = c.Sub(origin)
	}
	slices.SortFunc(out, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return out
}

// spelledPoints writes cells, whose coordinates fit in 16 bits, as a map key.
func spelledPoints(cells []image.Point) string {
	var key []byte
	for _, c := range cells {
		key = append(key, byte(c.X>>8), byte(c.X), byte(c.Y>>8), byte(c.Y))
	}
	return string(append(key, 0xff, 0xff, 0xff, 0xff))
}

func outlineOf(cells []image.Point) string { return spelledPoints(shifted(cells, topLeft(cells))) }

// waysToLie returns the orientations of some cells, by outline.
func waysToLie(cells []image.Point, oneSided bool) map[string][]image.Point {
	ways := make(map[string][]image.Point)
	for n := range 8 {
		if n < 4 || !oneSided {
			turned := turnedPoints(cells, n)
			ways[outlineOf(turned)] = shifted(turned, topLeft(turned))
		}
	}
	return ways
}
