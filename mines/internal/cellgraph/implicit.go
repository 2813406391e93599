// Package cellgraph numbers the cells of a Minesweeper board, and says which of
// them are neighbours.
//
// An [Implicit] graph works the neighbours out when asked, and so takes no memory
// on a board of any size. A [Graph] lists its answers, which is faster to walk.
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

// An Implicit graph stores no edges. Away from the board's border, a neighbour is
// a fixed step from its cell: by rows on a board 10 wide, the cell above is always
// at -10.
type Implicit struct {
	Size image.Point

	order     Order
	neighbors grid.Neighborhood
	inner     image.Rectangle // the cells whose every offset lands on the board
	steps     [2][]Cell       // for even and for odd rows
}

// NewImplicit returns the graph of a board, with its cells in the given order.
func NewImplicit(size image.Point, neighbors grid.Neighborhood, order Order) *Implicit {
	bounds := image.Rectangle{Max: size}
	g := &Implicit{Size: size, order: order, neighbors: neighbors, inner: bounds}
	for parity := range g.steps {
		for _, offset := range neighbors.Offsets(parity) {
			g.inner = g.inner.Intersect(bounds.Sub(offset))
			g.steps[parity] = append(g.steps[parity], g.Cell(offset))
		}
	}
	return g
}

// Len returns the number of cells.
func (g *Implicit) Len() int { return g.Size.X * g.Size.Y }

// Cell returns the cell at p.
func (g *Implicit) Cell(p image.Point) Cell {
	if g.order == ByColumns {
		return Cell(p.X*g.Size.Y + p.Y)
	}
	return Cell(p.Y*g.Size.X + p.X)
}

// Point returns where c is.
func (g *Implicit) Point(c Cell) image.Point {
	if g.order == ByColumns {
		height := Cell(g.Size.Y)
		return image.Pt(int(c/height), int(c%height))
	}
	width := Cell(g.Size.X)
	return image.Pt(int(c%width), int(c/width))
}

// Around returns the neighbours of c, stored in buffer.
func (g *Implicit) Around(c Cell, buffer *[MaxNeighbors]Cell) []Cell {
	p := g.Point(c)
	if p.In(g.inner) {
		steps := g.steps[p.Y&1]
		for i, step := range steps {
			buffer[i] = c + step
		}
		return buffer[:len(steps)]
	}
	var points [MaxNeighbors]image.Point
	cells := buffer[:0]
	for _, neighbor := range g.neighbors.AppendNeighbors(points[:0], p, g.Size) {
		cells = append(cells, g.Cell(neighbor))
	}
	return cells
}
