package bitboard

import (
	"context"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// batchSize nodes are advanced together; they and their children stay in L1.
const batchSize = 256

// Count returns the number of solutions of a job, or of those found so far if
// ctx ends, and whether it got through.
//
// It visits the same nodes as [Search.Each], its slow twin, which spends most
// of its time on branches that no processor can predict: has this node another
// option, has that child any? Count instead takes a batch of nodes off the top
// of a stack and tries one option of each. It stores every node and child, and
// only moves the write position past those that have options left:
//
//	stack     … │ a  b  c  d │          a batch
//	tried       │ a′ -  c′ - │          b and d had one option left
//	children    │ -  B  C  - │          those of a and d are dead ends
//	stack     … │ a′ c′ B  C │
func (s *Search) Count(ctx context.Context, job []cover.Option) (solutions uint64, done bool) {
	const batchesPerCheck = 1 << 10
	root := s.start(job)
	if root.untried == 0 {
		if s.solved(root) {
			return 1, true
		}
		return 0, true
	}
	var children [batchSize]node
	s.stack = append(s.stack[:0], root)
	for batches := 1; len(s.stack) > 0; batches++ {
		if batches%batchesPerCheck == 0 && ctx.Err() != nil {
			return solutions, false
		}
		s.stack = slices.Grow(s.stack, batchSize)
		base := max(len(s.stack)-batchSize, 0)
		batch := (*[batchSize]node)(s.stack[base : base+batchSize])
		kept, born, solved := s.advance(batch, len(s.stack)-base, &children)
		s.stack = append(s.stack[:base+kept], children[:born]...)
		solutions += solved
	}
	return solutions, true
}

// advance tries one option of each of the first size nodes of a batch. It is
// [Search.place] written out, since that is too long to be inlined. The masks
// change no value: they spare the compiler its checks for zero and for bounds.
func (s *Search) advance(batch *[batchSize]node, size int, children *[batchSize]node) (kept, born int, solved uint64) {
	stations := s.stations
	for i := range size {
		n := batch[uint8(i)]
		slot := bits.TrailingZeros64(n.untried|1<<63) & 63
		n.untried &= n.untried - 1
		batch[uint8(kept)] = n
		kept += nonzero(n.untried)

		cells := stations[n.cell].cells[slot]
		if n.window&cells != 0 {
			continue
		}
		rest := (n.window | cells) >> 1
		skip := bits.TrailingZeros64(^rest|1<<63) & 63
		next := &s.landing[uint(n.cell+1+skip)%landings]
		window, unused := rest>>skip|next.blocked, n.unused&^s.kindAt[slot]
		untried := stations[next.cell].fitting(window) & unused
		children[uint8(born)] = node{window, unused, untried, next.cell}
		born += nonzero(untried)
		if next.cell == len(stations)-1 && unused&s.required == 0 {
			solved++
		}
	}
	return kept, born, solved
}

// nonzero returns 1 if any bit is set and else 0, without a branch.
func nonzero(word uint64) int { return int((word | -word) >> 63) }
