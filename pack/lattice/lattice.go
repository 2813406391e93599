// Package lattice describes the grids on which pieces are packed: which cells
// there are, which of them touch, and how a piece can be turned and flipped.
package lattice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Lattice is a way to divide the plane or space into equal cells.
type Lattice int

// The lattices.
const (
	// Square cells are X,Y, with Y counted down the page.
	Square Lattice = iota
	// Cube cells are X,Y,Z: to the right, away and up.
	Cube
	// Hex cells are X,Y. Each row lies half a cell to the right of the one above.
	Hex
	// Triangle cells are X,Y,Z. Each X,Y is a rhombus whose left half, with Z 0,
	// points up, and whose right half, with Z 1, points down. Y counts upwards,
	// and each row lies half a rhombus to the right of the one below.
	Triangle
)

// Names returns the name of each lattice, in the order of the constants.
func Names() []string { return []string{"square", "cube", "hex", "triangle"} }

// Valid reports whether l is one of the constants.
func (l Lattice) Valid() bool { return l >= Square && l <= Triangle }

func (l Lattice) String() string {
	if !l.Valid() {
		return fmt.Sprintf("Lattice(%d)", int(l))
	}
	return Names()[l]
}

// MarshalText returns the lattice's name.
func (l Lattice) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText sets l from one of [Names], in any case.
func (l *Lattice) UnmarshalText(text []byte) error {
	index := slices.Index(Names(), strings.ToLower(string(text)))
	if index < 0 {
		return textio.Unknown("grid", string(text), Names())
	}
	*l = Lattice(index)
	return nil
}

// A Cell is one square, cube, hexagon or triangle, or the step between two.
type Cell struct{ X, Y, Z int }

// Add returns c moved by a step.
func (c Cell) Add(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y, c.Z + step.Z} }

// Sub returns the step from other to c.
func (c Cell) Sub(other Cell) Cell { return Cell{c.X - other.X, c.Y - other.Y, c.Z - other.Z} }

// Dot returns the dot product.
func (c Cell) Dot(other Cell) int { return c.X*other.X + c.Y*other.Y + c.Z*other.Z }

// HasZ reports whether cells have a third coordinate. If not, Z is 0.
func (l Lattice) HasZ() bool { return l == Cube || l == Triangle }

// Has reports whether c is a cell of the lattice.
func (l Lattice) Has(c Cell) bool { return c.Z == 0 || l == Cube || l == Triangle && c.Z == 1 }

// Format writes a cell as "x,y" or "x,y,z".
func (l Lattice) Format(c Cell) string {
	if l.HasZ() || c.Z != 0 {
		return fmt.Sprintf("%d,%d,%d", c.X, c.Y, c.Z)
	}
	return fmt.Sprintf("%d,%d", c.X, c.Y)
}

// Compare orders cells: by layer, then by row, then from left to right.
func (l Lattice) Compare(a, b Cell) int {
	switch {
	case l == Cube && a.Z != b.Z:
		return cmp.Compare(a.Z, b.Z)
	case a.Y != b.Y:
		return cmp.Compare(a.Y, b.Y)
	case a.X != b.X:
		return cmp.Compare(a.X, b.X)
	}
	return cmp.Compare(a.Z, b.Z)
}

// Sorted returns a copy of the cells in the order of [Lattice.Compare].
func (l Lattice) Sorted(cells []Cell) []Cell {
	sorted := slices.Clone(cells)
	slices.SortFunc(sorted, l.Compare)
	return sorted
}

var (
	squareSteps = []Cell{{0, -1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 1, 0}}
	cubeSteps   = []Cell{{0, 0, -1}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	hexSteps    = []Cell{{0, -1, 0}, {1, -1, 0}, {-1, 0, 0}, {1, 0, 0}, {-1, 1, 0}, {0, 1, 0}}
	upSteps     = []Cell{{0, -1, 1}, {-1, 0, 1}, {0, 0, 1}}
	downSteps   = []Cell{{0, 0, -1}, {1, 0, -1}, {0, 1, -1}}
)

// Steps returns the steps from c to the cells that share a side with it. The
// caller must not change the slice.
func (l Lattice) Steps(c Cell) []Cell {
	switch {
	case l == Square:
		return squareSteps
	case l == Cube:
		return cubeSteps
	case l == Hex:
		return hexSteps
	case c.Z == 0:
		return upSteps
	}
	return downSteps
}

// Shade returns 0 or 1, such that cells that share a side differ, as on a
// chessboard. Hexagons have no such colouring, since three touch each other.
func (l Lattice) Shade(c Cell) int {
	if l == Triangle {
		return c.Z
	}
	return (c.X + c.Y + c.Z) & 1
}

// Regions groups cells into those that join along their sides. Each region
// starts with the one of its cells that comes first in the list.
func (l Lattice) Regions(cells []Cell) [][]Cell {
	unreached := make(map[Cell]bool, len(cells))
	for _, c := range cells {
		unreached[c] = true
	}
	var regions [][]Cell
	for _, first := range cells {
		if !unreached[first] {
			continue
		}
		delete(unreached, first)
		region := []Cell{first}
		for i := 0; i < len(region); i++ {
			for _, step := range l.Steps(region[i]) {
				next := region[i].Add(step)
				if unreached[next] {
					delete(unreached, next)
					region = append(region, next)
				}
			}
		}
		regions = append(regions, region)
	}
	return regions
}

// A Box is the cells from Min to Max, both included. On hexagons and triangles
// it is a parallelogram.
type Box struct{ Min, Max Cell }

// Bounds returns the least box around some cells. On triangles it holds whole
// rhombi, so moving cells by its Min turns no triangle over.
func (l Lattice) Bounds(cells []Cell) Box {
	var box Box
	if len(cells) > 0 {
		box = Box{cells[0], cells[0]}
	}
	for _, c := range cells {
		box.Min = Cell{min(box.Min.X, c.X), min(box.Min.Y, c.Y), min(box.Min.Z, c.Z)}
		box.Max = Cell{max(box.Max.X, c.X), max(box.Max.Y, c.Y), max(box.Max.Z, c.Z)}
	}
	if l == Triangle {
		box.Min.Z, box.Max.Z = 0, 1
	}
	return box
}

// Size returns the number of cells along each axis.
func (b Box) Size() Cell { return b.Max.Sub(b.Min).Add(Cell{1, 1, 1}) }

// Holds reports whether c is in the box.
func (b Box) Holds(c Cell) bool {
	return b.Min.X <= c.X && c.X <= b.Max.X && b.Min.Y <= c.Y && c.Y <= b.Max.Y && b.Min.Z <= c.Z && c.Z <= b.Max.Z
}

// Cells returns all the cells of the box.
func (b Box) Cells() []Cell {
	size := b.Size()
	cells := make([]Cell, 0, size.X*size.Y*size.Z)
	for z := range size.Z {
		for y := range size.Y {
			for x := range size.X {
				cells = append(cells, b.Min.Add(Cell{x, y, z}))
			}
		}
	}
	return cells
}
