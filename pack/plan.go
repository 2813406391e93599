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
	p.divide()
	return p, "", nil
}

// divide splits the search into jobs: enough for the threads to finish together
// and for shards to be even, but not so many that starting them shows.
func (p *plan) divide() {
	const (
		fewest, most = 64, 1 << 13
		perShard     = 32
		nodesPerJob  = 1 << 16
	)
	jobs, want := []cover.Job{{Group: p.group}}, max(fewest, min(perShard*p.opts.Shards, 4*MaxShards))
	if p.tables != nil {
		confined, nodes := p.breakSymmetry()
		want = max(want, int(min(nodes/nodesPerJob, most)))
		jobs = p.Unmirror(confined, p.group, want)
	}
	p.jobs = p.Split(jobs, want)
}

// breakSymmetry returns the jobs that leave out the most work, and an estimate
// of their nodes. It tries confining one piece after another, and none, for as
// long as the trials cost little beside the search.
func (p *plan) breakSymmetry() (best []cover.Job, least float64) {
	const searchPerTrial = 200
	search, spent := p.tables.NewSearch(), 0
	for i, kind := range append(p.Confinable(p.group), -1) {
		jobs := []cover.Job{{Group: p.group}}
		if kind >= 0 {
			jobs = p.Confine(kind, p.group)
		}
		nodes := 0.0
		for _, job := range jobs {
			estimate, cost := search.Estimate(job.Options)
			nodes, spent = nodes+estimate, spent+cost
		}
		if i == 0 || nodes < least {
			best, least = jobs, nodes
		}
		if float64(spent)*searchPerTrial > least {
			break
		}
	}
	return best, least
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
