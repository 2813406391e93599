package pack

import (
	"fmt"
	"image"
	"strconv"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/shape"
)

// The limits of a puzzle.
const (
	MaxBoardCells = 1 << 20 // width times height
	MaxPieces     = 1 << 10 // entries of Puzzle.Pieces, however many copies each has
	MaxPieceCells = 1 << 10
	MaxCopies     = 1_000_000_000
)

// A Puzzle is a board to cover and the pieces to cover it with. Pieces may
// always turn.
type Puzzle struct {
	// Board holds the solid cells. The others are to be covered.
	Board  *grid.Bits
	Pieces []Piece
	// OneSided forbids flipping the pieces over.
	OneSided bool
	// Placed holds the pieces that are on the board from the start. Each uses
	// up one of its piece's copies.
	Placed []Placement
	// Labels are words for pictures to write on cells. They are not stored in
	// files, and change no result.
	Labels map[image.Point]string
}

// A Piece is a polyomino and how often it is used. Pieces of the same shape are
// interchangeable, whatever their names.
type Piece struct {
	Name   string // the default is the piece's index, from 0
	Shape  shape.Shape
	Copies Copies
}

// A Placement is one piece on the board.
type Placement struct {
	Piece string        // its name
	Cells []image.Point // in reading order
	Given bool          // in a solution: it is one of Puzzle.Placed
}

// Copies is how many times a piece is used. The zero value is exactly once.
type Copies struct {
	extraMin, extraMax int // beyond one
}

// Exactly returns n copies.
func Exactly(n int) Copies { return Between(n, n) }

// Between returns from least to most copies.
func Between(least, most int) Copies { return Copies{least - 1, most - 1} }

// AtLeast returns n or more copies. AtLeast(0) is any number.
func AtLeast(n int) Copies { return Between(n, cover.Unlimited) }

// Min returns the fewest copies.
func (c Copies) Min() int { return c.extraMin + 1 }

// Max returns the most copies, and whether there is such a limit at all.
func (c Copies) Max() (most int, limited bool) {
	return c.extraMax + 1, c.extraMax+1 != cover.Unlimited
}

// String returns the copies as [ParseCopies] reads them.
func (c Copies) String() string {
	switch most, limited := c.Max(); {
	case !limited && c.Min() == 0:
		return "any"
	case !limited:
		return fmt.Sprintf("%d+", c.Min())
	case most == c.Min():
		return strconv.Itoa(most)
	default:
		return fmt.Sprintf("%d-%d", c.Min(), most)
	}
}

// Name returns the name of the piece with the given index.
func (p *Puzzle) Name(piece int) string {
	if name := p.Pieces[piece].Name; name != "" {
		return name
	}
	return strconv.Itoa(piece)
}

func (p *Puzzle) equivalence() shape.Equivalence {
	if p.OneSided {
		return shape.OneSided
	}
	return shape.Free
}
