package mines

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

// A HintFormat is a convention for writing hints.
type HintFormat int

const (
	// AutoHints is [UVaHints] if a second board or "0 0" comes within the first
	// megabyte. Otherwise it is [BareHints], and a second board is an error.
	AutoHints HintFormat = iota
	// BareHints is the rows alone, with an empty line between boards.
	BareHints
	// UVaHints puts "Field #1:" and so on above each board, as UVa 10189 asks.
	UVaHints
	// ExercismHints reads one board with blanks for empty cells, and writes
	// blanks for zeros.
	ExercismHints
)

// HintFormats lists the names of the formats, in the order of their values.
func HintFormats() []string { return []string{"auto", "bare", "uva", "exercism"} }

// MarshalText returns the format's name.
func (f HintFormat) MarshalText() ([]byte, error) {
	if f < AutoHints || f > ExercismHints {
		return nil, fmt.Errorf("format is %d: use AutoHints, BareHints, UVaHints or ExercismHints", f)
	}
	return []byte(HintFormats()[f]), nil
}

// UnmarshalText reads a format's name, in any letter case.
func (f *HintFormat) UnmarshalText(text []byte) error {
	index := slices.Index(HintFormats(), strings.ToLower(string(text)))
	if index < 0 {
		return textio.Unknown("format", string(text), HintFormats())
	}
	*f = HintFormat(index)
	return nil
}

// HintOptions says how [WriteHints] counts and writes.
type HintOptions struct {
	Neighbors grid.Neighborhood // the zero value means [grid.Eight]
	Format    HintFormat
	Layout    gridtext.Layout // settles the form of a text that has two readings
}

// WriteHints reads boards as rows of '*' and '.', each with or without a
// "ROWS COLUMNS" line above, and writes them with each '.' replaced by the
// number of mines among its neighbours.
//
// It holds only a window of rows, so a board may be of any height, unless the
// neighbourhood wraps. After an error, some of the hints may have been written.
func WriteHints(w io.Writer, r io.Reader, opts HintOptions) error {
	neighbors := opts.Neighbors.Or(grid.Eight())
	if err := (Spec{Size: image.Pt(2, 2), Neighbors: neighbors}).Validate(); err != nil {
		return err
	}
	if _, err := opts.Format.MarshalText(); err != nil {
		return err
	}
	zero := byte('0')
	if opts.Format == ExercismHints {
		zero = ' '
	}
	boards, err := boardtext.NewReader(r, opts.Layout, opts.Format == ExercismHints)
	if err != nil {
		return err
	}
	out := newHintOutput(w, opts.Format)
	window := newHintWindow(neighbors, zero, out)
	for {
		err := boards.Next()
		if errors.Is(err, io.EOF) {
			return out.finish(boards.Terminated())
		}
		if err != nil {
			return err
		}
		if err := out.beginBoard(boards.Place()); err != nil {
			return err
		}
		if neighbors.Wraps() {
			err = writeWrappedHints(out, boards, neighbors, zero)
		} else {
			err = window.stream(boards)
		}
		if err != nil {
			return err
		}
	}
}

// writeWrappedHints holds the whole board, since the first row's hints depend
// on the last.
func writeWrappedHints(out *hintOutput, boards *boardtext.Reader, neighbors grid.Neighborhood, zero byte) error {
	mines, err := boards.Mines()
	if err != nil {
		return err
	}
	size := mines.Size()
	if err := neighbors.Check(size); err != nil {
		return boards.Place().Errorf("%w", err)
	}
	const mine = maxHint + 1
	characters := [256]byte{zero, '1', '2', '3', '4', '5', '6', '7', '8', '9', mine: boardtext.Mine}
	counts := grid.Counts(mines, neighbors)
	for p := range mines.All() {
		counts.Row(p.Y)[p.X] = mine
	}
	for y := range size.Y {
		row := out.room(size.X)
		for x, count := range counts.Row(y) {
			row[x] = characters[count]
		}
		if err := out.endRow(size.X); err != nil {
			return err
		}
	}
	return nil
}
