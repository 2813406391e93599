package grid

import (
	"image"
	"math/bits"
)

// linkAny is linkBands for any symmetric neighbourhood. The strip is the whole
// set, in bands of one row, and each span's label is its index.
func (s *strip) linkAny(n Neighborhood) {
	s.forest.grow(s.before[s.bands()])
	copy(s.labels, s.forest)
	spanAt := s.spanFinder()
	shifter := newShifter(s.set, n)
	for y := range s.set.height {
		row := s.set.Row(y)
		for _, d := range shifter.offsets[y&1] {
			if !n.wrap && (d.Y > 0 || d.Y == 0 && d.X > 0) {
				break // the opposite offset finds these pairs
			}
			shifter.shift(y, d)
			for i, cells := range row {
				contacts := cells & shifter.row[i]
				if !s.singles {
					// Contacts in a row link the same two runs. Where they cross
					// the edge of a torus, that run's ends are linked anyway.
					contacts &^= contacts << 1
				}
				for ; contacts != 0; contacts &= contacts - 1 {
					p := image.Pt(i*wordBits+bits.TrailingZeros64(contacts), y)
					s.forest.union(spanAt(p), spanAt(s.set.wrapOnce(p.Add(d))))
				}
			}
		}
		last := image.Pt(s.set.width-1, y)
		if n.wrap && !s.singles && s.set.At(last) && row[0]&1 != 0 {
			s.forest.union(spanAt(last), spanAt(image.Pt(0, y)))
		}
	}
	s.numberRegions(s.before[s.bands()])
}

// spanFinder returns a function from a cell of the set to its span's index.
func (s *strip) spanFinder() func(image.Point) int32 {
	before := make([]int32, len(s.starts))
	spans := 0
	for i, starts := range s.starts {
		before[i] = int32(spans)
		spans += bits.OnesCount64(starts)
	}
	return func(p image.Point) int32 {
		i := (1+p.Y)*s.set.stride + p.X/wordBits
		return before[i] + int32(countThrough(s.starts[i], p.X))
	}
}

// wrapOnce brings back a point that is less than one size past the far edges.
func (b *Bits) wrapOnce(p image.Point) image.Point {
	if p.X >= b.width {
		p.X -= b.width
	}
	if p.Y >= b.height {
		p.Y -= b.height
	}
	return p
}
