package grid

import (
	"image"
	"iter"
	"math/bits"
)

// Helpers for rows of words. Diagrams in this package draw cells from left to
// right, which is from a word's low bit to its high bit.

// wordsFor returns the number of words that hold this many cells.
func wordsFor(cells int) int { return (cells + wordBits - 1) / wordBits }

// wordAt returns word i of a row that has only zeros beyond both its ends.
func wordAt(row []uint64, i int) uint64 {
	if uint(i) < uint(len(row)) {
		return row[i]
	}
	return 0
}

// westOf returns, for each cell of word, its western neighbour.
func westOf(word, previous uint64) uint64 { return word<<1 | previous>>(wordBits-1) }

// countThrough returns how many bits of word are at or before place x%64.
func countThrough(word uint64, x int) int {
	return bits.OnesCount64(word << (^uint(x) % wordBits))
}

// orShifted adds cell x+dx of src to cell x of dst, for every x.
func orShifted(dst, src []uint64, dx int) {
	skip, shift := dx>>6, uint(dx)%wordBits
	for i := range dst {
		dst[i] |= wordAt(src, i+skip)>>shift | wordAt(src, i+skip+1)<<1<<(wordBits-1-shift)
	}
}

// A shifter lines up each cell of a row with its neighbours, one offset at a
// time, so that 64 cells can be judged at once under any neighbourhood.
type shifter struct {
	set     *Bits
	wrap    bool
	offsets [2][]image.Point // on a torus: distinct, and from 0 to the size
	row     []uint64
}

func newShifter(set *Bits, n Neighborhood) shifter {
	s := shifter{set: set, wrap: n.wrap, offsets: n.offsets, row: make([]uint64, set.stride)}
	if n.wrap {
		for y := range s.offsets {
			origin := image.Pt(0, y%max(set.height, 1))
			s.offsets[y] = n.AppendNeighbors(nil, origin, set.Size())
			for i, p := range s.offsets[y] {
				s.offsets[y][i] = p.Sub(origin).Mod(set.Bounds())
			}
		}
	}
	return s
}

// neighbors yields, for each offset of row y, a row whose cell x tells whether
// that neighbour of x,y is in the set. The next offset overwrites the row.
func (s *shifter) neighbors(y int) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for _, d := range s.offsets[y&1] {
			s.shift(y, d)
			if !yield(s.row) {
				return
			}
		}
	}
}

// shift may leave bits set past the row's end.
func (s *shifter) shift(y int, d image.Point) {
	clear(s.row)
	y += d.Y
	switch {
	case s.wrap:
		source := s.set.Row(y % s.set.height)
		orShifted(s.row, source, d.X)
		orShifted(s.row, source, d.X-s.set.width)
	case 0 <= y && y < s.set.height:
		orShifted(s.row, s.set.Row(y), d.X)
	}
}
