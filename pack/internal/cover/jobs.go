package cover

import "slices"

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
// symmetry of a group, the most promising first.
func (p *Problem) Confinable(g Group) []int {
	return p.Rarest(func(kind int) bool {
		swapped := slices.ContainsFunc(g, func(s *Symmetry) bool { return s.Kind[kind] != kind })
		return len(g) > 0 && !swapped && p.Kinds[kind].Min == 1 && p.Kinds[kind].Max == 1
	})
}

// Confine splits a search by where the one piece of a kind lies, and keeps one
// place out of each set that the group turns into each other.
func (p *Problem) Confine(kind int, g Group) []Job {
	var jobs []Job
	for o := range Option(p.Len()) {
		if p.KindOf(o) == kind {
			jobs = p.AppendLeader(jobs, []Option{o}, g, g)
		}
	}
	return jobs
}

// AppendLeader appends the job with these options, if they lead their images
// under left, the symmetries of g that no earlier split has used.
func (p *Problem) AppendLeader(jobs []Job, options []Option, left, g Group) []Job {
	stabilizer, leads := p.Leads(options, left)
	if !leads {
		return jobs
	}
	job := Job{Options: options, Group: stabilizer}
	seen := [][]Option{options}
	for _, s := range g {
		image := p.Images(options, s)
		if !slices.ContainsFunc(seen, func(other []Option) bool { return slices.Equal(other, image) }) {
			seen, job.Copies = append(seen, image), append(job.Copies, s)
		}
	}
	return append(jobs, job)
}

// MaxSplits bounds how often a job is divided, and so the options in it.
const MaxSplits = 24

// Mirrored reports whether the one symmetry left within a job is a mirror that
// keeps its first empty cell near. Far along, a piece placed early would prune
// nothing.
func (s *Partial) Mirrored(job Job) bool {
	s.Reset(job.Options)
	cell := s.FirstEmpty(0)
	return len(job.Group) == 1 && cell < s.Cells && int(job.Group[0].Cell[cell])-cell < s.Span
}

// Unmirror divides a mirrored job by the ways to cover its first empty cell and
// that cell's image, and keeps the leaders. The job must be the whole search
// under g, or come from [Problem.Confine] or from Unmirror itself.
func (s *Partial) Unmirror(job Job, g Group) []Job {
	s.Reset(job.Options)
	var jobs []Job
	cell := int32(s.FirstEmpty(0))
	s.eachCover([]int32{cell, job.Group[0].Cell[cell]}, func() {
		jobs = s.AppendLeader(jobs, slices.Sorted(slices.Values(s.chosen)), job.Group, g)
	})
	return jobs
}

// eachCover calls visit in each state that covers the given cells by adding
// options that hold at least one of them.
func (s *Partial) eachCover(cells []int32, visit func()) {
	if len(cells) == 0 {
		visit()
		return
	}
	if s.Filled(cells[0]) {
		s.eachCover(cells[1:], visit)
		return
	}
	for o := s.first[s.FirstEmpty(0)]; o < s.first[cells[0]+1]; o++ {
		if slices.Contains(s.CellsOf(o), cells[0]) && s.Fits(o) {
			s.Push(o)
			s.eachCover(cells[1:], visit)
			s.Pop()
		}
	}
}

// Divide divides a job by the ways to cover its first empty cell, in the order in
// which a search would meet them. A job with no empty cell stays as it is.
func (s *Partial) Divide(job Job) []Job {
	s.Reset(job.Options)
	cell := s.FirstEmpty(0)
	if cell == s.Cells {
		return []Job{job}
	}
	var jobs []Job
	first, end := s.From(cell)
	for o := s.NextFit(cell, first, end); o < end; o = s.NextFit(cell, o+1, end) {
		jobs = append(jobs, job.With(o))
	}
	return jobs
}

// Split divides a job level by level, until there are as many as wanted.
func (p *Problem) Split(job Job, want int) []Job {
	partial, jobs := NewPartial(p), []Job{job}
	for level := 0; level < MaxSplits && len(jobs) < want; level++ {
		var next []Job
		for i, job := range jobs {
			if len(next)+len(jobs)-i >= 4*want {
				return append(next, jobs[i:]...)
			}
			next = append(next, partial.Divide(job)...)
		}
		jobs = next
	}
	return jobs
}
