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

// series is boards one by one, ending after an error.
type series = iter.Seq2[*mines.Board, error]

// ReadBoards yields each board in r, whatever its format. It ends after an error.
func ReadBoards(r io.Reader) iter.Seq2[*mines.Board, error] {
	return ReadBoardsWith(r, gridtext.Layout{})
}

// ReadBoardsWith is [ReadBoards] with a layout, for text that has two readings.
func ReadBoardsWith(r io.Reader, layout gridtext.Layout) iter.Seq2[*mines.Board, error] {
	return func(yield func(*mines.Board, error) bool) {
		text, boards := sniff(r)
		if boards == nil {
			boards = textBoards(text, layout)
		}
		boards(yield)
	}
}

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
	text, boards := sniff(r)
	if boards == nil {
		return text, nil
	}
	var converted bytes.Buffer
	for board, err := range boards {
		if err == nil {
			err = writeWithHeader(&converted, board)
		}
		if err != nil {
			return nil, err
		}
	}
	return &converted, nil
}

// sniff returns the boards in r, or else, if it holds rows of text, a reader of
// the whole of it.
func sniff(r io.Reader) (text io.Reader, boards series) {
	head, source, err := textio.Peek(r, headLength)
	if err != nil {
		return nil, just(nil, err)
	}
	lines, isText := headLines(head)
	switch {
	case isJSON(lines):
		return nil, jsonBoards(source)
	case isBoardFile(lines):
		return nil, just(readRealBoard(source))
	case startsWithTatham(lines):
		return nil, tathamBoards(source)
	case isNumbered(lines):
		return nil, numberedBoards(source)
	}
	if isText && !mayBeMBF(head) {
		return source, nil
	}
	// MBF has no signature, so a file is one if it reads as one.
	data, err := io.ReadAll(io.LimitReader(source, maxMBF+1))
	if err != nil {
		return nil, just(nil, err)
	}
	board, err := parseMBF(data)
	switch {
	case err == nil:
		return nil, just(board, nil)
	case isText:
		return io.MultiReader(bytes.NewReader(data), source), nil
	}
	return nil, just(nil, fmt.Errorf("this is not an MBF board (%w), and %w", err, textio.ErrBinary))
}

func just(board *mines.Board, err error) series {
	return func(yield func(*mines.Board, error) bool) { yield(board, err) }
}
