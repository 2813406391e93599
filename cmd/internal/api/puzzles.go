package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// maxPuzzleBox limits the box around a board or a piece, since the page draws each cell of it.
const maxPuzzleBox = 2 * maxSide * maxSide

func piecesRoutes() []Route {
	return []Route{
		quick("puzzle", readPuzzle),
		quick("puzzle/pieces", readPieces),
		quick("puzzle/cut", drawCut),
		quick("fit", fitPieces),
		search("pack", packPieces),
	}
}

// A piecesCatalog is what the page's menus offer.
type piecesCatalog struct {
	MaxSide int        `json:"max_side"`
	MaxBox  int        `json:"max_box"`
	Sets    []pieceSet `json:"sets"`
}

type pieceSet struct {
	Name string `json:"name"`
	Grid string `json:"grid"`
}

func newPiecesCatalog() piecesCatalog {
	catalog := piecesCatalog{MaxSide: maxSide, MaxBox: maxPuzzleBox}
	for _, set := range pack.Sets() {
		catalog.Sets = append(catalog.Sets, pieceSet{Name: set.Name, Grid: set.Lattice.String()})
	}
	return catalog
}

// A puzzleRequest gives a puzzle in one of three ways.
type puzzleRequest struct {
	Puzzle   json.RawMessage `json:"puzzle"`
	File     *upload         `json:"file"`
	Calendar string          `json:"calendar"`

	Problem int     `json:"problem"` // of a file that has several
	Table   *upload `json:"table"`   // if the file is the board of a fitting
}

func (r puzzleRequest) open() (*puzzlefile.File, error) {
	var text, table []byte
	source := app.PuzzleSource{Calendar: r.Calendar, Problem: r.Problem}
	switch hasPuzzle, hasFile, hasDate := r.Puzzle != nil, r.File != nil, r.Calendar != ""; {
	case hasDate && !hasPuzzle && !hasFile:
	case hasPuzzle && !hasFile && !hasDate:
		text = r.Puzzle
		source.File = bytes.NewReader(text)
	case hasFile && !hasPuzzle && !hasDate:
		text = r.File.data()
		source.File = bytes.NewReader(text)
	default:
		return nil, errors.New(`give one of "puzzle", "file" and "calendar"`)
	}
	if r.Table != nil {
		table = r.Table.data()
		source.Table = bytes.NewReader(table)
	}
	if len(text)+len(table) > maxPuzzleFile {
		return nil, tooLarge("the puzzle is over the server's limit of %d MiB", maxPuzzleFile>>20)
	}
	file, err := app.OpenPuzzle(source)
	if err != nil {
		return nil, err
	}
	return file, checkPuzzleSize(file.Puzzle)
}

func checkPuzzleSize(puzzle *pack.Puzzle) error {
	checkBox := func(what string, cells []pack.Cell) error {
		size := puzzle.Lattice.Bounds(cells).Size()
		if size.Z > maxSide || size.X*size.Y*size.Z > maxPuzzleBox && size.X <= maxSide && size.Y <= maxSide {
			return tooLarge("%s is %dx%dx%d: the server takes a box of at most %d cells, and %d layers", what, size.X, size.Y, size.Z, maxPuzzleBox, maxSide)
		}
		return checkSides(what, image.Pt(size.X, size.Y))
	}
	if puzzle.Board != nil {
		if err := checkSides("the board", puzzle.Board.Size()); err != nil {
			return err
		}
	}
	for i, piece := range puzzle.Pieces {
		if err := checkBox("piece "+puzzle.Name(i), piece.AllCells()); err != nil {
			return err
		}
	}
	return checkBox("the board", puzzle.BoardCells())
}

type label struct {
	wire.Cell
	Text string `json:"text"`
}

type puzzleAnswer struct {
	Puzzle   json.RawMessage `json:"puzzle"`
	Text     string          `json:"text"`
	Labels   []label         `json:"labels"`
	Fit      bool            `json:"fit"` // whether that is its goal
	Problems []string        `json:"problems,omitempty"`
	Note     string          `json:"note,omitempty"`
}

// readPuzzle checks a puzzle, and returns it in both of its forms.
func readPuzzle(_ context.Context, c call[puzzleRequest]) (any, error) {
	file, err := c.request.open()
	if err != nil {
		return nil, err
	}
	var asJSON, asText bytes.Buffer
	if err := file.WriteJSON(&asJSON); err != nil {
		return nil, err
	}
	if file.WriteText(&asText) != nil { // only JSON can hold this puzzle
		asText = asJSON
	}
	answer := puzzleAnswer{
		Puzzle: asJSON.Bytes(), Text: asText.String(), Labels: []label{},
		Fit: file.Goal.Question == puzzlefile.Fit, Problems: file.Problems, Note: file.Note,
	}
	for _, at := range slices.SortedFunc(maps.Keys(file.Puzzle.Labels), grid.ReadingOrder) {
		answer.Labels = append(answer.Labels, label{wire.NewCell(at), file.Puzzle.Labels[at]})
	}
	return answer, nil
}

// readPieces is readPuzzle for an editor of pieces. An error about one of them
// gives its name, and not its place in the request.
func readPieces(ctx context.Context, c call[puzzleRequest]) (any, error) {
	answer, err := readPuzzle(ctx, c)
	if fault, ok := errors.AsType[*pack.PieceError](err); ok {
		return nil, fault.Err
	}
	return answer, err
}

type cutRequest struct {
	puzzleRequest
	CellSize float64 `json:"cell_size"` // in millimetres
}

// drawCut draws the pieces for a laser cutter: as they lie if some are placed, and otherwise apart.
func drawCut(_ context.Context, c call[cutRequest]) (any, error) {
	file, err := c.request.open()
	if err != nil {
		return nil, err
	}
	var drawing bytes.Buffer
	if err := scene.CutSVG(&drawing, file.Puzzle, file.Puzzle.Placed, c.request.CellSize); err != nil {
		return nil, err
	}
	return map[string]any{"file": newUpload("pieces.svg", drawing.Bytes())}, nil
}
