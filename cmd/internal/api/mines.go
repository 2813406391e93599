package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/noguess"
	"github.com/gridkit/gridkit/mines/solve"
)

func minesRoutes() []Route {
	return []Route{
		search("mines/new", dealBoard),
		quick("mines/open", openBoard),
		search("mines/advise", adviseGame),
		quick("mines/neighbors", listNeighbors),
		quick("mines/read", readMinefield),
		search("mines/analyze", analyzePosition),
	}
}

type dealRequest struct {
	topology
	Preset     string     `json:"preset"`
	Width      int        `json:"width"`
	Height     int        `json:"height"`
	Mines      int        `json:"mines"`
	Seed       *uint64    `json:"seed,string"`
	Start      *wire.Cell `json:"start"`
	Opening    bool       `json:"opening"`
	NoGuess    bool       `json:"no_guess"`
	Difficulty string     `json:"difficulty"`
}

func (r dealRequest) spec() (spec mines.Spec, err error) {
	spec = mines.Spec{Size: image.Pt(r.Width, r.Height), Mines: r.Mines}
	if r.Preset != "" && spec.Size != (image.Point{}) {
		return spec, errors.New(`give "preset", or "width" and "height", not both`)
	}
	if r.Preset != "" {
		spec, err = mines.ParsePreset(r.Preset)
	}
	spec.Mines, spec.Neighbors = cmp.Or(r.Mines, spec.Mines), r.neighborhood()
	return spec, cmp.Or(err, checkSides("the board", spec.Size), spec.Validate())
}

func dealBoard(ctx context.Context, c call[dealRequest]) (any, error) {
	r := c.request
	spec, err := r.spec()
	if err != nil {
		return nil, err
	}
	opts := noguess.Options{Seed: *cmp.Or(r.Seed, new(rand.Uint64()))}
	if r.Start != nil {
		opts.Start = new(r.Start.Point())
	}
	if r.Difficulty != "" {
		if opts.Difficulty, err = mines.ParseReasoning(r.Difficulty); err != nil {
			return nil, err
		}
	}
	var board *mines.Board
	if r.NoGuess || r.Difficulty != "" {
		board, err = noguess.Deal(ctx, spec, opts)
	} else {
		board, err = mines.Deal(spec, mines.DealOptions{Seed: opts.Seed, Start: opts.Start, Opening: r.Opening})
	}
	if errors.Is(err, noguess.ErrNotFound) {
		return nil, stopped(err.Error())
	} else if err != nil {
		return nil, err
	}
	return wire.NewBoard(board, opts.Seed), nil
}

// A gameRequest is a whole game, since the server remembers none.
type gameRequest struct {
	topology
	Grid  []string `json:"grid"`
	Moves []struct {
		wire.Cell
		Action mines.Action `json:"action"`
	} `json:"moves"`
}

// replay returns the game, and what its last move did.
func (r gameRequest) replay() (game *mines.Game, last mines.Change, err error) {
	if len(r.Moves) > maxMoves {
		return nil, last, tooLarge("the game has %d moves: the server takes at most %d", len(r.Moves), maxMoves)
	}
	if err := checkRows("the board", r.Grid); err != nil {
		return nil, last, err
	}
	board, err := minefile.ParseBoard(r.Grid)
	if err != nil {
		return nil, last, fmt.Errorf("grid: %w", err)
	}
	board.Neighbors = r.neighborhood()
	if game, err = mines.Play(board); err != nil {
		return nil, last, err
	}
	for i, move := range r.Moves {
		if last, err = game.Apply(mines.Move{Action: cmp.Or(move.Action, mines.ActionOpen), At: move.Point()}); err != nil {
			return nil, last, fmt.Errorf("moves[%d]: %w", i, err)
		}
	}
	return game, last, nil
}

func openBoard(_ context.Context, c call[gameRequest]) (any, error) {
	game, last, err := c.request.replay()
	if err != nil {
		return nil, err
	}
	return wire.NewPosition(game, last), nil
}

// adviseGame gives a hint near the last move, or reviews a game that is lost.
func adviseGame(ctx context.Context, c call[gameRequest]) (any, error) {
	game, _, err := c.request.replay()
	if err != nil {
		return nil, err
	}
	if game.State() == mines.Lost {
		review, err := solve.ReviewLoss(ctx, game, solve.Options{})
		if err != nil {
			return nil, err
		}
		return map[string]any{"review": wire.NewReview(review)}, nil
	}
	var near image.Point
	if moves := game.Moves(); len(moves) > 0 {
		near = moves[len(moves)-1].At
	}
	hint, err := solve.Suggest(ctx, game.View(), near, solve.Options{})
	if err != nil {
		return nil, err
	}
	return map[string]any{"hint": wire.NewSuggestion(hint)}, nil
}

type minesCatalog struct {
	MaxSide int `json:"max_side"`
}

func newMinesCatalog() minesCatalog { return minesCatalog{MaxSide: maxSide} }
