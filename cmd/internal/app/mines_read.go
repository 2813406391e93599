package app

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

// maxPositionFile is room for the largest position, in UTF-16 with separators.
const maxPositionFile = 8 * solve.MaxCells

// ErrNotAGame means that a file is neither a replay nor a saved game.
var ErrNotAGame = fmt.Errorf("%w, nor of a saved game", replay.ErrUnknownFormat)

// A MinesInput is a file of Minesweeper, and what the user says of it.
type MinesInput struct {
	Name   string // only its extension counts, and only if the content is damaged
	Reader io.Reader

	// Neighbors is the board's neighbourhood. The zero value means a saved game's
	// own, and otherwise the usual one.
	Neighbors grid.Neighborhood
	// Layout settles the form of a text that has two readings.
	Layout gridtext.Layout
	// Mines is a position's total, in place of any that its file gives.
	Mines *int
	// Move picks a game's position: the one before that move, counted from 1. With
	// 0, it is the last one in which the player had to choose.
	Move int
}

// A MinesFile is what a file holds. A position has only the last three fields.
type MinesFile struct {
	Board  *mines.Board   // of a board, or of a game that has one
	Replay *replay.Replay // of a replay, or of a saved game that has a board
	Game   *MinesGame     // of a saved game

	Position *mines.View
	HasTotal bool // if not, the position's spec has 0 mines
	Rules    minefile.PositionRules
}

// recorded returns the replay of a game, which a save has only once it has begun.
func (f *MinesFile) recorded() (*replay.Replay, error) {
	if f.Replay == nil {
		return f.Game.Replay()
	}
	return f.Replay, nil
}

// Replay reads a replay or a saved game. Any other file gives [ErrNotAGame].
func (in MinesInput) Replay() (*replay.Replay, error) {
	file, _, err := in.game()
	if err != nil {
		return nil, err
	}
	if file == nil {
		return nil, ErrNotAGame
	}
	return file.recorded()
}

// Boards yields the boards in a file of any format, or the board of a game. It
// ends after an error.
func (in MinesInput) Boards() iter.Seq2[*mines.Board, error] {
	return func(yield func(*mines.Board, error) bool) {
		file, rest, err := in.game()
		if err != nil {
			yield(nil, err)
			return
		}
		if file != nil {
			yield(in.boardOf(file))
			return
		}
		for board, err := range minefile.ReadBoardsWith(rest, in.Layout) {
			if err == nil {
				board.Neighbors = in.Neighbors
			}
			if !yield(board, err) {
				return
			}
		}
	}
}

// Board is [MinesInput.Boards] for a file that must hold exactly one.
func (in MinesInput) Board() (*mines.Board, error) { return minefile.OnlyBoard(in.Boards()) }

func (in MinesInput) boardOf(file *MinesFile) (*mines.Board, error) {
	if _, err := file.recorded(); err != nil {
		return nil, err
	}
	file.Board.Neighbors = in.Neighbors.Or(file.Board.Spec().Neighbors)
	return file.Board, nil
}

// Position reads a position, or takes one from a game.
func (in MinesInput) Position() (*MinesFile, error) {
	file, rest, err := in.game()
	if err != nil {
		return nil, err
	}
	if file != nil {
		view, err := in.positionOf(file)
		return &MinesFile{Position: view, HasTotal: true}, err
	}
	if in.Move != 0 {
		return nil, help.Errorf("%v needs a replay or a saved game, and this is neither", help.Option("move"))
	}
	data, err := textio.ReadAll(rest, maxPositionFile)
	if err != nil {
		return nil, err
	}
	file, err = in.parsePosition(data)
	if errors.Is(err, minefile.ErrNoTotal) {
		return nil, help.Errorf("%w: give %v", err, help.Set("mines", "N"))
	}
	return file, err
}

// parsePosition never returns a nil file.
func (in MinesInput) parsePosition(data []byte) (*MinesFile, error) {
	opts := minefile.PositionOptions{Mines: in.Mines, Neighbors: in.Neighbors, Layout: in.Layout}
	view, err := minefile.ReadPosition(bytes.NewReader(data), opts)
	file := &MinesFile{Position: view, HasTotal: true}
	if text := textio.Head(data).Text(); err == nil && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		_ = textio.ParseJSON(text, &file.Rules) // an array in braces is no JSON, and has none
	}
	return file, err
}

func (in MinesInput) positionOf(file *MinesFile) (*mines.View, error) {
	r, err := file.recorded()
	if err != nil {
		return nil, err
	}
	spec := r.Board.Spec()
	if in.Mines != nil && *in.Mines != spec.Mines {
		return nil, help.Errorf("the game has %d mines: leave out %v", spec.Mines, help.Option("mines"))
	}
	if !in.Neighbors.Or(spec.Neighbors).Equal(spec.Neighbors) {
		return nil, help.Errorf("the game has its own neighbourhood: leave out %v and %v", help.Option("neighbors"), help.Option("wrap"))
	}
	return MinesPositionAt(r, in.Move)
}

// MinesPositionAt returns what the player saw before a move; see [MinesInput.Move].
func MinesPositionAt(r *replay.Replay, move int) (*mines.View, error) {
	moves, err := r.Moves()
	if err != nil {
		return nil, err
	}
	game, err := MinesGameFrom(r, cmp.Or(move, len(moves)+1))
	if err != nil {
		return nil, err
	}
	if move == 0 && game.State() != mines.Playing {
		game.Undo()
	}
	return game.View(), nil
}

// Read reads a file of any kind. Of several boards, it takes the first.
func (in MinesInput) Read() (*MinesFile, error) {
	file, rest, err := in.game()
	if err != nil || file != nil {
		return file, err
	}
	data, err := textio.ReadAll(rest, maxPositionFile)
	if err != nil {
		return nil, err
	}
	boardErr := errors.New("the file has no board")
	in.Reader = bytes.NewReader(data)
	for board, err := range in.Boards() {
		if err == nil {
			return &MinesFile{Board: board}, nil
		}
		boardErr = err
	}

	file, err = in.parsePosition(data)
	if errors.Is(err, minefile.ErrNoTotal) {
		in.Mines = new(0)
		file, err = in.parsePosition(data)
		file.HasTotal = false
	}
	if err == nil {
		return file, nil
	}
	if bytes.ContainsAny(data, "?HU") && !errors.Is(err, textio.ErrBinary) { // covered cells, which no board has
		return nil, err
	}
	return nil, boardErr
}
