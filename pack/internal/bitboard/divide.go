package bitboard

import (
	"context"
	"math/bits"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A sizedJob is a job and an estimate of its nodes.
type sizedJob struct {
	cover.Job
	nodes float64
}

// Divide returns the jobs of the whole search, less those that a symmetry of the
// group turns into others. None is likely to be over 1/want of the work, or long
// enough to keep a thread busy after the others have finished, unless ctx ends.
func (t *Tables) Divide(ctx context.Context, g cover.Group, want int) []cover.Job {
	const (
		briefNodes = 1 << 21 // a job of this size takes a few milliseconds
		leastNodes = 1 << 8
		mostParts  = 1 << 12
	)
	s := t.NewSearch()
	roots, nodes := s.breakSymmetry(g)
	largest := max(min(max(nodes/mostParts, briefNodes), nodes/float64(want)), leastNodes)

	var jobs []cover.Job
	var refine func(job sizedJob, depth int, symmetric bool)
	// A job is symmetric until a plain division has parted it from its images.
	refine = func(job sizedJob, depth int, symmetric bool) {
		pair := s.mirroredPair(job.Job)
		symmetric = symmetric && pair != nil
		var parts []cover.Job
		switch large := job.nodes > largest && depth < cover.MaxSplits && ctx.Err() == nil; {
		case symmetric && (large || depth == 0):
			parts = t.problem.DivideByOrbit(job.Job, pair, t.problem.Options(int(pair[0]), int(pair[1])+1), g)
		case large:
			parts = t.problem.Divide(job.Job)
		default:
			jobs = append(jobs, job.Job)
		}
		for _, part := range parts {
			sized := sizedJob{part, job.nodes}
			if job.nodes > largest {
				sized.nodes, _ = s.estimate(part.Options)
			}
			refine(sized, depth+1, symmetric)
		}
	}
	for _, root := range roots {
		refine(root, 0, true)
	}
	return jobs
}

// mirroredPair returns a job's first empty cell and its image, if the one symmetry
// left within the job keeps the two near. Far along, a piece placed early would
// prune nothing.
func (s *Search) mirroredPair(job cover.Job) []int32 {
	s.partial.Reset(job.Options)
	cell := s.partial.FirstEmpty(0)
	if len(job.Group) != 1 || cell == s.problem.Cells || int(job.Group[0].Cell[cell])-cell >= s.problem.Span {
		return nil
	}
	return []int32{int32(cell), job.Group[0].Cell[cell]}
}

// breakSymmetry returns the jobs that leave out the most work, and their nodes.
// It tries confining one piece after another, and none, for as long as the trials
// cost little beside the search.
func (s *Search) breakSymmetry(g cover.Group) (best []sizedJob, least float64) {
	const searchPerTrial = 200
	spent := 0
	for i, kind := range append(s.problem.Confinable(g), -1) {
		jobs := []cover.Job{{Group: g}}
		if kind >= 0 {
			jobs = s.problem.Confine(kind, g)
		}
		var sized []sizedJob
		total := 0.0
		for _, job := range jobs {
			nodes, cost := s.estimate(job.Options)
			sized = append(sized, sizedJob{job, nodes})
			total += nodes
			spent += cost
		}
		if i == 0 || total < least {
			best, least = sized, total
		}
		if float64(spent)*searchPerTrial > least {
			break
		}
	}
	return best, least
}

// estimate guesses how many nodes the search of a job has. It goes down level
// by level with an even sample of each level's nodes, and scales up.
func (s *Search) estimate(job []cover.Option) (nodes float64, spent int) {
	const sampleSize = 24
	level, next := append(make([]node, 0, sampleSize), s.start(job)), s.children[:0]
	for scale := 1.0; len(level) > 0; {
		next = next[:0]
		tried := 0
		for _, n := range level {
			for ; n.untried != 0; n.untried &= n.untried - 1 {
				tried++
				if child, fits := s.place(n, bits.TrailingZeros64(n.untried)); fits && child.untried != 0 {
					next = append(next, child)
				}
			}
		}
		// The conversion forbids a fused multiply-add, so shards agree on any processor.
		nodes += float64(scale * float64(tried))
		spent += tried
		kept := min(len(next), sampleSize)
		level = level[:0]
		for i := range kept {
			level = append(level, next[(2*i+1)*len(next)/(2*kept)])
		}
		scale = scale * float64(len(next)) / float64(max(kept, 1))
	}
	return nodes, spent
}
