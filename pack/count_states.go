package pack

import (
	"context"
	"math/big"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/domino"
	"github.com/gridkit/gridkit/pack/internal/sweep"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A stage is the stretch of the progress bar that a piece of work takes.
type stage struct{ from, to float64 }

// part returns the ith of n equal parts of a stage.
func (s stage) part(i, n int) stage {
	width := (s.to - s.from) / float64(n)
	return stage{s.from + width*float64(i), s.from + width*float64(i+1)}
}

func (p *plan) reporter(s stage) func(float64) {
	return func(done float64) { p.opts.Progress(Progress{Done: s.from + done*(s.to-s.from)}) }
}

// countByStates counts the solutions without visiting each. Distinct ones come
// from Burnside's lemma: they number the mean, over the symmetries, of the
// solutions that each leaves unchanged. Dominoes tile 2×2 in 2 ways; four of its
// 8 symmetries keep both and four keep neither, so there are 8/8 = 1 distinct.
//
// A shard's part of that sum need not divide evenly. So the remainder of the
// shards before it carries over, and the last shard takes the symmetric
// solutions.
func (p *plan) countByStates(ctx context.Context) (*big.Int, bool) {
	main, order := stage{0, 1}, big.NewInt(int64(p.group.Order()))
	if len(p.group) > 0 {
		main.to = 0.9 // folded problems are much smaller
	}
	carried := new(big.Int)
	if len(p.group) > 0 && p.opts.Shard > 1 {
		before, done := p.countShards(ctx, 1, p.opts.Shard-1, main.part(0, 2))
		if !done {
			return carried, false
		}
		carried.Mod(before, order)
		main = main.part(1, 2)
	}
	sum, done := p.countShards(ctx, p.opts.Shard, p.opts.Shard, main)
	sum.Add(sum, carried)
	for i := 0; done && p.opts.Shard == p.opts.Shards && i < len(p.group); i++ {
		var unchanged *big.Int
		unchanged, done = p.sweep(ctx, p.Folded(p.group[i]), []cover.Job{{}}, stage{main.to, 1}.part(i, len(p.group)))
		sum.Add(sum, unchanged)
	}
	return sum.Div(sum, order), done
}

// countShards counts the solutions in the shards from first to last. A product or
// a determinant cannot be shared out, so the first shard takes the whole.
func (p *plan) countShards(ctx context.Context, first, last int, s stage) (*big.Int, bool) {
	parts := p.task.Parts()
	switch {
	case len(parts) == 1 && !wantsDeterminant(p.task, p.Listing):
		return p.sweep(ctx, p.Problem, p.jobsOf(first, last), s)
	case first > 1:
		return new(big.Int), true
	}
	product := big.NewInt(1)
	for i := 0; i < len(parts) && product.Sign() > 0; i++ {
		ways, done := p.countPart(ctx, parts[i], s.part(i, len(parts)))
		if !done {
			return new(big.Int), false
		}
		product.Mul(product, ways.Exp(ways, big.NewInt(int64(len(parts[i].Shifts))), nil))
	}
	return product, true
}

// wantsDeterminant reports whether a task is dominoes on a board too wide for a
// sweep, whose work doubles with each cell of width.
func wantsDeterminant(t *tiling.Task, l *tiling.Listing) bool {
	const widestSweep = 14
	return domino.Countable(t) && l.Span > widestSweep
}

func (p *plan) countPart(ctx context.Context, part tiling.Part, s stage) (*big.Int, bool) {
	t, err := p.task.OfPart(ctx, part)
	if err != nil {
		return nil, false
	}
	l, err := t.List(ctx) // not too large, since the whole was listed
	if err != nil {
		return nil, false
	}
	if wantsDeterminant(t, l) {
		return domino.Count(ctx, t, l.Spots(), p.opts.Threads, p.reporter(s))
	}
	return p.sweep(ctx, l.Problem, []cover.Job{{}}, s)
}

func (p *plan) sweep(ctx context.Context, problem *cover.Problem, jobs []cover.Job, s stage) (*big.Int, bool) {
	return sweep.Count(ctx, problem, jobs, sweep.Options{Threads: p.opts.Threads, Memory: p.opts.Memory, Progress: p.reporter(s)})
}
