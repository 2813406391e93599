package pack

import (
	"context"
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
	case ctx.Err() != nil:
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
	var (
		lock            sync.Mutex
		taken, finished int
		solutions       uint64
	)
	// trade hands in a job's result and takes the next job.
	trade := func(found uint64, done bool) (cover.Job, bool) {
		lock.Lock()
		defer lock.Unlock()
		solutions += found
		if done {
			finished++
			p.opts.Progress(Progress{Done: float64(finished) / float64(len(jobs)), Solutions: solutions})
		}
		if taken == len(jobs) || ctx.Err() != nil {
			return cover.Job{}, false
		}
		taken++
		return jobs[taken-1], true
	}
	var workers sync.WaitGroup
	for range min(p.opts.Threads, len(jobs)) {
		workers.Go(func() {
			search := p.enumerator()
			for job, more := trade(0, false); more; {
				job, more = trade(p.countJob(ctx, search, job))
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
