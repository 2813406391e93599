package grid

import (
	"iter"
	"math/bits"
	"sync"

	"github.com/gridkit/gridkit/internal/kernel"
)

// Regions are found over spans, not cells. A span is a stretch of columns whose
// cells are connected whatever the rest of the grid holds. Under most
// neighbourhoods it is a run in one row. With eight neighbours, cells in
// adjacent columns of two rows always touch, so rows are merged into bands of
// two, which halves the work:
//
//	row 0    # . # . . # # . . .
//	row 1    . # . . . . # . # .
//	spans    a a a . . b b . c .
//	starts   # . . . . # . . # .
//
// Where a cell does not touch the next in its row, as under a knight's moves,
// each cell is a span. In all cases a span's index is the number of starts up
// to it, a population count.

// A layout says how a set is cut into spans.
type layout struct {
	set        *Bits
	bandHeight int
	singles    bool // each cell is a span
}

// A strip is some rows of the set, labelled apart from the others.
type strip struct {
	layout
	top, bottom int // the rows from top to just before bottom

	starts []uint64 // an empty band, and then for each band where its spans start
	before []int32  // for each band and one more, the spans in earlier bands
	labels []int32  // for each span, counted from 1, its label in the forest
	forest forest   // once numbered: for each label, its region in this strip; empty if the same
	count  int32    // the regions in this strip
	global []int32  // for each of those, its label in the set; empty if the same

	earlier int32 // the regions of the set that begin in earlier strips

	linking linkScratch
}

func (s *strip) bands() int { return (s.bottom - s.top + s.bandHeight - 1) / s.bandHeight }

func (s *strip) bandOf(y int) int { return (y - s.top) >> (s.bandHeight - 1) }

// topOf returns a band's first row, or the strip's bottom for the band after the last.
func (s *strip) topOf(band int) int { return min(s.top+band*s.bandHeight, s.bottom) }

// A batch is the bands from first up to end. The kernels take a batch at a time,
// so that short rows do not pay for a call each.
type batch struct{ first, end int }

// batchWords is about how many words of starts a batch has. Its marks and labels
// then stay in the nearest cache.
const batchWords = 128

// batches yields the whole strip.
func (s *strip) batches() iter.Seq[batch] {
	return func(yield func(batch) bool) {
		size, bands := max(1, batchWords/s.set.stride), s.bands()
		for first := 0; first < bands; first += size {
			if !yield(batch{first, min(first+size, bands)}) {
				return
			}
		}
	}
}

// startsOf returns where the spans of some bands start. Band -1 has none.
func (s *strip) startsOf(first, end int) []uint64 {
	return s.starts[(first+1)*s.set.stride : (end+1)*s.set.stride]
}

// labelsFrom returns the labels of the spans from a band on. They begin at index
// 1, so that a count of starts is an index into them. The kernels' slack follows.
func (s *strip) labelsFrom(band int) []int32 {
	return s.labels[s.before[max(band, 0)]:]
}

// findSpans marks and counts the spans, and makes room for their labels.
func (s *strip) findSpans() {
	stride, bands := s.set.stride, s.bands()
	s.starts = resized(s.starts, (1+bands)*stride)
	clear(s.starts[:stride])
	s.before = resized(s.before, bands+1)
	s.before[0] = 0
	joined := ^uint64(0)
	if s.singles {
		joined = 0
	}
	for band := range bands {
		upper, lower := s.set.Row(s.topOf(band)), s.set.Row(s.topOf(band+1)-1)
		s.before[band+1] = s.before[band] + markStarts(s.startsOf(band, band+1), upper, lower, joined)
	}
	spans := int(s.before[bands])
	s.labels = resized(s.labels, 1+spans+kernel.Slack)
	s.labels[0] = 0
	s.forest = resized(s.forest, 1+spans)[:0] // label 0 is the background
	s.global = s.global[:0]
	s.earlier = 0
}

// markStarts marks and counts the spans of a band with these rows, which may be
// the same. Joined is all ones if a cell joins the next in its row, and else zero.
func markStarts(starts, upper, lower []uint64, joined uint64) int32 {
	upper, lower = upper[:len(starts)], lower[:len(starts)]
	var previous uint64
	count := 0
	for i := range starts {
		cells := upper[i] | lower[i]
		starts[i] = cells &^ (westOf(cells, previous) & joined)
		count += bits.OnesCount64(starts[i])
		previous = cells
	}
	return int32(count)
}

// numberRegions ends the linking, in which the labels up to issued were used.
// If none were ever joined, they are the regions' numbers already.
func (s *strip) numberRegions(issued int32) {
	s.count = issued
	if len(s.forest) > 0 {
		s.forest.grow(issued)
		s.count = s.forest.number()
	}
}

// A list is memory for the kernels' lists.
type list []int32

// lists spares a small grid the cost of fresh memory on every call.
var lists = sync.Pool{New: func() any { return new(list) }}

// room returns unspecified entries: n, and the kernels' slack.
func (l *list) room(n int) []int32 {
	if len(*l) < n+kernel.Slack {
		*l = make(list, 2*n+kernel.Slack)
	}
	return *l
}

// resolve returns the region of each span of a batch, as labelsFrom orders them,
// mapped through rename unless that is empty. The result may lie in buffer.
func (s *strip) resolve(buffer *list, b batch, rename []int32) []int32 {
	table, labels := []int32(s.forest), s.labelsFrom(b.first)
	if len(table) == 0 {
		table = rename
		rename = nil
	}
	if len(table) == 0 {
		return labels
	}
	labels = labels[:1+s.before[b.end]-s.before[b.first]]
	regions := buffer.room(len(labels))
	lookUp(regions, labels, table)
	if len(rename) > 0 {
		lookUp(regions, regions[:len(labels)], rename)
	}
	return regions
}

func lookUp(dst, keys, table []int32) {
	dst = dst[:len(keys)]
	for i, key := range keys {
		dst[i] = table[key]
	}
}
