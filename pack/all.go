package pack

import (
	"context"
	"iter"
	"math/big"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/race"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// All calls visit with each solution, always in the same order, and on the
// caller's goroutine. It holds only a few at a time. If visit returns false, All
// returns at once, with the status Stopped and no error.
func All(ctx context.Context, puzzle *Puzzle, opts Options, visit func([]Placement) bool) (Tally, error) {
	p, reason, err := newPlan(ctx, puzzle, opts)
	if p == nil {
		return withoutSearch(ctx, reason, err)
	}
	return p.tally(ctx, func(ctx context.Context) (*big.Int, bool) {
		if !p.findGuide(ctx) {
			return new(big.Int), ctx.Err() == nil
		}
		found, done := p.stream(ctx, visit)
		return new(big.Int).SetUint64(found), done
	})
}

// findGuide races for a first solution on a large board, so that the stream
// starts soon. It returns false if there is none or ctx ends.
func (p *plan) findGuide(ctx context.Context) bool {
	const largestUnguided = 256
	if p.Cells <= largestUnguided || p.enumerator != nil || !p.task.Exact() || p.colors.painted || p.opts.Shards > 1 {
		return true
	}
	tiles, standing := race.Run(ctx, p.task, p.opts.race(false, func(race.Standing, func() []tiling.Tile) {}))
	if standing.Covered < p.Cells {
		return false
	}
	found := p.OptionsOf(tiles)
	p.guide = found
	p.jobs = []cover.Job{{Group: p.group}}
	// Of solutions that are symmetric, only the least is listed. Those near a least
	// one share its first pieces, so they too are mostly the least, and not dropped.
	for _, s := range p.group {
		if turned := p.Images(found, s); slices.Compare(turned, p.guide) < 0 {
			p.guide = turned
		}
	}
	return true
}

// A delivery is a job and the channel for its solutions.
type delivery struct {
	job       cover.Job
	solutions chan []Placement
}

// stream runs jobs on all threads, and passes on their solutions job by job. A
// thread that is ahead waits once its job's channel is full.
func (p *plan) stream(ctx context.Context, visit func([]Placement) bool) (found uint64, done bool) {
	const jobsAhead, cellsAhead = 4, 1 << 16
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	jobs := p.ownJobs()
	threads := min(p.opts.Threads, len(jobs))
	queue := make(chan delivery, jobsAhead*threads)
	defer close(queue)
	for range threads {
		workers.Go(func() { p.deliver(ctx, queue, p.opts.Memory/int64(threads)) })
	}
	var started []delivery
	for i := range jobs {
		for len(started) < cap(queue) && i+len(started) < len(jobs) {
			next := delivery{jobs[i+len(started)], make(chan []Placement, 1+cellsAhead/(p.Cells+1))}
			started = append(started, next)
			queue <- next
		}
		for solution := range started[0].solutions {
			if ctx.Err() != nil {
				return found, false
			}
			found++
			if !visit(solution) {
				return found, false
			}
		}
		started = started[1:]
		if ctx.Err() != nil {
			return found, false
		}
		p.opts.Progress(Progress{Done: float64(i+1) / float64(len(jobs)), Solutions: found})
	}
	return found, true
}

// deliver is one thread of a stream.
func (p *plan) deliver(ctx context.Context, queue <-chan delivery, memory int64) {
	search := p.newLister(memory)
	for d := range queue {
		send := func(solution []cover.Option) bool {
			select {
			case d.solutions <- p.placements(p.task, p.Tiles(solution)):
				return true
			case <-ctx.Done():
				return false
			}
		}
		search.Each(ctx, d.job.Options, func(solution []cover.Option) bool {
			more := !p.wanted(d.job, solution) || send(solution)
			for _, s := range p.copies(d.job) {
				more = more && send(p.Images(solution, s))
			}
			return more && ctx.Err() == nil
		})
		close(d.solutions)
	}
}

// Solutions is [All] as a sequence. An error, which may be that of ctx, comes
// last. A puzzle with no solution yields nothing.
func Solutions(ctx context.Context, puzzle *Puzzle, opts Options) iter.Seq2[[]Placement, error] {
	return func(yield func([]Placement, error) bool) {
		more := true
		_, err := All(ctx, puzzle, opts, func(solution []Placement) bool {
			more = yield(solution, nil)
			return more
		})
		if err != nil && more {
			yield(nil, err)
		}
	}
}
