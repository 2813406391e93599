package puzzlefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/shape"
)

type jsonPuzzle struct {
	Name    string          `json:"name,omitempty"` // for people, like Comment
	Comment string          `json:"comment,omitempty"`
	Board   []string        `json:"board"`
	Flip    *bool           `json:"flip"`
	Pieces  []jsonPiece     `json:"pieces"`
	Placed  []jsonPlacement `json:"placed,omitempty"`
}

type jsonPiece struct {
	Name  string   `json:"name,omitempty"`
	Rows  []string `json:"rows"`
	Set   string   `json:"set,omitempty"`
	Count any      `json:"count"`
}

type jsonPlacement struct {
	Piece string     `json:"piece"`
	Cells []jsonCell `json:"cells"`
	Given bool       `json:"given,omitempty"` // so that a result's placements can be pasted in
}

type jsonCell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func parseJSON(text []byte) (*pack.Puzzle, error) {
	// A few bytes of JSON decode to a hundred, so its values are counted first.
	const maxItems = pack.MaxBoardCells + 2*maxDrawnCells
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) > maxDrawnCells || bytes.Count(text, []byte(",")) > maxItems {
		return nil, fmt.Errorf("the JSON passes the limit of %d objects and arrays, or of %d items", maxDrawnCells, maxItems)
	}
	var file jsonPuzzle
	if err := textio.DecodeStrictJSON(text, &file); err != nil {
		return nil, err
	}
	board, err := jsonBoard(file.Board)
	if err != nil {
		return nil, err
	}
	p := &pack.Puzzle{Board: board}
	for i, piece := range file.Pieces {
		if err := piece.addTo(p); err != nil {
			return nil, fmt.Errorf("pieces[%d]: %w", i, err)
		}
	}
	if file.Flip != nil {
		p.OneSided = !*file.Flip
	}
	for _, placed := range file.Placed {
		cells := make([]image.Point, len(placed.Cells))
		for i, c := range placed.Cells {
			cells[i] = image.Point(c)
		}
		p.Placed = append(p.Placed, pack.Placement{Piece: placed.Piece, Cells: cells})
	}
	return p, nil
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

func jsonBoard(rows []string) (*grid.Bits, error) {
	if len(rows) == 0 {
		return nil, errors.New(`the board is empty: "board" needs rows of # and ., such as ["...", "..#"]`)
	}
	width := utf8.RuneCountInString(textio.Fold([]byte(rows[0])))
	board, err := newBoard(image.Pt(width, len(rows)))
	if err != nil {
		return nil, err
	}
	solid := grid.NewCharset("#")
	for y, row := range rows {
		if row, err = jsonRow("board", y, row); err != nil {
			return nil, err
		}
		if len(row) != width {
			return nil, fmt.Errorf("board[%d] has %s, but the board is %d wide", y, textio.Count(len(row), "cell"), width)
		}
		board.SetRow(y, []byte(row), solid)
	}
	return board, nil
}

func newBoard(size image.Point) (*grid.Bits, error) {
	if err := pack.CheckSize(size); err != nil {
		return nil, err
	}
	return grid.NewBits(size.X, size.Y)
}

func (piece jsonPiece) addTo(p *pack.Puzzle) error {
	copies, err := jsonCopies(piece.Count)
	if err != nil {
		return err
	}
	if piece.Set != "" {
		if piece.Name != "" || piece.Rows != nil {
			return errors.New(`"set" brings its own names and shapes, so it takes no "name" or "rows"`)
		}
		return errors.Join(p.AddSet(piece.Set, copies), checkRoom(p))
	}
	cells := 0
	for y, row := range piece.Rows {
		if piece.Rows[y], err = jsonRow("rows", y, row); err != nil {
			return err
		}
		if cells += strings.Count(piece.Rows[y], "#"); cells > pack.MaxPieceCells {
			return errPieceTooLarge
		}
	}
	outline, err := shape.Parse(strings.Join(piece.Rows, "/"))
	if err != nil {
		return err
	}
	return addPiece(p, pack.Piece{Name: piece.Name, Shape: outline, Copies: copies})
}

func jsonCopies(count any) (pack.Copies, error) {
	whole := func(value any) (int, bool) {
		n, ok := value.(float64)
		return int(n), ok && n == math.Trunc(n) && math.Abs(n) <= pack.MaxCopies
	}
	if n, ok := whole(count); ok {
		return pack.Exactly(n), nil
	}
	switch count {
	case nil:
		return pack.Exactly(1), nil
	case "any":
		return pack.AtLeast(0), nil
	}
	if ends, ok := count.([]any); ok && len(ends) == 2 {
		least, hasLeast := whole(ends[0])
		most, hasMost := whole(ends[1])
		if hasLeast && hasMost {
			return pack.Between(least, most), nil
		}
		if hasLeast && ends[1] == "any" {
			return pack.AtLeast(least), nil
		}
	}
	shown, _ := json.Marshal(count) // it came from JSON
	return pack.Copies{}, fmt.Errorf(`"count" is %.40s; use a whole number up to %d, [min,max] or "any"`, shown, pack.MaxCopies)
}

// WriteJSON writes a puzzle as one line of JSON.
func WriteJSON(w io.Writer, p *pack.Puzzle) error {
	if err := p.Validate(); err != nil {
		return err
	}
	file := jsonPuzzle{Board: strings.Fields(p.Board.String()), Flip: new(!p.OneSided)}
	for i, piece := range p.Pieces {
		file.Pieces = append(file.Pieces, jsonPiece{Name: p.Name(i), Rows: piece.Shape.Rows(), Count: jsonCount(piece.Copies)})
	}
	for _, placed := range p.Placed {
		cells := make([]jsonCell, len(placed.Cells))
		for i, c := range placed.Cells {
			cells[i] = jsonCell(c)
		}
		file.Placed = append(file.Placed, jsonPlacement{Piece: placed.Piece, Cells: cells})
	}
	return json.NewEncoder(w).Encode(file)
}

func jsonCount(copies pack.Copies) any {
	switch most, limited := copies.Max(); {
	case !limited && copies.Min() == 0:
		return "any"
	case !limited:
		return []any{copies.Min(), "any"}
	case most > copies.Min():
		return []int{copies.Min(), most}
	default:
		return most
	}
}
