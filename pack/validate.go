package pack

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/shape"
)

// CheckSize reports whether a board of this size is within the limits.
func CheckSize(size image.Point) error {
	if size.X < 1 || size.Y < 1 {
		return fmt.Errorf("the board is empty: its size is %dx%d", size.X, size.Y)
	}
	if size.X > MaxBoardCells/size.Y {
		return fmt.Errorf("the board is %dx%d, but the limit is %d cells, as in 1024x1024", size.X, size.Y, MaxBoardCells)
	}
	return nil
}

// Validate reports the first thing that makes p no puzzle. One that merely has no
// solution passes.
func (p *Puzzle) Validate() error {
	if p.Board == nil {
		return errors.New("the puzzle has no board")
	}
	size := p.Board.Size()
	if err := CheckSize(size); err != nil {
		return err
	}
	switch {
	case p.Board.Count() == size.X*size.Y:
		return errors.New("the board is empty: every cell is solid, so there is none to cover")
	case len(p.Pieces) == 0:
		return errors.New("the puzzle has no pieces")
	case len(p.Pieces) > MaxPieces:
		return fmt.Errorf("the puzzle has %d pieces, but the limit is %d; give equal pieces as one, with a count", len(p.Pieces), MaxPieces)
	}
	byName := make(map[string]Piece)
	for i, piece := range p.Pieces {
		if _, taken := byName[p.Name(i)]; taken {
			return fmt.Errorf("duplicate name: two pieces are called %q", p.Name(i))
		}
		piece.Name = p.Name(i)
		if err := piece.Validate(); err != nil {
			return err
		}
		byName[piece.Name] = piece
	}
	return p.checkPlaced(byName)
}

// Validate reports what is wrong with a piece's shape or copies.
func (p Piece) Validate() error {
	switch area := p.Shape.Area(); {
	case area == 0:
		return fmt.Errorf("piece %q is empty: it needs at least one cell", p.Name)
	case area > MaxPieceCells:
		return fmt.Errorf("piece %q has %d cells, but the limit is %d", p.Name, area, MaxPieceCells)
	case !p.Shape.Connected():
		return fmt.Errorf("piece %q is disconnected: its cells must join along their sides", p.Name)
	}
	if err := p.Copies.validate(); err != nil {
		return fmt.Errorf("piece %q: %w", p.Name, err)
	}
	return nil
}

func (c Copies) validate() error {
	switch most, limited := c.Max(); {
	case c.Min() < 0 || most < 0:
		return fmt.Errorf("the count %d is negative; use 0 or more", min(c.Min(), most))
	case c.Min() > MaxCopies || limited && most > MaxCopies:
		return fmt.Errorf("the count is %v, but the limit is %d", c, MaxCopies)
	case c.Min() > most:
		return fmt.Errorf("the count runs from %d down to %d; put the smaller number first", c.Min(), most)
	}
	return nil
}

func (p *Puzzle) checkPlaced(byName map[string]Piece) error {
	taken := p.Board.Blank()
	used := make(map[string]int)
	for _, placed := range p.Placed {
		piece, known := byName[placed.Piece]
		if !known || len(placed.Cells) == 0 {
			return fmt.Errorf("placed piece %q needs cells and the name of one of the pieces", placed.Piece)
		}
		what := fmt.Sprintf("placed piece %q at %d,%d", placed.Piece, placed.Cells[0].X, placed.Cells[0].Y)
		for _, c := range placed.Cells {
			if !c.In(p.Board.Bounds()) || p.Board.At(c) || taken.At(c) {
				return fmt.Errorf("%s: cell %d,%d is off the board, solid or already covered", what, c.X, c.Y)
			}
			taken.Set(c, true)
		}
		if err := p.checkOutline(piece, shape.New(placed.Cells...)); err != nil {
			return fmt.Errorf("%s %w", what, err)
		}
		used[piece.Name]++
		if most, _ := piece.Copies.Max(); used[piece.Name] > most {
			return fmt.Errorf("%s is one too many: the puzzle has %s of it", what, textio.Count(most, "copy", "copies"))
		}
	}
	return nil
}

func (p *Puzzle) checkOutline(piece Piece, outline shape.Shape) error {
	switch {
	case slices.Contains(piece.Shape.Orientations(p.equivalence()), outline):
		return nil
	case slices.Contains(piece.Shape.Orientations(shape.Free), outline):
		return errors.New("is flipped over, which this puzzle forbids")
	}
	return fmt.Errorf("does not have that piece's shape, %v", piece.Shape)
}
