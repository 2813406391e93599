package pack

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/shape"
)

// The limits of a puzzle.
const (
	MaxBoardCells = 1 << 20 // in the box around the board
	MaxPieces     = 1 << 10 // entries of Puzzle.Pieces, however many copies each has
	MaxPieceCells = 1 << 20 // of all those entries together
	MaxCopies     = 1_000_000_000
	MaxColors     = 63
	MaxCoordinate = 1 << 20 // either side of 0
)

// A Cell is a square, a cube, a hexagon or a triangle.
type Cell = lattice.Cell

// A Puzzle is a board to cover and the pieces to cover it with.
type Puzzle struct {
	Lattice lattice.Lattice
	// The board is given in one of two ways. Board holds the solid cells of a
	// rectangle, whose others are to be covered. Cells lists those to be covered.
	Board *grid.Bits
	Cells []Cell
	// Optional lists the cells of the board that may stay empty, and MaxEmpty, if
	// not nil, is the most of them that may.
	Optional []Cell
	MaxEmpty *int
	// Colors names the colours of the board's cells that have one. A piece's cell
	// with no colour lies anywhere, and one with a colour only on that colour.
	Colors map[Cell]string
	// ColorRules lists, for a colour on a piece, the board's colours that it may
	// lie on instead. The empty name stands for a cell with no colour.
	ColorRules map[string][]string

	Pieces []Piece
	// Flip and Turn say how pieces may move. By default they turn, and flip on
	// every lattice but the cubes, where flipping means taking the mirror image.
	Flip, Turn *bool
	// KeepMirrors keeps a solution distinct from its mirror image, so that only
	// turns count as symmetries.
	KeepMirrors bool
	// Placed holds the pieces that are on the board from the start. Each uses
	// up one of its piece's copies.
	Placed []Placement
	// Labels are words for pictures to write on squares or hexagons. They change
	// no result.
	Labels map[image.Point]string
}

// A Piece is a set of cells and how often it is used. Pieces that can lie in the
// same ways are interchangeable, whatever their names.
type Piece struct {
	Name string // the default is the piece's index, from 0
	// Its cells are given in one of two ways: as a flat Shape, or as a list.
	Shape  shape.Shape
	Cells  []Cell
	Copies Copies
	Colors map[Cell]string // of its cells that have one
	// Flip and Turn, if not nil, override the puzzle's.
	Flip, Turn *bool
	// InParts declares that its cells need not all join. They move as one.
	InParts bool
}

// A Placement is one piece on the board.
type Placement struct {
	Piece  string   // its name
	Cells  []Cell   // in a solution: in the lattice's order
	Given  bool     // in a solution: it is one of Puzzle.Placed
	Colors []string // in a solution: one for each cell, if the piece has any
}

// Name returns the name of the piece with the given index.
func (p *Puzzle) Name(piece int) string {
	return cmp.Or(p.Pieces[piece].Name, strconv.Itoa(piece))
}

// BoardCells returns the cells to be covered, in the lattice's order. The cells
// under placed pieces are among them.
func (p *Puzzle) BoardCells() []Cell {
	if p.Board == nil {
		return p.Lattice.Sorted(p.Cells)
	}
	open := p.Board.Not()
	return appendCells(make([]Cell, 0, open.Count()), open.All())
}

// AllCells returns the piece's cells, whichever way they are given. The slice may
// be the piece's own.
func (p Piece) AllCells() []Cell {
	return appendCells(slices.Clip(p.Cells), p.Shape.Cells())
}

func appendCells(cells []Cell, points iter.Seq[image.Point]) []Cell {
	for point := range points {
		cells = append(cells, Cell{X: point.X, Y: point.Y})
	}
	return cells
}

// Flips reports whether a piece may flip. For the zero Piece, that is the puzzle's rule.
func (p *Puzzle) Flips(piece Piece) bool {
	return *cmp.Or(piece.Flip, p.Flip, new(p.Lattice != lattice.Cube))
}

// Turns reports whether a piece may turn. For the zero Piece, that is the puzzle's rule.
func (p *Puzzle) Turns(piece Piece) bool { return *cmp.Or(piece.Turn, p.Turn, new(true)) }

// SetBox replaces p.Board and p.Cells with a full box of the puzzle's lattice. The
// sides are its width and height, and for cubes also its number of layers, by
// default one. On hexagons and triangles it is a parallelogram.
func (p *Puzzle) SetBox(sides ...int) error {
	if len(sides) != 2 && (len(sides) != 3 || p.Lattice != lattice.Cube) {
		return fmt.Errorf("the board has %s, but that of a %v puzzle has two, and only one of cubes has three", textio.Count(len(sides), "side"), p.Lattice)
	}
	size := Cell{X: sides[0], Y: sides[1], Z: 1}
	if len(sides) == 3 {
		size.Z = sides[2]
	}
	if p.Lattice == lattice.Triangle {
		size.Z = 2
	}
	err := CheckSize(size)
	if err != nil {
		return err
	}
	p.Board, p.Cells = nil, nil
	if p.Lattice == lattice.Square {
		p.Board, err = grid.NewBits(size.X, size.Y)
		return err
	}
	p.Cells = lattice.Box{Max: size.Sub(Cell{X: 1, Y: 1, Z: 1})}.Cells()
	return nil
}
