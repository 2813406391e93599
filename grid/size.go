package grid

import "fmt"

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
