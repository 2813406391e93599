package check

import (
	"image"
	"iter"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// walkable returns the cells that the player can stand on. It may be the
// level's own plane.
func walkable(lv *level.Level) *grid.Bits {
	if lv.Unknown == nil {
		return lv.Floor
	}
	return lv.Floor.Clone().Or(lv.Unknown)
}

// cellsIn yields the cells of a plane that lie in a box, in reading order.
func cellsIn(plane *grid.Bits, box image.Rectangle) iter.Seq[image.Point] {
	box = box.Intersect(plane.Bounds())
	return func(yield func(image.Point) bool) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if cell := image.Pt(x, y); plane.At(cell) && !yield(cell) {
					return
				}
			}
		}
	}
}

// foothold returns a cell of the plane that the marker covers: its middle, or
// else the first.
func foothold(plane *grid.Bits, m level.Marker) (image.Point, bool) {
	if middle := m.Middle(); plane.At(middle) {
		return middle, true
	}
	for cell := range cellsIn(plane, m.Cells) {
		return cell, true
	}
	return image.Point{}, false
}

// footholds returns the cell of open on which each start stands.
func footholds(open *grid.Bits, starts []level.Marker) []image.Point {
	var cells []image.Point
	for _, m := range starts {
		if cell, ok := foothold(open, m); ok {
			cells = append(cells, cell)
		}
	}
	return cells
}

// walk returns the cells of open that can be reached from the starts.
func walk(open *grid.Bits, starts []level.Marker, moves grid.Neighborhood) *grid.Bits {
	cells := footholds(open, starts)
	if len(cells) == 1 {
		return grid.Flood(open, cells[0], moves)
	}
	seeds := open.Blank()
	for _, cell := range cells {
		seeds.Set(cell, true)
	}
	return grid.FloodFrom(open, seeds, moves)
}

// without returns open less the cells that the markers cover. The player is
// never blocked by the cell that they start on.
func (j *judge) without(markers []level.Marker) *grid.Bits {
	open := j.open.Clone()
	for _, m := range markers {
		for cell := range cellsIn(open, m.Cells) {
			open.Set(cell, false)
		}
	}
	for _, cell := range footholds(j.open, j.verdict.starts) {
		open.Set(cell, true)
	}
	return open
}
