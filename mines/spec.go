package mines

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// maxHint bounds a neighbourhood's offsets, so that a hint is one digit.
const maxHint = cellgraph.MaxNeighbors

// A Spec is what a player knows of a board before the first click.
type Spec struct {
	Size      image.Point
	Mines     int
	Neighbors grid.Neighborhood // the zero value means [grid.Eight]
}

// Beginner returns the preset of 9x9 with 10 mines.
func Beginner() Spec { return Spec{Size: image.Pt(9, 9), Mines: 10} }

// Intermediate returns the preset of 16x16 with 40 mines.
func Intermediate() Spec { return Spec{Size: image.Pt(16, 16), Mines: 40} }

// Expert returns the preset of 30x16 with 99 mines.
func Expert() Spec { return Spec{Size: image.Pt(30, 16), Mines: 99} }

// PresetNames lists the names that [ParsePreset] reads, the easiest first.
func PresetNames() []string { return []string{"beginner", "intermediate", "expert"} }

// ParsePreset returns the preset with this name, in any letter case.
func ParsePreset(name string) (Spec, error) {
	index := slices.Index(PresetNames(), strings.ToLower(name))
	if index < 0 {
		return Spec{}, textio.Unknown("preset", name, PresetNames())
	}
	return []Spec{Beginner(), Intermediate(), Expert()}[index], nil
}

// Validate returns an error unless such a board can exist.
func (s Spec) Validate() error {
	if s.Size.X < 1 || s.Size.Y < 1 {
		return fmt.Errorf("size is %dx%d: a board is at least 1x1", s.Size.X, s.Size.Y)
	}
	if err := grid.CheckSize(s.Size.X, s.Size.Y); err != nil {
		return err
	}
	if s.Mines < 0 || s.Mines > s.cells() {
		return fmt.Errorf("mines is %d: a %dx%d board holds 0 to %d", s.Mines, s.Size.X, s.Size.Y, s.cells())
	}
	if s.Neighbors.Len() > maxHint {
		return fmt.Errorf("neighbors has %d offsets: Minesweeper takes at most %d, so that a hint is one digit", s.Neighbors.Len(), maxHint)
	}
	return s.Neighbors.Check(s.Size)
}

func (s Spec) cells() int { return s.Size.X * s.Size.Y }

func (s Spec) appendNeighbors(dst []image.Point, p image.Point) []image.Point {
	return s.Neighbors.AppendNeighbors(dst, p, s.Size)
}

// checkCell returns an error, in which p is called what, unless p is on the board.
func (s Spec) checkCell(what string, p image.Point) error {
	if !p.In(image.Rectangle{Max: s.Size}) {
		return fmt.Errorf("%s %d,%d is off the %dx%d board: X is 0 to %d and Y is 0 to %d",
			what, p.X, p.Y, s.Size.X, s.Size.Y, s.Size.X-1, s.Size.Y-1)
	}
	return nil
}
