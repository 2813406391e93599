package minefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/textpos"
)

// maxJSON bounds a file of JSON, which is read whole.
const maxJSON = 256 << 20

// readJSONBoards reads one board from each JSON object.
func readJSONBoards(r io.Reader, visit visitor) error {
	text, err := textio.ReadText(r, maxJSON)
	if err != nil {
		return err
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	for {
		value, err := decoder.ReadValue()
		if err != nil {
			return textio.JSONError(text, ignoreEOF(err))
		}
		board, err := parseJSONBoard(value)
		if err != nil {
			return placeWithin(err, textio.PlaceAt(text, int(decoder.InputOffset())-len(value)))
		}
		if err := visit(board); err != nil {
			return err
		}
	}
}

// placeWithin takes an error in a part of a text, and gives it its place in the
// whole. The part begins at start.
func placeWithin(err error, start textpos.Place) error {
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
	var object struct {
		Mines *int         `json:"mines"`
		Start *image.Point `json:"start"`
	}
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

// PositionRules are the keys that a position in JSON may have beside "grid" and
// "mines". No other format holds them.
type PositionRules struct {
	Neighbors  any  `json:"neighbors,omitzero"` // a name, offsets, or the number 4 or 8
	Wrap       bool `json:"wrap,omitzero"`
	TrustFlags bool `json:"trust_flags,omitzero"` // for the solver; a view does not hold it
}

// Neighborhood returns the position's own, with any offsets of override in place of
// its offsets. It wraps if either does.
func (r PositionRules) Neighborhood(override grid.Neighborhood) (grid.Neighborhood, error) {
	own, err := grid.ParseNeighborhood(fmt.Sprint(cmp.Or[any](r.Neighbors, 8)))
	if err != nil {
		return own, fmt.Errorf(`"neighbors": %w`, err)
	}
	if r.Wrap {
		override = override.Wrapped()
	}
	return override.Or(own), nil
}

// readJSONPosition reads {"grid":[rows],"mines":99}, with any [PositionRules].
func readJSONPosition(r io.Reader, opts PositionOptions) (*mines.View, error) {
	text, err := textio.ReadText(r, maxJSON)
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
	var object struct {
		Mines *int `json:"mines"`
		PositionRules
	}
	if err := textio.ParseJSON(text, &object); err != nil {
		return nil, err
	}
	neighbors, err := object.Neighborhood(opts.Neighbors)
	if err != nil {
		return nil, err
	}
	var position positionBuilder
	if _, err := rows.ReadRectangle(position.addRow); err != nil {
		return nil, err
	}
	return position.view(cmp.Or(opts.Mines, object.Mines), neighbors)
}
