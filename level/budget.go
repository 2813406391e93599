package level

import (
	"cmp"
	"fmt"
	"image"
)

const (
	// maxTotalCells bounds the work that one file can ask for: the cells of all
	// its levels, layers and colliders.
	maxTotalCells = 1 << 29
	// wordCells is the least that a row of a plane takes, however narrow it is.
	wordCells = 64
)

// A Budget refuses sizes before the work on them.
type Budget struct {
	opts         Options
	total, spent int64
}

// NewBudget returns the budget for reading one file, or for painting one level.
func NewBudget(opts Options) *Budget {
	return &Budget{opts: opts, total: min(maxTotalCells, 2*wordCells*int64(opts.cellLimit()))}
}

// Spend accounts for the work on an area.
func (b *Budget) Spend(size image.Point) error {
	b.spent += int64(size.X) * int64(size.Y)
	if b.spent > b.total {
		return fmt.Errorf("%w: the limit for all of a file's levels, layers and colliders together is %d cells", ErrTooLarge, b.total)
	}
	return nil
}

// AdmitCells checks the size of a block of a layer, and accounts for its cells.
func (b *Budget) AdmitCells(size image.Point) error {
	return cmp.Or(b.opts.CheckSize(size), b.Spend(size))
}

// AdmitLevel checks the size of a level, and accounts for its planes.
func (b *Budget) AdmitLevel(size image.Point) error {
	return cmp.Or(b.opts.CheckSize(size), b.Spend(image.Pt(max(size.X, wordCells), size.Y)))
}
