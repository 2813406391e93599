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
	s.stack = append(s.stack[:0], root)
	s.found = 0
	for batches := 1; len(s.stack) > 0; batches++ {
		if batches%batchesPerCheck == 0 && ctx.Err() != nil {
			return s.found, false
		}
		s.stack = slices.Grow(s.stack, batchSize)
		base := max(len(s.stack)-batchSize, 0)
		batch := (*[batchSize]node)(s.stack[base : base+batchSize])
		kept, born := s.advance(batch, len(s.stack)-base)
		s.stack = append(s.stack[:base+kept], s.children[:born]...)
	}
	return s.found, true
}

// advance tries one option of each of the first size nodes of a batch. It is
// [Search.place] written out, since that is too long to be inlined. The masks and
// remainders change no value: they spare the compiler its checks for zero and for
// bounds.
func (s *Search) advance(batch *[batchSize]node, size int) (kept, born int) {
	for i := range size {
		n := batch[uint8(i)]
		slot := bits.TrailingZeros64(n.untried|1<<63) & 63
		n.untried &= n.untried - 1
		batch[uint8(kept)] = n
		kept += nonzero(n.untried)

		cells := s.entry[uint(n.cell)%entryCount].cells[slot]
		if n.window&cells != 0 {
			continue
		}
		unused, rest := n.unused&^s.kindAt[slot], (n.window|cells)>>1
		skip := bits.TrailingZeros64(^rest|1<<63) & 63
		next := &s.entry[uint(n.cell+1+skip)%entryCount]
		if next.last && unused&s.required == 0 {
			s.found++
		}
		child := &s.children[uint8(born)]
		window := rest>>skip | next.blocked
		child.window, child.unused, child.cell = window, unused, next.cell
		child.untried = next.fitting(window) & unused
		born += nonzero(child.untried)
	}
	return kept, born
}

// nonzero returns 1 if any bit is set and else 0, without a branch.
func nonzero(word uint64) int { return int((word | -word) >> 63) }
