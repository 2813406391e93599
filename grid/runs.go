package grid

import (
	"iter"

	"github.com/gridkit/gridkit/internal/kernel"
)

// A rowRuns lists the runs of one row: run i is the cells from xs[i] up to
// ends[i], and has labels[i].
type rowRuns struct{ xs, ends, labels []int32 }

// rows yields each row of the strip with its band's resolved labels.
func (s *strip) rows(rename []int32) iter.Seq2[int, []int32] {
	return func(yield func(int, []int32) bool) {
		var buffer []int32
		for band := range s.bands() {
			labels := s.resolve(&buffer, band, rename)
			top := s.top + band*s.bandHeight
			for y := top; y < min(top+s.bandHeight, s.bottom); y++ {
				if !yield(y, labels) {
					return
				}
			}
		}
	}
}

// runs yields the runs of each row. The next row overwrites them.
func (s *strip) runs(rename []int32) iter.Seq2[int, rowRuns] {
	return func(yield func(int, rowRuns) bool) {
		edges := make([]uint64, 2*s.bandWords)
		starts, ends := edges[:s.bandWords], edges[s.bandWords:]
		var lists []int32
		for y, labels := range s.rows(rename) {
			s.findEdges(starts, ends, s.set.Row(y))
			count := kernel.Count(starts)
			room := count + kernel.Slack
			if len(lists) < 3*room {
				lists = make([]int32, 4*room)
			}
			kernel.Places(lists[:room], starts)
			kernel.Places(lists[room:2*room], ends)
			if s.bandHeight > 1 { // a span may hold several runs
				kernel.Pick(lists[2*room:], starts, s.startsOf(s.bandOf(y)), labels)
				labels = lists[2*room-1:]
			}
			if !yield(y, rowRuns{lists[:count], lists[room:][:count], labels[1:][:count]}) {
				return
			}
		}
	}
}

// findEdges marks the first cell of each run of a row, and the one past its last.
func (l *layout) findEdges(starts, ends, row []uint64) {
	joined := l.joined()
	var previous uint64
	for i := range starts {
		cells := wordAt(row, i)
		west := westOf(cells, previous)
		starts[i], ends[i], previous = cells&^(west&joined), west&^(cells&joined), cells
	}
}
