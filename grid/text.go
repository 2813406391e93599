package grid

import (
	"strings"

	"github.com/gridkit/gridkit/internal/kernel"
)

// A Charset is an immutable set of bytes. It says which cells of a row of text,
// or of one-byte pixels, belong to a [Bits]. The zero value is empty.
type Charset struct{ set *kernel.ByteSet }

// NewCharset returns the set of the bytes in chars. A cell is one byte, so text
// with wider characters must first be mapped to bytes.
func NewCharset(chars string) Charset { return Charset{kernel.NewByteSet(chars)} }

// Has reports whether b is in the set.
func (c Charset) Has(b byte) bool { return c.set != nil && c.set.Has(b) }

// IndexStray returns the index of the first byte of text that is not in the
// set, or -1 if there is none.
func (c Charset) IndexStray(text []byte) int {
	x := 0
	if c.set != nil {
		x = kernel.Span(text, c.set)
	}
	if x == len(text) {
		return -1
	}
	return x
}

// match writes the first wordsFor(len(text)) words of dst.
func (c Charset) match(dst []uint64, text []byte) {
	if c.set == nil {
		clear(dst[:wordsFor(len(text))])
		return
	}
	kernel.Match(dst, text, c.set)
}

// SetRow replaces row y by the cells of text that are in the set. Cells past
// the end of a short text are left out, and text past the row's end is ignored.
func (b *Bits) SetRow(y int, text []byte, set Charset) {
	row := b.Row(y)
	text = text[:min(len(text), b.width)]
	set.match(row, text)
	clear(row[wordsFor(len(text)):])
}

// SetRows is [Bits.SetRow] for every row of an image of one-byte pixels, such as
// an [image.Gray], whose rows begin stride bytes apart. It is faster for short rows.
func (b *Bits) SetRows(pixels []byte, stride int, set Charset) {
	if stride == b.stride*wordBits && b.width == stride {
		set.match(b.words, pixels[:stride*b.height])
		return
	}
	for y := range b.height {
		// To match whole words and mask the last is cheaper than a ragged end.
		row, text := b.Row(y), pixels[y*stride:]
		set.match(row, text[:max(b.width, min(len(text), b.stride*wordBits))])
		if spare := b.stride*wordBits - b.width; spare > 0 {
			row[len(row)-1] &= ^uint64(0) >> spare
		}
	}
}

// ParseBits returns the cells of text that are one of the bytes in chars. Each
// line is a row, and the longest gives the width.
func ParseBits(text, chars string) (*Bits, error) {
	var builder Builder
	set := NewCharset(chars)
	for line := range strings.Lines(text) {
		if err := builder.AppendRow([]byte(strings.TrimRight(line, "\r\n")), set); err != nil {
			return nil, err
		}
	}
	return builder.Bits(), nil
}
