package mines

import (
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

// A Cell is what a player sees of one cell: a hint from 0 to 9, [Covered] or
// [Flag].
type Cell int8

// The cells that show no hint.
const (
	Covered Cell = -1
	Flag    Cell = -2
)

// Revealed reports whether the cell shows a hint.
func (c Cell) Revealed() bool { return c >= 0 }

// String returns the cell as a position writes it: a digit, "?" or "F".
func (c Cell) String() string { return string(c.symbol()) }

func (c Cell) symbol() rune {
	switch c {
	case Covered:
		return '?'
	case Flag:
		return 'F'
	}
	return '0' + rune(c)
}

// A View is a position as the player sees it: hints, covered cells, flags and
// the mine total. It does not know where the mines are.
type View struct {
	spec  Spec
	cells []Cell
}

// NewView returns a position in which every cell is covered.
func NewView(spec Spec) (*View, error) {
	spec.Neighbors = spec.Neighbors.Or(grid.Eight())
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	return &View{spec: spec, cells: slices.Repeat([]Cell{Covered}, spec.cells())}, nil
}

// Size returns the width and height.
func (v *View) Size() image.Point { return v.spec.Size }

// Spec returns the size, the neighbourhood and the mine total, flagged or not.
func (v *View) Spec() Spec { return v.spec }

// At returns the cell at p, or Covered if p is off the board.
func (v *View) At(p image.Point) Cell {
	if !p.In(image.Rectangle{Max: v.spec.Size}) {
		return Covered
	}
	return v.cells[p.Y*v.spec.Size.X+p.X]
}

// Set changes the cell at p. A point off the board is ignored.
func (v *View) Set(p image.Point, c Cell) {
	if p.In(image.Rectangle{Max: v.spec.Size}) {
		v.cells[p.Y*v.spec.Size.X+p.X] = c
	}
}

// Clone returns a copy that shares nothing with v.
func (v *View) Clone() *View {
	clone := *v
	clone.cells = slices.Clone(v.cells)
	return &clone
}

// String returns the position as lines of digits, "?" and "F".
func (v *View) String() string {
	var text strings.Builder
	text.Grow(len(v.cells) + v.spec.Size.Y)
	for row := range slices.Chunk(v.cells, v.spec.Size.X) {
		for _, c := range row {
			text.WriteRune(c.symbol())
		}
		text.WriteByte('\n')
	}
	return text.String()
}
