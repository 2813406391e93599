package app

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

// A MinesGame is one game as a person plays it. For every front end it is the one
// owner of the deal, the clicks, undo, the clock and the count of hints.
//
// It reads no clock itself: the front end reports the time that passes. It is not
// safe for concurrent use, but the slow jobs can run on copies: see
// [MinesGame.Begin], [MinesGame.AskHint] and [MinesGame.Replay].
type MinesGame struct {
	Settings MinesSettings
	Cursor   image.Point

	game  *mines.Game
	dealt *mines.Board // what the game takes at its first click

	events  []replay.Event // with the clicks that did nothing, and without those undone
	moves   []int          // the indices of the events that did something
	untimed bool           // some events come from a save that kept no times
	elapsed time.Duration

	help  MinesHelp
	retry bool // the player has seen this board before
}

// MinesHelp is the help that a player has had.
type MinesHelp struct {
	Hints int  `json:"hints"`
	Undos int  `json:"undos"`
	Odds  bool `json:"odds,omitzero"`
}

// NewMinesGame returns a game whose board is dealt at the first click.
func NewMinesGame(settings MinesSettings) (*MinesGame, error) {
	settings.Neighbors = settings.Neighbors.Or(grid.Eight())
	if err := checkGameSpec(settings.Spec); err != nil {
		return nil, err
	}
	g := &MinesGame{Settings: settings, Cursor: settings.Size.Div(2)}
	game, err := mines.NewGame(settings.Spec, func(mines.Spec, image.Point) (*mines.Board, error) {
		if g.dealt == nil {
			return nil, errors.New("a cell is opened before the board is dealt")
		}
		return g.dealt, nil
	})
	if err != nil {
		return nil, err
	}
	g.game = game
	return g, nil
}

// MinesGameOn returns a game on a given board.
func MinesGameOn(board *mines.Board) (*MinesGame, error) {
	if err := checkGameSpec(board.Spec()); err != nil {
		return nil, err
	}
	game, err := mines.Play(board)
	if err != nil {
		return nil, err
	}
	settings := MinesSettings{Spec: board.Spec(), Rule: MinesGiven, Seed: rand.Uint64()}
	g := &MinesGame{Settings: settings, Cursor: board.Size().Div(2), game: game}
	if board.Start != nil {
		g.Cursor = *board.Start
	}
	return g, nil
}

// MinesGameFrom returns a game that takes up a replay just before one of its
// moves, counted from 1. One more than the last gives the final position. The moves
// that it leaves out count as one undo.
func MinesGameFrom(r *replay.Replay, move int) (*MinesGame, error) {
	moves, err := r.Moves()
	if err != nil {
		return nil, err
	}
	if move < 1 || move > len(moves)+1 {
		return nil, fmt.Errorf("there is no move %d: the game has %s, so use 1 to %d", move, textio.Count(len(moves), "move"), len(moves)+1)
	}
	g, err := MinesGameOn(boardWithStart(r))
	if err != nil {
		return nil, err
	}
	g.retry = true
	g.untimed = r.Untimed && move > 1
	for _, event := range moves[:move-1] {
		g.elapsed = event.Time
		g.Cursor = event.At
		if _, err := g.apply(event); err != nil {
			return nil, err
		}
	}
	if move > 1 {
		g.help.Undos = 1
	}
	return g, nil
}

func checkGameSpec(spec mines.Spec) error {
	if err := spec.Validate(); err != nil {
		return err
	}
	if spec.Size.X*spec.Size.Y > solve.MaxCells {
		return fmt.Errorf("size is %dx%d: a game has at most %d cells", spec.Size.X, spec.Size.Y, solve.MaxCells)
	}
	return nil
}

// boardWithStart returns a copy of a replay's board. If that has no start, the copy
// starts at the first cell that was opened, provided that this is safe.
func boardWithStart(r *replay.Replay) *mines.Board {
	board := *r.Board
	first, begun := r.FirstOpen()
	if board.Start == nil && begun && !board.Mines.At(first.At) {
		board.Start = &first.At
	}
	return &board
}

// Retry returns a new game on the same board.
func (g *MinesGame) Retry() (*MinesGame, error) {
	r, err := g.Replay()
	if err != nil {
		return nil, err
	}
	again, err := MinesGameOn(boardWithStart(r))
	if err != nil {
		return nil, err
	}
	again.Settings = g.Settings
	again.retry = true
	return again, nil
}

// Board returns where the mines are, or nil if they are not yet dealt.
func (g *MinesGame) Board() *mines.Board { return g.game.Board() }

// View returns a copy of what the player sees.
func (g *MinesGame) View() *mines.View { return g.game.View() }

// At returns what the player sees at p.
func (g *MinesGame) At(p image.Point) mines.Cell { return g.game.At(p) }

