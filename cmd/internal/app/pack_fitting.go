package app

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// maxFittingBytes is far more than a board that is small enough to be a puzzle needs.
const maxFittingBytes = 64 << 20

// readFittingCase reads one case, counted from 1, of a file of fittings.
func readFittingCase(r io.Reader, problem int) (*puzzlefile.File, error) {
	text, err := textio.ReadText(r, maxFittingBytes)
	if err != nil {
		return nil, err
	}
	cases, err := splitCases(text)
	if err != nil {
		return nil, textio.JSONError(text, err)
	}
	problem = cmp.Or(problem, 1)
	if problem < 1 || problem > len(cases) {
		return nil, fmt.Errorf("there is no problem %d: the file has %s", problem, textio.Count(len(cases), "case"))
	}
	if len(cases) == 1 && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return fittingAsPuzzle(puzzlefile.ReadFit(bytes.NewReader(text))) // so that an error has its place in the file
	}
	file, err := fittingAsPuzzle(puzzlefile.ReadFit(bytes.NewReader(cases[problem-1])))
	if err != nil {
		return nil, fmt.Errorf("in case %d: %w", problem, err)
	}
	for i, value := range cases {
		var named struct {
			Name string `json:"name"`
		}
		_ = json.Unmarshal(value, &named) // a case needs no name
		file.Problems = append(file.Problems, cmp.Or(named.Name, fmt.Sprint("case ", i+1)))
	}
	return file, nil
}

// splitCases returns the values of a JSON array, or else those that follow each other.
func splitCases(text []byte) (cases []jsontext.Value, err error) {
	decoder := jsontext.NewDecoder(bytes.NewReader(text))
	if decoder.PeekKind() == '[' {
		err = json.Unmarshal(text, &cases)
		return cases, err
	}
	for {
		value, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			return cases, nil
		}
		if err != nil {
			return nil, err
		}
		cases = append(cases, value.Clone())
	}
}

// fittingAsPuzzle takes the results of reading a fitting, and the pieces off its table.
func fittingAsPuzzle(board, table *grid.Bits, err error) (*puzzlefile.File, error) {
	if err != nil {
		return nil, err
	}
	// No piece fits a board with no hole, so all come back unused.
	fitting, err := pack.Fit(board.Blank().Not(), table, pack.FitOptions{})
	if err != nil {
		return nil, err
	}
	puzzle := &pack.Puzzle{Board: board, Flip: new(false)}
	for part := range fitting.UnusedPieces() {
		puzzle.Pieces = append(puzzle.Pieces, pack.Piece{Shape: part.Shape})
	}
	return &puzzlefile.File{Puzzle: puzzle, Goal: puzzlefile.Goal{Question: puzzlefile.Fit}}, puzzle.ValidateDraft()
}
