package gridtext

import (
	"bytes"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// A Row is one row of a grid, at one byte per cell. An ASCII cell is its own
// byte, and an empty field is a blank; see [Reader.Code] for other characters.
// The next row overwrites it.
type Row struct {
	Cells   []byte
	Text    []byte // the line as it stands in the file; nil in an array
	Line    int    // the line of the first cell
	Spacing Spacing

	separated bool
}

// Place returns where cell x stands, or would stand past the row's end.
func (r Row) Place(x int) textpos.Place { return r.Spacing.Place(r.Line, x) }

// Separated reports whether the row's cells were fields or items of an array, so
// that even a blank at its end is meant as a cell.
func (r Row) Separated() bool { return r.separated }

// Empty reports whether the row holds nothing but blanks.
func (r Row) Empty() bool { return len(trimRight(r.Cells)) == 0 }

// trimRight drops the blanks at the end of a row, at no cost if there are none.
func trimRight(cells []byte) []byte {
	if len(cells) > 0 && cells[len(cells)-1] > ' ' {
		return cells
	}
	return bytes.TrimRight(cells, blanks)
}

// CheckWidth returns the error for a row that is too short or too long.
func (r Row) CheckWidth(width int) error {
	if len(r.Cells) == width {
		return nil
	}
	at := r.Place(min(len(r.Cells), width))
	return at.Errorf("the row has %s, but the grid is %d wide", textio.Count(len(r.Cells), "cell"), width)
}

// From returns the row without its first x cells.
func (r Row) From(x int) Row {
	x = min(x, len(r.Cells))
	r.Cells = r.Cells[x:]
	if r.Spacing.places == nil {
		r.Spacing.indent += x * (1 + r.Spacing.gap)
	} else {
		r.Spacing.places = r.Spacing.places[min(x, len(r.Spacing.places)-1):]
	}
	return r
}

// trimmed returns the row without the blanks around it. Empty fields on the left
// stay, since the other cells would move without them.
func (r Row) trimmed() Row {
	r.Cells = trimRight(r.Cells)
	if r.separated {
		return r
	}
	return r.From(len(r.Cells) - len(bytes.TrimLeft(r.Cells, blanks)))
}

// A Spacing says where a row's cells stand. In the zero value, cell x stands in
// column x+1.
type Spacing struct {
	indent, gap int         // the characters before the first cell, and between two
	places      []cellPlace // used instead, if the cells are not evenly spaced
}

// A cellPlace is a cell's column, and how many lines below the row's first it is.
type cellPlace struct{ below, column int32 }

// spacingOf returns the spacing of cells at these places, without them if they are even.
func spacingOf(places []cellPlace) Spacing {
	if len(places) == 0 {
		return Spacing{}
	}
	first := places[0].column
	step := int32(1)
	if len(places) > 1 {
		step = places[1].column - first
	}
	for x, place := range places {
		if place != (cellPlace{column: first + int32(x)*step}) {
			return Spacing{places: places}
		}
	}
	return Spacing{indent: int(first) - 1, gap: int(step) - 1}
}

// Place returns where cell x stands in a row that begins on this line.
func (s Spacing) Place(line, x int) textpos.Place {
	if s.places == nil {
		return textpos.Place{Line: line, Column: s.indent + x*(1+s.gap) + 1}
	}
	last := len(s.places) - 1
	place := s.places[min(x, last)]
	return textpos.Place{Line: line + int(place.below), Column: int(place.column) + max(0, x-last)}
}

// Equal reports whether two rows have their cells in the same columns.
func (s Spacing) Equal(other Spacing) bool {
	return s.indent == other.indent && s.gap == other.gap && slices.Equal(s.places, other.places)
}

// Clone returns a copy that the next row does not overwrite.
func (s Spacing) Clone() Spacing {
	s.places = slices.Clone(s.places)
	return s
}