// State returns whether the game is being played, won or lost.
func (g *MinesGame) State() mines.State { return g.game.State() }

// Position returns the game under the rules alone, for drawing. A move that is
// made on it goes unrecorded, so make none.
func (g *MinesGame) Position() *mines.Game { return g.game }

// Help returns the help that the player has had.
func (g *MinesGame) Help() MinesHelp { return g.help }

// Elapsed returns what the clock shows.
func (g *MinesGame) Elapsed() time.Duration { return g.elapsed.Truncate(time.Millisecond) }

// Running reports whether the game has begun and is not over, so that its clock runs.
func (g *MinesGame) Running() bool {
	opened := func(i int) bool { return g.events[i].Action != mines.ActionFlag }
	return g.State() == mines.Playing && slices.ContainsFunc(g.moves, opened)
}

// Advance adds time to the clock, if that runs. It never goes back.
func (g *MinesGame) Advance(passed time.Duration) {
	if passed > 0 && g.Running() {
		g.elapsed = min(g.elapsed+min(passed, longestGame), longestGame)
	}
}

// NeedsDeal reports whether a click is the one that deals the board.
func (g *MinesGame) NeedsDeal(move mines.Move) bool {
	onBoard := move.At.In(image.Rectangle{Max: g.Settings.Size})
	return g.Board() == nil && move.Action == mines.ActionOpen && onBoard && g.At(move.At) == mines.Covered
}

// Click makes a move at the clock's time, and deals the board if it is the first.
// A click that does nothing gives an empty change, but counts among the clicks.
func (g *MinesGame) Click(ctx context.Context, move mines.Move) (mines.Change, error) {
	if !g.NeedsDeal(move) {
		return g.apply(replay.Event{Time: g.Elapsed(), Move: move})
	}
	board, err := g.Settings.Deal(ctx, &move.At)
	if err != nil {
		return mines.Change{}, err
	}
	return g.Begin(board)
}

// Begin makes the first click, for a front end that has called
// [MinesSettings.Deal] itself so as not to wait for it.
func (g *MinesGame) Begin(board *mines.Board) (mines.Change, error) {
	g.dealt = board
	return g.apply(replay.Event{Time: g.Elapsed(), Move: mines.Move{Action: mines.ActionOpen, At: *board.Start}})
}

// apply makes a click and records it. One that does nothing is kept only while the
// clock runs.
func (g *MinesGame) apply(event replay.Event) (mines.Change, error) {
	change, err := g.game.Apply(event.Move)
	if err != nil {
		return change, err
	}
	if !change.Empty() {
		g.moves = append(g.moves, len(g.events))
	}
	if !change.Empty() || g.Running() {
		g.events = append(g.events, event)
	}
	return change, nil
}

// Undo takes back the last move, and returns what that had done. The clock keeps
// its time, and runs on if the move had ended the game. Taking back a flag is no
// help, and is not counted.
func (g *MinesGame) Undo() mines.Change {
	change := g.game.Undo()
	if change.Empty() {
		return change
	}
	last := len(g.moves) - 1
	g.events = g.events[:g.moves[last]]
	g.moves = g.moves[:last]
	if len(change.Toggled) == 0 {
		g.help.Undos++
	}
	if !g.Running() {
		// The clock starts again with the first click.
		g.elapsed = 0
		for i := range g.events {
			g.events[i].Time = 0
		}
	}
	return change
}

// Replay returns a record of the game so far, which later moves leave alone.
func (g *MinesGame) Replay() (*replay.Replay, error) {
	if g.Board() == nil {
		return nil, errors.New("the game has not begun: its board is dealt at the first click")
	}
	r := &replay.Replay{Program: "gridkit", Board: g.Board(), Events: slices.Clone(g.events), Duration: g.Elapsed(), Untimed: g.untimed}
	switch {
	case g.help != MinesHelp{}:
		r.Mode = replay.Assisted
	case g.retry:
		r.Mode = replay.Known
	}
	return r, nil
}

// Ranked reports whether the game's time can be a best time: it is won, with no
// hint, odds or undo.
func (g *MinesGame) Ranked() bool { return g.State() == mines.Won && g.help == MinesHelp{} }

// FixedBoard reports whether the board was given or is played again, and so was
// not dealt for this game.
func (g *MinesGame) FixedBoard() bool { return g.Settings.Rule == MinesGiven || g.retry }

// Kind names the games whose times compare with this one's. A fixed board can be
// learnt by heart, so it is a kind of its own.
func (g *MinesGame) Kind() string {
	if !g.FixedBoard() {
		return g.Settings.Kind()
	}
	digest := sha256.Sum256([]byte(g.Board().String()))
	return fmt.Sprintf("%s %x", MinesSettings{Spec: g.Settings.Spec, Rule: MinesGiven}.Kind(), digest[:8])
}
