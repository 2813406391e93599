package mines

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

// A Board says where the mines are.
type Board struct {
	Mines     *grid.Bits
	Neighbors grid.Neighborhood // the zero value means [grid.Eight]
	Start     *image.Point      // the safe cell to click first; nil if there is none
}

// Size returns the width and height.
func (b *Board) Size() image.Point { return b.Mines.Size() }

// Spec returns the board's size, mine total and neighbourhood.
func (b *Board) Spec() Spec {
	return Spec{Size: b.Size(), Mines: b.Mines.Count(), Neighbors: b.Neighbors.Or(grid.Eight())}
}

// Validate returns an error unless the board can be played.
func (b *Board) Validate() error {
	if b == nil || b.Mines == nil {
		return errors.New("the board has no grid of mines")
	}
	spec := b.Spec()
	err := spec.Validate()
	if err != nil || b.Start == nil {
		return err
	}
	if b.Mines.At(*b.Start) {
		return fmt.Errorf("start %d,%d is a mine: a start must be safe", b.Start.X, b.Start.Y)
	}
	return spec.checkCell("start", *b.Start)
}

// Hint returns the number of mines among the neighbours of p.
func (b *Board) Hint(p image.Point) int {
	var buffer [maxHint]image.Point
	count := 0
	for _, q := range b.Neighbors.Or(grid.Eight()).AppendNeighbors(buffer[:0], p, b.Size()) {
		if b.Mines.At(q) {
			count++
		}
	}
	return count
}

// String returns the board as lines of "*" and ".".
func (b *Board) String() string { return strings.ReplaceAll(b.Mines.String(), "#", "*") }
