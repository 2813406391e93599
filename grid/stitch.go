package grid

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/internal/kernel"
)

// Strips are labelled on their own threads and then stitched together. Laid end
// to end, their regions have serial numbers in reading order. A region that
// meets an earlier one at a seam is absorbed by it, and the rest are renumbered:
//
//	serial     1 2 3 | 4 5 6 7
//	absorbed         | 2   2
//	label      1 2 3 | 2 4 2 5
//
// Only the seams are visited by one thread alone.

// absorptions is a sparse union-find. It maps a serial to an earlier one.
type absorptions map[int32]int32

func (a absorptions) root(serial int32) int32 {
	root := serial
	for parent, ok := a[root]; ok; parent, ok = a[root] {
		root = parent
	}
	for serial != root {
		parent := a[serial]
		a[serial] = root
		serial = parent
	}
	return root
}

func (a absorptions) union(x, y int32) {
	x, y = a.root(x), a.root(y)
	if x != y {
		a[max(x, y)] = min(x, y)
	}
}

// stitch fills in each strip's global labels, and returns the number of regions.
func stitch(strips []strip) int {
	before := make([]int32, len(strips)+1) // the serials in earlier strips
	absorber := absorptions{}
	for i := range strips {
		before[i+1] = before[i] + strips[i].count
		if i > 0 {
			eachSeamContact(&strips[i-1], &strips[i], func(upper, lower int32) {
				absorber.union(before[i-1]+upper, before[i]+lower)
			})
		}
	}
	absorbed := slices.Sorted(maps.Keys(absorber))
	labelOf := func(survivor int32) int32 {
		gone, _ := slices.BinarySearch(absorbed, survivor)
		return survivor - int32(gone)
	}
	labels := make([]int32, len(absorbed))
	for i, serial := range absorbed {
		labels[i] = labelOf(absorber.root(serial))
	}
	inParallel(len(strips), func(i int) { strips[i].renumber(before[i], absorbed, labels) })
	return int(before[len(strips)]) - len(absorbed)
}

// renumber fills in s.global, given the absorbed serials and their labels.
func (s *strip) renumber(before int32, absorbed, labels []int32) {
	s.global = resized(s.global, int(s.count)+1)
	s.global[0] = 0
	gone, _ := slices.BinarySearch(absorbed, before+1)
	s.earlier = before - int32(gone)
	for region := int32(1); region <= s.count; region++ {
		if serial := before + region; gone < len(absorbed) && absorbed[gone] == serial {
			s.global[region] = labels[gone]
			gone++
		} else {
			s.global[region] = serial - int32(gone)
		}
	}
}

// eachSeamContact calls visit with the regions, each numbered within its strip,
// that touch across the seam between two strips.
func eachSeamContact(upper, lower *strip, visit func(upper, lower int32)) {
	band := upper.bands() - 1
	rowAbove, row := upper.set.Row(lower.top-1), lower.set.Row(lower.top)
	startsAbove, starts := upper.startsOf(band, band+1), lower.startsOf(0, 1)
	regionsAbove := upper.resolve(new(list), batch{band, band + 1}, nil)
	regions := lower.resolve(new(list), batch{0, 1}, nil)
	contacts := make([]uint64, len(row))
	lower.findContacts(contacts, rowAbove, row)
	for i := range row {
		for first, _ := firstFrom(starts[i]|startsAbove[i], contacts[i], 1); first != 0; first &= first - 1 {
			through := kernel.ThroughLowest(first)
			visit(regionsAbove[bits.OnesCount64(startsAbove[i]&through)], regions[bits.OnesCount64(starts[i]&through)])
		}
		regionsAbove = regionsAbove[bits.OnesCount64(startsAbove[i]):]
		regions = regions[bits.OnesCount64(starts[i]):]
	}
}
