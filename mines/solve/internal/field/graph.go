// Package field is the solver's working copy of a position: numbered cells,
// who sees whom, and all that follows from one number at a time.
package field

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// MaxNeighbors is the most cells that one number can count.
const MaxNeighbors = 9

// A Cell is a cell's index in reading order.
type Cell = int32

// None stands for no cell.
const None Cell = -1

// A Graph says which cells each number counts. It is immutable.
type Graph struct {
	Size         image.Point
	sees, seenBy lists
}

// lists holds one list of cells per cell, end to end.
type lists struct {
	start []int32
	cells []Cell
}

func (l *lists) of(c Cell) []Cell { return l.cells[l.start[c]:l.start[c+1]] }

// NewGraph returns the graph of a board.
func NewGraph(size image.Point, neighbors grid.Neighborhood) *Graph {
	g := &Graph{Size: size}
	g.sees = g.list(neighbors)
	g.seenBy = g.sees
	if reversed := neighbors.Reversed(); !reversed.Equal(neighbors) {
		g.seenBy = g.list(reversed)
	}
	return g
}

func (g *Graph) list(neighbors grid.Neighborhood) lists {
	l := lists{
		start: make([]int32, 1, g.Len()+1),
		cells: make([]Cell, 0, g.Len()*neighbors.Len()),
	}
	around := make([]image.Point, 0, MaxNeighbors)
	for y := range g.Size.Y {
		for x := range g.Size.X {
			for _, p := range neighbors.AppendNeighbors(around, image.Pt(x, y), g.Size) {
				l.cells = append(l.cells, g.Cell(p))
			}
			l.start = append(l.start, int32(len(l.cells)))
		}
	}
	return l
}

// Len returns the number of cells.
func (g *Graph) Len() int { return g.Size.X * g.Size.Y }

// Cell returns the cell at p.
func (g *Graph) Cell(p image.Point) Cell { return Cell(p.Y*g.Size.X + p.X) }

// Point returns where c is.
func (g *Graph) Point(c Cell) image.Point { return image.Pt(int(c)%g.Size.X, int(c)/g.Size.X) }

// Sees returns the cells that the number on c counts.
func (g *Graph) Sees(c Cell) []Cell { return g.sees.of(c) }

// SeenBy returns the cells whose numbers count c.
func (g *Graph) SeenBy(c Cell) []Cell { return g.seenBy.of(c) }
