package app

import (
	"context"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// A MinesJob is slow work on a copy of a position. It may run on another
// goroutine while the game goes on.
type MinesJob[T any] func(context.Context) (T, error)

// Start returns the first click that the board names, if that is yet to be made.
func (g *MinesGame) Start() (start image.Point, ok bool) {
	board := g.Board()
	if board == nil || board.Start == nil || g.At(*board.Start).Revealed() {
		return image.Point{}, false
	}
	return *board.Start, true
}

// FreeHint returns the advice on a first click, which counts as no help. It is
// nil if there is none.
func (g *MinesGame) FreeHint() *solve.Suggestion {
	if g.Board() == nil {
		return &solve.Suggestion{Text: "Open any cell: the first click is always safe."}
	}
	start, ok := g.Start()
	if !ok {
		return nil
	}
	text := fmt.Sprintf("Start at %v: this board is made to be opened there.", start)
	return &solve.Suggestion{Cell: &start, Flagged: g.At(start) == mines.Flag, Text: text}
}

// AskHint counts a hint, and returns the job that finds one near the cursor.
func (g *MinesGame) AskHint() MinesJob[*solve.Suggestion] {
	if free := g.FreeHint(); free != nil {
		return func(context.Context) (*solve.Suggestion, error) { return free, nil }
	}
	if g.State() == mines.Playing {
		g.help.Hints++
	}
	view := g.View()
	near := g.Cursor
	return func(ctx context.Context) (*solve.Suggestion, error) {
		return solve.Suggest(ctx, view, near, solve.Options{})
	}
}

// AskOdds notes that the player has seen the odds, and returns the job that
// works them out.
func (g *MinesGame) AskOdds() MinesJob[*solve.Analysis] {
	if g.Running() {
		g.help.Odds = true
	}
	view := g.View()
	return func(ctx context.Context) (*solve.Analysis, error) {
		return solve.Analyze(ctx, view, solve.Options{SkipBest: true})
	}
}

// AskLoss returns the job that tells whether a lost game was bad luck.
func (g *MinesGame) AskLoss() MinesJob[*solve.Review] {
	board := g.Board()
	moves := g.game.Moves()
	return func(ctx context.Context) (*solve.Review, error) {
		game, err := mines.Play(board, moves...)
		if err != nil {
			return nil, err
		}
		return solve.ReviewLoss(ctx, game, solve.Options{})
	}
}
