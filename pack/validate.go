package pack

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A PieceError is a fault in one of a puzzle's pieces.
type PieceError struct {
	Index int   // in Puzzle.Pieces
	Err   error // it names the piece
}

func (e *PieceError) Error() string { return e.Err.Error() }

func (e *PieceError) Unwrap() error { return e.Err }

// A PlacedError is a fault in one of a puzzle's placed pieces.
type PlacedError struct {
	Index int   // in Puzzle.Placed
	Err   error // it names the piece and its first cell
}

func (e *PlacedError) Error() string { return e.Err.Error() }

func (e *PlacedError) Unwrap() error { return e.Err }

// CheckSize reports whether a board whose box has this size is within the limits.
func CheckSize(size Cell) error {
	shown := fmt.Sprintf("%dx%d", size.X, size.Y)
	if size.Z != 1 {
		shown += fmt.Sprintf("x%d", size.Z)
	}
	if min(size.X, size.Y, size.Z) < 1 {
		return fmt.Errorf("the board is empty: its size is %s", shown)
	}
	if size.X > MaxBoardCells/size.Y/size.Z {
		return fmt.Errorf("the board is %s, but the limit is %d cells, as in 1024x1024", shown, MaxBoardCells)
	}
	return nil
}

// Validate reports the first thing that makes p no puzzle. One that merely has no
// solution passes.
func (p *Puzzle) Validate() error {
	if err := p.ValidateDraft(); err != nil {
		return err
	}
	switch {
	case p.Board == nil && len(p.Cells) == 0:
		return errors.New("the board is empty: it has no cell to cover")
	case p.Board != nil && p.Board.Count() == p.Board.Size().X*p.Board.Size().Y:
		return errors.New("the board is empty: every cell is solid, so there is none to cover")
	case len(p.Pieces) == 0:
		return errors.New("the puzzle has no pieces")
	}
	return nil
}

// ValidateDraft is [Puzzle.Validate] for a puzzle that is still being made, and
// may have no pieces or no cell to cover.
func (p *Puzzle) ValidateDraft() error {
	onBoard, err := p.checkBoard()
	if err != nil {
		return err
	}
	if err := p.checkMarks(onBoard); err != nil {
		return err
	}
	if err := p.checkPieces(); err != nil {
		return err
	}
	return p.checkPlaced(onBoard)
}

// checkBoard returns a test for the board's cells.
func (p *Puzzle) checkBoard() (onBoard func(Cell) bool, err error) {
	switch {
	case !p.Lattice.Valid():
		return nil, textio.Unknown("grid", p.Lattice.String(), lattice.Names())
	case p.Board == nil && p.Cells == nil:
		return nil, errors.New("the puzzle has no board")
	case p.Board != nil && p.Cells != nil:
		return nil, errors.New("the board is given twice: as rows and as a list of cells")
	case p.Board != nil && p.Lattice == lattice.Triangle:
		return nil, errors.New("a board of triangles needs a list of cells, not rows")
	case p.Board != nil:
		onBoard = func(c Cell) bool {
			point := image.Pt(c.X, c.Y)
			return c.Z == 0 && point.In(p.Board.Bounds()) && !p.Board.At(point)
		}
		return onBoard, CheckSize(Cell{X: p.Board.Size().X, Y: p.Board.Size().Y, Z: 1})
	}
	onBoard, err = p.cellSet(p.Cells)
	if err != nil {
		return nil, fmt.Errorf("the board: %w", err)
	}
	return onBoard, CheckSize(p.Lattice.Bounds(p.Cells).Size())
}

// cellSet checks a list of cells, and returns a test for them.
func (p *Puzzle) cellSet(cells []Cell) (func(Cell) bool, error) {
	sorted := p.Lattice.Sorted(cells)
	for i, c := range sorted {
		switch {
		case !p.Lattice.Has(c) && p.Lattice == lattice.Triangle:
			return nil, fmt.Errorf("cell %s is no triangle: z is 0 for one that points up, or 1", p.Lattice.Format(c))
		case !p.Lattice.Has(c):
			return nil, fmt.Errorf("cell %s has three coordinates, but one of the %v grid has two", p.Lattice.Format(c), p.Lattice)
		case min(c.X, c.Y, c.Z) < -MaxCoordinate || max(c.X, c.Y, c.Z) > MaxCoordinate:
			return nil, fmt.Errorf("cell %s is too far out: the limit is %d either way", p.Lattice.Format(c), MaxCoordinate)
		case i > 0 && c == sorted[i-1]:
			return nil, fmt.Errorf("cell %s is repeated", p.Lattice.Format(c))
		}
	}
	return func(c Cell) bool {
		_, found := slices.BinarySearchFunc(sorted, c, p.Lattice.Compare)
		return found
	}, nil
}

// checkMarks checks what the puzzle says about single cells of the board.
func (p *Puzzle) checkMarks(onBoard func(Cell) bool) error {
	if _, err := p.cellSet(p.Optional); err != nil {
		return fmt.Errorf("the optional cells: %w", err)
	}
	if c, found := p.firstOutside(slices.Values(p.Optional), onBoard); found {
		return fmt.Errorf("optional cell %s is not on the board", c)
	}
	if c, found := p.firstOutside(maps.Keys(p.Colors), onBoard); found {
		return fmt.Errorf("coloured cell %s is not on the board", c)
	}
	if len(p.Labels) > 0 && p.Lattice.HasZ() {
		return fmt.Errorf("labels are for squares and hexagons, not for the %v grid", p.Lattice)
	}
	if p.MaxEmpty != nil && *p.MaxEmpty < 0 {
		return fmt.Errorf("the most cells that may stay empty is %d; use 0 or more", *p.MaxEmpty)
	}
	if colors := len(newPalette(p).names) - 1; colors > MaxColors {
		return fmt.Errorf("the puzzle has %d colours, but the limit is %d", colors, MaxColors)
	}
	return nil
}

