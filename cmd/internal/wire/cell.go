// Package wire holds the JSON that the commands print and the web API returns,
// so that the two cannot drift apart. Fields may be added, never renamed or
// dropped. That holds too for the library types with JSON tags that it embeds.
package wire

import "image"

// Cell is a point, from 0,0 at the top left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// NewCell returns p as JSON writes it.
func NewCell(p image.Point) Cell { return Cell{X: p.X, Y: p.Y} }

// Point returns c as the library takes it.
func (c Cell) Point() image.Point { return image.Pt(c.X, c.Y) }

// Cells converts points. The result is never nil, so that no points are [],
// not null.
func Cells(points []image.Point) []Cell {
	cells := make([]Cell, len(points))
	for i, p := range points {
		cells[i] = NewCell(p)
	}
	return cells
}
