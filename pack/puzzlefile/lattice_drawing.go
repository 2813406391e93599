package puzzlefile

import (
	"bytes"
	"cmp"
	"slices"
	"unicode"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/textpos"
)

// The drawings of the other lattices have one character for each cell too.
//
//	cubes          hexagons     triangles
//	### | #..       # # .        ^v^
//	#.. | ...        # # #      ^v^v^
//
// Layers stand side by side, the bottom one first, each as seen from above. Rows
// of hexagons are staggered. Triangles point up and down in turn: as any ^ or v
// says, or else so that the first of the top row points up.

// latticeMarks returns a mark for each character of a drawing but the blanks.
// Each coordinate starts from 0.
func (d *drawing) latticeMarks(l lattice.Lattice) ([]mark, error) {
	var marks []mark // at first, by column and row
	for row, line := range d.lines {
		for column, symbol := range []rune(textio.Fold(line)) {
			place := textpos.Place{Line: d.numbers[row], Column: column + 1}
			switch {
			case symbol == '\t' && l != lattice.Cube:
				return nil, place.Errorf("found a tab, but a drawing on the %v grid is lined up with blanks", l)
			case len(marks) > 2*pack.MaxBoardCells || row == pack.MaxBoardCells:
				return nil, place.Errorf("the drawing passes the limit of %d cells", pack.MaxBoardCells)
			case !unicode.IsSpace(symbol):
				marks = append(marks, mark{place, pack.Cell{X: column, Y: row}, symbol})
			}
		}
	}
	var err error
	switch {
	case len(marks) == 0:
		return nil, nil
	case l == lattice.Cube:
		return placeCubes(marks, len(d.lines))
	case l == lattice.Hex:
		err = placeHexagons(marks)
	default:
		err = placeTriangles(marks, len(d.lines))
	}
	left := slices.MinFunc(marks, func(a, b mark) int { return a.at.X - b.at.X }).at.X
	for i := range marks {
		marks[i].at.X -= left
	}
	return marks, err
}

func placeHexagons(marks []mark) error {
	first := marks[0].at.X - marks[0].at.Y
	for i, m := range marks {
		halves := m.at.X - m.at.Y - first
		if halves%2 != 0 {
			return m.Errorf("this hexagon is out of step: leave a blank between hexagons, and shift each row by one column")
		}
		marks[i].at.X = halves / 2
	}
	return nil
}

func placeTriangles(marks []mark, rows int) error {
	pointing := func(m mark) int { return slices.Index([]rune{'^', 'v'}, m.symbol) }
	// Halves counts a row's triangles from a slanted line, so the even ones point up.
	halves := func(m mark) int { return m.at.X - (rows - 1 - m.at.Y) }
	guide := marks[max(slices.IndexFunc(marks, func(m mark) bool { return pointing(m) >= 0 }), 0)]
	start := halves(guide) - max(pointing(guide), 0)
	for i, m := range marks {
		along := halves(m) - start
		marks[i].at = pack.Cell{X: along >> 1, Y: rows - 1 - m.at.Y, Z: along & 1}
		if pointing(m) >= 0 && pointing(m) != along&1 {
			return m.Errorf("this triangle points the wrong way: ^ and v take turns, both along a row and down a column")
		}
	}
	return nil
}

// placeCubes splits rows at each |. A blank is no cell there, so to rule out a
// misreading, all the layers must be full rectangles of one size.
func placeCubes(marks []mark, rows int) ([]mark, error) {
	var cubes []mark
	var indents []int // by layer: where its top row starts
	width := 0
	// Each turn takes one row of one layer. Edge is the column of the | before it.
	for start, layer, edge := 0, 0, 0; start < len(marks); {
		row, end := marks[start].at.Y, start
		for end < len(marks) && marks[end].at.Y == row && marks[end].symbol != '|' {
			end++
		}
		width = cmp.Or(width, end-start)
		if row == 0 {
			indents = append(indents, marks[start].at.X-edge)
		}
		more := end < len(marks) && marks[end].at.Y == row
		switch {
		case end == start || end-start != width:
			return nil, marks[start].Errorf("this row of layer %d has %s, but the first has %d; write '.' for each gap", layer+1, textio.Count(end-start, "cell"), width)
		case layer >= len(indents) || row > 0 && !more && layer != len(indents)-1:
			return nil, marks[start].Errorf("every row needs the %s of the first, with '|' between them", textio.Count(len(indents), "layer"))
		case marks[start].at.X-edge != indents[layer]:
			return nil, marks[start].Errorf("this row of layer %d is out of line with the first; write '.' for each gap", layer+1)
		}
		for x, m := range marks[start:end] {
			m.at = pack.Cell{X: x, Y: rows - 1 - row, Z: layer}
			cubes = append(cubes, m)
		}
		start = end
		layer++
		if more {
			edge = marks[end].at.X
			start++
		}
		if !more || start == len(marks) || marks[start].at.Y != row { // a row may end in a |
			layer, edge = 0, 0
		}
	}
	return cubes, nil
}

// drawCells returns the rows that show some cells, which must not be empty. Each
// is drawn as symbol says, and filler stands for the others where a drawing needs them.
func drawCells(l lattice.Lattice, cells []pack.Cell, symbol func(pack.Cell) byte, filler byte) []string {
	box := l.Bounds(cells)
	size := box.Size()
	rows := make([][]byte, size.Y)
	put := func(c pack.Cell, symbol byte) {
		row, column := size.Y-1-c.Y, 2*c.X+c.Y+c.Z
		switch l {
		case lattice.Square:
			row, column = c.Y, c.X
		case lattice.Hex:
			row = c.Y
		case lattice.Cube:
			column = c.X + c.Z*(size.X+len(" | "))
		}
		for len(rows[row]) <= column {
			rows[row] = append(rows[row], ' ')
		}
		rows[row][column] = symbol
	}
	staggered := l == lattice.Hex || l == lattice.Triangle
	for _, c := range (lattice.Box{Max: size.Sub(pack.Cell{X: 1, Y: 1, Z: 1})}).Cells() {
		if !staggered {
			put(c, filler)
		}
		if l == lattice.Cube && c.Z > 0 && c.X == 0 {
			put(c.Sub(pack.Cell{X: 2}), '|')
		}
	}
	for _, c := range cells {
		put(c.Sub(box.Min), symbol(c))
	}
	for y := range size.Y {
		row := y
		if l == lattice.Triangle {
			row = size.Y - 1 - y
		}
		if rows[row] == nil { // an empty line would end the drawing
			put(pack.Cell{Y: y}, filler)
		}
	}
	if l == lattice.Triangle && !bytes.ContainsAny(bytes.Join(rows, nil), "^v") {
		first := len(rows[0]) - len(bytes.TrimLeft(rows[0], " "))
		if (first-(size.Y-1))%2 != 0 { // it points down, and nothing says so
			rows[0][first-1] = filler
		}
	}
	return unindented(rows)
}

func unindented(rows [][]byte) []string {
	indent := len(rows[0])
	for _, row := range rows {
		indent = min(indent, len(row)-len(bytes.TrimLeft(row, " ")))
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = string(row[indent:])
	}
	return lines
}
