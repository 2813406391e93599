package scene

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A cutout is a piece, or one layer of a solid one, at its place on the sheet.
type cutout struct {
	name  string
	cells []pack.Cell
	shift draw.Vector
}

// CheckCellSize reports whether [CutSVG] takes a cell of so many millimetres.
func CheckCellSize(side float64) error {
	if side >= 0.1 && side <= 1000 {
		return nil
	}
	return help.Errorf("%v is %g: use 0.1 to 1000 millimetres", help.Option("cell-size"), side)
}

// CutSVG writes a drawing for a laser cutter: one closed path for each piece, in
// millimetres, with the side of a cell as given.
//
// Flat pieces lie as they are placed. With no placements, and for cubes, they lie
// apart in rows. With none, there are all the copies that the puzzle demands, and
// one of each optional piece. A solid piece is laid on its flattest side, and has a
// path for each layer, to be cut from stock one cell thick and glued.
func CutSVG(w io.Writer, p *pack.Puzzle, placements []pack.Placement, side float64) error {
	const margin = 5 // mm
	if err := CheckCellSize(side); err != nil {
		return err
	}
	cutouts, err := sheetOf(p, placements)
	if err != nil {
		return err
	}
	sheet := emptyExtent()
	for _, c := range cutouts {
		e := extentOf(p.Lattice, c.cells)
		sheet.include(e.least.Add(c.shift))
		sheet.include(e.most.Add(c.shift))
	}
	number := func(mm float64) string { return strconv.FormatFloat(math.Round(1000*mm)/1000, 'f', -1, 64) }
	size := sheet.size().Scale(side).Add(draw.Vec(2*margin, 2*margin))
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]smm" height="%[2]smm" viewBox="0 0 %[1]s %[2]s">`+"\n", number(size.X), number(size.Y))
	fmt.Fprintf(out, "<desc>The side of a cell is %s mm. Nothing is allowed for the width of the cut.</desc>\n", number(side))
	for _, c := range cutouts {
		var path []string
		for _, outline := range outlinesOf(p.Lattice, c.cells) {
			command := "M"
			for _, v := range outline {
				at := onPage(p.Lattice, v).Add(c.shift).Sub(sheet.least).Scale(side)
				path = append(path, command+number(at.X+margin), number(at.Y+margin))
				command = "L"
			}
			path = append(path, "Z")
		}
		fmt.Fprintf(out, `<path d="%s" fill="none" stroke="#ff0000" stroke-width="0.1"><title>%s</title></path>`+"\n",
			strings.Join(path, " "), html.EscapeString(textio.Printable(c.name)))
	}
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// sheetOf returns the cutouts of the placements, or else of the puzzle's pieces.
func sheetOf(p *pack.Puzzle, placements []pack.Placement) ([]cutout, error) {
	const mostCells = 1 << 17 // enough to fill the largest board that the server takes
	var cutouts []cutout
	for _, placed := range placements {
		cutouts = append(cutouts, cutoutsOf(p.Lattice, placed.Piece, placed.Cells)...)
	}
	var total int64
	for i := 0; i < len(p.Pieces) && len(placements) == 0; i++ {
		most, _ := p.Pieces[i].Copies.Max()
		copies, cells := max(p.Pieces[i].Copies.Min(), min(most, 1)), p.Pieces[i].AllCells()
		total += int64(copies) * int64(len(cells))
		if total > mostCells {
			return nil, fmt.Errorf("with all copies of piece %q, the pieces to cut pass the limit of %d cells", p.Name(i), mostCells)
		}
		cutouts = append(cutouts, slices.Repeat(cutoutsOf(p.Lattice, p.Name(i), cells), copies)...)
	}
	if len(cutouts) == 0 {
		return nil, errors.New("there are no pieces to cut")
	}
	if len(placements) == 0 || p.Lattice == lattice.Cube {
		spread(p.Lattice, cutouts)
	}
	return cutouts, nil
}

// cutoutsOf returns one cutout for each layer of a piece.
func cutoutsOf(l lattice.Lattice, name string, cells []pack.Cell) []cutout {
	layers := layersOf(l, laidFlat(l, cells))
	if len(layers) == 1 {
		return []cutout{{name: name, cells: layers[0]}}
	}
	var cutouts []cutout
	for i, layer := range layers {
		if layer != nil {
			cutouts = append(cutouts, cutout{name: fmt.Sprintf("%s, layer %d of %d from the bottom", name, i+1, len(layers)), cells: layer})
		}
	}
	return cutouts
}

// laidFlat turns a solid so that it has the fewest layers, and the most cubes in
// the lowest.
func laidFlat(l lattice.Lattice, cells []pack.Cell) []pack.Cell {
	if l != lattice.Cube {
		return cells
	}
	turned := l.NewFigure(cells, nil).Orientations(l.Motions(true, false))
	return slices.MinFunc(turned, func(a, b lattice.Figure) int {
		layersA, layersB := layersOf(l, a.Cells), layersOf(l, b.Cells)
		return cmp.Or(len(layersA)-len(layersB), len(layersB[0])-len(layersA[0]))
	}).Cells
}

// spread lays cutouts in rows, on a sheet that is about square.
func spread(l lattice.Lattice, cutouts []cutout) {
	const gap = 0.25 // of a cell's side
	area := 0.0
	for _, c := range cutouts {
		size := extentOf(l, c.cells).size()
		area += (size.X + gap) * (size.Y + gap)
	}
	var next draw.Vector
	bottom := 0.0
	for i, c := range cutouts {
		e := extentOf(l, c.cells)
		if next.X > 0 && next.X+e.size().X > 1.4*math.Sqrt(area) {
			next = draw.Vec(0, bottom+gap)
		}
		cutouts[i].shift = next.Sub(e.least)
		next.X += e.size().X + gap
		bottom = max(bottom, next.Y+e.size().Y)
	}
}
