package pack

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/backtrack"
	"github.com/gridkit/gridkit/pack/internal/bitboard"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/fewest"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A plan is how to go through all the solutions of a puzzle. It depends on the
// puzzle and the number of shards alone, so that all shards make the same one.
type plan struct {
	*model
	*tiling.Listing
	task  *tiling.Task
	opts  Options
	group cover.Group
	jobs  []cover.Job
	guide []cover.Option // see findGuide
	// enumerator starts a search that is quick enough to count by. If it is nil,
	// the count merges states instead.
	enumerator func() enumerator
}

// A lister is one thread's way through jobs.
type lister interface {
	// Each calls visit with each solution of a job, until it returns false or ctx
	// ends, and reports whether it got through.
	Each(ctx context.Context, job []cover.Option, visit func([]cover.Option) bool) bool
}

// An enumerator is a lister that is quicker when it need not hand solutions on.
type enumerator interface {
	lister
	Count(ctx context.Context, job []cover.Option) (solutions uint64, done bool)
}

// newPlan returns a plan, or else the reason why there is no solution.
func newPlan(ctx context.Context, puzzle *Puzzle, opts Options) (p *plan, reason string, err error) {
	m, opts, err := prepare(puzzle, opts, true)
	if err != nil {
		return nil, "", err
	}
	m.keepMisfits = true
	t, reason, err := m.task(ctx, m.kinds, opts.Gaps)
	if t == nil {
		return nil, reason, err
	}
	listing, err := t.List(ctx)
	if errors.Is(err, tiling.ErrTooLarge) {
		return nil, "", fmt.Errorf("too large to count or list: the ways to place each piece have %d cells in all, and the limit is %d",
			t.ListedCells(), tiling.MaxListed)
	}
	if err != nil {
		return nil, "", err
	}
	p = &plan{model: m, Listing: listing, task: t, opts: opts}
	p.chooseMethod(ctx)
	if ctx.Err() != nil { // the jobs may be fewer than other shards count on
		return nil, "", ctx.Err()
	}
	return p, "", nil
}

// chooseMethod picks the engine and splits its search into jobs, enough for
// threads to finish together and for shards to be even.
func (p *plan) chooseMethod(ctx context.Context) {
	const leastJobs, perShard = 64, 16
	want := 1
	if p.opts.Shards > 1 {
		want = min(perShard*p.opts.Shards, MaxShards)
	}
	if tables := bitboard.New(p.Problem, p.Neighbors); tables != nil && !p.cramped() {
		p.findSymmetries()
		p.enumerator = func() enumerator { return tables.NewSearch() }
		p.jobs = tables.Divide(ctx, p.group, want)
		return
	}
	if tables := p.fewestTables(ctx); tables != nil {
		p.findSymmetries()
		p.enumerator = func() enumerator { return tables.NewSearch() }
		p.jobs = tables.Divide(ctx, p.group, want)
		return
	}
	if p.opts.Distinct {
		p.findSymmetries()
	}
	p.jobs = cover.Split(ctx, []cover.Job{{Group: p.group}}, max(leastJobs, want), p.Divide)
}

// cramped reports whether rules keep the pieces to few places each, so that the
// first empty cell is a poor guide to where the trouble lies.
func (p *plan) cramped() bool { return p.task.Straddles() || p.colors.painted }

// fewestTables returns nil if merging states is likely to be quicker than
// meeting each solution. That is so where solutions are plentiful, or pieces
// repeat, provided that the front between filled and empty cells is short.
func (p *plan) fewestTables(ctx context.Context) *fewest.Tables {
	const (
		briefWork, endlessWork     = 1e8, 1e13 // under a second; hours
		shortSpan, longSpan        = 64, 128
		reducedWork, mostReduction = 1e7, 1e9
		nodesPerSolution           = 100
	)
	if p.task.PlainSquares() || len(p.task.Parts()) > 1 {
		return nil
	}
	tables := fewest.New(p.Problem)
	if tables == nil {
		return nil
	}
	estimate := tables.NewSearch().Estimate([]cover.Job{{}}, fewest.Paths)
	if estimate.Work > reducedWork {
		tables.Reduce(ctx, int64(min(estimate.Work/100, mostReduction)))
		estimate = tables.NewSearch().Estimate([]cover.Job{{}}, fewest.Paths)
	}
	repeats := slices.ContainsFunc(p.task.Kinds, func(k tiling.Kind) bool { return k.Max > 1 })
	plentiful := estimate.Solutions*nodesPerSolution > estimate.Nodes
	switch {
	case estimate.Work < briefWork:
		return tables
	case plentiful && p.Span <= longSpan, repeats && p.Span <= shortSpan, p.task.Free() && estimate.Work > endlessWork:
		return nil
	}
	return tables
}

func (p *plan) newLister(memory int64) lister {
	if p.enumerator != nil {
		return p.enumerator()
	}
	search := backtrack.New(p.Problem, memory)
	search.Guide = p.guide
	return search
}

// jobsOf returns the jobs of the shards from first to last. They are dealt in
// turn, since neighbouring jobs are alike in size.
func (p *plan) jobsOf(first, last int) []cover.Job {
	var jobs []cover.Job
	for i, job := range p.jobs {
		if shard := i%p.opts.Shards + 1; first <= shard && shard <= last {
			jobs = append(jobs, job)
		}
	}
	return jobs
}

func (p *plan) ownJobs() []cover.Job { return p.jobsOf(p.opts.Shard, p.opts.Shard) }

// filters reports whether some solutions of a job are not to be counted or listed.
func (p *plan) filters(job cover.Job) bool { return p.opts.Distinct && len(job.Group) > 0 }

// wanted reports whether a solution of a job is to be counted or listed.
func (p *plan) wanted(job cover.Job, solution []cover.Option) bool {
	if !p.filters(job) {
		return true
	}
	_, canonical := p.Canonical(slices.Sorted(slices.Values(solution)), job.Group)
	return canonical
}

// copies returns the symmetries that make further solutions of each of a job's.
func (p *plan) copies(job cover.Job) []*cover.Symmetry {
	if p.opts.Distinct {
		return nil
	}
	return job.Copies
}
