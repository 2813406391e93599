// Package boxes reads the part of a plane that lies in a rectangle, a
// word at a time. A rectangle may reach off the plane.
package boxes

import (
	"image"
	"iter"
	"math/bits"

	"github.com/gridkit/gridkit/grid"
)

// mask returns the bits of a row's word i that lie in a box, which overlaps that word.
func mask(box image.Rectangle, i int) uint64 {
	from, to := max(box.Min.X-i*64, 0), min(box.Max.X-i*64, 64)
	return ^uint64(0) >> (64 - (to - from)) << from
}

// Cells yields the cells of a plane that lie in a box, in reading order.
func Cells(plane *grid.Bits, box image.Rectangle) iter.Seq[image.Point] {
	box = box.Intersect(plane.Bounds())
	return func(yield func(image.Point) bool) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			row := plane.Row(y)
			for i := box.Min.X / 64; i*64 < box.Max.X; i++ {
				if row[i] == 0 {
					continue
				}
				for word := row[i] & mask(box, i); word != 0; word &= word - 1 {
					if !yield(image.Pt(i*64+bits.TrailingZeros64(word), y)) {
						return
					}
				}
			}
		}
	}
}

// Pick returns a cell of the plane in a box: its middle, or else the first.
func Pick(plane *grid.Bits, box image.Rectangle) (image.Point, bool) {
	if middle := box.Min.Add(box.Size().Div(2)); plane.At(middle) && !box.Empty() {
		return middle, true
	}
	for cell := range Cells(plane, box) {
		return cell, true
	}
	return image.Point{}, false
}

// Any reports whether a plane has a cell in a box.
func Any(plane *grid.Bits, box image.Rectangle) bool {
	_, found := Pick(plane, box)
	return found
}

// Edges returns the top and bottom rows and the left and right columns of a box,
// so that a level.Direction indexes them.
func Edges(box image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1),
		image.Rect(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y),
		image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y),
		image.Rect(box.Max.X-1, box.Min.Y, box.Max.X, box.Max.Y),
	}
}

// Border returns a new plane of the same size, which holds the cells along its edges.
func Border(plane *grid.Bits) *grid.Bits {
	border := plane.Blank()
	for _, edge := range Edges(plane.Bounds()) {
		border.Fill(edge, true)
	}
	return border
}
