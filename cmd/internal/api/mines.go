package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/noguess"
)

func minesRoutes() []Route {
	return []Route{
		search("mines/new", dealBoard),
		quick("mines/open", openBoard),
		search("mines/advise", adviseGame),
		quick("mines/neighbors", listNeighbors),
		quick("mines/read", readMinefield),
		search("mines/analyze", analyzePosition),
		search("mines/play", playTurns),
		search("mines/review", reviewGame),
		quick("mines/resume", resumeGame),
		quick("mines/export", exportGame),
	}
}

// A minesCatalog is what the page's menus offer.
type minesCatalog struct {
	MaxSide  int           `json:"max_side"`
	MaxTurns int           `json:"max_turns"`
	Presets  []minesPreset `json:"presets"`
}

type minesPreset struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Mines  int    `json:"mines"`
}

func newMinesCatalog() minesCatalog {
	catalog := minesCatalog{MaxSide: maxSide, MaxTurns: maxTurns}
	for _, name := range mines.PresetNames() {
		spec, _ := mines.ParsePreset(name)
		catalog.Presets = append(catalog.Presets, minesPreset{Name: name, Width: spec.Size.X, Height: spec.Size.Y, Mines: spec.Mines})
	}
	return catalog
}

type dealRequest struct {
	topology
	Preset     string          `json:"preset"`
	Width      int             `json:"width"`
	Height     int             `json:"height"`
	Mines      int             `json:"mines"`
	Seed       *uint64         `json:"seed,string"`
	Start      *wire.Cell      `json:"start"`
	Opening    bool            `json:"opening"`
	NoGuess    bool            `json:"no_guess"`
	Difficulty mines.Reasoning `json:"difficulty"`
}

func (r dealRequest) settings() (app.MinesSettings, error) {
	request := app.MinesRequest{Seed: r.Seed, Opening: r.Opening, NoGuess: r.NoGuess, Difficulty: r.Difficulty}
	request.MinesSpecRequest = app.MinesSpecRequest{Preset: r.Preset, Size: image.Pt(r.Width, r.Height), Neighbors: r.neighborhood()}
	if r.Mines != 0 || r.Preset == "" { // beside a preset, 0 is a total that was left out
		request.Mines = &r.Mines
	}
	if err := checkSides("the board", request.Size); err != nil {
		return app.MinesSettings{}, err
	}
	return request.Settings()
}

func dealBoard(ctx context.Context, c call[dealRequest]) (any, error) {
	settings, err := c.request.settings()
	if err != nil {
		return nil, err
	}
	var start *image.Point
	if c.request.Start != nil {
		start = new(c.request.Start.Point())
	}
	board, err := settings.Deal(ctx, start)
	if err != nil {
		return nil, dealFailure(err)
	}
	return wire.NewBoard(board, settings.Seed), nil
}

// dealFailure tells a search for a board that gave up from a request that is wrong.
func dealFailure(err error) error {
	if errors.Is(err, noguess.ErrNotFound) {
		return stopped(err.Error())
	}
	return err
}

// A gameRequest is a board and moves that have no times.
type gameRequest struct {
	topology
	Grid  []string `json:"grid"`
	Moves []struct {
		wire.Cell
		Action mines.Action `json:"action"`
	} `json:"moves"`
}

// play returns the game, and what its last move did.
func (r gameRequest) play() (game *mines.Game, last mines.Change, err error) {
	if err := cmp.Or(checkMoves(len(r.Moves)), checkRows("the board", r.Grid)); err != nil {
		return nil, last, err
	}
	board, err := minefile.ParseBoard(r.Grid)
	if err != nil {
		return nil, last, fmt.Errorf("grid: %w", err)
	}
	board.Neighbors = r.neighborhood()
	game, err = mines.Play(board)
	if err != nil {
		return nil, last, err
	}
	for i, move := range r.Moves {
		last, err = game.Apply(mines.Move{Action: cmp.Or(move.Action, mines.ActionOpen), At: move.Point()})
		if err != nil {
			return nil, last, fmt.Errorf("moves[%d]: %w", i, err)
		}
	}
	return game, last, nil
}

func checkMoves(count int) error {
	if count > maxMoves {
		return tooLarge("the game has %d moves: the server takes at most %d", count, maxMoves)
	}
	return nil
}

func openBoard(_ context.Context, c call[gameRequest]) (any, error) {
	game, last, err := c.request.play()
	if err != nil {
		return nil, err
	}
	return wire.NewPosition(game, last), nil
}

func adviseGame(ctx context.Context, c call[gameRequest]) (any, error) {
	game, _, err := c.request.play()
	if err != nil {
		return nil, err
	}
	advice, err := app.MinesAdvise(ctx, game)
	if err != nil {
		return nil, err
	}
	if advice.Loss != nil {
		return map[string]any{"review": wire.NewReview(advice.Loss)}, nil
	}
	return map[string]any{"hint": wire.NewSuggestion(advice.Hint)}, nil
}
