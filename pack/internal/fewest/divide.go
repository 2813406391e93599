package fewest

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// workPerJob takes some milliseconds, beside which starting a job costs little.
const workPerJob = 1 << 21

// Divide returns the jobs of the whole search, less those that a symmetry of the
// group turns into others. Unless ctx ends, there are at least as many as wanted
// where the search can be divided so far, and enough for threads to end together.
func (t *Tables) Divide(ctx context.Context, g cover.Group, want int) []cover.Job {
	const mostJobs = 1 << 11
	s := t.NewSearch()
	jobs, work := s.confine(g)
	want = max(want, int(min(work/workPerJob, mostJobs)))
	var broken []cover.Job
	for _, job := range jobs {
		broken = s.breakSymmetries(ctx, broken, job, g, work/float64(len(jobs)))
	}
	return cover.Split(ctx, broken, want, s.split)
}

// confine keeps one piece to one of each set of places that the group turns into
// each other. It tries the pieces with the fewest places, for as long as the
// trials cost little beside the search, and returns the least work that it found.
func (s *Search) confine(g cover.Group) (best []cover.Job, work float64) {
	// Paths differ so much that it takes many to tell two pieces apart.
	const searchPerTrial, trialPaths, mostTrials = 30, 12 * Paths, 4
	kinds := s.problem.Confinable(g)
	best = []cover.Job{{Group: g}}
	if len(kinds) > 0 {
		best = s.problem.Confine(kinds[0], g)
	}
	work = s.Estimate(best, Paths).Work
	trialWork := float64(s.work) * trialPaths / Paths
	for i := 0; i < min(len(kinds), mostTrials) && (float64(s.work)+trialWork)*searchPerTrial < work; i++ {
		jobs := s.problem.Confine(kinds[i], g)
		estimate := s.Estimate(jobs, trialPaths)
		if i == 0 || estimate.Work < work {
			best, work = jobs, estimate.Work
		}
	}
	return best, work
}

// breakSymmetries appends the parts of a job of so much work. If it is long and
// still has symmetries, as when the confined piece lies across a mirror, it is
// divided by the ways to cover a cell and its images, and only one of each set of
// like ways is kept. The group is that of the whole search.
func (s *Search) breakSymmetries(ctx context.Context, to []cover.Job, job cover.Job, g cover.Group, work float64) []cover.Job {
	const mostJobs = 1 << 14
	if len(job.Group) == 0 || work < workPerJob || len(to) > mostJobs || ctx.Err() != nil {
		return append(to, job)
	}
	live := s.start(job.Options)
	if !s.takeCensus(live) {
		return to
	}
	cells := s.tightestOrbit(job.Group)
	if cells == nil {
		return append(to, job)
	}
	parts := s.problem.DivideByOrbit(job, cells, live, g)
	for _, part := range parts {
		to = s.breakSymmetries(ctx, to, part, g, work/float64(len(parts)))
	}
	return to
}

// tightestOrbit returns the required cell with the fewest options in the last
// census, and its images, among those that can be covered in not too many ways.
func (s *Search) tightestOrbit(g cover.Group) (best []int32) {
	const mostWays = 1 << 13
	byCell := s.optionsByCell()
	for cell, options := range byCell {
		if options == 0 || s.isOptional(cell) || best != nil && options >= byCell[best[0]] {
			continue
		}
		orbit, ways := []int32{int32(cell)}, float64(options)
		for _, symmetry := range g {
			if !slices.Contains(orbit, symmetry.Cell[cell]) {
				orbit = append(orbit, symmetry.Cell[cell])
				ways *= float64(options)
			}
		}
		if ways <= mostWays {
			best = orbit
		}
	}
	return best
}

// split divides a job by the options of one item. A hopeless job has no parts.
func (s *Search) split(job cover.Job) []cover.Job {
	live := s.start(job.Options)
	if !s.takeCensus(live) {
		return nil
	}
	item := s.choose(true)
	if item.branches == noBranches {
		return []cover.Job{job}
	}
	var parts []cover.Job
	for _, o := range live {
		if s.covers(o, item) {
			parts = append(parts, job.With(o))
		}
	}
	return parts
}
