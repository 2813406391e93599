package pack

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"sync"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A Tally is the answer of [Count] or [All].
type Tally struct {
	// Status is Impossible only if the whole puzzle is, and not just one shard.
	Status Status
	// Reason says why a puzzle is impossible.
	Reason string
	// Solutions is their number. If the search was stopped, it is only those
	// found so far.
	Solutions *big.Int
}

// Count counts the solutions. Two that differ only by swapping pieces that
// are alike are one.
//
// When pieces repeat, it counts without visiting each solution, so the number
// may be astronomical. Shards then share the number, but not the time.
func Count(ctx context.Context, puzzle *Puzzle, opts Options) (Tally, error) {
	p, reason, err := newPlan(ctx, puzzle, opts)
	if p == nil {
		return withoutSearch(ctx, reason, err)
	}
	if p.enumerator != nil {
		return p.tally(ctx, p.enumerate)
	}
	return p.tally(ctx, p.countByStates)
}

// withoutSearch returns the answer when no plan was made.
func withoutSearch(ctx context.Context, reason string, err error) (Tally, error) {
	switch {
	case err == nil:
		return Tally{Impossible, reason, new(big.Int)}, nil
	case errors.Is(err, ctx.Err()):
		return Tally{Status: Stopped, Solutions: new(big.Int)}, err
	}
	return Tally{}, err
}

func (p *plan) tally(ctx context.Context, count func(context.Context) (*big.Int, bool)) (Tally, error) {
	switch solutions, done := count(ctx); {
	case !done:
		return Tally{Status: Stopped, Solutions: solutions}, ctx.Err()
	case solutions.Sign() == 0 && p.opts.Shards == 1:
		return Tally{Impossible, exhaustive, solutions}, nil
	default:
		return Tally{Status: Solved, Solutions: solutions}, nil
	}
}

// enumerate counts the solutions one by one.
func (p *plan) enumerate(ctx context.Context) (*big.Int, bool) {
	jobs := p.ownJobs()
	// Shuffled, the jobs done so far are a fair sample, and so is the time they took.
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(jobs), func(i, j int) { jobs[i], jobs[j] = jobs[j], jobs[i] })
	queue := make(chan cover.Job, len(jobs))
	for _, job := range jobs {
		queue <- job
	}
	close(queue)
	var (
		workers   sync.WaitGroup
		lock      sync.Mutex
		finished  int
		solutions uint64
	)
	for range min(p.opts.Threads, len(jobs)) {
		workers.Go(func() {
			search := p.enumerator()
			for job := range queue {
				if ctx.Err() != nil {
					return
				}
				found, done := p.countJob(ctx, search, job)
				lock.Lock()
				solutions += found
				if done {
					finished++
					p.opts.Progress(Progress{Done: float64(finished) / float64(len(jobs)), Solutions: solutions})
				}
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	return new(big.Int).SetUint64(solutions), finished == len(jobs)
}

func (p *plan) countJob(ctx context.Context, search enumerator, job cover.Job) (found uint64, done bool) {
	if !p.filters(job) {
		found, done = search.Count(ctx, job.Options)
		return found * uint64(1+len(p.copies(job))), done
	}
	done = search.Each(ctx, job.Options, func(solution []cover.Option) bool {
		if p.wanted(job, solution) {
			found++
		}
		return true
	})
	return found, done
}
