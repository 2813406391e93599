package mines

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// A lattice is a neighbourhood over cells numbered column by column, which is
// the order in which ZiNi breaks ties. Away from the edges, a neighbour is a
// fixed step from its cell.
type lattice struct {
	size      image.Point
	neighbors grid.Neighborhood
	inner     image.Rectangle // the cells whose every offset lands on the board
	steps     [2][]int32      // for even and for odd rows
}

func newLattice(size image.Point, neighbors grid.Neighborhood) *lattice {
	bounds := image.Rectangle{Max: size}
	l := &lattice{size: size, neighbors: neighbors, inner: bounds}
	for parity := range l.steps {
		for _, d := range neighbors.Offsets(parity) {
			l.inner = l.inner.Intersect(bounds.Sub(d))
			l.steps[parity] = append(l.steps[parity], l.index(d))
		}
	}
	return l
}

func (l *lattice) index(p image.Point) int32 { return int32(p.X*l.size.Y + p.Y) }

func (l *lattice) point(cell int32) image.Point {
	height := int32(l.size.Y)
	return image.Pt(int(cell/height), int(cell%height))
}

// around returns the neighbours of a cell, stored in buffer.
func (l *lattice) around(cell int32, buffer *[maxHint]int32) []int32 {
	p := l.point(cell)
	if p.In(l.inner) {
		steps := l.steps[p.Y&1]
		for i, step := range steps {
			buffer[i] = cell + step
		}
		return buffer[:len(steps)]
	}
	var points [maxHint]image.Point
	cells := buffer[:0]
	for _, q := range l.neighbors.AppendNeighbors(points[:0], p, l.size) {
		cells = append(cells, l.index(q))
	}
	return cells
}
