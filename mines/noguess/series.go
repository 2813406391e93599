package noguess

import (
	"context"
	"iter"
	"sync"

	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/mines"
)

// Series yields the count boards that [Deal] gives from opts.Index on, in that
// order, making them on opts.Threads threads. It ends after an error.
func Series(ctx context.Context, spec mines.Spec, opts Options, count int) iter.Seq2[*mines.Board, error] {
	return func(yield func(*mines.Board, error) bool) {
		r, err := newRequest(spec, opts)
		if err != nil {
			yield(nil, err)
			return
		}
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		// Board i comes from lane i modulo the number of lanes. Each lane runs ahead
		// by itself, since some boards take many times as long as others, and an
		// ordered worker pool would leave the other threads waiting for those.
		lanes := make([]chan dealt, max(0, min(count, threads.Busy(opts.Threads))))
		for first := range lanes {
			lane := make(chan dealt, min(maxLead, maxCells/r.graph.Len()))
			lanes[first] = lane
			workers.Go(func() {
				defer close(lane)
				g := newGenerator(r)
				for i := first; i < count && ctx.Err() == nil; i += len(lanes) {
					board, err := g.deal(ctx, opts.Index+i)
					select {
					case lane <- dealt{board, err}:
					case <-ctx.Done():
					}
				}
			})
		}
		for i := range count {
			next := <-lanes[i%len(lanes)]
			if err := ctx.Err(); err != nil {
				next = dealt{nil, err}
			}
			if !yield(next.board, next.err) || next.err != nil {
				return
			}
		}
	}
}

// maxLead is how many boards a thread may make ahead of their turn.
const maxLead = 64

type dealt struct {
	board *mines.Board
	err   error
}
