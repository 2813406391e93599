package cover

import (
	"context"
	"slices"
)

// A Job is a part of a search: the solutions that hold its options. Threads
// and shards share a search out by jobs.
type Job struct {
	Options []Option // sorted
	// Copies are the symmetries that turn this job into the others like it,
	// which are not searched.
	Copies []*Symmetry
	// Group holds the symmetries left within the job. Of the solutions that
	// they turn into each other, only one is distinct.
	Group Group
}

// With returns the part of the job whose solutions also hold an option.
func (job Job) With(o Option) Job {
	at, _ := slices.BinarySearch(job.Options, o)
	job.Options = slices.Insert(slices.Clip(job.Options), at, o)
	return job
}

// Confinable returns the kinds by which [Problem.Confine] can break the
// symmetry of a group, those with the fewest options first.
func (p *Problem) Confinable(g Group) []int {
	options := make([]int, len(p.Kinds))
	for _, o := range p.options {
		options[o.kind]++
	}
	var kinds []int
	for kind, k := range p.Kinds {
		swapped := slices.ContainsFunc(g, func(s *Symmetry) bool { return s.Kind[kind] != kind })
		if len(g) > 0 && !swapped && k.Min == 1 && k.Max == 1 {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b int) int { return options[a] - options[b] })
	return kinds
}

// Confine splits a search by where the one piece of a kind lies, and keeps one
// place out of each set that the group turns into each other. On a row of three
// cells, with a mirror:
//
//	x . .    a job, with the mirror among its Copies
//	. x .    a job, with the mirror still in its Group
//	. . x    no job
func (p *Problem) Confine(kind int, g Group) []Job {
	var jobs []Job
	for o := range Option(p.Len()) {
		if p.KindOf(o) == kind {
			jobs = p.appendIfCanonical(jobs, []Option{o}, g, g)
		}
	}
	return jobs
}

// appendIfCanonical appends the job with these options, if they are canonical
// under left, the symmetries of g that no earlier split has used.
func (p *Problem) appendIfCanonical(jobs []Job, options []Option, left, g Group) []Job {
	stabilizer, canonical := p.Canonical(options, left)
	if !canonical {
		return jobs
	}
	job := Job{Options: options, Group: stabilizer}
	seen := [][]Option{options}
	for _, s := range g {
		image := p.Images(options, s)
		if !slices.ContainsFunc(seen, func(other []Option) bool { return slices.Equal(other, image) }) {
			seen = append(seen, image)
			job.Copies = append(job.Copies, s)
		}
	}
	return append(jobs, job)
}

// DivideByOrbit divides a job by the ways to cover some cells, which its group
// must map onto each other, and keeps one of each set of symmetric ways. It picks
// among the given options. No plain division may have gone before it, and g is
// the group of the whole search.
func (p *Problem) DivideByOrbit(job Job, cells []int32, options []Option, g Group) []Job {
	options = slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return !overlap(cells, p.CellsOf(o)) })
	partial := NewPartial(p)
	partial.Reset(job.Options)
	var jobs []Job
	var fill func(cells []int32)
	fill = func(cells []int32) {
		empty := slices.IndexFunc(cells, func(cell int32) bool { return !partial.Filled(cell) })
		if empty < 0 {
			jobs = p.appendIfCanonical(jobs, slices.Sorted(slices.Values(partial.chosen)), job.Group, g)
			return
		}
		for _, o := range options {
			if slices.Contains(p.CellsOf(o), cells[empty]) && partial.inStock(o) && partial.clear(o) {
				partial.Push(o)
				fill(cells[empty:])
				partial.Pop()
			}
		}
	}
	fill(cells)
	return jobs
}

// Divide divides a job by the ways to cover its first empty cell, in the order in
// which a search would meet them. A job with no empty cell stays as it is.
func (p *Problem) Divide(job Job) []Job {
	partial := NewPartial(p)
	partial.Reset(job.Options)
	cell := partial.FirstEmpty(0)
	if cell == p.Cells {
		return []Job{job}
	}
	var jobs []Job
	first, end := p.From(cell)
	for o := partial.NextFit(cell, first, end); o < end; o = partial.NextFit(cell, o+1, end) {
		jobs = append(jobs, job.With(o))
	}
	return jobs
}

// MaxSplits bounds how often a job is divided, and so the options in it.
const MaxSplits = 24

// Split divides jobs level by level, until there are as many as wanted or ctx
// ends. It stops within a level at four times as many.
func Split(ctx context.Context, jobs []Job, want int, divide func(Job) []Job) []Job {
	for level := 0; level < MaxSplits && len(jobs) < want && ctx.Err() == nil; level++ {
		var next []Job
		for i, job := range jobs {
			if len(next)+len(jobs)-i >= 4*want {
				return append(next, jobs[i:]...)
			}
			next = append(next, divide(job)...)
		}
		jobs = next
	}
	return jobs
}
