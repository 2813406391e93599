package wire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
	"github.com/gridkit/gridkit/textpos"
)

// maxQuery is room for the largest position, even in rows of one cell.
const maxQuery = 6 << 20

// Query is a line that a bot sends. Other keys are ignored, so that a
// [Position] is one too.
type Query struct {
	ID    json.RawMessage `json:"id"` // any value, which the answer repeats
	Grid  []string        `json:"grid"`
	Mines *int            `json:"mines"`
	minefile.PositionRules
}

// Parse reads a line into q, and returns its position. The options give the
// total if the line does not, and override its neighbourhood.
func (q *Query) Parse(line []byte, opts minefile.PositionOptions) (*mines.View, error) {
	if len(line) > maxQuery {
		return nil, fmt.Errorf("the line is too long: the limit is %d MiB", maxQuery>>20)
	}
	if err := textio.ParseJSON(line, q); err != nil {
		if at, ok := errors.AsType[*textpos.Error](err); ok {
			err = fmt.Errorf("column %d: %w", at.Column, at.Err)
		}
		return nil, err
	}
	total := cmp.Or(q.Mines, opts.Mines)
	switch {
	case q.Grid == nil:
		return nil, errors.New(`"grid" is missing: a line is {"grid":[rows],"mines":99}`)
	case total == nil:
		return nil, errors.New(`"mines" is missing: a line is {"grid":[rows],"mines":99}`)
	}
	neighbors, err := q.Neighborhood(opts.Neighbors)
	if err != nil {
		return nil, err
	}
	view, err := minefile.ParsePosition(q.Grid, *total, neighbors)
	if at, ok := errors.AsType[*textpos.Error](err); ok {
		err = fmt.Errorf(`"grid" at %v: %w`, at.Place, at.Err)
	}
	return view, err
}

// Answer is the line that answers a [Query].
type Answer struct {
	ID json.RawMessage `json:"id,omitempty"`
	Analysis
}

// Refused is the status of a [Refusal].
const Refused solve.Status = "error"

// Refusal is the line that answers a line that cannot be used.
type Refusal struct {
	ID     json.RawMessage `json:"id,omitempty"`
	Status solve.Status    `json:"status"`
	Line   int             `json:"line"`
	Error  string          `json:"error"`
}

// NewRefusal describes the fault of the query on a line, counted from 1.
func NewRefusal(q Query, line int, err error) Refusal {
	return Refusal{ID: q.ID, Status: Refused, Line: line, Error: err.Error()}
}
