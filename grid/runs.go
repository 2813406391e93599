package grid

import (
	"iter"
	"math/bits"

	"github.com/gridkit/gridkit/internal/kernel"
)

// A rowRuns lists the runs of one row: run i is the cells from edges[2*i] up to
// edges[2*i+1], and has labels[i].
type rowRuns struct{ edges, labels []int32 }

// runs yields the runs of each row, with their regions mapped through rename
// unless that is empty. The next row overwrites them.
func (s *strip) runs(rename []int32) iter.Seq2[int, rowRuns] {
	return func(yield func(int, rowRuns) bool) {
		resolved, edges, picked := lists.Get().(*list), lists.Get().(*list), lists.Get().(*list)
		defer lists.Put(resolved)
		defer lists.Put(edges)
		defer lists.Put(picked)
		runStarts := make([]uint64, s.set.stride)
		for b := range s.batches() {
			regions := s.resolve(resolved, b, rename)
			for y := s.topOf(b.first); y < s.topOf(b.end); y++ {
				band, row := s.bandOf(y), s.set.Row(y)
				labels := regions[s.before[band]-s.before[b.first]:]
				count := int(s.before[band+1] - s.before[band])
				if s.bandHeight > 1 { // a span may hold several of the row's runs, or none
					count = int(markStarts(runStarts, row, row, ^uint64(0)))
					kernel.Pick(picked.room(count + 1)[1:], runStarts, s.startsOf(band, band+1), labels)
					labels = *picked
				}
				s.listEdges(edges.room(2*count), row)
				if !yield(y, rowRuns{edges: (*edges)[:2*count], labels: labels[1:][:count]}) {
					return
				}
			}
		}
	}
}

func (l *layout) listEdges(edges []int32, row []uint64) {
	if !l.singles {
		kernel.Edges(edges, row)
		return
	}
	edges = edges[:0]
	for i, cells := range row {
		for ; cells != 0; cells &= cells - 1 {
			x := int32(i*wordBits + bits.TrailingZeros64(cells))
			edges = append(edges, x, x+1)
		}
	}
}
