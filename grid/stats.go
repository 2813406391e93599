package grid

import (
	"image"
	"math"
	"slices"
)

// A Region is the measures of one connected region. On a torus they are those of
// its cells as they lie in the grid, even if the region crosses an edge.
type Region struct {
	firstX, firstY    int32
	doubleSumX, sumY  int64
	area              int32
	left, right, last int32 // right is past the box; last is its last row
}

// Area returns the number of cells.
func (r Region) Area() int { return int(r.area) }

// First returns the region's first cell in reading order.
func (r Region) First() image.Point { return image.Pt(int(r.firstX), int(r.firstY)) }

// Bounds returns the smallest rectangle that holds the region.
func (r Region) Bounds() image.Rectangle {
	return image.Rect(int(r.left), int(r.firstY), int(r.right), int(r.last)+1)
}

// Centroid returns the mean of the cells' coordinates.
func (r Region) Centroid() (x, y float64) {
	return float64(r.doubleSumX/2) / float64(r.area), float64(r.sumY) / float64(r.area)
}

// merge adds a part that comes later in reading order.
func (r *Region) merge(part Region) {
	r.doubleSumX += part.doubleSumX
	r.sumY += part.sumY
	r.area += part.area
	r.left, r.right, r.last = min(r.left, part.left), max(r.right, part.right), max(r.last, part.last)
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
		if slots[i] = s.global; i > 0 {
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
	spares := dst[r.count+1:]
	for i := range spares {
		spares[i] = Region{left: math.MaxInt32} // no cells
	}
	inParallel(len(r.strips), func(i int) { r.strips[i].measure(dst, slots[i]) })
	for i, label := range owners {
		dst[label-1].merge(spares[i])
	}
	return dst[:r.count]
}

func (s *strip) measure(regions []Region, slots []int32) {
	unseen := s.earlier + 1
	for y, runs := range s.runs(slots) {
		unseen = measureRow(regions, runs, int32(y), unseen)
	}
}

// measureRow adds a row's runs to their regions. Regions are first met in the
// order of their labels, from unseen on, so none needs clearing beforehand. It
// returns the next label that has not been met.
func measureRow(regions []Region, runs rowRuns, y, unseen int32) int32 {
	labels := runs.labels
	xs, ends := runs.xs[:len(labels)], runs.ends[:len(labels)]
	for i := 0; i < len(labels); {
		// Add up the next runs of one region in registers.
		label, left := labels[i], xs[i]
		var area, right int32
		var doubleSumX int64
		for ; i < len(labels) && labels[i] == label; i++ {
			x := xs[i]
			right = ends[i]
			area += right - x
			doubleSumX += int64(right-x) * int64(x+right-1)
		}
		region, sumY := &regions[label-1], int64(area)*int64(y)
		if label == unseen {
			*region = Region{left, y, doubleSumX, sumY, area, left, right, y}
			unseen++
			continue
		}
		region.doubleSumX += doubleSumX
		region.sumY += sumY
		region.area += area
		region.left, region.right, region.last = min(region.left, left), max(region.right, right), y
	}
	return unseen
}
