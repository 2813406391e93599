package puzzlefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

const (
	// maxPuzzleBytes has room for the largest board in UTF-16, with separators.
	maxPuzzleBytes = 8 << 20
	// maxDrawnCells bounds the cells of the pieces in one drawing, and of the placed
	// pieces in JSON. It is twice a 256×256 board.
	maxDrawnCells = 1 << 17
)

// Read reads a puzzle, as JSON if it starts with a brace and else as text. The
// puzzle passes [pack.Puzzle.Validate].
func Read(r io.Reader) (*pack.Puzzle, error) {
	text, err := textio.ReadText(r, maxPuzzleBytes)
	if err != nil {
		return nil, err
	}
	parse := parseText
	switch content := bytes.TrimSpace(text); {
	case len(content) == 0:
		return nil, errors.New("the input is empty: a puzzle needs a board and pieces")
	case content[0] == '{' || content[0] == '[':
		parse = parseJSON
	}
	p, err := parse(text)
	if err == nil {
		err = p.Validate()
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// addPiece adds a piece that passes its own checks.
func addPiece(p *pack.Puzzle, piece pack.Piece) error {
	p.Pieces = append(p.Pieces, piece)
	piece.Name = p.Name(len(p.Pieces) - 1)
	if err := piece.Validate(); err != nil {
		return err
	}
	return checkRoom(p)
}

// checkRoom stops a reader at the first piece too many.
func checkRoom(p *pack.Puzzle) error {
	if len(p.Pieces) > pack.MaxPieces {
		return fmt.Errorf("the puzzle passes the limit of %d pieces; give equal pieces as one, with a count", pack.MaxPieces)
	}
	return nil
}

var errPieceTooLarge = fmt.Errorf("a piece passes the limit of %d cells", pack.MaxPieceCells)
