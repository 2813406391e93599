package textmap

import (
	"bytes"
	"errors"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
)

// A Sealer proves a map sound as its rows go by, and holds none of them. It knows
// only rows that are one stretch of walls and floor, so that no void is enclosed.
// Floor must then lie inside that stretch, and inside those above and below:
//
//	map      inside   floor
//	1111     .##.
//	10011    .###.    .##..
//	 1111    ..##.            the first 0 is open at its bottom left corner
type Sealer struct {
	builder  *Builder // for its legend and its limits; it gets no rows
	floor    byte
	blank    grid.Charset
	notVoid  grid.Charset
	hasFloor bool

	width, height           int
	insideAbove, floorAbove columns
}

// columns are those from left up to right. There are none unless left < right.
type columns struct{ left, right int }

func (c columns) isEmpty() bool { return c.left >= c.right }

func (c columns) within(all columns) bool {
	return c.isEmpty() || all.left <= c.left && c.right <= all.right
}

var errUnproved = errors.New("the map may have a fault")

// NewSealer returns a Sealer of the map that b would build.
func NewSealer(b *Builder) *Sealer {
	floor := b.Rows.Code(first(b.Legend.Floor))
	wall := b.Rows.Code(first(b.Legend.Wall))
	return &Sealer{builder: b, floor: floor, blank: b.codesOf(void), notVoid: grid.NewCharset(string([]byte{floor, wall}))}
}

// AddRow takes the map's next row. It fails unless all is well so far.
func (s *Sealer) AddRow(row gridtext.Row) error {
	cells := row.Cells[:s.builder.Width(row)]
	s.width = max(s.width, len(cells))
	s.height++
	if err := s.builder.checkSize(s.width, s.height); err != nil {
		return err
	}
	indent := max(0, s.blank.IndexStray(cells))
	if s.notVoid.IndexStray(cells[indent:]) >= 0 {
		return errUnproved
	}

	inside := columns{indent + 1, len(cells) - 1}
	floor := columnsOf(cells, s.floor)
	if !floor.within(inside) || !floor.within(s.insideAbove) || !s.floorAbove.within(inside) {
		return errUnproved
	}
	s.hasFloor = s.hasFloor || !floor.isEmpty()
	s.insideAbove = inside
	s.floorAbove = floor
	return nil
}

// Sealed reports, after the last row, whether the map has floor and none on its bottom edge.
func (s *Sealer) Sealed() bool { return s.hasFloor && s.floorAbove.isEmpty() }

// columnsOf returns the columns from a row's first such cell to its last.
func columnsOf(cells []byte, cell byte) columns {
	left := bytes.IndexByte(cells, cell)
	if left < 0 {
		return columns{}
	}
	// A search from the left is many times faster than one from the right.
	const step = 64
	for len(cells) > step && bytes.IndexByte(cells[len(cells)-step:], cell) < 0 {
		cells = cells[:len(cells)-step]
	}
	return columns{left, bytes.LastIndexByte(cells, cell) + 1}
}