// firstOutside returns the least of some cells that is not in a set, as text.
func (p *Puzzle) firstOutside(cells iter.Seq[Cell], inSet func(Cell) bool) (cell string, found bool) {
	outside := slices.DeleteFunc(slices.Collect(cells), inSet)
	if len(outside) == 0 {
		return "", false
	}
	return p.Lattice.Format(slices.MinFunc(outside, p.Lattice.Compare)), true
}

func (p *Puzzle) checkPieces() error {
	if len(p.Pieces) > MaxPieces {
		return fmt.Errorf("the puzzle has %d pieces, but the limit is %d; give equal pieces as one, with a count", len(p.Pieces), MaxPieces)
	}
	taken, cells := make(map[string]bool), 0
	for i, piece := range p.Pieces {
		if taken[p.Name(i)] {
			return &PieceError{i, fmt.Errorf("duplicate name: two pieces are called %q", p.Name(i))}
		}
		taken[p.Name(i)] = true
		cells += piece.Shape.Area() + len(piece.Cells)
		if cells > MaxPieceCells {
			return &PieceError{i, fmt.Errorf("with piece %q, the pieces pass the limit of %d cells", p.Name(i), MaxPieceCells)}
		}
		if err := p.checkPiece(piece); err != nil {
			return &PieceError{i, fmt.Errorf("piece %q%w", p.Name(i), err)}
		}
	}
	return nil
}

// checkPiece returns an error whose text follows the piece's name.
func (p *Puzzle) checkPiece(piece Piece) error {
	cells := piece.AllCells()
	inPiece, err := p.cellSet(cells)
	switch {
	case len(cells) == 0:
		return errors.New(" is empty: it needs at least one cell")
	case piece.Shape.Area() > 0 && piece.Cells != nil:
		return errors.New(" is given twice: as rows and as a list of cells")
	case piece.Shape.Area() > 0 && p.Lattice == lattice.Triangle:
		return errors.New(" is of triangles, so it needs a list of cells, not rows")
	case err != nil:
		return fmt.Errorf(": %w", err)
	case !piece.InParts && len(p.Lattice.Regions(cells)) > 1:
		return errors.New(` is disconnected: its cells must join along their sides, unless it is declared to be in "parts"`)
	}
	if c, found := p.firstOutside(maps.Keys(piece.Colors), inPiece); found {
		return fmt.Errorf(" has a colour on cell %s, which is not one of its cells", c)
	}
	if err := piece.Copies.validate(); err != nil {
		return fmt.Errorf(": %w", err)
	}
	return nil
}

func (p *Puzzle) checkPlaced(onBoard func(Cell) bool) error {
	indexOf := make(map[string]int)
	for i := range p.Pieces {
		indexOf[p.Name(i)] = i
	}
	taken, used := make(map[Cell]bool), make(map[int]int)
	colors, figures := newPalette(p), make(map[int][]lattice.Figure)
	for i, placed := range p.Placed {
		index, known := indexOf[placed.Piece]
		if !known || len(placed.Cells) == 0 {
			return &PlacedError{i, fmt.Errorf("placed piece %q needs cells and the name of one of the pieces", placed.Piece)}
		}
		what := fmt.Sprintf("placed piece %q at %s", placed.Piece, p.Lattice.Format(placed.Cells[0]))
		for _, c := range placed.Cells {
			if !onBoard(c) || taken[c] {
				return &PlacedError{i, fmt.Errorf("%s: cell %s is off the board, solid or already covered", what, p.Lattice.Format(c))}
			}
			taken[c] = true
		}
		piece := p.Pieces[index]
		if figures[index] == nil {
			figures[index] = p.orientations(piece, colors)
		}
		if err := p.checkLie(piece, figures[index], colors, placed.Cells); err != nil {
			return &PlacedError{i, fmt.Errorf("%s %w", what, err)}
		}
		used[index]++
		if most, _ := piece.Copies.Max(); used[index] > most {
			return &PlacedError{i, fmt.Errorf("%s is one too many: the puzzle has %s of it", what, textio.Count(most, "copy", "copies"))}
		}
	}
	return nil
}

// checkLie reports why a piece with these figures cannot lie on some cells.
func (p *Puzzle) checkLie(piece Piece, figures []lattice.Figure, colors palette, cells []Cell) error {
	cells = p.Lattice.Sorted(cells)
	outline := p.Lattice.NewFigure(cells, nil)
	hasOutline := func(figure lattice.Figure) bool { return slices.Equal(figure.Cells, outline.Cells) }
	lies := func(figure lattice.Figure) bool {
		for i, number := range figure.Colors {
			if i < len(cells) && !p.colorsMatch(colors.names[number], p.Colors[cells[i]]) {
				return false
			}
		}
		return hasOutline(figure)
	}
	liesIf := func(flip bool) bool {
		piece.Turn, piece.Flip = new(true), &flip
		return slices.ContainsFunc(p.orientations(piece, colors), hasOutline)
	}
	switch {
	case slices.ContainsFunc(figures, lies):
		return nil
	case slices.ContainsFunc(figures, hasOutline):
		return errors.New("lies on cells whose colours do not match its own")
	case liesIf(p.Flips(piece)):
		return errors.New("is turned, which this puzzle forbids")
	case liesIf(true):
		return errors.New("is flipped over, which this puzzle forbids")
	}
	return errors.New("does not have that piece's shape")
}
