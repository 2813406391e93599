package editor

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"sync"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Visit receives each cell of a block that does not hold 0.
type Visit func(cell image.Point, value uint32)

// A Cursor hands a block's values to their cells, in reading order.
type Cursor struct {
	area  image.Rectangle
	next  image.Point
	visit Visit
}

// NewCursor returns a cursor at the top left of an area that is not empty.
func NewCursor(area image.Rectangle, visit Visit) *Cursor { return &Cursor{area, area.Min, visit} }

// Full reports whether every cell has its value.
func (c *Cursor) Full() bool { return c.next.Y == c.area.Max.Y }

// Put gives the next cell its value. The cursor must not be full.
func (c *Cursor) Put(value uint32) {
	if value != 0 {
		c.visit(c.next, value)
	}
	if c.next.X++; c.next.X == c.area.Max.X {
		c.next = image.Pt(c.area.Min.X, c.next.Y+1)
	}
}

// TooLong returns the error for a value that comes when the cursor is full.
func (c *Cursor) TooLong() error {
	return fmt.Errorf("the data is longer than the %s declared", c.declared())
}

// Close returns an error if a cell is left without a value.
func (c *Cursor) Close() error {
	if c.Full() {
		return nil
	}
	done := c.next.Sub(c.area.Min)
	return fmt.Errorf("the data is shorter than the %s declared: it has %d", c.declared(), done.Y*c.area.Dx()+done.X)
}

func (c *Cursor) declared() string {
	return fmt.Sprintf("%s (%dx%d)", textio.Count(c.area.Dx()*c.area.Dy(), "cell"), c.area.Dx(), c.area.Dy())
}

// Numbers is a block of cells written as a list: CSV, or a JSON array's inside.
type Numbers struct {
	text []byte
	// marks returns the offset of every markGap-th number.
	marks func() []int
}

const markGap = 256

// NewNumbers returns the list in text, which may stand in square brackets.
func NewNumbers(text []byte) *Numbers {
	n := &Numbers{text: bytes.TrimSuffix(bytes.TrimPrefix(text, []byte("[")), []byte("]"))}
	n.marks = sync.OnceValue(func() (marks []int) {
		for i, offset := 0, n.skipGap(0); offset < len(n.text); i, offset = i+1, n.following(offset) {
			if i%markGap == 0 {
				marks = append(marks, offset)
			}
		}
		return marks
	})
	return n
}

// Scan puts the numbers into the cursor. On an error it also returns the text
// from the fault on, or nil if the fault is the list's as a whole.
func (n *Numbers) Scan(cells *Cursor) (at []byte, err error) {
	text := n.text
	for i := skipSpace(text, 0); i < len(text); {
		start, value := i, uint64(0)
		for ; i < len(text) && isDigit(text[i]) && value <= math.MaxUint32; i++ {
			value = 10*value + uint64(text[i]-'0')
		}
		switch {
		case i == start:
			return text[i:], unexpected(text[i:], "a whole number from 0")
		case value > math.MaxUint32:
			return text[start:], errors.New("the number is too large: a cell holds 32 bits")
		case cells.Full():
			return text[start:], cells.TooLong()
		}
		cells.Put(uint32(value))

		end := i
		switch i = skipSpace(text, i); {
		case i == len(text):
		case text[i] == ',':
			i = skipSpace(text, i+1)
		case bytes.IndexByte(text[end:i], '\n') < 0: // some exporters end a row with no comma
			return text[i:], unexpected(text[i:], "a comma")
		}
	}
	return nil, cells.Close()
}

func unexpected(text []byte, want string) error {
	r, _ := textio.NextRune(text)
	return fmt.Errorf("expected %s, found %s", want, textio.Describe(r))
}

// At returns the text from a cell's number on. The list must have been scanned
// into the area without error.
func (n *Numbers) At(area image.Rectangle, cell image.Point) []byte {
	cell = cell.Sub(area.Min)
	index := cell.Y*area.Dx() + cell.X
	offset := n.marks()[index/markGap]
	for range index % markGap {
		offset = n.following(offset)
	}
	return n.text[offset:]
}

// following returns the offset of the number after the one at offset.
func (n *Numbers) following(offset int) int {
	for offset < len(n.text) && isDigit(n.text[offset]) {
		offset++
	}
	return n.skipGap(offset)
}

func (n *Numbers) skipGap(offset int) int {
	for offset < len(n.text) && !isDigit(n.text[offset]) {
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
