package scene

import (
	"image"
	"math"
	"slices"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A vertex is a corner of a cell, in whole numbers so that cells share it exactly.
type vertex = image.Point

// cornersOf returns the corners of a cell, or of a cube's top, in order around it.
func cornersOf(l lattice.Lattice, c pack.Cell) []vertex {
	at, around := image.Pt(c.X, c.Y), []image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	switch {
	case l == lattice.Hex:
		at, around = image.Pt(2*c.X+c.Y, 3*c.Y), []image.Point{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	case l == lattice.Triangle && c.Z == 0:
		around = []image.Point{{0, 0}, {1, 0}, {0, 1}}
	case l == lattice.Triangle:
		around = []image.Point{{1, 0}, {1, 1}, {0, 1}}
	}
	for i := range around {
		around[i] = around[i].Add(at)
	}
	return around
}

// onPage returns where a vertex is on a page on which a cell's side is 1.
func onPage(l lattice.Lattice, v vertex) draw.Vector {
	x, y, rise := float64(v.X), float64(v.Y), math.Sqrt(3)/2
	switch l {
	case lattice.Cube:
		return draw.Vec(x, -y)
	case lattice.Hex:
		return draw.Vec(x*rise, y/2)
	case lattice.Triangle:
		return draw.Vec(x+y/2, -y*rise)
	}
	return draw.Vec(x, y)
}

// An extent is the box around some points.
type extent struct{ least, most draw.Vector }

func emptyExtent() extent {
	return extent{draw.Vec(math.Inf(1), math.Inf(1)), draw.Vec(math.Inf(-1), math.Inf(-1))}
}

func (e *extent) include(p draw.Vector) {
	e.least = draw.Vec(min(e.least.X, p.X), min(e.least.Y, p.Y))
	e.most = draw.Vec(max(e.most.X, p.X), max(e.most.Y, p.Y))
}

func (e extent) size() draw.Vector { return e.most.Sub(e.least) }

func extentOf(l lattice.Lattice, cells []pack.Cell) extent {
	e := emptyExtent()
	for _, c := range cells {
		for _, corner := range cornersOf(l, c) {
			e.include(onPage(l, corner))
		}
	}
	return e
}

// outlinesOf returns the closed lines around some cells of one layer: one for
// each part and each hole, with a vertex only where it bends. Where two cells
// share a side they run along it in opposite directions, and it drops out.
func outlinesOf(l lattice.Lattice, cells []pack.Cell) [][]vertex {
	type side struct{ from, to vertex }
	var sides []side
	present := make(map[side]bool)
	for _, c := range cells {
		corners := cornersOf(l, c)
		for i, from := range corners {
			s := side{from, corners[(i+1)%len(corners)]}
			sides = append(sides, s)
			present[s] = true
		}
	}
	sides = slices.DeleteFunc(sides, func(s side) bool { return present[side{s.to, s.from}] })
	next := make(map[vertex][]vertex)
	for _, s := range sides {
		next[s.from] = append(next[s.from], s.to)
	}
	var outlines [][]vertex
	for _, s := range sides {
		var loop []vertex
		for at := s.from; len(next[at]) > 0; {
			loop = append(loop, at)
			to := next[at][0]
			next[at] = next[at][1:]
			at = to
		}
		if loop != nil {
			outlines = append(outlines, bendsOf(loop))
		}
	}
	return outlines
}

func bendsOf(loop []vertex) []vertex {
	var bends []vertex
	for i, at := range loop {
		before, after := loop[(i+len(loop)-1)%len(loop)], loop[(i+1)%len(loop)]
		if at.Sub(before) != after.Sub(at) {
			bends = append(bends, at)
		}
	}
	return bends
}

// layersOf groups cubes by their layer, from the bottom. Flat cells are one layer.
func layersOf(l lattice.Lattice, cells []pack.Cell) [][]pack.Cell {
	if l != lattice.Cube {
		return [][]pack.Cell{cells}
	}
	box := l.Bounds(cells)
	layers := make([][]pack.Cell, box.Size().Z)
	for _, c := range cells {
		layers[c.Z-box.Min.Z] = append(layers[c.Z-box.Min.Z], c)
	}
	return layers
}
