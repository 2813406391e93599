package editor

import (
	"image"
	"math"
)

// MaxCoordinate bounds a cell's x and y, so that sums of them fit an int32.
const MaxCoordinate = 1 << 28

// slack is how far, in cells, an edge may miss a grid line and still be on it.
// Rectangles drawn with a mouse are rarely exact.
const slack = 1.0 / 8

// A Vector is a position or a shift, in cells and their fractions.
type Vector struct{ X, Y float64 }

// Add returns the sum of two vectors.
func (v Vector) Add(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y} }

// Round returns the nearest corner of a cell.
func (v Vector) Round() image.Point { return image.Pt(floor(v.X+0.5), floor(v.Y+0.5)) }

// OnGrid reports whether rounding moves v by no more than the slack.
func (v Vector) OnGrid() bool {
	return math.Abs(v.X-math.Round(v.X)) <= slack && math.Abs(v.Y-math.Round(v.Y)) <= slack
}

// A Box is a rectangle whose edges need not lie on the grid.
type Box struct{ Min, Max Vector }

// OnGrid reports whether [Box.Cells] is true to the box.
func (b Box) OnGrid() bool {
	return b.Min.OnGrid() && b.Max.OnGrid() && b.Max.X-b.Min.X > 2*slack && b.Max.Y-b.Min.Y > 2*slack
}

// Cells returns the cells whose centres are inside the box. A box too thin to
// hold a centre takes the row or column in which its own middle lies.
func (b Box) Cells() image.Rectangle {
	left, right := span(b.Min.X, b.Max.X)
	top, bottom := span(b.Min.Y, b.Max.Y)
	return image.Rect(left, top, right, bottom)
}

func span(from, to float64) (first, end int) {
	first, end = floor(from+0.5), -floor(0.5-to)
	if end <= first {
		first = floor((from + to) / 2)
		end = first + 1
	}
	return first, end
}

// floor clamps, since Go leaves it to the platform what an int makes of a huge
// float or of NaN.
func floor(v float64) int {
	if math.IsNaN(v) {
		return MaxCoordinate
	}
	return int(max(-MaxCoordinate, min(math.Floor(v), MaxCoordinate)))
}
