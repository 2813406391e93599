package pack

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/bitboard"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A plan is how to go through all the solutions of a puzzle. It depends on the
// puzzle and the number of shards alone, so that all shards make the same one.
type plan struct {
	*model
	*tiling.Listing
	task   *tiling.Task
	opts   Options
	tables *bitboard.Tables // nil if the puzzle is not of that engine's sort
	group  cover.Group
	jobs   []cover.Job
	guide  []cover.Option // see findGuide
}

// newPlan returns a plan, or else the reason why there is no solution.
func newPlan(ctx context.Context, puzzle *Puzzle, opts Options) (p *plan, reason string, err error) {
	m, opts, err := prepare(puzzle, opts, true)
	if err != nil {
		return nil, "", err
	}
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
	p = &plan{model: m, Listing: listing, task: t, opts: opts, tables: bitboard.New(listing.Problem, listing.Neighbors)}
	if p.tables != nil || opts.Distinct {
		p.group = m.symmetries(listing)
	}
	p.divide(ctx)
	return p, "", nil
}

// divide splits the search into jobs, enough for threads to finish together and
// for shards to be even.
func (p *plan) divide(ctx context.Context) {
	const fewest, perShard = 64, 16
	want := 1
	if p.opts.Shards > 1 {
		want = min(perShard*p.opts.Shards, MaxShards)
	}
	if p.tables != nil {
		p.jobs = p.tables.Divide(ctx, p.group, want)
	} else {
		p.jobs = p.Split(cover.Job{Group: p.group}, max(fewest, want))
	}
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

// wanted reports whether a solution of a job is to be counted or listed.
func (p *plan) wanted(job cover.Job, solution []cover.Option) bool {
	if !p.opts.Distinct || len(job.Group) == 0 {
		return true
	}
	_, leads := p.Leads(slices.Sorted(slices.Values(solution)), job.Group)
	return leads
}

// copies returns the symmetries that make further solutions of each of a job's.
func (p *plan) copies(job cover.Job) []*cover.Symmetry {
	if p.opts.Distinct {
		return nil
	}
	return job.Copies
}
