package body

import (
	"math"
	"slices"
)

// tolerance keeps a rounding error in a turned shape from closing a gap that
// the body just fits.
const tolerance = 1e-6

// An axis lists the body's positions along x or y.
//
// The body's near edge can be at any whole pixel, but it matters only where the
// body begins or ends to overlap something. So the pixels between two such cuts
// are one position. With cells of 32 pixels and a body of 12, a wall from 32 to
// 64 cuts at 21, where the body first overlaps it, and at 64, where it is clear.
type axis struct {
	body, cell float64 // their lengths
	cells      int
	first, end int   // the near edge's range, which keeps the middle on the map
	cuts       []int // the first pixel of each position
}

func newAxis(body float64, cell, cells int) *axis {
	a := &axis{body: body, cell: float64(cell), cells: cells}
	a.first = a.middleReaches(0)
	a.end = a.middleReaches(cells)
	for i := -1; i <= cells; i++ {
		a.cuts = append(a.cuts, a.middleReaches(i))
		a.cutAround(float64(i)*a.cell, float64(i+1)*a.cell)
	}
	return a
}

// middleReaches returns the first pixel at which the body's middle is in a cell.
func (a *axis) middleReaches(cell int) int { return ceil(float64(cell)*a.cell - a.body/2) }

// overlapping returns the pixels at which the body overlaps the stretch between
// two coordinates. Touching is not overlapping, but nothing is too thin to hit.
func (a *axis) overlapping(from, to float64) stretch {
	first := 1 - ceil(a.body-from-tolerance)
	return stretch{first, max(first+1, ceil(to-tolerance))}
}

func (a *axis) cutAround(from, to float64) {
	pixels := a.overlapping(from, to)
	a.cuts = append(a.cuts, pixels.first, pixels.end)
}

// A stretch is a range of pixels of the near edge.
type stretch struct{ first, end int }

// cutAll makes each pixel of the stretches a position of its own, as a slanted
// edge needs. It reports false if that would be more than limit.
func (a *axis) cutAll(stretches []stretch, limit int) bool {
	slices.SortFunc(stretches, func(s, t stretch) int { return s.first - t.first })
	next := a.first
	for _, s := range stretches {
		for next = max(next, s.first); next <= min(s.end, a.end); next++ {
			a.cuts = append(a.cuts, next)
			limit--
			if limit < 0 {
				return false
			}
		}
	}
	return true
}

// sortCuts must be called after the last cut is made, and before any position is asked for.
func (a *axis) sortCuts() {
	a.cuts = slices.DeleteFunc(a.cuts, func(cut int) bool { return cut < a.first || cut >= a.end })
	slices.Sort(a.cuts)
	a.cuts = slices.Compact(a.cuts)
}

// before returns how many positions begin before a pixel.
func (a *axis) before(pixel int) int {
	count, _ := slices.BinarySearch(a.cuts, pixel)
	return count
}

// over returns the positions at which the body overlaps a stretch.
func (a *axis) over(from, to float64) (first, end int) {
	pixels := a.overlapping(from, to)
	return a.before(pixels.first), a.before(pixels.end)
}

// within returns the positions at which the body's middle is in a range of cells.
// Off the map, a position stands for a cell.
func (a *axis) within(fromCell, toCell int) (first, end int) {
	boundary := func(cell int) int {
		if cell < 0 {
			return cell
		}
		return a.before(a.middleReaches(cell)) + max(0, cell-a.cells)
	}
	return boundary(fromCell), boundary(toCell)
}

// cellOf undoes within.
func (a *axis) cellOf(position int) int {
	switch {
	case position < 0:
		return position
	case position >= len(a.cuts):
		return a.cells + position - len(a.cuts)
	}
	return int((float64(a.cuts[position]) + a.body/2) / a.cell)
}

// distance returns how near to a coordinate the body's middle can be at a position.
func (a *axis) distance(position int, to float64) float64 {
	last := a.end - 1
	if position+1 < len(a.cuts) {
		last = a.cuts[position+1] - 1
	}
	to -= a.body / 2
	return max(0, float64(a.cuts[position])-to, to-float64(last))
}

// maxPixel bounds a map's width and height in pixels, so that sums of them fit an int32.
const maxPixel = 1 << 29

func ceil(v float64) int {
	if math.IsNaN(v) {
		return maxPixel
	}
	return int(max(-maxPixel, min(math.Ceil(v), maxPixel)))
}
