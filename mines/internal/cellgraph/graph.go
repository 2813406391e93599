package cellgraph

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// A Graph says which cells each number counts, with the cells in reading order.
// Its two directions differ only if the neighbourhood is asymmetric. It never
// changes, so goroutines may share it.
type Graph struct {
	Implicit
	sees, seenBy lists
}

// lists holds one list of cells for each cell, end to end.
type lists struct {
	start []int32
	cells []Cell
}

func (l *lists) of(c Cell) []Cell { return l.cells[l.start[c]:l.start[c+1]] }

// New returns the graph of a board.
func New(size image.Point, neighbors grid.Neighborhood) *Graph {
	g := &Graph{Implicit: *NewImplicit(size, neighbors, ByRows)}
	g.sees = g.list()
	g.seenBy = g.sees
	if reversed := neighbors.Reversed(); !reversed.Equal(neighbors) {
		g.seenBy = NewImplicit(size, reversed, ByRows).list()
	}
	return g
}

func (g *Implicit) list() lists {
	all := lists{
		start: make([]int32, 1, g.Len()+1),
		cells: make([]Cell, 0, g.Len()*g.neighbors.Len()),
	}
	var buffer [MaxNeighbors]Cell
	for c := range Cell(g.Len()) {
		all.cells = append(all.cells, g.Around(c, &buffer)...)
		all.start = append(all.start, int32(len(all.cells)))
	}
	return all
}

// Sees returns the cells that the number on c counts.
func (g *Graph) Sees(c Cell) []Cell { return g.sees.of(c) }

// SeenBy returns the cells whose numbers count c.
func (g *Graph) SeenBy(c Cell) []Cell { return g.seenBy.of(c) }
