package replay

import (
	"bytes"
	"image"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// A cursor reads a binary file from start to end. After the first fault it keeps
// that error and reads only zeros, so a reader can check once for a whole part.
type cursor struct {
	data   []byte
	offset int
	part   string // what is being read, for the message if the file ends there
	err    error
}

func (c *cursor) place() place { return place{offset: c.offset} }

// fail notes a fault, unless there was an earlier one.
func (c *cursor) fail(at place, format string, args ...any) {
	if c.err == nil {
		c.err = at.errorf(format, args...)
	}
}

func (c *cursor) cutShort() {
	c.fail(place{offset: len(c.data)}, "the file is cut short: it ends in %s", c.part)
}

// rest returns what has not been read.
func (c *cursor) rest() []byte { return c.data[c.offset:] }

// take returns the next n bytes.
func (c *cursor) take(n int) []byte {
	if n > len(c.rest()) {
		c.cutShort()
	}
	if c.err != nil {
		return make([]byte, n)
	}
	c.offset += n
	return c.data[c.offset-n : c.offset]
}

// uint reads a big-endian number of so many bytes.
func (c *cursor) uint(size int) int {
	value := 0
	for _, b := range c.take(size) {
		value = value<<8 | int(b)
	}
	return value
}

// pair reads an x and a y of one byte each.
func (c *cursor) pair() image.Point {
	xy := c.take(2)
	return image.Pt(int(xy[0]), int(xy[1]))
}

// pixel reads an x and a y of two bytes each, with a sign.
func (c *cursor) pixel() image.Point {
	x := int16(c.uint(2))
	y := int16(c.uint(2))
	return image.Pt(int(x), int(y))
}

func (c *cursor) milliseconds(size int) time.Duration {
	return time.Duration(c.uint(size)) * time.Millisecond
}

// counted reads a text that follows a byte with its length.
func (c *cursor) counted() string { return string(c.take(c.uint(1))) }

// text reads a text and the zero byte that ends it.
func (c *cursor) text() string {
	length := bytes.IndexByte(c.rest(), 0)
	if length < 0 {
		c.cutShort()
	}
	if c.err != nil {
		return ""
	}
	return string(c.take(length + 1)[:length])
}

// mineList reads a board of this size as count pairs of bytes, each of which
// cellOf turns into a mine's cell.
func (c *cursor) mineList(size image.Point, count int, cellOf func(pair image.Point) image.Point) *mines.Board {
	c.part = "the list of mines"
	board, err := emptyBoard(size, count)
	if err != nil {
		c.fail(c.place(), "%w", err)
	}
	for i := 0; i < count && c.err == nil; i++ {
		at := c.place()
		cell := cellOf(c.pair())
		switch {
		case !cell.In(board.Mines.Bounds()):
			c.fail(at, "mine %d,%d is off the %dx%d board", cell.X, cell.Y, size.X, size.Y)
		case board.Mines.At(cell):
			c.fail(at, "mine %d,%d is listed a second time", cell.X, cell.Y)
		default:
			board.Mines.Set(cell, true)
		}
	}
	return board
}

func fromZero(pair image.Point) image.Point { return pair }
func fromOne(pair image.Point) image.Point  { return pair.Sub(image.Pt(1, 1)) }

// emptyBoard returns a board with room for count mines.
func emptyBoard(size image.Point, count int) (*mines.Board, error) {
	if err := checkSides(size, maxSide); err != nil {
		return nil, err
	}
	if err := (mines.Spec{Size: size, Mines: count}).Validate(); err != nil {
		return nil, err
	}
	layout, err := grid.NewBits(size.X, size.Y)
	return &mines.Board{Mines: layout}, err
}
