package app

import (
	"context"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// MinesOpen clicks cells of a board in order, or else the board's own start. It
// returns the game, and what the last click did.
func MinesOpen(board *mines.Board, clicks []image.Point) (game *mines.Game, last mines.Change, err error) {
	game, err = mines.Play(board)
	if err != nil {
		return nil, last, err
	}
	if len(clicks) == 0 && board.Start != nil {
		clicks = []image.Point{*board.Start}
	}
	for _, click := range clicks {
		last, err = game.Open(click)
		if err != nil {
			return nil, last, err
		}
	}
	return game, last, nil
}

// MinesApply makes moves that have no times on a board. It returns the game, and
// what the last move did.
func MinesApply(board *mines.Board, moves []mines.Move) (game *mines.Game, last mines.Change, err error) {
	game, err = mines.Play(board)
	if err != nil {
		return nil, last, err
	}
	for i, move := range moves {
		last, err = game.Apply(move)
		if err != nil {
			return nil, last, fmt.Errorf("moves[%d]: %w", i, err)
		}
	}
	return game, last, nil
}

// MinesAdvice has one of its fields set.
type MinesAdvice struct {
	Hint *solve.Suggestion
	Loss *solve.Review
}

// MinesAdvise gives a hint near the last move, or reviews a game that is lost.
func MinesAdvise(ctx context.Context, game *mines.Game) (advice MinesAdvice, err error) {
	if game.State() == mines.Lost {
		advice.Loss, err = solve.ReviewLoss(ctx, game, solve.Options{})
		return advice, err
	}
	var near image.Point
	if moves := game.Moves(); len(moves) > 0 {
		near = moves[len(moves)-1].At
	}
	advice.Hint, err = solve.Suggest(ctx, game.View(), near, solve.Options{})
	return advice, err
}

// MinesAnalyze works out a position. It always says why one is impossible. The
// result's Reasons are nil unless it is asked to explain.
func MinesAnalyze(ctx context.Context, view *mines.View, opts solve.Options, explain bool) (*solve.Explanation, error) {
	if !explain {
		analysis, err := solve.Analyze(ctx, view, opts)
		if err != nil {
			return nil, err
		}
		if analysis.Status != solve.Impossible {
			return &solve.Explanation{Analysis: analysis}, nil
		}
	}
	explanation, err := solve.Explain(ctx, view, opts)
	if err == nil && explain && explanation.Reasons == nil {
		explanation.Reasons = []solve.Reason{}
	}
	return explanation, err
}

// MinesNeighbors returns the cells that each cell's number counts, by row and then column.
func MinesNeighbors(size image.Point, neighbors grid.Neighborhood) ([][][]image.Point, error) {
	spec := mines.Spec{Size: size, Neighbors: neighbors.Or(grid.Eight())}
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	rows := make([][][]image.Point, size.Y)
	for y := range rows {
		for x := range size.X {
			rows[y] = append(rows[y], spec.Neighbors.AppendNeighbors(nil, image.Pt(x, y), size))
		}
	}
	return rows, nil
}
