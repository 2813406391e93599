package sweep

import (
	"slices"
	"sync"
)

const (
	partBits   = 6
	parts      = 1 << partBits
	chunkWords = 256
)

// A chunk is a run of records, each a state's key and then its count, least
// significant word first. Records with equal keys have not been merged yet.
type chunk struct {
	words      []uint64
	limbs      int
	cell, part int
	next       *chunk
}

// A layer holds, for each part, a list of the chunks that wait at one cell.
type layer [parts]*chunk

var spareChunks = sync.Pool{New: func() any { return &chunk{words: make([]uint64, 0, chunkWords)} }}

func (c *chunk) bytes() int64 {
	const header = 64
	return header + 8*int64(cap(c.words))
}

// trim swaps a chunk that is nearly empty for a copy that has no spare room.
func (s *sweeper) trim(c *chunk) *chunk {
	c.next = nil
	if 4*len(c.words) > cap(c.words) {
		return c
	}
	trimmed := &chunk{words: slices.Clone(c.words), limbs: c.limbs, cell: c.cell, part: c.part}
	s.waiting.Add(trimmed.bytes())
	s.release(c)
	return trimmed
}

// newChunk returns a chunk with room for at least one record.
func (s *sweeper) newChunk(cell, part int, next *chunk) *chunk {
	c := spareChunks.Get().(*chunk)
	*c = chunk{slices.Grow(c.words[:0], s.format.keyWords+s.limbs), s.limbs, cell, part, next}
	s.waiting.Add(c.bytes())
	return c
}

func (s *sweeper) release(c *chunk) {
	s.waiting.Add(-c.bytes())
	c.next = nil
	if cap(c.words) >= chunkWords {
		spareChunks.Put(c)
	}
}

// layerAt returns the worker's layer for a cell. States wait at most Span
// cells ahead, so the layers form a ring.
func (w *worker) layerAt(cell int) *layer {
	slot := &w.layers[cell&(len(w.layers)-1)]
	if *slot == nil {
		*slot = new(layer)
	}
	return *slot
}

// takeLayer empties the worker's layer for a cell.
func (w *worker) takeLayer(cell int, take func(*chunk)) {
	l := w.layers[cell&(len(w.layers)-1)]
	if l == nil {
		return
	}
	for _, c := range l {
		for ; c != nil; c = c.next {
			take(c)
		}
	}
	clear(l[:])
}

func (w *worker) putBack(chunks []*chunk) {
	for _, c := range chunks {
		l := w.layerAt(c.cell)
		c.next, l[c.part] = l[c.part], c
	}
}
