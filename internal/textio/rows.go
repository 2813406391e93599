package textio

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/kernel"
)

// Syntax says what a grid's text may hold.
type Syntax struct {
	// Cells lists the characters that are cells. Empty means any.
	Cells string
	// Blank makes a blank a cell, as on a level map. Otherwise blanks around a
	// row are dropped, and blanks between all of its cells are separators.
	Blank bool
	// Title skips lines of words above the grid. It needs Cells.
	Title bool
	// Literal is for a format that forbids separators and look-alike
	// characters: each character is one cell, as it stands.
	Literal bool
}

// Rows streams the rows of a text grid, however it was typed or exported.
type Rows struct {
	lines  *Reader
	syntax Syntax
	clean  *kernel.ByteSet // a line of only these bytes is its own cells

	codes map[rune]byte
	runes []rune

	started    bool   // the first row has been seen
	separators string // those that may still apply
	titles     []title

	ahead    []byte // a line read early, to confirm a separator
	hasAhead bool
	aheadErr error

	folded, split Row // reused storage
}

// NewRows returns the rows of the text that lines has yet to read.
func NewRows(lines *Reader, syntax Syntax) *Rows {
	rows := &Rows{lines: lines, syntax: syntax, clean: syntax.cleanBytes(), codes: map[rune]byte{}}
	for _, r := range syntax.Cells {
		rows.Code(r)
	}
	for _, separator := range separators + " " {
		if !syntax.Literal && !strings.ContainsRune(syntax.Cells, separator) && (separator != ' ' || !syntax.Blank) {
			rows.separators += string(separator)
		}
	}
	return rows
}

func (s Syntax) cleanBytes() *kernel.ByteSet {
	return kernel.NewByteSet(strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf || r < ' ' || (r == ' ' && !s.Blank) {
			return -1
		}
		return r
	}, s.Cells))
}

// otherCode stands for every character past the 127 that get a code.
const otherCode = 0xff

// Code returns the byte that stands for a character in [Row.Cells]. Characters
// outside ASCII get codes from 0x80 up as they are met, so ask for those of a
// legend before reading.
func (rs *Rows) Code(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	code, ok := rs.codes[r]
	if !ok {
		if code = byte(utf8.RuneSelf + len(rs.runes)); code != otherCode {
			rs.codes[r], rs.runes = code, append(rs.runes, r)
		}
	}
	return code
}

// Rune returns the character that a byte of [Row.Cells] stands for.
func (rs *Rows) Rune(code byte) rune {
	if code < utf8.RuneSelf {
		return rune(code)
	}
	if i := int(code) - utf8.RuneSelf; i < len(rs.runes) {
		return rs.runes[i]
	}
	return utf8.RuneError
}

// Next returns the next row, empty ones too, or io.EOF. It does not check the
// cells against the syntax.
func (rs *Rows) Next() (Row, error) {
	if length := rs.cleanLength(); length >= 0 {
		line, _ := rs.lines.Line()
		return Row{Cells: line, Text: line, Line: rs.lines.Number(), Checked: true}, nil
	}
	for {
		row, err := rs.nextLine()
		if err != nil {
			return Row{}, err
		}
		if rs.started {
			return rs.cells(row), nil
		}
		if !rs.skipTitle(row) {
			return rs.first(row)
		}
	}
}

// NextClean is a faster Next for the usual row of a rectangle: a line of exactly
// width cells and nothing else. It leaves any other line to Next.
func (rs *Rows) NextClean(width int) (cells []byte, ok bool) {
	if rs.cleanLength() != width {
		return nil, false
	}
	cells, _ = rs.lines.Line()
	return cells, true
}

func (rs *Rows) cleanLength() int {
	if !rs.started || rs.hasAhead {
		return -1
	}
	text := rs.lines.Buffered()
	n := kernel.Span(text, rs.clean)
	if n < len(text) && (text[n] == '\n' || text[n] == '\r') {
		return n
	}
	return -1
}

func (rs *Rows) nextLine() (Row, error) {
	line, err := rs.ahead, rs.aheadErr
	if !rs.hasAhead {
		line, err = rs.lines.Line()
	}
	rs.hasAhead = false
	return Row{Cells: line, Text: line, Line: rs.lines.Number()}, err
}

// first handles the lines up to and including the grid's first row.
func (rs *Rows) first(line Row) (Row, error) {
	if row := rs.cells(line); row.Empty() {
		return row, nil
	}
	rs.started = true
	if rs.syntax.Blank {
		line.Text = bytes.Clone(line.Text)
		line.Cells = line.Text
		rs.chooseSeparator(line)
	}
	row := rs.cells(line)
	return row, rs.checkTitles(row)
}

// cells turns a line into one byte per cell.
func (rs *Rows) cells(row Row) Row {
	row = rs.fold(row)
	for _, separator := range []byte(rs.separators) {
		if split, ok := rs.splitAt(row, separator); ok {
			row = split
			break
		}
	}
	if !rs.syntax.Blank && !rs.syntax.Literal {
		row.trim()
	}
	return row
}

// fold replaces each character outside ASCII by the ASCII that it stands for,
// or else by its code.
func (rs *Rows) fold(row Row) Row {
	if IsASCII(row.Text) {
		return row
	}
	cells, columns := rs.folded.Cells[:0], rs.folded.Columns[:0]
	oneToOne := true
	for rest, column := row.Text, int32(1); len(rest) > 0; column++ {
		r, size := NextRune(rest)
		rest = rest[size:]
		ascii, ok := LookAlike(r)
		if !ok || rs.syntax.Literal || (ascii != "" && strings.ContainsRune(rs.syntax.Cells, r)) {
			cells, columns = append(cells, rs.Code(r)), append(columns, column)
			continue
		}
		oneToOne = oneToOne && len(ascii) == 1
		cells, columns = append(cells, ascii...), append(columns, slices.Repeat([]int32{column}, len(ascii))...)
	}
	rs.folded.Cells, rs.folded.Columns = cells, columns
	if row.Cells = cells; !oneToOne {
		row.Columns = columns
	}
	return row
}
