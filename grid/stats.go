package grid

import (
	"image"
	"math"
	"slices"
)

// A Region is the measures of one connected region. On a torus they are those of
// its cells as they lie in the grid, even if the region crosses an edge.
type Region struct {
	first             uint64 // y<<32 | x, so that the first cell is the least
	doubleSumX, sumY  int64
	area              int32
	left, right, last int32 // right is past the box; last is its last row
}

// Area returns the number of cells.
func (r Region) Area() int { return int(r.area) }

// First returns the region's first cell in reading order.
func (r Region) First() image.Point { return image.Pt(int(uint32(r.first)), int(r.first>>32)) }

// Bounds returns the smallest rectangle that holds the region.
func (r Region) Bounds() image.Rectangle {
	return image.Rect(int(r.left), r.First().Y, int(r.right), int(r.last)+1)
}

// Centroid returns the mean of the cells' coordinates.
func (r Region) Centroid() (x, y float64) {
	return float64(r.doubleSumX/2) / float64(r.area), float64(r.sumY) / float64(r.area)
}

// noCells is the Region that merging leaves unchanged.
func noCells() Region { return Region{first: math.MaxUint64, left: math.MaxInt32} }

func (r *Region) merge(part Region) {
	r.first = min(r.first, part.first)
	r.doubleSumX += part.doubleSumX
	r.sumY += part.sumY
	r.area += part.area
	r.left, r.right, r.last = min(r.left, part.left), max(r.right, part.right), max(r.last, part.last)
}

// addRun adds a run that is in no earlier row than those before it.
func (r *Region) addRun(x, end, y int32) {
	area := end - x
	r.first = min(r.first, uint64(y)<<32|uint64(x))
	r.doubleSumX += int64(area) * int64(x+end-1)
	r.sumY += int64(area) * int64(y)
	r.area += area
	r.left, r.right, r.last = min(r.left, x), max(r.right, end), y
}

// Stats measures each region, without painting a label image. It overwrites and
// returns dst if that has room.
func (r *Regions) Stats(dst []Region) []Region {
	if r.count == 0 {
		return dst[:0]
	}
	// A strip measures its part of a region that began in an earlier strip in a
	// spare slot after the others, so that no two threads write to one place.
	var owners []int32
	slots := make([][]int32, len(r.strips))
	for i := range r.strips {
		s := &r.strips[i]
		slots[i] = slices.Clone(s.global)
		for region, label := range s.global {
			if 0 < label && label <= s.earlier {
				owners = append(owners, label)
				slots[i][region] = int32(r.count + len(owners))
			}
		}
	}
	dst = resized(dst, r.count+len(owners))
	for i := range dst {
		dst[i] = noCells()
	}
	inParallel(len(r.strips), func(i int) { r.strips[i].measure(dst, slots[i]) })
	for i, label := range owners {
		dst[label-1].merge(dst[r.count+i])
	}
	return dst[:r.count]
}

func (s *strip) measure(regions []Region, slots []int32) {
	var runs []run
	for y, labels := range s.rows(slots) {
		runs = s.appendRuns(runs[:0], y, labels)
		for _, run := range runs {
			regions[run.label-1].addRun(run.x, run.end, int32(y))
		}
	}
}
