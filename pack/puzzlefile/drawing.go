package puzzlefile

import (
	"bytes"
	"errors"
	"image"
	"io"
	"slices"
	"unicode"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/shape"
)

// A drawing is the rows below a heading.
type drawing struct {
	lines   [][]byte
	numbers []int
}

func (d *drawing) add(number int, line []byte) {
	// One row past the limit is enough to have the drawing refused.
	if len(d.lines) <= pack.MaxBoardCells {
		d.lines, d.numbers = append(d.lines, line), append(d.numbers, number)
	}
}

// A mark is a cell of a drawing that is not empty.
type mark struct {
	textio.Place
	at     image.Point
	symbol rune
}

// A patch is marks with one symbol that join along their sides.
type patch struct {
	textio.Place
	name  string // empty for #
	cells []image.Point
}

func (p patch) shape() shape.Shape { return shape.New(p.cells...) }

// marks calls visit with each mark, and returns the drawing's size. With blanks,
// a blank is an empty cell and rows may differ in length.
func (d *drawing) marks(blanks bool, visit func(mark) error) (size image.Point, err error) {
	rows := textio.NewRows(textio.NewReader(bytes.NewReader(bytes.Join(d.lines, []byte("\n")))), textio.Syntax{Blank: blanks})
	for ; ; size.Y++ {
		row, err := rows.Next()
		if errors.Is(err, io.EOF) || size.Y == len(d.lines) {
			return size, nil
		} else if err != nil {
			return size, err
		}
		if row.Line = d.numbers[size.Y]; !blanks && size.Y > 0 {
			if err := row.CheckWidth(size.X); err != nil {
				return size, err
			}
		}
		size.X = max(size.X, len(row.Cells))
		if err := pack.CheckSize(image.Pt(max(size.X, 1), len(d.lines))); err != nil {
			return size, err
		}
		for x, code := range row.Cells {
			if code == '.' || code == ' ' && blanks {
				continue
			}
			if err := visit(mark{row.Place(x), image.Pt(x, size.Y), rows.Rune(code)}); err != nil {
				return size, err
			}
		}
	}
}

// spaced reports whether blanks stand between all the cells, as in "# # .", and
// so are not cells themselves.
func (d *drawing) spaced() bool {
	wide := false
	for _, line := range d.lines {
		row := []rune(textio.Fold(bytes.TrimSpace(line)))
		for x, r := range row {
			if (r == ' ') != (x%2 == 1) {
				return false
			}
		}
		wide = wide || len(row) > 1
	}
	return wide
}

// board reads the solid cells, and the patches of letters that are placed pieces.
func (d *drawing) board() (*grid.Bits, []patch, error) {
	var solid []image.Point
	var letters []mark
	size, err := d.marks(false, func(m mark) error {
		switch {
		case m.symbol == '#':
			solid = append(solid, m.at)
		case unicode.IsLetter(m.symbol):
			return addMark(&letters, m)
		default:
			return m.Errorf("found %s, but a cell of the board is '#', '.' or the letter of a placed piece", textio.Describe(m.symbol))
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	board, err := newBoard(size)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range solid {
		board.Set(c, true)
	}
	return board, patches(letters), nil
}

// piece reads one piece, drawn with # or with its own name.
func (d *drawing) piece(name string) (shape.Shape, error) {
	var cells []image.Point
	_, err := d.marks(!d.spaced(), func(m mark) error {
		if m.symbol != '#' && string(m.symbol) != name {
			return m.Errorf("found %s, but a cell of a piece is '#' or '.'", textio.Describe(m.symbol))
		}
		if cells = append(cells, m.at); len(cells) > pack.MaxPieceCells {
			return errPieceTooLarge
		}
		return nil
	})
	return shape.New(cells...), err
}

// pieces reads several pieces, each drawn with # or with its own letter or digit.
func (d *drawing) pieces() ([]patch, error) {
	var marks []mark
	dotted := slices.ContainsFunc(d.lines, func(line []byte) bool { return bytes.ContainsRune(line, '.') })
	_, err := d.marks(!dotted || !d.spaced(), func(m mark) error {
		if m.symbol != '#' && !unicode.IsLetter(m.symbol) && !unicode.IsDigit(m.symbol) {
			return m.Errorf("found %s, but a piece is drawn with '#', a letter or a digit", textio.Describe(m.symbol))
		}
		return addMark(&marks, m)
	})
	return patches(marks), err
}

func addMark(marks *[]mark, m mark) error {
	if len(*marks) == maxDrawnCells {
		return m.Errorf("the pieces in one drawing pass the limit of %d cells", maxDrawnCells)
	}
	*marks = append(*marks, m)
	return nil
}

// patches groups marks, in the reading order of each group's first.
func patches(marks []mark) []patch {
	left := make(map[image.Point]rune, len(marks))
	for _, m := range marks {
		left[m.at] = m.symbol
	}
	var all []patch
	sides := grid.Four().Offsets(0)
	for _, m := range marks {
		if _, ok := left[m.at]; !ok {
			continue
		}
		p := patch{Place: m.Place, cells: []image.Point{m.at}}
		if delete(left, m.at); m.symbol != '#' {
			p.name = string(m.symbol)
		}
		for i := 0; i < len(p.cells); i++ {
			for _, side := range sides {
				if next := p.cells[i].Add(side); left[next] == m.symbol {
					delete(left, next)
					p.cells = append(p.cells, next)
				}
			}
		}
		all = append(all, p)
	}
	return all
}
