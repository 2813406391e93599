package editor

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"sync"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// numbers is a block of cells written as a list: CSV, or a JSON array. It is read
// by hand, since such lists are nearly all of a project's bytes.
type numbers struct {
	source *Source
	span   Span
	// marks returns the offset of every markGap-th number, so that finding a
	// cell's place takes few steps.
	marks func() []int
}

const markGap = 256

// newNumbers returns the list in a span, which may stand in square brackets.
func newNumbers(source *Source, span Span) *numbers {
	if text := source.Bytes(span); bytes.HasPrefix(text, []byte("[")) && bytes.HasSuffix(text, []byte("]")) {
		span = Span{span.From + 1, span.To - 1}
	}
	n := &numbers{source: source, span: span}
	n.marks = sync.OnceValue(func() (marks []int) {
		offset := n.skipGap(span.From)
		for i := 0; offset < span.To; i++ {
			if i%markGap == 0 {
				marks = append(marks, offset)
			}
			offset = n.following(offset)
		}
		return marks
	})
	return n
}

// scan puts the numbers into the filler's block. An error is a spanError, unless
// the fault is the list's as a whole.
func (n *numbers) scan(cells *Filler) error {
	text := n.source.Text[:n.span.To]
	room := cells.Room()
	for i := skipSpace(text, n.span.From); i < len(text); {
		start := i
		var value uint64
		for ; i < len(text) && isDigit(text[i]) && value <= math.MaxUint32; i++ {
			value = 10*value + uint64(text[i]-'0')
		}
		switch {
		case i == start:
			return spanError{unexpected(text[i:], "a whole number from 0"), Span{i, len(text)}}
		case value > math.MaxUint32:
			return spanError{errors.New("the number is too large: a cell holds 32 bits"), Span{start, i}}
		case room == 0:
			return spanError{cells.TooLong(), Span{start, i}}
		}
		count := 1
		if i < len(text) && text[i] == ',' {
			period := i + 1 - start
			more := min(repeats(text[start:], period), room-1)
			count += more
			i += more * period
		}
		cells.Put(uint32(value), count)
		room -= count

		end := i
		i = skipSpace(text, i)
		switch {
		case i == len(text):
		case text[i] == ',':
			i = skipSpace(text, i+1)
		case bytes.IndexByte(text[end:i], '\n') < 0: // some exporters end a row with no comma
			return spanError{unexpected(text[i:], "a comma"), Span{i, len(text)}}
		}
	}
	return cells.End()
}

// repeats returns how many more times the first period bytes of text follow
// themselves, as "17," does twice in "17,17,17,4". It compares eight bytes at a
// time, since most of a layer is long runs of one number.
func repeats(text []byte, period int) int {
	const word = 8
	same := 0
	for period+same+word <= len(text) {
		difference := binary.LittleEndian.Uint64(text[same:]) ^ binary.LittleEndian.Uint64(text[period+same:])
		same += bits.TrailingZeros64(difference) / 8
		if difference != 0 {
			break
		}
	}
	if same < period {
		return 0
	}
	return same / period
}

func unexpected(text []byte, want string) error {
	r, _ := utf8.DecodeRune(text)
	return fmt.Errorf("expected %s, found %s", want, textio.Describe(r))
}

// place returns where the number with this index is. The list must have been
// scanned without error.
func (n *numbers) place(index int) level.Place {
	offset := n.marks()[index/markGap]
	for range index % markGap {
		offset = n.following(offset)
	}
	return n.source.placeAt(offset)
}

// following returns the offset of the number after the one at offset.
func (n *numbers) following(offset int) int {
	for offset < n.span.To && isDigit(n.source.Text[offset]) {
		offset++
	}
	return n.skipGap(offset)
}

func (n *numbers) skipGap(offset int) int {
	for offset < n.span.To && !isDigit(n.source.Text[offset]) {
		offset++
	}
	return offset
}

func skipSpace(text []byte, i int) int {
	for i < len(text) && text[i] <= ' ' {
		i++
	}
	return i
}

func isDigit(b byte) bool { return b-'0' < 10 }
