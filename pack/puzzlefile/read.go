package puzzlefile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

const (
	// maxPuzzleBytes has room for the largest board in UTF-16, with separators.
	maxPuzzleBytes = 8 << 20
	// maxDrawnCells bounds the cells of the pieces in one drawing, and of the placed
	// pieces in JSON. It is twice a 256×256 board.
	maxDrawnCells = 1 << 17
)

// Read reads a puzzle in any format, or the first of a BurrTools file. It passes
// [pack.Puzzle.Validate].
func Read(r io.Reader) (*pack.Puzzle, error) {
	file, err := Open(r, 0)
	if err != nil {
		return nil, err
	}
	if err := file.Puzzle.Validate(); err != nil {
		return nil, err
	}
	return file.Puzzle, nil
}

// Open reads a file of text, of JSON or from BurrTools. A BurrTools file may hold
// several problems: problem picks one, from 1, and 0 is the first. The puzzle
// passes [pack.Puzzle.ValidateDraft].
func Open(r io.Reader, problem int) (*File, error) {
	text, zipped, err := readText(r)
	if err != nil {
		return nil, err
	}
	var file *File
	switch content := bytes.TrimSpace(text); {
	case len(content) == 0:
		return nil, errors.New("the input is empty: a puzzle needs a board and pieces")
	case zipped || isXML(content):
		file, err = parseBurrTools(text, problem)
	case problem != 0 && problem != 1:
		return nil, help.Errorf("%v: only a BurrTools file holds several problems", help.Set("problem", problem))
	case content[0] == '{' || content[0] == '[':
		file, err = parseJSON(text)
	default:
		file, err = parseText(text)
	}
	if err != nil {
		return nil, err
	}
	if err := file.Puzzle.ValidateDraft(); err != nil {
		return nil, err
	}
	return file, nil
}

// readText unpacks gzip, in which BurrTools keeps its XML.
func readText(r io.Reader) (text []byte, zipped bool, err error) {
	buffered := bufio.NewReader(r)
	if magic, _ := buffered.Peek(2); string(magic) != "\x1f\x8b" { // the next read meets any error
		text, err = textio.ReadText(buffered, maxPuzzleBytes)
		return text, false, err
	}
	unzipped, err := gzip.NewReader(buffered)
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(unzipped, maxBurrToolsBytes+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, true, errors.New("the BurrTools file is damaged: its gzip data is cut short")
	case err != nil:
		return nil, true, fmt.Errorf("the BurrTools file is damaged: %w", err)
	case len(text) > maxBurrToolsBytes:
		return nil, true, fmt.Errorf("the BurrTools file is too large: unpacked, it passes the limit of %d MiB; save it without its solutions", maxBurrToolsBytes>>20)
	}
	return text, true, nil
}

// checkRoom stops a reader at the first piece too many.
func checkRoom(p *pack.Puzzle) error {
	if len(p.Pieces) > pack.MaxPieces {
		return fmt.Errorf("the puzzle passes the limit of %d pieces; give equal pieces as one, with a count", pack.MaxPieces)
	}
	return nil
}

// addSet adds a named set, each piece with the copies and motions of rules.
func addSet(p *pack.Puzzle, name string, rules pack.Piece) error {
	first := len(p.Pieces)
	err := p.AddSet(name, rules.Copies)
	for i := first; i < len(p.Pieces); i++ {
		p.Pieces[i].Flip, p.Pieces[i].Turn = rules.Flip, rules.Turn
	}
	return err
}

var errPieceTooLarge = fmt.Errorf("the pieces pass the limit of %d cells", pack.MaxPieceCells)

// setCells gives a piece its cells. A plain one of squares gets them as a shape.
func setCells(piece *pack.Piece, l lattice.Lattice, cells []pack.Cell) {
	if l != lattice.Square || len(piece.Colors) > 0 {
		piece.Cells = cells
	} else {
		piece.Shape = lattice.ShapeOf(cells)
	}
}

func newBoard(size image.Point) (*grid.Bits, error) {
	if err := pack.CheckSize(pack.Cell{X: size.X, Y: size.Y, Z: 1}); err != nil {
		return nil, err
	}
	return grid.NewBits(size.X, size.Y)
}

// ParseSides reads the size of a box, as in "10x6" or "3x4x5".
func ParseSides(text string) ([]int, error) {
	parts := strings.Split(strings.ToLower(textio.Fold([]byte(text))), "x")
	sides := make([]int, len(parts))
	for i, part := range parts {
		side, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || len(parts) != 2 && len(parts) != 3 {
			return nil, errors.New("a size is WxH, or WxHxD for cubes")
		}
		sides[i] = side
	}
	return sides, nil
}
