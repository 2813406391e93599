// Package cellgraph numbers the cells of a Minesweeper board, and says which of
// them are neighbours.
//
// A [Lattice] works the neighbours out when asked, and takes no memory for a
// board of any size. A [Graph] has them all listed, which is faster to walk.
package cellgraph

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// MaxNeighbors is the most cells that one number can count, so that it is one digit.
const MaxNeighbors = 9

// A Cell is a cell's number, from 0.
type Cell = int32

// An Order is a way to number cells.
type Order bool

// The orders.
const (
	ByRows    Order = false // reading order
	ByColumns Order = true
)

// A Lattice is a neighbourhood over numbered cells. Away from the edges, a
// neighbour is a fixed step from its cell: by rows on a board 10 wide, the cell
// above is always at -10.
type Lattice struct {
	Size image.Point

	order     Order
	neighbors grid.Neighborhood
	inner     image.Rectangle // the cells whose every offset lands on the board
	steps     [2][]Cell       // for even and for odd rows
}

// NewLattice returns the lattice of a board.
func NewLattice(size image.Point, neighbors grid.Neighborhood, order Order) *Lattice {
	bounds := image.Rectangle{Max: size}
	l := &Lattice{Size: size, order: order, neighbors: neighbors, inner: bounds}
	for parity := range l.steps {
		for _, offset := range neighbors.Offsets(parity) {
			l.inner = l.inner.Intersect(bounds.Sub(offset))
			l.steps[parity] = append(l.steps[parity], l.Cell(offset))
		}
	}
	return l
}

// Len returns the number of cells.
func (l *Lattice) Len() int { return l.Size.X * l.Size.Y }

// Cell returns the cell at p.
func (l *Lattice) Cell(p image.Point) Cell {
	if l.order == ByColumns {
		return Cell(p.X*l.Size.Y + p.Y)
	}
	return Cell(p.Y*l.Size.X + p.X)
}

// Point returns where c is.
func (l *Lattice) Point(c Cell) image.Point {
	if l.order == ByColumns {
		height := Cell(l.Size.Y)
		return image.Pt(int(c/height), int(c%height))
	}
	width := Cell(l.Size.X)
	return image.Pt(int(c%width), int(c/width))
}

// Around returns the neighbours of c, stored in buffer.
func (l *Lattice) Around(c Cell, buffer *[MaxNeighbors]Cell) []Cell {
	p := l.Point(c)
	if p.In(l.inner) {
		steps := l.steps[p.Y&1]
		for i, step := range steps {
			buffer[i] = c + step
		}
		return buffer[:len(steps)]
	}
	var points [MaxNeighbors]image.Point
	cells := buffer[:0]
	for _, neighbor := range l.neighbors.AppendNeighbors(points[:0], p, l.Size) {
		cells = append(cells, l.Cell(neighbor))
	}
	return cells
}
