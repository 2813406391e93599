package level

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/gridkit/gridkit/grid"
)

// A Direction is a step to the next cell, or the side of a cell that it crosses.
type Direction uint8

// The directions.
const (
	Up Direction = iota
	Down
	Left
	Right
)

// Directions lists all four.
var Directions = [...]Direction{Up, Down, Left, Right}

var directionWords = [...][]string{
	Up:    {"up", "top", "north"},
	Down:  {"down", "bottom", "south"},
	Left:  {"left", "west"},
	Right: {"right", "east"},
}

func (d Direction) String() string { return directionWords[d][0] }

// MarshalText implements [encoding.TextMarshaler].
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads "up", "down", "left" or "right", or a point of the compass.
func (d *Direction) UnmarshalText(text []byte) error {
	for _, direction := range Directions {
		if isAnyOf(directionWords[direction], string(text)) {
			*d = direction
			return nil
		}
	}
	return fmt.Errorf("direction %q: want up, down, left or right", text)
}

// Step returns what to add to a cell for its neighbor in this direction.
func (d Direction) Step() image.Point {
	return [...]image.Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}[d]
}

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Sides is a set of directions.
type Sides uint8

// AllSides holds the four directions.
const AllSides Sides = 1<<len(Directions) - 1

// parseSides parses a list of directions, such as "up, left". It may be empty.
func parseSides(text string) (Sides, error) {
	var sides Sides
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		var d Direction
		if err := d.UnmarshalText([]byte(word)); err != nil {
			return 0, err
		}
		sides = sides.With(d)
	}
	return sides, nil
}

// Has reports whether d is in the set.
func (s Sides) Has(d Direction) bool { return s&(1<<d) != 0 }

// With returns the set with d added.
func (s Sides) With(d Direction) Sides { return s | 1<<d }

// A Passage forbids some steps between cells that are not walls. A one-way
// tile closes a side in one direction; a line between two cells closes it in both.
type Passage struct {
	// NoExit and NoEntry hold, for each side, the cells that cannot be left or
	// entered across it.
	NoExit, NoEntry [len(Directions)]*grid.Bits
}

// NewPassage returns a passage of the size of a plane, which forbids nothing yet.
func NewPassage(like *grid.Bits) *Passage {
	p := &Passage{}
	for _, d := range Directions {
		p.NoExit[d] = like.Blank()
		p.NoEntry[d] = like.Blank()
	}
	return p
}

// Allows reports whether the sides permit a step in a direction. It takes both
// cells, since a step may wrap round the map or leave it. A nil passage allows all.
func (p *Passage) Allows(from, to image.Point, d Direction) bool {
	return p == nil || !p.NoExit[d].At(from) && !p.NoEntry[d.Opposite()].At(to)
}

// Cells returns a new plane of the cells that have a closed side.
func (p *Passage) Cells() *grid.Bits {
	cells := p.NoExit[Up].Blank()
	for _, d := range Directions {
		cells.Add(p.NoExit[d])
		cells.Add(p.NoEntry[d])
	}
	return cells
}

// A Seam is a step from a cell on a level's edge into a level that touches it.
// Either cell may be a wall.
type Seam struct {
	From      image.Point
	Direction Direction
	To        *Level
	Cell      image.Point // in To
}
