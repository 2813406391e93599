// Package coach reviews a recorded game of Minesweeper. It gives the figures
// that players compare, and grades each move by what the player could know.
//
// A guess is a move, other than the first, that opens a cell not proved safe.
// It is needless if some cell was, and otherwise forced. Flags are never taken
// as proof.
package coach

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

// maxWork bounds a game's cells times its moves, to which a review's time is at
// worst in proportion.
const maxWork = 1 << 30

// Options adjust [Grade]. The zero value gives a full review.
type Options struct {
	// SkipBest leaves out the best guess beside each forced one, which can take
	// longer than all the rest.
	SkipBest bool
}

// A Review is a game with its figures, and the moments to learn from.
type Review struct {
	Replay *replay.Replay
	*Figures
	Moments []Moment // in order of play
	Luck    Luck
}

// A Kind is a kind of moment.
type Kind string

// The kinds.
const (
	NeedlessGuess Kind = "needless-guess"
	ForcedGuess   Kind = "forced-guess"
	// UngradedGuess is a move in a position that was too hard to work out.
	UngradedGuess Kind = "ungraded-guess"
	WrongFlag     Kind = "wrong-flag"
	Pause         Kind = "pause"
)

// A Moment is a move to learn from. A pause belongs to the move that ended it.
type Moment struct {
	Kind   Kind
	Number int // of the move, from 1; see [replay.Replay.Moves]
	replay.Event

	// Opened are the cells that a guess opened and that were not proved safe.
	Opened []image.Point
	// Trusted are the flags that a chord relied on, and that were not proved mines.
	Trusted []image.Point
	// Risk is the chance of a mine in any opened cell, or under a wrong flag. It is
	// nil for a pause, and if it is not known.
	Risk *float64
	// Fatal means that the move lost the game.
	Fatal bool
	// Wait is the length of a pause.
	Wait time.Duration

	// Instead is the safe cell with its reasons, or else the best guess. It is nil
	// if there is nothing to offer.
	Instead *solve.Suggestion
	// Deduction is the hardest kind of reasoning that Instead needs; 0 for none.
	Deduction mines.Reasoning

	// Cost ranks the moments, as a share of the game. For a guess it is the risk
	// that could have been avoided, and for the others the share of the time lost.
	Cost float64
	// Text is the lesson in English. Its wording may change.
	Text string
}

// IsGuess reports whether the moment is a guess that could be graded.
func (m Moment) IsGuess() bool { return m.Kind == NeedlessGuess || m.Kind == ForcedGuess }

// Grade reviews a game, whether it is won, lost or unfinished. Its cells times its
// moves may be at most 2^30. If the context ends, the error is the context's.
func Grade(ctx context.Context, r *replay.Replay, opts Options) (*Review, error) {
	figures, err := Measure(ctx, r)
	if err != nil {
		return nil, err
	}
	size := r.Board.Size()
	cells := size.X * size.Y
	if int64(cells)*int64(len(figures.Moves)) > maxWork {
		return nil, fmt.Errorf("the game is too long to review: on %dx%d cells the limit is %d moves, and it has %d",
			size.X, size.Y, maxWork/cells, len(figures.Moves))
	}
	grader, err := newGrader(r, figures, opts)
	if err != nil {
		return nil, err
	}
	if err := grader.gradeAll(ctx); err != nil {
		return nil, err
	}
	review := &Review{Replay: r, Figures: figures, Moments: grader.moments}
	review.Luck = measureLuck(review)
	return review, nil
}

// Costliest returns the indices of up to three moments: the move that lost the
// game, and then those that cost most.
func (r *Review) Costliest() []int {
	const most = 3
	var indices []int
	for i, moment := range r.Moments {
		if moment.Fatal || moment.Cost > 0 {
			indices = append(indices, i)
		}
	}
	rank := func(i int) float64 {
		if r.Moments[i].Fatal {
			return 2 // above any share
		}
		return r.Moments[i].Cost
	}
	slices.SortStableFunc(indices, func(i, j int) int { return cmp.Compare(rank(j), rank(i)) })
	return indices[:min(most, len(indices))]
}

// Ranked returns the indices of all the moments: [Review.Costliest], and then the
// others in order of play.
func (r *Review) Ranked() []int {
	costliest := r.Costliest()
	ranked := slices.Clone(costliest)
	for i := range r.Moments {
		if !slices.Contains(costliest, i) {
			ranked = append(ranked, i)
		}
	}
	return ranked
}

// Count returns how many moments are of a kind.
func (r *Review) Count(kind Kind) int {
	count := 0
	for _, moment := range r.Moments {
		if moment.Kind == kind {
			count++
		}
	}
	return count
}
