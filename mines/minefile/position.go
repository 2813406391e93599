package minefile

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"io"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/textpos"
)

// positionCells are a position's characters. H is .mine's word for '?'.
const positionCells = "0123456789?FH"

// ErrNoTotal means that neither a position's file nor the options give the
// number of mines.
var ErrNoTotal = errors.New("the position does not say how many mines the board has")

// PositionOptions say what a position's rows do not.
type PositionOptions struct {
	Mines     *int              // the total, flagged or not; nil takes it from the file
	Neighbors grid.Neighborhood // the zero value means the file's own, or else [grid.Eight]
	Layout    gridtext.Layout   // settles the form of a text that has two readings
}

// ReadPosition reads rows of digits, '?' or 'H' for a covered cell, and 'F' for
// a flag: as text, as a .mine or .board file, or as {"grid":[rows],"mines":99}.
// It does not check that the numbers are possible.
func ReadPosition(r io.Reader, opts PositionOptions) (*mines.View, error) {
	head, source, err := textio.Peek(r, headLength)
	if err != nil {
		return nil, err
	}
	lines, _ := headLines(head)
	switch {
	case isJSON(lines):
		return readJSONPosition(source, opts)
	case isBoardFile(lines):
		return readViewBoard(source, opts)
	}
	rows, err := gridtext.NewReader(source, gridtext.Syntax{Cells: positionCells, Layout: opts.Layout})
	if err != nil {
		return nil, err
	}
	if header := rows.SizeLine(); len(header.Numbers) == 3 && strings.ContainsAny(header.Text, "xX") {
		return readMineFile(rows, opts)
	}
	var position positionBuilder
	if _, err := rows.ReadRectangle(position.addRow); err != nil {
		return nil, err
	}
	return position.view(opts.Mines, opts.Neighbors)
}

// ParsePosition returns the position with these rows, as JSON holds them.
func ParsePosition(rows []string, total int, neighbors grid.Neighborhood) (*mines.View, error) {
	var position positionBuilder
	if _, err := parseRows(rows, positionCells, position.addRow); err != nil {
		return nil, err
	}
	return position.view(&total, neighbors)
}

// readMineFile reads the rows below JSMinesweeper's "WxHxMINES" line. Programs
// sign their files below the rows, so what follows is ignored, unless it is a row.
func readMineFile(rows *gridtext.Reader, opts PositionOptions) (*mines.View, error) {
	header := rows.SizeLine()
	at := textpos.Place{Line: header.Line}
	spec := mines.Spec{Size: image.Pt(header.Numbers[0], header.Numbers[1]), Mines: header.Numbers[2]}
	if err := spec.Validate(); err != nil {
		return nil, at.Errorf("%w", err)
	}
	var position positionBuilder
	size, err := rows.ReadRectangle(func(row gridtext.Row) error {
		err := position.addRow(row)
		if err == nil && position.size == spec.Size {
			return gridtext.Stop
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if size != spec.Size {
		return nil, at.Errorf("the header gives a size of %dx%d, but the rows are %dx%d", spec.Size.X, spec.Size.Y, size.X, size.Y)
	}
	next, err := rows.Next()
	if err == nil && len(next.Cells) == size.X && len(bytes.Trim(next.Cells, positionCells)) == 0 {
		return nil, next.Place(0).Errorf("this row is one too many: the header on line %d gives %s", at.Line, textio.Count(size.Y, "row"))
	}
	return position.view(cmp.Or(opts.Mines, &spec.Mines), opts.Neighbors)
}

// A positionBuilder gathers the rows of a position.
type positionBuilder struct {
	cells []byte
	size  image.Point
}

func (b *positionBuilder) addRow(row gridtext.Row) error {
	b.size = image.Pt(len(row.Cells), b.size.Y+1)
	if err := grid.CheckSize(b.size.X, b.size.Y); err != nil {
		return textpos.Place{Line: row.Line}.Errorf("%w", err)
	}
	b.cells = append(b.cells, row.Cells...)
	return nil
}

// view returns the position. Any cell that is no digit or flag is covered.
func (b *positionBuilder) view(total *int, neighbors grid.Neighborhood) (*mines.View, error) {
	if total == nil {
		return nil, ErrNoTotal
	}
	view, err := mines.NewView(mines.Spec{Size: b.size, Mines: *total, Neighbors: neighbors})
	if err != nil {
		return nil, err
	}
	for i, char := range b.cells {
		cell := image.Pt(i%b.size.X, i/b.size.X)
		switch {
		case char == 'F':
			view.Set(cell, mines.Flag)
		case '0' <= char && char <= '9':
			view.Set(cell, mines.Cell(char-'0'))
		}
	}
	return view, nil
}
