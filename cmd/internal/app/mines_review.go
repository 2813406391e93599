package app

import (
	"context"
	"io"
	"iter"

	"github.com/destel/rill"

	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/replay"
)

// MinesReview grades every move of a game.
func MinesReview(ctx context.Context, r *replay.Replay) (*coach.Review, error) {
	return coach.Grade(ctx, r, coach.Options{})
}

// AskFigures returns the job that measures the game so far.
func (g *MinesGame) AskFigures() MinesJob[*coach.Figures] { return onReplay(g, coach.Measure) }

// AskReview returns the job that reviews the game so far.
func (g *MinesGame) AskReview() MinesJob[*coach.Review] { return onReplay(g, MinesReview) }

func onReplay[T any](g *MinesGame, work func(context.Context, *replay.Replay) (*T, error)) MinesJob[*T] {
	r, err := g.Replay()
	return func(ctx context.Context) (*T, error) {
		if err != nil {
			return nil, err
		}
		return work(ctx, r)
	}
}

// A MinesSource is a file that may hold a game.
type MinesSource struct {
	Name string
	Open func() (io.ReadCloser, error)
	// Found means that the user named only its folder, so it may well be no game.
	Found bool
}

// A MinesReviewed is a file's review, or why it has none.
type MinesReviewed struct {
	MinesSource
	Review *coach.Review
	Err    error
}

// MinesReviewAll reviews games on so many threads, 0 for all, and yields them in
// their order. It holds only a few at a time, however many there are.
func MinesReviewAll(ctx context.Context, sources iter.Seq[MinesSource], opts coach.Options, threadCount int) iter.Seq[MinesReviewed] {
	return func(yield func(MinesReviewed) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		untilStopped := func(send func(MinesSource) bool) {
			for source := range sources {
				if ctx.Err() != nil || !send(source) {
					return
				}
			}
		}
		results := rill.OrderedMap(rill.FromSeq(untilStopped, nil), threads.Busy(threadCount), func(source MinesSource) (MinesReviewed, error) {
			review, err := reviewSource(ctx, source, opts)
			return MinesReviewed{MinesSource: source, Review: review, Err: err}, nil
		})
		for result := range rill.ToSeq2(results) {
			if ctx.Err() != nil || !yield(result) {
				return
			}
		}
	}
}

func reviewSource(ctx context.Context, source MinesSource, opts coach.Options) (*coach.Review, error) {
	file, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read from
	r, err := MinesInput{Name: source.Name, Reader: file}.Replay()
	if err != nil {
		return nil, err
	}
	return coach.Grade(ctx, r, opts)
}
