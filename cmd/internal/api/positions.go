package api

import (
	"context"
	"errors"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

type positionRequest struct {
	topology
	Grid       []string `json:"grid"`
	Mines      *int     `json:"mines"`
	TrustFlags bool     `json:"trust_flags"`
	Explain    bool     `json:"explain"`
	SkipBest   bool     `json:"skip_best"`
}

func analyzePosition(ctx context.Context, c call[positionRequest]) (any, error) {
	r := c.request
	if r.Mines == nil {
		return nil, errors.New(`"mines" is missing: give the number on the whole board`)
	}
	if err := checkRows("the position", r.Grid); err != nil {
		return nil, err
	}
	view, err := minefile.ParsePosition(r.Grid, *r.Mines, r.neighborhood())
	if err != nil {
		return nil, err
	}
	opts := solve.Options{TrustFlags: r.TrustFlags, SkipBest: r.SkipBest}
	explanation, err := app.MinesAnalyze(ctx, view, opts, r.Explain)
	if err != nil {
		return nil, err
	}
	return wire.NewExplanation(view.Size(), explanation), nil
}

type minefieldRequest struct {
	File upload `json:"file"`
}

// A minefield is what a file holds.
type minefield struct {
	Kind  string         `json:"kind"` // board, position, game or replay
	Grid  []string       `json:"grid"`
	Mines *int           `json:"mines"` // null if a position does not say
	Start *wire.Cell     `json:"start,omitempty"`
	Game  *app.MinesSave `json:"game,omitempty"` // of a saved game, or a new one on a board
	minefile.PositionRules
}

// readMinefield reads a board, a position, a saved game or a replay, in any of their formats.
func readMinefield(_ context.Context, c call[minefieldRequest]) (any, error) {
	source := c.request.File
	file, err := app.MinesInput{Name: source.Path, Reader: source.reader()}.Read()
	_, isDamagedReplay := errors.AsType[*replay.Error](err)
	isGame := isDamagedReplay || (err == nil && (file.Game != nil || file.Replay != nil))
	if !isGame && len(source.data()) > maxMinefieldFile {
		return nil, tooLarge("the file is over the server's limit of %d KiB for a minefield", maxMinefieldFile>>10)
	}
	if err != nil {
		return nil, err
	}
	if file.Position != nil {
		return describePosition(file)
	}
	return describeGame(file)
}

func describePosition(file *app.MinesFile) (minefield, error) {
	position := minefield{Kind: "position", Grid: strings.Fields(file.Position.String()), PositionRules: file.Rules}
	if file.HasTotal {
		position.Mines = new(file.Position.Spec().Mines)
	}
	return position, checkSides("the position", file.Position.Size())
}

// describeGame takes a board for a game that has not begun.
func describeGame(file *app.MinesFile) (answer minefield, err error) {
	if file.Board != nil {
		if err := checkSides("the board", file.Board.Size()); err != nil {
			return answer, err
		}
		board := wire.NewBoard(file.Board, 0)
		answer = minefield{Grid: board.Grid, Mines: &board.Mines, Start: board.Start}
	}
	game := file.Game
	switch {
	case game != nil:
		answer.Kind = "game"
	case file.Replay != nil:
		answer.Kind = "replay"
		return answer, nil
	default:
		answer.Kind = "board"
		game, err = app.MinesGameOn(file.Board)
		if err != nil {
			return answer, err
		}
	}
	answer.Game = new(game.Save())
	return answer, checkSave(*answer.Game)
}
