package app

import (
	"context"
	"image"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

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
