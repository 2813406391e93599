package sweep

import (
	"context"
	"encoding/binary"
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A worker is one thread's share of a sweep. It writes to its own layers only.
type worker struct {
	*sweeper
	layers      []*layer
	solutions   big.Int
	limbsNeeded int

	index  []uint32 // a hash table of 1 + offsets into merged
	merged []uint64
	child  []uint64
}

func newWorker(s *sweeper) *worker {
	const cacheLine = 16 // words; keeps the threads' scratch keys apart
	// Seeds may lie anywhere among the first cells, and their children a span on.
	ahead := min(s.format.Cells, s.format.Span*cover.MaxSplits)
	return &worker{
		sweeper: s,
		layers:  make([]*layer, 1<<bits.Len(uint(ahead))),
		child:   make([]uint64, s.format.keyWords+2*cacheLine)[cacheLine:][:s.format.keyWords],
	}
}

// seed adds one way to reach the state of a partial solution.
func (w *worker) seed(partial *cover.Partial) {
	f, key, cell := w.format, w.child, partial.FirstEmpty(0)
	clear(key)
	for i := 0; i < f.windowWords && cell+64*i < f.Cells; i++ {
		key[i] = partial.Window(cell + 64*i)
	}
	f.owed.add(key, f.Owed())
	for kind := range f.Kinds {
		f.take(key, kind, partial.Used(kind))
	}
	w.emit(cell, key, []uint64{1})
}

// advance merges the chunks of one part, and fills each state's first cell in
// every way.
func (w *worker) advance(ctx context.Context, s *step, chunks []*chunk) {
	const statesPerCheck = 1 << 9
	states := 0
	for key, count := range w.survivors(s, chunks) {
		states++
		if states%statesPerCheck == 0 && ctx.Err() != nil {
			return
		}
		w.expand(s, key, count)
	}
}

// compact merges the chunks of one part, and files their states again.
func (w *worker) compact(s *step, chunks []*chunk) {
	for key, count := range w.survivors(s, chunks) {
		w.emit(s.cell, key, count)
	}
}

// survivors merges chunks, and yields the states that strand no cell.
func (w *worker) survivors(s *step, chunks []*chunk) iter.Seq2[[]uint64, []uint64] {
	return func(yield func(key, count []uint64) bool) {
		w.merge(chunks)
		keyWords, size := w.format.keyWords, w.format.keyWords+w.limbs
		for rest := w.merged; len(rest) > 0; rest = rest[size:] {
			if rest[size-1]>>32 != 0 {
				w.limbsNeeded = w.limbs + 1
			}
			if !s.strandsCell(rest[0]) && !yield(rest[:keyWords], rest[keyWords:size]) {
				return
			}
		}
	}
}

// merge adds up the records with equal keys, into w.merged.
func (w *worker) merge(chunks []*chunk) {
	keyWords, records := w.format.keyWords, 0
	for _, c := range chunks {
		records += len(c.words) / (keyWords + c.limbs)
	}
	size := keyWords + w.limbs
	slots := 2 << bits.Len(uint(records))
	index := slices.Grow(w.index[:0], slots)[:slots]
	clear(index)
	merged := slices.Grow(w.merged[:0], records*size)
	for _, c := range chunks {
		for rest := c.words; len(rest) > 0; rest = rest[keyWords+c.limbs:] {
			key, count := rest[:keyWords], rest[keyWords:keyWords+c.limbs]
			slot := int(hash(key)>>24) & (slots - 1)
			for index[slot] != 0 && !slices.Equal(merged[index[slot]-1:][:keyWords], key) {
				slot = (slot + 1) & (slots - 1)
			}
			if index[slot] != 0 {
				add(merged[int(index[slot])-1+keyWords:][:w.limbs], count)
				continue
			}
			index[slot] = uint32(len(merged)) + 1
			merged = appendWords(merged, rest[:keyWords+c.limbs])
			for range w.limbs - c.limbs {
				merged = append(merged, 0)
			}
		}
		w.release(c)
	}
	w.index, w.merged = index, merged
}

// appendWords is append for a few words, without the call to memmove.
func appendWords(to, words []uint64) []uint64 {
	for _, word := range words { //nolint:staticcheck // the loop is the point
		to = append(to, word)
	}
	return to
}

// add adds a count to one that is at least as long and has room for the sum.
func add(sum, count []uint64) {
	var carry uint64
	for i, limb := range count {
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
	for i := len(count); carry != 0; i++ {
		sum[i], carry = bits.Add64(sum[i], 0, carry)
	}
}

// expand files the state that each move makes of one. It first tests 64 moves at a
// time against the window, without a branch, since most of them clash.
func (w *worker) expand(s *step, key, count []uint64) {
	for first := 0; first < len(s.near); first += 64 {
		var fitting uint64
		for _, cells := range slices.Backward(s.near[first:min(first+64, len(s.near))]) {
			_, clash := bits.Sub64(0, cells&key[0], 0)
			fitting = fitting<<1 | (clash ^ 1)
		}
		for ; fitting != 0; fitting &= fitting - 1 {
			if m := &s.moves[first+bits.TrailingZeros64(fitting)]; w.makeChild(key, m) {
				w.emit(s.cell+slide(w.child[:len(m.cells)]), w.child, count)
			}
		}
	}
}

// makeChild sets w.child to a key after a move, and reports whether that fits.
func (w *worker) makeChild(key []uint64, m *move) bool {
	child := appendWords(w.child[:0], key)
	var clash uint64
	for i, cells := range m.cells {
		clash |= child[i] & cells
		child[i] |= cells
	}
	return clash == 0 && (m.free || w.format.take(child, m.kind, m.copies))
}

// emit files a state under its first empty cell, or counts it if it has none.
func (w *worker) emit(cell int, key, count []uint64) {
	if w.format.owed.mask != 0 && w.format.hopeless(key, cell) {
		return
	}
	if cell == w.format.Cells {
		w.solutions.Add(&w.solutions, bigCount(count))
		return
	}
	part := int(hash(key) >> (64 - partBits))
	head := &w.layerAt(cell)[part]
	c := *head
	if c == nil || c.limbs != len(count) || cap(c.words)-len(c.words) < len(key)+len(count) {
		c = w.newChunk(cell, part, c)
		*head = c
	}
	end := len(c.words)
	c.words = c.words[:end+len(key)+len(count)]
	appendWords(appendWords(c.words[:end], key), count)
}

func bigCount(limbs []uint64) *big.Int {
	var digits []byte
	for _, limb := range slices.Backward(limbs) {
		digits = binary.BigEndian.AppendUint64(digits, limb)
	}
	return new(big.Int).SetBytes(digits)
}
