package app

import (
	"context"
	"image"
	"time"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/solve"
)

// A MinesTurn is one action on a game, from a front end that keeps the game as a
// document and sends it whole each time.
type MinesTurn struct {
	Game MinesSave
	// Action is open, flag or chord, on the cell At; or undo, hint, odds or retry;
	// or look, which changes nothing but the clock.
	Action string
	At     image.Point
	// Clock is what the front end's stopwatch showed when the player acted. It
	// counts only while the game runs, and never sets the clock back.
	Clock time.Duration
}

// A MinesTurnResult is the game after a turn, and what the turn brought.
type MinesTurnResult struct {
	Game    *MinesGame
	Change  mines.Change // of a click
	Changed bool         // whether the position is another

	Hint    *solve.Suggestion
	Odds    *solve.Analysis
	Loss    *solve.Review  // if the game is lost
	Figures *coach.Figures // if the game is over
}

// MinesPlay takes a turn.
func MinesPlay(ctx context.Context, turn MinesTurn) (*MinesTurnResult, error) {
	game, err := turn.Game.Restore()
	if err != nil {
		return nil, err
	}
	game.Advance(turn.Clock - game.Elapsed())
	result := &MinesTurnResult{Game: game}
	if err := result.act(ctx, turn); err != nil {
		return nil, err
	}
	if result.Game.State() == mines.Playing {
		return result, nil
	}
	if result.Game.State() == mines.Lost {
		result.Loss, err = result.Game.AskLoss()(ctx)
		if err != nil {
			return nil, err
		}
	}
	result.Figures, err = result.Game.AskFigures()(ctx)
	return result, err
}

func (r *MinesTurnResult) act(ctx context.Context, turn MinesTurn) (err error) {
	switch turn.Action {
	case "open", "flag", "chord":
		r.Change, err = r.Game.Click(ctx, mines.Move{Action: mines.Action(turn.Action), At: turn.At})
		r.Changed = !r.Change.Empty()
		r.Game.Cursor = turn.At
	case "undo":
		r.Changed = !r.Game.Undo().Empty()
	case "retry":
		r.Game, err = r.Game.Retry()
		r.Changed = true
	case "hint":
		r.Hint, err = r.Game.AskHint()(ctx)
	case "odds":
		r.Odds, err = r.Game.AskOdds()(ctx)
	case "look":
	default:
		err = textio.Unknown("action", turn.Action, []string{"open", "flag", "chord", "undo", "retry", "hint", "odds", "look"})
	}
	return err
}
