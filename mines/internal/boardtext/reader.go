// Package boardtext streams Minesweeper boards from text, row by row.
//
// A board is rows of '*' and '.', with or without a "ROWS COLUMNS" header. In a
// series, each board after the first has a header, and "0 0" ends the series.
package boardtext

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"io"
	"math"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/textpos"
)

// Mine is the cell that holds a mine.
const Mine = '*'

// ErrNoBoard reports a text that holds neither a board nor "0 0".
var ErrNoBoard = errors.New("there is no board: expected rows of '*' and '.'")

// A Reader reads a series of boards. Call Next, then Row until io.EOF or else
// Mines, and so on. It holds a few rows at a time.
type Reader struct {
	rows     *gridtext.Reader
	cells    grid.Charset
	exercism bool

	ahead      *gridtext.Row // a row that was read but not used
	restOfLine gridtext.Row  // the words that follow the latest one on its line
	emptyLines int           // those just before the latest row, or the end
	boards     int
	terminated bool

	block    gridtext.Block // the clean rows that were read last
	blockRow int            // how many of them have been returned

	// The current board:
	header header
	line   int
	width  int
	height int // the rows returned so far
}

// NewReader returns a Reader of the boards in r. In Exercism's format there is one
// board, with blanks for empty cells and no header. It may have no rows, or no columns.
func NewReader(r io.Reader, layout gridtext.Layout, exercism bool) (*Reader, error) {
	syntax := gridtext.Syntax{Cells: "*.", Margin: true, Series: true, Layout: layout}
	if exercism {
		syntax = gridtext.Syntax{Cells: "* ", Blank: true, Layout: layout}
	}
	rows, err := gridtext.NewReader(r, syntax)
	if err != nil {
		return nil, err
	}
	return &Reader{rows: rows, cells: grid.NewCharset(syntax.Cells), exercism: exercism}, nil
}

// Next moves to the next board, and returns io.EOF if there is none.
func (r *Reader) Next() error {
	if r.terminated {
		return io.EOF
	}
	row, err := r.nextRow()
	switch {
	case errors.Is(err, io.EOF) && r.boards == 0 && r.exercism:
		r.boards++ // its rows are the empty lines
		return nil
	case errors.Is(err, io.EOF) && r.boards == 0:
		return ErrNoBoard
	case err != nil:
		return err
	}
	h, err := r.parseHeader(row)
	switch {
	case err != nil:
		return err
	case h.ends():
		r.terminated = true
		return io.EOF
	case h.present():
		r.width = h.columns
	case r.boards > 0:
		return r.header.surplus(row, r.cells)
	default:
		r.width = len(row.Cells)
		r.ahead = new(row)
		r.emptyLines = 0
	}
	r.header = h
	r.line = row.Line
	r.height = 0
	r.boards++
	if err := grid.CheckSize(r.width, 1); err != nil {
		return r.Place().Errorf("%w", err)
	}
	return nil
}

// Width returns the number of cells in each row of the current board.
func (r *Reader) Width() int { return r.width }

// Place returns where the current board begins.
func (r *Reader) Place() textpos.Place { return textpos.Place{Line: r.line} }

// Terminated reports whether Next has met "0 0". Nothing after it is read.
func (r *Reader) Terminated() bool { return r.terminated }

// Row returns the current board's next row, at one byte per cell, or io.EOF.
// The next call overwrites it.
func (r *Reader) Row() ([]byte, error) {
	if r.blockRow == r.block.Rows {
		if r.rowsLeft() == 0 {
			return nil, io.EOF
		}
		if r.hasLeftovers() {
			return r.unusualRow()
		}
		r.block = r.rows.NextBlock(r.width, r.rowsLeft())
		r.blockRow = 0
		if r.block.Rows == 0 {
			return r.unusualRow()
		}
	}
	r.blockRow++
	r.height++
	return r.block.Row(r.blockRow - 1), nil
}

func (r *Reader) rowsLeft() int {
	if r.header.present() {
		return r.header.rows - r.height
	}
	return math.MaxInt
}

// hasLeftovers reports whether text has been read and not yet returned.
func (r *Reader) hasLeftovers() bool {
	return r.ahead != nil || len(r.restOfLine.Cells) > 0 || r.blockRow < r.block.Rows
}

