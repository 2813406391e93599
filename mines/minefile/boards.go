package minefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

// A visitor takes each board of a file in turn. Its error ends the reading.
type visitor func(*mines.Board) error

// A boardReader reads the boards of one format.
type boardReader func(io.Reader, visitor) error

// ReadBoards yields each board in r, whatever its format. It ends after an error.
func ReadBoards(r io.Reader) iter.Seq2[*mines.Board, error] {
	return ReadBoardsWith(r, gridtext.Layout{})
}

// ReadBoardsWith is [ReadBoards] with a layout, for text that has two readings.
func ReadBoardsWith(r io.Reader, layout gridtext.Layout) iter.Seq2[*mines.Board, error] {
	return func(yield func(*mines.Board, error) bool) {
		whole, read, err := sniff(r)
		if err != nil {
			yield(nil, err)
			return
		}
		if read == nil {
			read = func(r io.Reader, visit visitor) error { return readTextBoards(r, layout, visit) }
		}
		err = read(whole, func(board *mines.Board) error {
			if !yield(board, nil) {
				return errEnough
			}
			return nil
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}
}

var errEnough = errors.New("the caller wants no more boards")

// ReadBoard returns the one board in r, whatever its format.
func ReadBoard(r io.Reader) (*mines.Board, error) { return OnlyBoard(ReadBoards(r)) }

// OnlyBoard returns the board of a series that must have exactly one.
func OnlyBoard(boards iter.Seq2[*mines.Board, error]) (*mines.Board, error) {
	var only *mines.Board
	for board, err := range boards {
		if err != nil {
			return nil, err
		}
		if only != nil {
			return nil, errors.New("there are several boards, but only one is wanted")
		}
		only = board
	}
	if only == nil {
		return nil, boardtext.ErrNoBoard
	}
	return only, nil
}

// AsText returns the boards in r as text, for a reader that knows no other
// format. If r is text already, it streams through unchanged and unchecked.
func AsText(r io.Reader) (io.Reader, error) {
	whole, read, err := sniff(r)
	if err != nil || read == nil {
		return whole, err
	}
	var text bytes.Buffer
	return &text, read(whole, func(board *mines.Board) error { return writeWithHeader(&text, board) })
}

// sniff returns r from its start, and the reader of its format. That is nil for
// rows of '*' and '.'.
func sniff(r io.Reader) (whole io.Reader, read boardReader, err error) {
	head, whole, err := textio.Peek(r, headLength)
	if err != nil {
		return nil, nil, err
	}
	lines, isText := headLines(head)
	switch {
	case isJSON(lines):
		return whole, readJSONBoards, nil
	case isBoardFile(lines):
		return whole, readRealBoard, nil
	case startsWithTatham(lines):
		return whole, readTathamBoards, nil
	case isNumbered(lines):
		return whole, readNumberedBoards, nil
	case isText && !mayBeMBF(head):
		return whole, nil, nil
	}
	// MBF has no signature, so a file is one if it reads as one.
	data, err := io.ReadAll(io.LimitReader(whole, maxMBF+1))
	if err != nil {
		return nil, nil, err
	}
	board, err := parseMBF(data)
	switch {
	case err == nil:
		return nil, func(_ io.Reader, visit visitor) error { return visit(board) }, nil
	case isText:
		return io.MultiReader(bytes.NewReader(data), whole), nil, nil
	}
	return nil, nil, fmt.Errorf("this is not an MBF board (%w), and %w", err, textio.ErrBinary)
}
