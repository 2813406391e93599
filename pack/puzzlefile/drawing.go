package puzzlefile

import (
	"bytes"
	"errors"
	"image"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/textpos"
)

// A drawing is the rows below a heading.
type drawing struct {
	lines   [][]byte
	numbers []int
}

func (d *drawing) add(number int, line []byte) {
	// One row past the limit is enough to have the drawing refused.
	if len(d.lines) <= pack.MaxBoardCells {
		d.lines = append(d.lines, line)
		d.numbers = append(d.numbers, number)
	}
}

// A mark is a cell of a drawing.
type mark struct {
	textpos.Place
	at     pack.Cell
	symbol rune
}

// A patch is marks with one symbol that join along their sides.
type patch struct {
	textpos.Place
	name  string // empty for #
	cells []pack.Cell
}

// squareMarks calls visit with each mark but the dots, and returns the drawing's
// size. With blanks, a blank is an empty cell and rows may differ in length.
func (d *drawing) squareMarks(blanks bool, visit func(mark) error) (size image.Point, err error) {
	syntax := gridtext.Syntax{Open: true, OnlyRows: true, Blank: blanks}
	if blanks {
		syntax.Cells = " "
	}
	rows, err := gridtext.NewReader(bytes.NewReader(bytes.Join(d.lines, []byte("\n"))), syntax)
	if err != nil {
		return size, err
	}
	for ; ; size.Y++ {
		row, err := rows.Next()
		if errors.Is(err, io.EOF) || size.Y == len(d.lines) {
			return size, nil
		} else if err != nil {
			return size, err
		}
		row.Line = d.numbers[size.Y]
		if !blanks && size.Y > 0 {
			if err := row.CheckWidth(size.X); err != nil {
				return size, err
			}
		}
		size.X = max(size.X, len(row.Cells))
		if err := pack.CheckSize(pack.Cell{X: max(size.X, 1), Y: len(d.lines), Z: 1}); err != nil {
			return size, err
		}
		for x, code := range row.Cells {
			if code == '.' || code == ' ' && blanks {
				continue
			}
			if err := visit(mark{row.Place(x), pack.Cell{X: x, Y: size.Y}, rows.Rune(code)}); err != nil {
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

// eachMark calls visit with each mark of a piece's drawing but the dots.
func (d *drawing) eachMark(l lattice.Lattice, blanks bool, visit func(mark) error) error {
	if l == lattice.Square {
		_, err := d.squareMarks(blanks, visit)
		return err
	}
	marks, err := d.latticeMarks(l)
	for i := 0; i < len(marks) && err == nil; i++ {
		if marks[i].symbol != '.' {
			err = visit(marks[i].plain(l, '#'))
		}
	}
	return err
}

// plain returns the mark with the usual symbol in place of a triangle's ^ or v.
func (m mark) plain(l lattice.Lattice, usual rune) mark {
	if l == lattice.Triangle && (m.symbol == '^' || m.symbol == 'v') {
		m.symbol = usual
	}
	return m
}

func isColor(symbol rune) bool { return '1' <= symbol && symbol <= '9' }

// board sets the puzzle's board, and returns the patches of letters that are
// placed pieces.
func (d *drawing) board(p *pack.Puzzle) ([]patch, error) {
	var solid []image.Point
	var letters []mark
	p.Colors = make(map[pack.Cell]string)
	visit := func(m mark) error {
		switch {
		case m.symbol == '#':
			solid = append(solid, image.Pt(m.at.X, m.at.Y))
		case m.symbol == '+':
			p.Optional = append(p.Optional, m.at)
		case isColor(m.symbol):
			p.Colors[m.at] = string(m.symbol)
		case unicode.IsLetter(m.symbol):
			return addMark(&letters, m)
		case m.symbol != '.':
			return m.Errorf("found %s, but a cell of the board is '#', '.', '+', a colour from 1 to 9 or the letter of a placed piece", textio.Describe(m.symbol))
		}
		return nil
	}
	if p.Lattice != lattice.Square {
		marks, err := d.latticeMarks(p.Lattice)
		p.Cells = []pack.Cell{}
		for i := 0; i < len(marks) && err == nil; i++ {
			if marks[i].symbol != '#' {
				p.Cells = append(p.Cells, marks[i].at)
				err = visit(marks[i].plain(p.Lattice, '.'))
			}
		}
		return patches(p.Lattice, letters), err
	}
	size, err := d.squareMarks(false, visit)
	if err != nil {
		return nil, err
	}
	p.Board, err = newBoard(size)
	if err != nil {
		return nil, err
	}
	for _, c := range solid {
		p.Board.Set(c, true)
	}
	return patches(p.Lattice, letters), nil
}

// piece gives a piece the cells that are drawn with #, its own name or a colour.
func (d *drawing) piece(l lattice.Lattice, piece *pack.Piece) error {
	var cells []pack.Cell
	piece.Colors = make(map[pack.Cell]string)
	err := d.eachMark(l, !d.spaced(), func(m mark) error {
		switch {
		case m.symbol == '#' || string(m.symbol) == piece.Name:
		case isColor(m.symbol):
			piece.Colors[m.at] = string(m.symbol)
		default:
			return m.Errorf("found %s, but a cell of a piece is '#', '.' or a colour from 1 to 9", textio.Describe(m.symbol))
		}
		cells = append(cells, m.at)
		return nil
	})
	setCells(piece, l, cells)
	return err
}

// pieces reads several pieces, each drawn with # or with its own letter or digit.
func (d *drawing) pieces(l lattice.Lattice) ([]patch, error) {
	var marks []mark
	dotted := slices.ContainsFunc(d.lines, func(line []byte) bool { return bytes.ContainsRune(line, '.') })
	err := d.eachMark(l, !dotted || !d.spaced(), func(m mark) error {
		if m.symbol != '#' && !unicode.IsLetter(m.symbol) && !unicode.IsDigit(m.symbol) {
			return m.Errorf("found %s, but a piece is drawn with '#', a letter or a digit", textio.Describe(m.symbol))
		}
		return addMark(&marks, m)
	})
	return patches(l, marks), err
}

func addMark(marks *[]mark, m mark) error {
	if len(*marks) == maxDrawnCells {
		return m.Errorf("the pieces in one drawing pass the limit of %d cells", maxDrawnCells)
	}
	*marks = append(*marks, m)
	return nil
}

// patches groups marks, in the reading order of each group's first.
func patches(l lattice.Lattice, marks []mark) []patch {
	bySymbol, indexOf := make(map[rune][]pack.Cell), make(map[pack.Cell]int)
	for i, m := range marks {
		bySymbol[m.symbol] = append(bySymbol[m.symbol], m.at)
		indexOf[m.at] = i
	}
	var all []patch
	for symbol, cells := range bySymbol {
		for _, region := range l.Regions(cells) {
			all = append(all, patch{marks[indexOf[region[0]]].Place, strings.TrimPrefix(string(symbol), "#"), region})
		}
	}
	slices.SortFunc(all, func(a, b patch) int { return indexOf[a.cells[0]] - indexOf[b.cells[0]] })
	return all
}
