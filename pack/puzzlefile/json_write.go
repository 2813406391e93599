package puzzlefile

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// WriteJSON writes a puzzle as one line of JSON.
func WriteJSON(w io.Writer, p *pack.Puzzle) error { return (&File{Puzzle: p}).WriteJSON(w) }

// WriteJSON writes the file as one line of JSON, which can hold any puzzle.
func (f *File) WriteJSON(w io.Writer) error {
	p, l := f.Puzzle, f.Puzzle.Lattice
	if err := p.ValidateDraft(); err != nil {
		return err
	}
	file := jsonPuzzle{
		Board:       jsonBoard{cells: newJSONCells(l, p.Cells)},
		Optional:    newJSONCells(l, p.Optional),
		MaxEmpty:    p.MaxEmpty,
		Colors:      newJSONColors(l, p.Colors),
		ColorRules:  p.ColorRules,
		Flip:        new(p.Flips(pack.Piece{})),
		Turn:        p.Turn,
		KeepMirrors: p.KeepMirrors,
		Gaps:        f.Goal.Gaps,
		Distinct:    f.Goal.Distinct,
	}
	if l != lattice.Square {
		file.Grid = l.String()
	}
	if p.Board != nil {
		file.Board.rows = strings.Fields(p.Board.String())
	}
	if f.Goal.Question != Cover {
		file.Goal = f.Goal.Question.String()
	}
	for i, piece := range p.Pieces {
		piece.Name = p.Name(i)
		file.Pieces = append(file.Pieces, newJSONPiece(l, piece))
	}
	for _, placed := range p.Placed {
		cells := newJSONCells(l, placed.Cells)
		for i := range cells {
			cells[i].asObject = true
		}
		file.Placed = append(file.Placed, jsonPlacement{Piece: placed.Piece, Cells: cells})
	}
	for _, c := range slices.SortedFunc(maps.Keys(p.Labels), grid.ReadingOrder) {
		file.Labels = append(file.Labels, jsonLabel{&c.X, &c.Y, p.Labels[c]})
	}
	text, err := json.Marshal(file, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	_, err = w.Write(append(textio.EscapeJSON(text), '\n'))
	return err
}

func newJSONPiece(l lattice.Lattice, piece pack.Piece) jsonPiece {
	written := jsonPiece{
		Name:   piece.Name,
		Count:  jsonCount(piece.Copies),
		Flip:   piece.Flip,
		Turn:   piece.Turn,
		Parts:  piece.InParts,
		Colors: newJSONColors(l, piece.Colors),
	}
	// The box of a piece in parts can be far too large to draw.
	if l == lattice.Square && piece.Cells == nil && !piece.InParts {
		written.Rows = piece.Shape.Rows()
	} else {
		written.Cells = newJSONCells(l, piece.AllCells())
	}
	return written
}
