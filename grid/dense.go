package grid

import (
	"image"
	"slices"
)

// Dense holds one number per cell: a count or a label. The zero value has no
// cells.
type Dense[T uint8 | int32] struct {
	width, height int
	cells         []T
}

// Size returns the width and height.
func (d *Dense[T]) Size() image.Point { return image.Pt(d.width, d.height) }

// At returns the number at p, or 0 if p is out of bounds.
func (d *Dense[T]) At(p image.Point) T {
	if !p.In(image.Rectangle{Max: d.Size()}) {
		return 0
	}
	return d.cells[p.Y*d.width+p.X]
}

// Row returns the numbers of row y, which must be in bounds. They alias d.
func (d *Dense[T]) Row(y int) []T {
	return slices.Clip(d.cells[y*d.width : (y+1)*d.width])
}

// resize gives d this size and unspecified contents.
func (d *Dense[T]) resize(size image.Point) {
	d.width, d.height = size.X, size.Y
	d.cells = resized(d.cells, size.X*size.Y)
}

// resized returns a slice of n unspecified values, in buffer if that has room.
func resized[T any](buffer []T, n int) []T {
	if n > cap(buffer) {
		return make([]T, n)
	}
	return buffer[:n]
}