// Unread is [gridtext.Reader.Unread] for the current board.
func (r *Reader) Unread(minRows int) (text []byte, stride int) {
	if r.exercism || r.hasLeftovers() || r.rowsLeft() < minRows {
		return nil, 0
	}
	return r.rows.Unread(r.width, minRows, r.rowsLeft())
}

// Skip passes the first rows of [Reader.Unread].
func (r *Reader) Skip(rows, stride int) {
	r.rows.Skip(rows, stride)
	r.height += rows
}

// unusualRow is Row for a line that may be faulty, or saved in an unusual way.
func (r *Reader) unusualRow() ([]byte, error) {
	row, err := r.nextRow()
	if err != nil {
		return nil, r.atEnd(err)
	}
	if x := r.cells.IndexStray(row.Cells); x >= 0 {
		return nil, r.atStray(row, x)
	}
	if r.emptyLines > 0 && !r.header.present() {
		return nil, textpos.Place{Line: row.Line - r.emptyLines}.Errorf(
			"an empty line splits the board in two: remove it, or put a ROWS COLUMNS line above each board")
	}
	if len(row.Cells) != r.width {
		return nil, r.header.wrongWidth(row, r.width)
	}
	r.height++
	return row.Cells, nil
}

// atEnd is Row's error when the text has no more rows.
func (r *Reader) atEnd(err error) error {
	switch {
	case !errors.Is(err, io.EOF):
		return err
	case r.header.present():
		return r.header.missingRows(r.height)
	case r.width == 0 && r.height < r.emptyLines:
		r.height++
		return nil // a row of an Exercism board with no columns
	}
	return cmp.Or(r.rows.SizeLine().Check(image.Pt(r.width, r.height)), io.EOF)
}

// atStray is Row's error for a line that is not all cells.
func (r *Reader) atStray(row gridtext.Row, x int) error {
	h, err := r.parseHeader(row)
	if err != nil || !h.present() {
		return r.rows.Stray(row, x)
	}
	if r.header.present() {
		return r.header.missingRows(r.height)
	}
	r.ahead = new(row)
	return io.EOF
}

// nextRow returns the next line that is not empty. At the end of the text, it
// leaves emptyLines as it is on a second call.
func (r *Reader) nextRow() (gridtext.Row, error) {
	if row := r.ahead; row != nil {
		r.ahead = nil
		return *row, nil
	}
	for skipped := 0; ; skipped++ {
		row, err := r.nextWord()
		if err == nil && len(row.Cells) == 0 {
			continue
		}
		if err == nil || skipped > 0 {
			r.emptyLines = skipped
		}
		return row, err
	}
}

// nextWord returns the next line, or the next header or row of a line that has
// several. Judges read boards word by word, so "2 2 *. .. 0 0" is a valid input.
func (r *Reader) nextWord() (gridtext.Row, error) {
	row := r.restOfLine
	if len(row.Cells) == 0 {
		var err error
		row, err = r.rows.Next()
		if err != nil || r.exercism || row.Separated() {
			return row, err
		}
	}
	length := leadingHeaderLength(row.Cells)
	isRowAndMore := r.width < len(row.Cells) && isBlank(row.Cells[r.width]) && r.cells.Has(row.Cells[0])
	if r.header.present() && isRowAndMore {
		length = r.width
	}
	r.restOfLine = gridtext.Row{}
	if length == 0 {
		return row, nil
	}
	rest := bytes.TrimLeft(row.Cells[length:], " \t")
	r.restOfLine = row.From(len(row.Cells) - len(rest))
	row.Cells = row.Cells[:length]
	return row, nil
}

// Mines reads all rows of the current board, within the limits of a grid.
func (r *Reader) Mines() (*grid.Bits, error) {
	if err := grid.CheckSize(r.width, r.header.rows); err != nil {
		return nil, r.Place().Errorf("%w", err)
	}
	var mines grid.Builder
	mine := grid.NewCharset(string(Mine))
	for {
		row, err := r.Row()
		if errors.Is(err, io.EOF) {
			return mines.Bits(), nil
		}
		if err != nil {
			return nil, err
		}
		if err := mines.AppendRow(row, mine); err != nil {
			return nil, r.Place().Errorf("%w", err)
		}
	}
}
