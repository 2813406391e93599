// Package session is one game of Minesweeper as a person plays it: its
// settings, its clock, and the file that keeps it between runs.
package session

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/noguess"
	"github.com/gridkit/gridkit/mines/solve"
)

// A Rule says how the board is dealt. Saves store these values.
type Rule string

// The rules.
const (
	Safe    Rule = "safe"     // the first click is no mine
	Opening Rule = "opening"  // it shows 0
	NoGuess Rule = "no-guess" // logic solves the board from there
	Given   Rule = "given"    // the board came from a file
)

// Settings are what a player chooses before a game.
type Settings struct {
	mines.Spec
	Rule       Rule
	Difficulty mines.Reasoning // of a no-guess board; 0 for the default
	Seed       uint64
}

// Deal lays out the board for a first click. Under [NoGuess] it can take a while.
func (s Settings) Deal(ctx context.Context, start image.Point) (*mines.Board, error) {
	if s.Rule == NoGuess {
		return noguess.Deal(ctx, s.Spec, noguess.Options{Seed: s.Seed, Start: &start, Difficulty: s.Difficulty})
	}
	return mines.Deal(s.Spec, mines.DealOptions{Seed: s.Seed, Start: &start, Opening: s.Rule == Opening})
}

// Next returns the settings of the game after this one.
func (s Settings) Next() Settings {
	if s.Seed++; s.Rule == Given {
		s.Rule = Safe
	}
	return s
}

// sameKind reports whether two settings differ in no more than the seed.
func (s Settings) sameKind(other Settings) bool {
	return s.Size == other.Size && s.Mines == other.Mines && s.Rule == other.Rule && s.Difficulty == other.Difficulty &&
		s.Neighbors.Or(grid.Eight()).Equal(other.Neighbors.Or(grid.Eight()))
}

// A Session is a game and what goes with it.
type Session struct {
	Settings     Settings
	Game         *mines.Game
	Cursor       image.Point
	Elapsed      time.Duration
	Hints, Undos int

	dealt *mines.Board // what the game takes at its first click
}

// New returns a game with no board yet: see [Session.Begin].
func New(settings Settings) (*Session, error) {
	settings.Neighbors = settings.Neighbors.Or(grid.Eight())
	if err := checkSpec(settings.Spec); err != nil {
		return nil, err
	}
	s := &Session{Settings: settings, Cursor: settings.Size.Div(2)}
	var err error
	s.Game, err = mines.NewGame(settings.Spec, func(mines.Spec, image.Point) (*mines.Board, error) {
		if s.dealt == nil {
			return nil, errors.New("a cell is opened before the board is dealt")
		}
		return s.dealt, nil
	})
	return s, err
}

// OnBoard returns a game on a given board.
func OnBoard(board *mines.Board, seed uint64) (*Session, error) {
	if err := checkSpec(board.Spec()); err != nil {
		return nil, err
	}
	game, err := mines.Play(board)
	s := &Session{Settings: Settings{Spec: board.Spec(), Rule: Given, Seed: seed}, Game: game, Cursor: board.Size().Div(2)}
	if board.Start != nil {
		s.Cursor = *board.Start
	}
	return s, err
}

func checkSpec(spec mines.Spec) error {
	if err := spec.Validate(); err != nil {
		return err
	}
	if spec.Size.X*spec.Size.Y > solve.MaxCells {
		return fmt.Errorf("size is %dx%d: a game has at most %d cells", spec.Size.X, spec.Size.Y, solve.MaxCells)
	}
	return nil
}

// Begin makes the first click, on a board from [Settings.Deal].
func (s *Session) Begin(board *mines.Board) (mines.Change, error) {
	s.dealt = board
	return s.Game.Open(*board.Start)
}

// Unfinished reports whether the game has begun, and is not over.
func (s *Session) Unfinished() bool {
	return s.Game.Board() != nil && s.Game.State() == mines.Playing && len(s.Game.Moves()) > 0
}
