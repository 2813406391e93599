package tiling

import "github.com/gridkit/gridkit/pack/lattice"

// A Spot is the index of a cell in a task's padded box. Moving by a fixed
// offset adds a fixed number, and the padding keeps any form that touches an
// open cell inside the box, so no search checks a bound.
type Spot = int32

// A layout numbers the cells of a box and its padding in the lattice's order.
// The padding before a row also serves as that after the row above:
//
//	 0  1  2  3  4
//	 5  6  7  8  9     a 3×2 board, for pieces up to 2×2
//	10 11  .  .  .
//	15 16  .  .  .     one step down adds 5
//	20 21 22 23 24
//
// The two triangles of a rhombus follow each other, so the even spots point up.
type layout struct {
	Bounds lattice.Box // of the open cells

	corner, strides lattice.Cell
	spots           int
	pointsDown      Spot // the bit of a spot that says so; 0 if there are no triangles
	steps           [2][]Spot
}

func newLayout(l lattice.Lattice, cells []lattice.Cell, kinds []Kind) layout {
	box := layout{Bounds: l.Bounds(cells)}
	margin := lattice.Cell{X: 1, Y: 1, Z: 1}
	for _, k := range kinds {
		for _, figure := range k.Figures {
			size := l.Bounds(figure.Cells).Size()
			if box.holds(size) {
				margin = lattice.Cell{X: max(margin.X, size.X), Y: max(margin.Y, size.Y), Z: max(margin.Z, size.Z)}
			}
		}
	}
	size := box.Bounds.Size()
	width := size.X + margin.X
	switch l {
	case lattice.Cube:
		box.strides = lattice.Cell{X: 1, Y: width, Z: width * (size.Y + margin.Y)}
		box.spots = box.strides.Z * (size.Z + 2*margin.Z + 1)
	case lattice.Triangle:
		margin.Z, box.pointsDown = 0, 1
		box.strides = lattice.Cell{X: 2, Y: 2 * width, Z: 1}
		box.spots = box.strides.Y * (size.Y + 2*margin.Y + 1)
	default:
		margin.Z = 0
		box.strides = lattice.Cell{X: 1, Y: width}
		box.spots = box.strides.Y * (size.Y + 2*margin.Y + 1)
	}
	box.corner = box.Bounds.Min.Sub(margin)
	for z := range box.steps {
		for _, step := range l.Steps(lattice.Cell{Z: z}) {
			box.steps[z] = append(box.steps[z], box.Offset(step))
		}
	}
	return box
}

// holds reports whether a box of the given size fits within the bounds.
func (l *layout) holds(size lattice.Cell) bool {
	own := l.Bounds.Size()
	return size.X <= own.X && size.Y <= own.Y && size.Z <= own.Z
}

// Offset returns what a step adds to a spot.
func (l *layout) Offset(step lattice.Cell) Spot { return Spot(step.Dot(l.strides)) }

// Spot returns the index of a cell.
func (l *layout) Spot(c lattice.Cell) Spot { return l.Offset(c.Sub(l.corner)) }

// Cell returns the cell at an open spot.
func (l *layout) Cell(spot Spot) lattice.Cell {
	index, z := int(spot), int(spot&l.pointsDown)
	if l.strides.Z > 1 {
		index, z = index%l.strides.Z, index/l.strides.Z
	}
	return l.corner.Add(lattice.Cell{X: index % l.strides.Y >> l.pointsDown, Y: index / l.strides.Y, Z: z})
}

// Steps returns the offsets of the cells that share a side with a spot's.
func (l *layout) Steps(spot Spot) []Spot { return l.steps[spot&l.pointsDown&1] }
