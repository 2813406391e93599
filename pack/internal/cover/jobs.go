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
			jobs = p.appendLeader(jobs, []Option{o}, g, g)
		}
	}
	return jobs
}

// appendLeader appends the job with these options, if they lead their images
// under left, the symmetries of g that no earlier split has used.
func (p *Problem) appendLeader(jobs []Job, options []Option, left, g Group) []Job {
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

// MaxSplits bounds the rounds of splitting, and so the options in a job.
const MaxSplits = 24

// Unmirror splits each job that has symmetries left by the ways to cover its
// first empty cell and that cell's image, and keeps the leaders, until there are
// as many jobs as wanted. It spares a job whose image lies far along, where
// placing a piece early prunes nothing.
// The jobs must come from [Problem.Confine] or be the whole search, under g.
func (p *Problem) Unmirror(jobs []Job, g Group, want int) []Job {
	partial := NewPartial(p)
	for round, split := 0, true; round < MaxSplits && split && len(jobs) < want; round++ {
		var next []Job
		split = false
		for _, job := range jobs {
			partial.Reset(job.Options)
			cells := p.nearOrbit(partial.FirstEmpty(0), job.Group)
			if cells == nil {
				next = append(next, job)
				continue
			}
			split = true
			partial.eachCover(cells, func() {
				next = p.appendLeader(next, slices.Sorted(slices.Values(partial.chosen)), job.Group, g)
			})
		}
		jobs = next
	}
	return jobs
}

// nearOrbit returns a cell and its image under a group of one mirror, or nil
// for any other group or if no option could reach from one to the other.
func (p *Problem) nearOrbit(cell int, g Group) []int32 {
	if len(g) != 1 || cell == p.Cells || int(g[0].Cell[cell])-cell >= p.Span {
		return nil
	}
	return []int32{int32(cell), g[0].Cell[cell]}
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

// Split divides jobs by the ways to cover their first empty cells, until there
// are about as many as wanted or they cannot be divided. The new jobs keep the
// order in which one search would meet them.
func (p *Problem) Split(jobs []Job, want int) []Job {
	partial := NewPartial(p)
	for round := 0; round < MaxSplits && len(jobs) < want; round++ {
		var next []Job
		for i, job := range jobs {
			partial.Reset(job.Options)
			cell := partial.FirstEmpty(0)
			if cell == p.Cells || len(next)+len(jobs)-i >= 4*want {
				next = append(next, job)
				continue
			}
			first, end := p.From(cell)
			for o := partial.NextFit(cell, first, end); o < end; o = partial.NextFit(cell, o+1, end) {
				part := job
				at, _ := slices.BinarySearch(job.Options, o)
				part.Options = slices.Insert(slices.Clip(job.Options), at, o)
				next = append(next, part)
			}
		}
		jobs = next
	}
	return jobs
}
