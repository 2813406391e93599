package minefile

import (
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

func readTextBoards(r io.Reader, layout gridtext.Layout, visit visitor) error {
	reader, err := boardtext.NewReader(r, layout, false)
	if err != nil {
		return err
	}
	for {
		if err := reader.Next(); err != nil {
			return ignoreEOF(err)
		}
		bits, err := reader.Mines()
		if err != nil {
			return err
		}
		if err := visit(&mines.Board{Mines: bits}); err != nil {
			return err
		}
	}
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// ParseBoard returns the board with these rows of '*' and '.', as JSON holds them.
func ParseBoard(rows []string) (*mines.Board, error) { return parseBoard(rows, "*.") }

func parseBoard(rows []string, cells string) (*mines.Board, error) {
	return readMines(func(visit func(gridtext.Row) error) (image.Point, error) { return parseRows(rows, cells, visit) })
}

// readMines returns the board whose rows read passes to its visitor.
func readMines(read func(visit func(gridtext.Row) error) (image.Point, error)) (*mines.Board, error) {
	var builder grid.Builder
	mine := grid.NewCharset(string(boardtext.Mine))
	_, err := read(func(row gridtext.Row) error { return builder.AppendRow(row.Cells, mine) })
	if errors.Is(err, gridtext.ErrNoGrid) {
		err = boardtext.ErrNoBoard
	}
	if err != nil {
		return nil, err
	}
	return &mines.Board{Mines: builder.Bits()}, nil
}

// parseRows reads a rectangle from a list of rows. It refuses the titles and empty
// lines that a file may have, since they would shift every cell's Y.
func parseRows(rows []string, cells string, visit func(gridtext.Row) error) (image.Point, error) {
	reader, err := gridtext.NewReader(strings.NewReader(strings.Join(rows, "\n")), gridtext.Syntax{Cells: cells, OnlyRows: true})
	if err != nil {
		return image.Point{}, err
	}
	size, err := reader.ReadRectangle(visit)
	hasLineEnd := func(row string) bool { return strings.ContainsAny(row, "\r\n") }
	if err == nil && (size.Y != len(rows) || slices.ContainsFunc(rows, hasLineEnd)) {
		err = errors.New("each string of the grid must be exactly one row of cells")
	}
	return size, err
}

// WriteBoard writes a board as rows of '*' and '.'.
func WriteBoard(w io.Writer, board *mines.Board) error {
	if err := board.Validate(); err != nil {
		return err
	}
	size := board.Size()
	line := append(make([]byte, size.X), '\n')
	for y := range size.Y {
		words := board.Mines.Row(y)
		for x := range uint(size.X) {
			line[x] = ".*"[words[x/64]>>(x%64)&1]
		}
		if _, err := w.Write(line); err != nil {
			return err
		}
	}
	return nil
}

// WriteBoards writes boards in the form of UVa 10189: a "ROWS COLUMNS" line
// above each, and "0 0" after the last. It stops at the first error.
func WriteBoards(w io.Writer, boards iter.Seq2[*mines.Board, error]) error {
	for board, err := range boards {
		if err == nil {
			err = writeWithHeader(w, board)
		}
		if err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, "0 0\n")
	return err
}

func writeWithHeader(w io.Writer, board *mines.Board) error {
	if err := board.Validate(); err != nil {
		return err
	}
	if _, err := fmt.Fprintln(w, board.Size().Y, board.Size().X); err != nil {
		return err
	}
	return WriteBoard(w, board)
}
