package minefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/textpos"
)

// This file reads what gridkit's own commands print: JSON, and boards with their hints.

// maxWholeFile bounds the formats that are read whole.
const maxWholeFile = 256 << 20

// A gridObject is what stands beside the "grid" of a board or a position in JSON.
type gridObject struct {
	Mines *int         `json:"mines"`
	Start *image.Point `json:"start"`
}

// boardCells are those of a board that may show its hints.
const boardCells = "*.0123456789"

// jsonBoards reads one board from each JSON object.
func jsonBoards(r io.Reader) series {
	return func(yield func(*mines.Board, error) bool) {
		text, err := textio.ReadText(r, maxWholeFile)
		if err != nil {
			yield(nil, err)
			return
		}
		decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
		for {
			value, err := decoder.ReadValue()
			if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				yield(nil, textio.JSONError(text, err))
				return
			}
			board, err := parseJSONBoard(value)
			if err != nil {
				err = moved(err, textio.PlaceAt(text, int(decoder.InputOffset())-len(value)))
			}
			if !yield(board, err) || err != nil {
				return
			}
		}
	}
}

// moved places an error within a part of a text that begins at start.
func moved(err error, start textpos.Place) error {
	at, placed := errors.AsType[*textpos.Error](err)
	if !placed {
		return &textpos.Error{Place: start, Err: err}
	}
	place := textpos.Place{Line: start.Line + at.Line - 1, Column: at.Column}
	if at.Line == 1 && at.Column > 0 {
		place.Column += start.Column - 1
	}
	return &textpos.Error{Place: place, Err: at.Err}
}

func parseJSONBoard(text []byte) (*mines.Board, error) {
	var object gridObject
	if err := textio.ParseJSON(text, &object); err != nil {
		return nil, err
	}
	rows, err := gridtext.NewJSONReader(text, "grid", gridtext.Syntax{Cells: boardCells})
	if err != nil {
		return nil, err
	}
	board, err := readMines(rows.ReadRectangle)
	if err != nil {
		return nil, err
	}
	if count := board.Mines.Count(); object.Mines != nil && *object.Mines != count {
		return nil, fmt.Errorf(`"mines" is %d, but the grid has %d`, *object.Mines, count)
	}
	board.Start = object.Start
	if err := board.Validate(); err != nil {
		return nil, err
	}
	return board, nil
}

// readJSONPosition reads {"grid":[rows],"mines":99}.
func readJSONPosition(r io.Reader, opts PositionOptions) (*mines.View, error) {
	text, err := textio.ReadText(r, maxWholeFile)
	if err != nil {
		return nil, err
	}
	rows, err := gridtext.NewJSONReader(text, "grid", gridtext.Syntax{Cells: positionCells})
	if errors.Is(err, gridtext.ErrSecondGrid) {
		return nil, help.Errorf("there are several lines of JSON: give %v to read them", help.Option("stream"))
	}
	if err != nil {
		return nil, err
	}
	var object gridObject
	if err := textio.ParseJSON(text, &object); err != nil {
		return nil, err
	}
	var position positionBuilder
	if _, err := rows.ReadRectangle(position.addRow); err != nil {
		return nil, err
	}
	return position.view(cmp.Or(opts.Mines, object.Mines), opts.Neighbors)
}

// isNumbered reports whether the lines are boards that show their hints, such as
// "*10". One line of digits alone is more likely a faulty size line.
func isNumbered(lines []string) bool {
	rows, numbered := 0, 0
	for _, line := range lines {
		if line == "" || strings.HasPrefix(line, "Fi") || line == "F" { // "Field #1:", which the head may cut short
			continue
		}
		if strings.Trim(line, "*0123456789") != "" {
			return false
		}
		rows++
		if strings.Trim(line, "*") != "" {
			numbered++
		}
	}
	return numbered > 1 || numbered == 1 && (rows > 1 || strings.Trim(strings.Join(lines, ""), "123456789") != "")
}

// numberedBoards reads boards that show their hints. An empty line or a "Field
// #2:" line stands between two.
func numberedBoards(r io.Reader) series {
	return func(yield func(*mines.Board, error) bool) {
		lines := textio.NewReader(r)
		var rows []string
		for {
			line, err := lines.Line()
			if err != nil && !errors.Is(err, io.EOF) {
				yield(nil, err)
				return
			}
			row := tidy(line)
			if row != "" && !strings.HasPrefix(row, "Field #") {
				rows = append(rows, row)
				continue
			}
			if len(rows) > 0 {
				firstLine := lines.Number() - len(rows)
				if err != nil {
					firstLine++ // no line has followed the rows
				}
				board, err := parseBoard(rows, boardCells)
				if err != nil {
					err = moved(err, textpos.Place{Line: firstLine, Column: 1})
				}
				if !yield(board, err) || err != nil {
					return
				}
			}
			if err != nil {
				return
			}
			rows = rows[:0]
		}
	}
}
