package textio

import (
	"errors"
	"image"
	"io"
)

// ErrNoGrid reports a text with no rows.
var ErrNoGrid = errors.New("there is no grid: the input has no rows")

// ReadGrid reads the remaining rows as a rectangle, passes each to visit, and
// returns the size. Empty lines may stand around the grid, but not inside it.
// It is for a syntax in which a blank is not a cell.
func (rs *Rows) ReadGrid(visit func(Row) error) (image.Point, error) {
	var size image.Point
	known := rs.known()
	gap := 0 // the first empty line below a row
	for {
		row, err := rs.Next()
		switch {
		case errors.Is(err, io.EOF) && size.Y == 0 && len(rs.titles) > 0:
			return size, Place{Line: rs.titles[0].line, Column: 1}.Errorf("%w, only words: a cell is %s", ErrNoGrid, rs.allowed())
		case errors.Is(err, io.EOF) && size.Y == 0:
			return size, ErrNoGrid
		case errors.Is(err, io.EOF):
			return size, nil
		case err != nil:
			return size, err
		case row.Empty():
			if size.Y > 0 && gap == 0 {
				gap = row.Line
			}
			continue
		case gap > 0:
			return size, Place{Line: gap}.Errorf("an empty line splits the grid in two: remove it, or what follows it")
		case size.Y == 0:
			size.X = len(row.Cells)
		}
		for x := 0; !row.Checked && x < len(row.Cells); x++ {
			if !known[row.Cells[x]] {
				return size, rs.Stray(row, x)
			}
		}
		if err := row.CheckWidth(size.X); err != nil {
			return size, err
		}
		if err := visit(row); err != nil {
			return size, err
		}
		size.Y++
	}
}

func (rs *Rows) known() *[256]bool {
	var known [256]bool
	for code := range known {
		known[code] = rs.syntax.Cells == ""
	}
	for _, r := range rs.syntax.Cells {
		known[rs.Code(r)] = true
	}
	return &known
}

// CheckWidth returns the error for a row that is too short or too long.
func (r Row) CheckWidth(width int) error {
	if len(r.Cells) == width {
		return nil
	}
	return r.Place(min(len(r.Cells), width)).Errorf("the row has %s, but the grid is %d wide", Count(len(r.Cells), "cell"), width)
}

// Stray returns the error for cell x of row, which the syntax does not allow.
func (rs *Rows) Stray(row Row, x int) error {
	return row.Place(x).Errorf("found %s, but a cell is %s", Describe(rs.Rune(row.Cells[x])), rs.allowed())
}

func (rs *Rows) allowed() string {
	var names []string
	for _, r := range rs.syntax.Cells {
		names = append(names, Describe(r))
	}
	return List(names, "or")
}
