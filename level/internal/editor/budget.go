package editor

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

const (
	// maxCells is the size of the largest level.
	maxCells = 1 << 26
	// maxTotalCells bounds the work that one file can ask for: the cells of all
	// its levels, layers and colliders.
	maxTotalCells = 1 << 29
	// wordCells is the least that a row of a plane takes, however narrow it is.
	wordCells = 64
)

// A Budget refuses sizes before the work on them.
type Budget struct {
	each         int
	total, spent int64
}

// NewBudget returns the budget for reading one file.
func NewBudget(opts level.Options) *Budget {
	each := min(cmp.Or(opts.MaxCells, maxCells), maxCells)
	return &Budget{each: each, total: min(maxTotalCells, 2*wordCells*int64(each))}
}

// Check reports whether one level or layer may have this size.
func (b *Budget) Check(size image.Point) error {
	switch {
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("size %dx%d has no cells: width and height are at least 1", size.X, size.Y)
	case size.Y > b.each/size.X:
		return fmt.Errorf("%w: it is %dx%d, and the limit is %d cells", level.ErrTooLarge, size.X, size.Y, b.each)
	case size.X > grid.MaxWidth:
		return fmt.Errorf("%w: a row has %d cells, and the limit is %d", level.ErrTooLarge, size.X, grid.MaxWidth)
	}
	return nil
}

// Spend accounts for the work on an area.
func (b *Budget) Spend(size image.Point) error {
	if b.spent += int64(size.X) * int64(size.Y); b.spent > b.total {
		return fmt.Errorf("%w: the limit for all of a file's levels, layers and colliders together is %d cells", level.ErrTooLarge, b.total)
	}
	return nil
}

// AdmitLevel checks a level's size and accounts for its planes.
func (b *Budget) AdmitLevel(size image.Point) error {
	return cmp.Or(b.Check(size), b.Spend(image.Pt(max(size.X, wordCells), size.Y)))
}
