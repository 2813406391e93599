package grid

import (
	"image"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/kernel"
)

const wordBits = 64

// Bits is a set of cells in a rectangle, at one bit per cell. The zero value is
// a 0×0 rectangle.
//
// A method that returns a set leaves b as it is. Those that change b, such as
// [Bits.Set] and [Bits.Add], return nothing. Combining sets of different sizes
// panics.
//
// Each row starts on a word boundary. Cell x is bit x%64 of the row's word
// x/64, and the bits past the row's end are always zero.
type Bits struct {
	width, height int
	stride        int // words per row
	words         []uint64
}

// NewBits returns an empty set over a width×height rectangle.
func NewBits(width, height int) (*Bits, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return newBits(width, height), nil
}

// newBits is NewBits for a size that is known to be valid.
func newBits(width, height int) *Bits {
	stride := wordsFor(width)
	return &Bits{width: width, height: height, stride: stride, words: make([]uint64, stride*height)}
}

// Blank returns an empty set of the same size.
func (b *Bits) Blank() *Bits { return newBits(b.width, b.height) }

// Clone returns a copy that shares nothing with b.
func (b *Bits) Clone() *Bits {
	clone := *b
	clone.words = slices.Clone(b.words)
	return &clone
}

// Size returns the width and height.
func (b *Bits) Size() image.Point { return image.Pt(b.width, b.height) }

// Bounds returns the rectangle from 0,0 to Size.
func (b *Bits) Bounds() image.Rectangle { return image.Rectangle{Max: b.Size()} }

func (b *Bits) contains(p image.Point) bool {
	return uint(p.X) < uint(b.width) && uint(p.Y) < uint(b.height)
}

// locate returns the index of the word that holds p, which is in bounds, and p's
// bit in it.
func (b *Bits) locate(p image.Point) (word int, bit uint64) {
	return p.Y*b.stride + p.X>>6, 1 << (uint(p.X) % wordBits)
}

// At reports whether p is in the set. A point out of bounds is not.
func (b *Bits) At(p image.Point) bool {
	return b.contains(p) && b.words[p.Y*b.stride+p.X>>6]>>(uint(p.X)%wordBits)&1 != 0
}

// Set adds p to the set or removes it. A point out of bounds is ignored.
func (b *Bits) Set(p image.Point, in bool) {
	if !b.contains(p) {
		return
	}
	word, bit := b.locate(p)
	if in {
		b.words[word] |= bit
	} else {
		b.words[word] &^= bit
	}
}

// Fill is [Bits.Set] for every cell of area.
func (b *Bits) Fill(area image.Rectangle, in bool) {
	area = area.Intersect(b.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.Row(y)
		for x := area.Min.X; x < area.Max.X; x += wordBits - x%wordBits {
			cells := uint64(1<<min(area.Max.X-x, wordBits)-1) << (x % wordBits)
			if in {
				row[x/wordBits] |= cells
			} else {
				row[x/wordBits] &^= cells
			}
		}
	}
}

// Row returns the words of row y, which must be in bounds. They alias b: a caller
// that writes to them must leave the bits past the row's end zero.
func (b *Bits) Row(y int) []uint64 {
	return b.words[y*b.stride : (y+1)*b.stride : (y+1)*b.stride]
}

// Count returns the number of cells in the set.
func (b *Bits) Count() int { return kernel.Count(b.words) }

// All yields the cells of the set in reading order.
func (b *Bits) All() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := range b.height {
			for i, word := range b.Row(y) {
				for ; word != 0; word &= word - 1 {
					if !yield(image.Pt(i*wordBits+bits.TrailingZeros64(word), y)) {
						return
					}
				}
			}
		}
	}
}

// Equal reports whether b and other have the same size and cells.
func (b *Bits) Equal(other *Bits) bool {
	return b.Size() == other.Size() && slices.Equal(b.words, other.words)
}

// String draws the set as lines of '#' and '.'.
func (b *Bits) String() string {
	var text strings.Builder
	for y := range b.height {
		for x := range b.width {
			if b.At(image.Pt(x, y)) {
				text.WriteByte('#')
			} else {
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}
