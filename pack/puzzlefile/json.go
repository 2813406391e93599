package puzzlefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

type jsonPuzzle struct {
	Name    string `json:"name,omitempty"` // for people, like Comment
	Comment string `json:"comment,omitempty"`

	Grid       string              `json:"grid,omitempty"`
	Board      jsonBoard           `json:"board"`
	Optional   []jsonCell          `json:"optional,omitempty"`
	MaxEmpty   *int                `json:"max_empty,omitzero"`
	Colors     jsonColors          `json:"colors,omitempty"`
	ColorRules map[string][]string `json:"color_rules,omitempty"`

	Flip        *bool           `json:"flip"`
	Turn        *bool           `json:"turn,omitzero"`
	KeepMirrors bool            `json:"keep_mirrors,omitzero"`
	Pieces      []jsonPiece     `json:"pieces"`
	Placed      []jsonPlacement `json:"placed,omitempty"`
	Labels      []jsonLabel     `json:"labels,omitempty"`

	Goal     string `json:"goal,omitempty"`
	Gaps     bool   `json:"gaps,omitzero"`
	Distinct bool   `json:"distinct,omitzero"`
}

type jsonPiece struct {
	Name   string     `json:"name,omitempty"`
	Rows   []string   `json:"rows,omitempty"`
	Cells  []jsonCell `json:"cells,omitempty"`
	Set    string     `json:"set,omitempty"`
	Count  any        `json:"count"`
	Flip   *bool      `json:"flip,omitzero"`
	Turn   *bool      `json:"turn,omitzero"`
	Parts  bool       `json:"parts,omitzero"`
	Colors jsonColors `json:"colors,omitempty"`
}

type jsonPlacement struct {
	Piece string     `json:"piece"`
	Cells []jsonCell `json:"cells"`
	// These are ignored, so that a result's placements can be pasted in.
	Given  bool     `json:"given,omitzero"`
	Colors []string `json:"colors,omitempty"`
}

type jsonLabel struct {
	X    *int   `json:"x"`
	Y    *int   `json:"y"`
	Text string `json:"text"`
}

func parseJSON(text []byte) (*File, error) {
	// A few bytes of JSON decode to a hundred, so its values are counted first.
	const maxItems = 2 * pack.MaxBoardCells
	if bytes.Count(text, []byte("{")) > maxDrawnCells || bytes.Count(text, []byte(",")) > maxItems {
		return nil, fmt.Errorf("the JSON passes the limit of %d objects, or of %d items", maxDrawnCells, maxItems)
	}
	var file jsonPuzzle
	if err := textio.ParseStrictJSON(text, &file); err != nil {
		return nil, err
	}
	p := &pack.Puzzle{MaxEmpty: file.MaxEmpty, ColorRules: file.ColorRules, Turn: file.Turn, KeepMirrors: file.KeepMirrors}
	if err := p.Lattice.UnmarshalText([]byte(cmp.Or(file.Grid, lattice.Square.String()))); err != nil {
		return nil, err
	}
	for _, step := range []func(*pack.Puzzle) error{file.readBoard, file.readPieces, file.readPlaced} {
		if err := step(p); err != nil {
			return nil, err
		}
	}
	goal, err := parseGoal(strings.Fields(file.Goal))
	goal.Gaps = goal.Gaps || file.Gaps
	goal.Distinct = goal.Distinct || file.Distinct
	return &File{Puzzle: p, Goal: goal}, err
}

func (f *jsonPuzzle) readBoard(p *pack.Puzzle) (err error) {
	if f.Board.cells != nil {
		p.Cells, err = cellsOf(p.Lattice, "board", f.Board.cells)
	} else {
		p.Board, err = boardOfRows(f.Board.rows)
	}
	if err != nil {
		return err
	}
	p.Optional, err = cellsOf(p.Lattice, "optional", f.Optional)
	if err != nil {
		return err
	}
	p.Colors, err = f.Colors.byCell(p.Lattice)
	return err
}

func (f *jsonPuzzle) readPieces(p *pack.Puzzle) error {
	for i, piece := range f.Pieces {
		index := len(p.Pieces)
		if err := piece.addTo(p); err != nil {
			return fmt.Errorf("pieces[%d]: %w", i, &pack.PieceError{Index: index, Err: err})
		}
		if err := checkRoom(p); err != nil {
			return err
		}
	}
	p.Flip = cmp.Or(f.Flip, p.Flip)
	return nil
}

