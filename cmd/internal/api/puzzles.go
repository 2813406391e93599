package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
	"github.com/gridkit/gridkit/shape"
)

func piecesRoutes() []Route {
	return []Route{quick("puzzle", readPuzzle), quick("fit", fitPieces), search("pack", packPieces)}
}

// A puzzleRequest gives a puzzle in one of three ways.
type puzzleRequest struct {
	Puzzle   json.RawMessage `json:"puzzle"`
	File     *upload         `json:"file"`
	Calendar string          `json:"calendar"`
}

func (r puzzleRequest) read() (*pack.Puzzle, error) {
	var text []byte
	switch hasPuzzle, hasFile, hasDate := r.Puzzle != nil, r.File != nil, r.Calendar != ""; {
	case hasDate && !hasPuzzle && !hasFile:
		date, err := time.Parse("1-2", r.Calendar)
		if err != nil {
			return nil, fmt.Errorf("calendar %q: use a date as MM-DD, such as 12-25", r.Calendar)
		}
		return pack.Calendar(date.Month(), date.Day())
	case hasPuzzle && !hasFile && !hasDate:
		text = r.Puzzle
	case hasFile && !hasPuzzle && !hasDate:
		text = r.File.data()
	default:
		return nil, errors.New(`give one of "puzzle", "file" and "calendar"`)
	}
	if len(text) > maxPuzzleFile {
		return nil, tooLarge("the puzzle is over the server's limit of %d MiB", maxPuzzleFile>>20)
	}
	read := puzzlefile.Read
	if r.isFit() {
		read = readFitAsPuzzle
	}
	puzzle, err := read(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	return puzzle, checkSides("the board", puzzle.Board.Size())
}

// isFit reports whether the puzzle is a file for the fit command.
func (r puzzleRequest) isFit() bool {
	if r.File == nil {
		return false
	}
	text, _, err := textio.Decode(r.File.data())
	return err == nil && bytes.Contains(text, []byte(`"game_board"`))
}

type label struct {
	wire.Cell
	Text string `json:"text"`
}

type puzzleAnswer struct {
	Puzzle json.RawMessage `json:"puzzle"`
	Text   string          `json:"text"`
	Labels []label         `json:"labels"`
	Fit    bool            `json:"fit"` // it came as a file for the fit command
}

// readPuzzle checks a puzzle, and returns it in both of its forms.
func readPuzzle(_ context.Context, c call[puzzleRequest]) (any, error) {
	puzzle, err := c.request.read()
	if err != nil {
		return nil, err
	}
	var asJSON, asText bytes.Buffer
	if err := puzzlefile.WriteJSON(&asJSON, puzzle); err != nil {
		return nil, err
	}
	if puzzlefile.WriteText(&asText, puzzle) != nil { // a name of several words needs JSON
		asText = asJSON
	}
	answer := puzzleAnswer{Puzzle: asJSON.Bytes(), Text: asText.String(), Labels: []label{}, Fit: c.request.isFit()}
	for y := range puzzle.Board.Size().Y {
		for x := range puzzle.Board.Size().X {
			if text, ok := puzzle.Labels[image.Pt(x, y)]; ok {
				answer.Labels = append(answer.Labels, label{wire.Cell{X: x, Y: y}, text})
			}
		}
	}
	return answer, nil
}

// readFitAsPuzzle takes the pieces off the table of a file for the fit command.
func readFitAsPuzzle(r io.Reader) (*pack.Puzzle, error) {
	board, table, err := puzzlefile.ReadFit(r)
	if err != nil {
		return nil, err
	}
	// No piece fits a board with no hole, so all come back unused.
	fitting, err := pack.Fit(board.Blank().Not(), table, pack.FitOptions{})
	if err != nil {
		return nil, err
	}
	puzzle := &pack.Puzzle{Board: board, OneSided: true}
	for part := range fitting.UnusedPieces() {
		puzzle.Pieces = append(puzzle.Pieces, pack.Piece{Shape: part.Shape})
	}
	return puzzle, puzzle.Validate()
}

// A fitRequest is the fit command's file, with its one flag.
type fitRequest struct {
	Board json.RawMessage `json:"game_board,omitempty"`
	Table json.RawMessage `json:"table,omitempty"`
	Flip  bool            `json:"flip"`
}

func fitPieces(_ context.Context, c call[fitRequest]) (any, error) {
	file, err := json.Marshal(c.request)
	if err != nil {
		return nil, err
	}
	board, table, err := puzzlefile.ReadFit(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	for _, size := range []image.Point{board.Size(), table.Size()} {
		if size.X*size.Y > maxCells {
			return nil, tooLarge("a grid is %dx%d: the server takes at most %d cells", size.X, size.Y, maxCells)
		}
	}
	fitting, err := pack.Fit(board, table, pack.FitOptions{Flip: c.request.Flip})
	if err != nil {
		return nil, err
	}
	return wire.NewFitting(fitting), nil
}

type piecesCatalog struct {
	MaxSide int      `json:"max_side"`
	Sets    []string `json:"sets"`
}

func newPiecesCatalog() piecesCatalog {
	return piecesCatalog{MaxSide: maxSide, Sets: shape.SetNames()}
}
