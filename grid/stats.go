package grid

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"github.com/gridkit/gridkit/internal/kernel"
)

// A Region is the measures of one connected region. On a torus they are those of
// its cells as they lie in the grid, even if the region crosses an edge.
type Region struct{ sums kernel.Sums }

// Area returns the number of cells.
func (r Region) Area() int { return int(r.sums.Area) }

// First returns the region's first cell in reading order.
func (r Region) First() image.Point { return image.Pt(int(r.sums.FirstX), int(r.sums.FirstY)) }

// Bounds returns the smallest rectangle that holds the region.
func (r Region) Bounds() image.Rectangle {
	return image.Rect(int(r.sums.Left), int(r.sums.FirstY), int(r.sums.Right), int(r.sums.Last)+1)
}

// Centroid returns the mean of the cells' coordinates.
func (r Region) Centroid() (x, y float64) {
	area := float64(r.sums.Area)
	return float64(r.sums.DoubleX/2) / area, float64(r.sums.Y) / area
}

// merge adds a part that comes later in reading order.
func merge(whole, part *kernel.Sums) {
	whole.DoubleX += part.DoubleX
	whole.Y += part.Y
	whole.Area += part.Area
	whole.Left = min(whole.Left, part.Left)
	whole.Right = max(whole.Right, part.Right)
	whole.Last = max(whole.Last, part.Last)
}

// Stats measures each region, without painting a label image. It overwrites and
// returns dst if that has room.
func (r *Regions) Stats(dst []Region) []Region {
	if r.count == 0 {
		return dst[:0]
	}
	// A strip measures its part of a region that began in an earlier strip in a
	// spare slot, so that no two threads write to one place. Slots count from 1
	// like labels, and the one after the last label stays unused.
	var owners []int32
	slots := make([][]int32, len(r.strips))
	for i := range r.strips {
		s := &r.strips[i]
		slots[i] = s.global
		if i > 0 {
			slots[i] = slices.Clone(s.global)
		}
		for region, label := range slots[i] {
			if 0 < label && label <= s.earlier {
				owners = append(owners, label)
				slots[i][region] = int32(r.count + 1 + len(owners))
			}
		}
	}
	dst = resized(dst, r.count+1+len(owners))
	sums := unsafe.Slice(&dst[0].sums, len(dst)) // a Region is nothing but its sums
	spares := sums[r.count+1:]
	for i := range spares {
		spares[i] = kernel.Sums{Left: math.MaxInt32}
	}
	inParallel(len(r.strips), func(i int) {
		end := r.count
		if i+1 < len(r.strips) {
			end = int(r.strips[i+1].earlier)
		}
		r.strips[i].measure(sums, slots[i], end)
	})
	for i, label := range owners {
		merge(&sums[label-1], &spares[i])
	}
	return dst[:r.count]
}

// measure adds up the strip's runs, with no branch for a region's first run.
//
// Regions are first met in the order of their labels. So a row of n runs can
// meet at most the next n, which are emptied before the row. After it, those
// that have gained an area began in this row, at their left edge so far.
// The regions that begin in the strip are those from s.earlier up to end.
func (s *strip) measure(regions []kernel.Sums, slots []int32, end int) {
	unmet, emptied := int(s.earlier), int(s.earlier)
	for y, runs := range s.runs(slots) {
		for limit := min(unmet+len(runs.labels), end); emptied < limit; emptied++ {
			regions[emptied] = kernel.Sums{Left: math.MaxInt32}
		}
		kernel.Measure(regions, runs.edges, runs.labels, int32(y))
		for ; unmet < emptied && regions[unmet].Area > 0; unmet++ {
			regions[unmet].FirstX = regions[unmet].Left
			regions[unmet].FirstY = int32(y)
		}
	}
}