func (f *jsonPuzzle) readPlaced(p *pack.Puzzle) error {
	for i, placed := range f.Placed {
		cells, err := cellsOf(p.Lattice, fmt.Sprintf("placed[%d].cells", i), placed.Cells)
		if err != nil {
			return err
		}
		p.Placed = append(p.Placed, pack.Placement{Piece: placed.Piece, Cells: cells})
	}
	p.Labels = make(map[image.Point]string)
	for i, label := range f.Labels {
		if label.X == nil || label.Y == nil {
			return fmt.Errorf(`labels[%d] needs "x" and "y"`, i)
		}
		p.Labels[image.Pt(*label.X, *label.Y)] = label.Text
	}
	return nil
}

// jsonRow returns a row with look-alike characters replaced, if all are cells.
func jsonRow(field string, y int, row string) (string, error) {
	row = textio.Fold([]byte(row))
	if stray := strings.TrimLeft(row, "#."); stray != "" {
		r, _ := utf8.DecodeRuneInString(stray)
		return "", fmt.Errorf("%s[%d], column %d: found %s, but a cell is '#' or '.'", field, y, len(row)-len(stray)+1, textio.Describe(r))
	}
	return row, nil
}

func boardOfRows(rows []string) (*grid.Bits, error) {
	if len(rows) == 0 {
		return nil, errors.New(`the board is empty: "board" needs rows of # and ., such as ["...", "..#"], or a list of cells`)
	}
	width := utf8.RuneCountInString(textio.Fold([]byte(rows[0])))
	board, err := newBoard(image.Pt(width, len(rows)))
	if err != nil {
		return nil, err
	}
	solid := grid.NewCharset("#")
	for y, row := range rows {
		row, err := jsonRow("board", y, row)
		if err != nil {
			return nil, err
		}
		if len(row) != width {
			return nil, fmt.Errorf("board[%d] has %s, but the board is %d wide", y, textio.Count(len(row), "cell"), width)
		}
		board.SetRow(y, []byte(row), solid)
	}
	return board, nil
}

func (given jsonPiece) addTo(p *pack.Puzzle) error {
	copies, err := jsonCopies(given.Count)
	if err != nil {
		return err
	}
	if given.Set != "" {
		return given.addSetTo(p, copies)
	}
	piece := pack.Piece{Name: given.Name, Copies: copies, Flip: given.Flip, Turn: given.Turn, InParts: given.Parts}
	piece.Colors, err = given.Colors.byCell(p.Lattice)
	if err != nil {
		return err
	}
	switch {
	case given.Rows == nil:
		piece.Cells, err = cellsOf(p.Lattice, "cells", given.Cells)
	case given.Cells != nil:
		err = errors.New(`a piece has "rows" or "cells", not both`)
	case p.Lattice == lattice.Triangle:
		err = errors.New(`a piece of triangles needs "cells", not "rows"`)
	default:
		err = setRows(&piece, p.Lattice, given.Rows)
	}
	p.Pieces = append(p.Pieces, piece)
	return err
}

func setRows(piece *pack.Piece, l lattice.Lattice, rows []string) error {
	var cells []pack.Cell
	for y, row := range rows {
		row, err := jsonRow("rows", y, row)
		if err != nil {
			return err
		}
		if len(cells)+strings.Count(row, "#") > pack.MaxPieceCells {
			return errPieceTooLarge
		}
		for x, symbol := range row {
			if symbol == '#' {
				cells = append(cells, pack.Cell{X: x, Y: y})
			}
		}
	}
	setCells(piece, l, cells)
	return nil
}

func (given jsonPiece) addSetTo(p *pack.Puzzle, copies pack.Copies) error {
	if given.Name != "" || given.Rows != nil || given.Cells != nil || given.Colors != nil {
		return errors.New(`"set" brings its own names and shapes, so it takes no "name" or "rows", "cells" or "colors"`)
	}
	return addSet(p, given.Set, pack.Piece{Copies: copies, Flip: given.Flip, Turn: given.Turn})
}
