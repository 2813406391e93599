package minefile

import (
	"cmp"
	"errors"
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// positionCells are a position's characters. H is .mine's word for '?'.
const positionCells = "0123456789?FH"

// ErrNoTotal means that neither a position's file nor the options give the
// number of mines.
var ErrNoTotal = errors.New("the position does not say how many mines the board has")

// PositionOptions say what a position's rows do not.
type PositionOptions struct {
	Mines     *int              // the total, flagged or not; nil takes it from a .mine header
	Neighbors grid.Neighborhood // the zero value means [grid.Eight]
}

// ReadPosition reads rows of digits, '?' or 'H' for a covered cell, and 'F' for
// a flag. A .mine file has a "WxHxMINES" line above them. It does not check that
// the numbers are possible.
func ReadPosition(r io.Reader, opts PositionOptions) (*mines.View, error) {
	head, source, err := textio.Peek(r, headLength)
	if err != nil {
		return nil, err
	}
	rows := textio.NewRows(textio.NewReader(source), textio.Syntax{Cells: positionCells, Title: true})
	var header *positionHeader
	if lines, _ := headLines(head); startsWith(lines, looksLikePositionHeader) {
		if header, err = readPositionHeader(rows); err != nil {
			return nil, err
		}
	}
	return readPosition(rows, header, opts)
}

// ParsePosition returns the position with these rows, as JSON holds them.
func ParsePosition(rows []string, total int, neighbors grid.Neighborhood) (*mines.View, error) {
	lines := textio.NewReader(joinRows(rows))
	view, err := readPosition(textio.NewRows(lines, textio.Syntax{Cells: positionCells}), nil, PositionOptions{&total, neighbors})
	if err != nil {
		return nil, err
	}
	if err := checkOneRowEach(rows, view.Size().Y); err != nil {
		return nil, err
	}
	return view, nil
}

// A positionHeader is the first line of a .mine file.
type positionHeader struct {
	mines.Spec
	place textio.Place
}

// looksLikePositionHeader tells "9x9x10" from a row with a stray x in it.
func looksLikePositionHeader(line string) bool {
	return strings.Count(strings.ToLower(line), "x") == 2 && strings.Trim(line, "0123456789xX ") == ""
}

func readPositionHeader(rows *textio.Rows) (*positionHeader, error) {
	row, err := rows.Next()
	for err == nil && row.Empty() {
		row, err = rows.Next()
	}
	if err != nil {
		return nil, err
	}
	header := &positionHeader{place: textio.Place{Line: row.Line}}
	fields := strings.Split(strings.ToLower(tidy(row.Text)), "x")
	for i, number := range []*int{&header.Size.X, &header.Size.Y, &header.Mines} {
		if len(fields) == 3 {
			*number, err = strconv.Atoi(strings.TrimSpace(fields[i]))
		}
		if len(fields) != 3 || err != nil {
			return nil, header.place.Errorf("found %.40q, but a .mine file begins with WxHxMINES, such as 30x16x99", row.Text)
		}
	}
	if err := header.Validate(); err != nil {
		return nil, header.place.Errorf("%w", err)
	}
	return header, nil
}

func readPosition(rows *textio.Rows, header *positionHeader, opts PositionOptions) (*mines.View, error) {
	var cells []byte
	size, err := rows.ReadGrid(func(row textio.Row) error {
		if err := grid.CheckSize(len(row.Cells), len(cells)/len(row.Cells)+1); err != nil {
			return textio.Place{Line: row.Line}.Errorf("%w", err)
		}
		cells = append(cells, row.Cells...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	total := opts.Mines
	if header != nil {
		if header.Size != size {
			return nil, header.place.Errorf("the header gives a size of %dx%d, but the rows are %dx%d", header.Size.X, header.Size.Y, size.X, size.Y)
		}
		total = cmp.Or(total, &header.Mines)
	}
	if total == nil {
		return nil, ErrNoTotal
	}
	view, err := mines.NewView(mines.Spec{Size: size, Mines: *total, Neighbors: opts.Neighbors})
	if err != nil {
		return nil, err
	}
	for i, code := range cells {
		switch p := image.Pt(i%size.X, i/size.X); code {
		case '?', 'H':
		case 'F':
			view.Set(p, mines.Flag)
		default:
			view.Set(p, mines.Cell(code-'0'))
		}
	}
	return view, nil
}
