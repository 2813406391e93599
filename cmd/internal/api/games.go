package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines/replay"
)

// maxTurns limits one request, since the answer to each turn holds the whole game.
const maxTurns = 20

// A playRequest is a saved game, and what the player has done since.
type playRequest struct {
	Game  app.MinesSave `json:"game"`
	Turns []struct {
		wire.Cell
		Action       string `json:"action"`
		Milliseconds int64  `json:"milliseconds"`
	} `json:"turns"`
}

func checkSave(save app.MinesSave) error {
	return cmp.Or(
		checkSides("the board", image.Pt(save.Width, save.Height)),
		checkRows("the board", save.Board),
		checkMoves(len(save.Events)+len(save.Moves)),
	)
}

func playTurns(ctx context.Context, c call[playRequest]) (any, error) {
	game := c.request.Game
	if err := checkSave(game); err != nil {
		return nil, err
	}
	if len(c.request.Turns) > maxTurns {
		return nil, tooLarge("the request has %d turns: the server takes at most %d", len(c.request.Turns), maxTurns)
	}
	turns := []wire.MinesTurn{}
	for _, turn := range c.request.Turns {
		clock := time.Duration(turn.Milliseconds) * time.Millisecond
		result, err := app.MinesPlay(ctx, app.MinesTurn{Game: game, Action: turn.Action, At: turn.Point(), Clock: clock})
		if err != nil {
			return nil, dealFailure(err)
		}
		answer := wire.NewMinesTurn(result)
		turns = append(turns, answer)
		game = answer.Game
	}
	return map[string]any{"turns": turns}, nil
}

// A recordRequest gives a game that has been played, in one of two ways.
type recordRequest struct {
	Game *app.MinesSave `json:"game"`
	File *upload        `json:"file"`
}

func (r recordRequest) replay() (*replay.Replay, error) {
	if (r.Game == nil) == (r.File == nil) {
		return nil, errors.New(`give one of "game" and "file"`)
	}
	if r.File != nil {
		record, err := app.MinesInput{Name: r.File.Path, Reader: r.File.reader()}.Replay()
		if err != nil {
			return nil, err
		}
		return record, cmp.Or(checkSides("the board", record.Board.Size()), checkMoves(len(record.Events)))
	}
	if err := checkSave(*r.Game); err != nil {
		return nil, err
	}
	game, err := r.Game.Restore()
	if err != nil {
		return nil, err
	}
	return game.Replay()
}

type reviewAnswer struct {
	wire.GameReview
	Playback wire.Playback `json:"playback"`
}

func reviewGame(ctx context.Context, c call[recordRequest]) (any, error) {
	record, err := c.request.replay()
	if err != nil {
		return nil, err
	}
	review, err := app.MinesReview(ctx, record)
	if err != nil {
		return nil, err
	}
	return reviewAnswer{GameReview: wire.NewGameReview(review), Playback: wire.NewPlayback(review)}, nil
}

type resumeRequest struct {
	recordRequest
	Move int `json:"move"`
}

// resumeGame returns a saved game that takes up a recorded one before a move.
func resumeGame(_ context.Context, c call[resumeRequest]) (any, error) {
	record, err := c.request.replay()
	if err != nil {
		return nil, err
	}
	game, err := app.MinesGameFrom(record, c.request.Move)
	if err != nil {
		return nil, err
	}
	return map[string]any{"game": game.Save()}, nil
}

type exportRequest struct {
	recordRequest
	Format replay.Format `json:"format"`
}

func exportGame(_ context.Context, c call[exportRequest]) (any, error) {
	record, err := c.request.replay()
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := replay.Write(&file, record, c.request.Format); err != nil {
		return nil, err
	}
	return map[string]any{"file": newUpload("game."+string(c.request.Format), file.Bytes())}, nil
}
