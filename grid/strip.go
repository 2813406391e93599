package grid

import "github.com/gridkit/gridkit/internal/kernel"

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
	bandWords  int  // includes room for a mark just past a band's last cell
	singles    bool // each cell is a span
}

// joined is all ones if a cell joins the next in its row, and else zero.
func (l *layout) joined() uint64 {
	if l.singles {
		return 0
	}
	return ^uint64(0)
}

// A strip is some rows of the set, labelled apart from the others.
type strip struct {
	layout
	top, bottom int // the rows from top to just before bottom

	starts []uint64 // for each band, where its spans start
	before []int32  // for each band and one more, the spans in earlier bands
	labels []int32  // for each span, counted from 1, its label in the forest
	forest forest   // once numbered: for each label, its region in this strip; empty if the same
	count  int32    // the regions in this strip
	global []int32  // for each of those, its label in the set; empty if the same

	earlier int32 // the regions of the set that begin in earlier strips

	marks bandMarks // scratch for one band
}

func (s *strip) bands() int { return (s.bottom - s.top + s.bandHeight - 1) / s.bandHeight }

func (s *strip) bandOf(y int) int { return (y - s.top) / s.bandHeight }

// rowsOf returns the first and last rows of a band, which may be the same.
func (s *strip) rowsOf(band int) (first, last []uint64) {
	y := s.top + band*s.bandHeight
	return s.set.Row(y), s.set.Row(min(y+s.bandHeight, s.bottom) - 1)
}

func (s *strip) startsOf(band int) []uint64 {
	return s.starts[band*s.bandWords:][:s.bandWords]
}

// labelsOf returns the labels of a band's spans from index 1 on, so that a count
// of starts is an index into it. The kernels' slack follows.
func (s *strip) labelsOf(band int) []int32 {
	return s.labels[s.before[band]:]
}

// findSpans marks and counts the spans, and makes room for their labels.
func (s *strip) findSpans() {
	s.starts = resized(s.starts, s.bands()*s.bandWords)
	s.before = resized(s.before, s.bands()+1)
	s.before[0] = 0
	joined, spans := s.joined(), 0
	for band := range s.bands() {
		first, last := s.rowsOf(band)
		starts := s.startsOf(band)
		starts[len(starts)-1] = 0
		var previous uint64
		for i := range first {
			cells := first[i] | last[i]
			starts[i] = cells &^ (westOf(cells, previous) & joined)
			previous = cells
		}
		spans += kernel.Count(starts)
		s.before[band+1] = int32(spans)
	}
	s.labels = resized(s.labels, 1+spans+kernel.Slack)
	s.labels[0] = 0
	s.forest = resized(s.forest, 1+spans)[:0] // label 0 is the background
	s.global, s.earlier = s.global[:0], 0
}

// numberRegions ends the linking, in which the labels up to issued were used.
// If none were ever joined, they are the regions' numbers already.
func (s *strip) numberRegions(issued int32) {
	if s.count = issued; len(s.forest) > 0 {
		s.forest.grow(issued)
		s.count = s.forest.number()
	}
}

// resolve returns the region of each span of a band, as labelsOf orders them,
// mapped through rename unless that is empty. It may use or replace buffer.
func (s *strip) resolve(buffer *[]int32, band int, rename []int32) []int32 {
	table, labels := []int32(s.forest), s.labelsOf(band)
	if len(table) == 0 {
		table, rename = rename, nil
	}
	if len(table) == 0 {
		return labels
	}
	labels = labels[:1+s.before[band+1]-s.before[band]]
	if len(*buffer) < len(labels)+kernel.Slack {
		*buffer = make([]int32, 2*len(labels)+kernel.Slack)
	}
	regions := (*buffer)[:len(labels)]
	if len(rename) == 0 {
		for i, label := range labels {
			regions[i] = table[label]
		}
	} else {
		for i, label := range labels {
			regions[i] = rename[table[label]]
		}
	}
	return *buffer
}
