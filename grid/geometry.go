package grid

import (
	"cmp"
	"fmt"
	"image"
)

// The limits of a grid held in memory.
const (
	MaxCells = 1 << 30
	MaxWidth = 1 << 24
)

// CheckSize returns an error if a grid of this size is past the limits. Call it
// before allocating for a size that came from a file.
func CheckSize(width, height int) error {
	switch {
	case width < 0 || height < 0:
		return fmt.Errorf("size %dx%d is negative", width, height)
	case width > MaxWidth:
		return fmt.Errorf("size %dx%d is too wide: a row has at most %d cells", width, height, MaxWidth)
	case height > MaxCells/max(width, 1):
		return fmt.Errorf("size %dx%d is too large: a grid has at most %d cells", width, height, MaxCells)
	}
	return nil
}

// CellRect returns the rectangle that holds only the cell p.
func CellRect(p image.Point) image.Rectangle {
	return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))}
}

// ReadingOrder compares cells row by row, and from left to right within a row.
func ReadingOrder(a, b image.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
