package minefile

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

func textBoards(r io.Reader) series {
	return func(yield func(*mines.Board, error) bool) {
		reader := boardtext.NewReader(r)
		for {
			board, err := nextTextBoard(reader)
			if errors.Is(err, io.EOF) || !yield(board, err) || err != nil {
				return
			}
		}
	}
}

func nextTextBoard(reader *boardtext.Reader) (*mines.Board, error) {
	if err := reader.Next(); err != nil {
		return nil, err
	}
	layout, err := reader.Mines()
	if err != nil {
		return nil, err
	}
	return &mines.Board{Mines: layout}, nil
}

// ParseBoard returns the board with these rows of '*' and '.', as JSON holds them.
func ParseBoard(rows []string) (*mines.Board, error) {
	board, err := nextTextBoard(boardtext.NewReader(joinRows(rows)))
	if errors.Is(err, io.EOF) {
		err = boardtext.ErrNoBoard
	}
	if err != nil {
		return nil, err
	}
	if err := checkOneRowEach(rows, board.Size().Y); err != nil {
		return nil, err
	}
	return board, nil
}

func joinRows(rows []string) io.Reader { return strings.NewReader(strings.Join(rows, "\n")) }

// checkOneRowEach refuses the titles, headers and empty lines that a file may
// have: in a list of rows they would shift every cell's Y.
func checkOneRowEach(rows []string, height int) error {
	if height != len(rows) || slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsAny(row, "\r\n") }) {
		return errors.New("each string of the grid must be exactly one row of cells")
	}
	return nil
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
