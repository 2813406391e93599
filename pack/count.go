package pack

import (
	"context"
	"math/big"
	"sync"

	"github.com/gridkit/gridkit/pack/internal/bitboard"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/sweep"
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

// Count counts the solutions. Two that differ only by swapping pieces of the
// same shape are one.
//
// When pieces repeat, it counts without visiting each solution, so the number
// may be astronomical. Shards then share the number, but not the time.
func Count(ctx context.Context, puzzle *Puzzle, opts Options) (Tally, error) {
	p, reason, err := newPlan(ctx, puzzle, opts)
	if p == nil {
		return withoutSearch(ctx, reason, err)
	}
	switch {
	case p.tables != nil:
		return p.tally(ctx, p.enumerate)
	case len(p.group) > 0:
		return p.tally(ctx, p.burnside)
	}
	return p.tally(ctx, func(ctx context.Context) (*big.Int, bool) { return p.sweep(ctx, p.Problem, p.ownJobs(), 0, 1) })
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
	var (
		lock            sync.Mutex
		taken, finished int
		solutions       uint64
	)
	// trade hands in a job's result and takes the next job.
	trade := func(found uint64, done bool) (cover.Job, bool) {
		lock.Lock()
		defer lock.Unlock()
		if solutions += found; done {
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
			search := p.tables.NewSearch()
			for job, more := trade(0, false); more; {
				job, more = trade(p.countJob(ctx, search, job))
			}
		})
	}
	workers.Wait()
	return new(big.Int).SetUint64(solutions), finished == len(jobs)
}

func (p *plan) countJob(ctx context.Context, search *bitboard.Search, job cover.Job) (found uint64, done bool) {
	if !p.opts.Distinct || len(job.Group) == 0 {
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

// sweep counts the solutions of some jobs, which is the given stretch of the
// progress bar.
func (p *plan) sweep(ctx context.Context, problem *cover.Problem, jobs []cover.Job, from, to float64) (*big.Int, bool) {
	return sweep.Count(ctx, problem, jobs, sweep.Options{
		Threads:  p.opts.Threads,
		Memory:   p.opts.Memory,
		Progress: func(done float64) { p.opts.Progress(Progress{Done: from + done*(to-from)}) },
	})
}

// burnside counts distinct solutions by Burnside's lemma: they number the mean,
// over the symmetries, of the solutions that each leaves unchanged.
//
// A shard's part of that sum need not divide evenly. So the remainder of the
// shards before it carries over, and the last shard takes the symmetric
// solutions.
func (p *plan) burnside(ctx context.Context) (*big.Int, bool) {
	const main = 0.9 // of the progress bar; folded problems are much smaller
	order, middle := big.NewInt(int64(p.group.Order())), main*float64(min(p.opts.Shard-1, 1))/2
	sum, done := p.sweep(ctx, p.Problem, p.jobsOf(1, p.opts.Shard-1), 0, middle)
	if !done {
		return new(big.Int), false
	}
	own, done := p.sweep(ctx, p.Problem, p.ownJobs(), middle, main)
	sum.Mod(sum, order).Add(sum, own)
	for i := 0; done && p.opts.Shard == p.opts.Shards && i < len(p.group); i++ {
		var unchanged *big.Int
		unchanged, done = p.sweep(ctx, p.Folded(p.group[i]), []cover.Job{{}}, main, main)
		sum.Add(sum, unchanged)
	}
	return sum.Div(sum, order), done
}
