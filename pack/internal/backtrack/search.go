// Package backtrack fills the first empty cell in each way in turn. [OnBoard] does
// so with no preparation. [Search] lists the solutions of a problem, and remembers
// the states that led nowhere:
//
//	a a . #     a b . #     If the cells that the first leaves cannot be covered,
//	b b . .     a b . .     the second is not searched.
//
// So on a narrow board it never does much more work than there are states and
// solutions.
package backtrack

import (
	"context"
	"math"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// anySlack lets any number of cells stay empty.
const anySlack = math.MaxInt32

// A Search can be paused and resumed. What it remembers carries over from one
// job to the next.
type Search struct {
	// Guide, if not nil, is a solution, sorted, for [Search.Each] to start from;
	// the job must then be the whole search. On a wide board, backtracking can take
	// ages to find a first solution, but finds many more around a known one.
	Guide []cover.Option

	partial *cover.Partial
	failed  memo
	hash    fingerprint // of the filled cells and the kinds' tallies
	slack   int         // gaps still allowed
	path    []choice
	entered bool // the last choice has not been looked at yet
}

// A choice is a cell and the options for it that are still to be tried.
type choice struct {
	cell      int32
	next, end cover.Option
	tried     cover.Option // the guide's option, which went first, or -1
	fruitful  bool         // a solution has been found from here
}

// New returns a search whose memo takes at most so many bytes.
func New(p *cover.Problem, memory int64) *Search {
	return &Search{partial: cover.NewPartial(p), failed: newMemo(memory)}
}

// Start begins a job in which at most slack more cells may stay empty.
func (s *Search) Start(job []cover.Option, slack int) {
	for len(s.partial.Chosen()) > 0 {
		s.pop()
	}
	for _, o := range job {
		s.push(o)
	}
	s.slack = slack
	s.path = s.path[:0]
	s.enter(0)
}

// Solution returns the solution just found. The search goes on to overwrite it.
func (s *Search) Solution() []cover.Option { return s.partial.Chosen() }

// Run goes on to the next solution, in at most so many steps.
func (s *Search) Run(steps int) cover.Outcome {
	for ; len(s.path) > 0; steps-- {
		if steps == 0 {
			return cover.Paused
		}
		last := &s.path[len(s.path)-1]
		if s.entered {
			s.entered = false
			if s.partial.Solved() {
				last.fruitful = true
				return cover.Found
			}
		}
		o := s.partial.NextFit(int(last.cell), last.next, last.end)
		if o == last.end {
			s.leave()
			continue
		}
		last.next = o + 1
		if o == last.tried {
			continue
		}
		s.push(o)
		if s.slack < 0 || s.partial.Hopeless() || !s.enter(int(last.cell)) {
			s.pop()
		}
	}
	return cover.Exhausted
}

// Each calls visit with each solution of a job, until it returns false or ctx
// ends, and reports whether it got through. The next call overwrites the slice.
func (s *Search) Each(ctx context.Context, job []cover.Option, visit func([]cover.Option) bool) bool {
	const stepsPerCheck = 1 << 14
	s.Start(job, anySlack)
	for _, o := range s.Guide {
		last := &s.path[len(s.path)-1]
		last.tried = o
		s.push(o)
		s.enter(int(last.cell))
	}
	for ctx.Err() == nil {
		outcome := s.Run(stepsPerCheck)
		if outcome == cover.Exhausted || outcome == cover.Found && !visit(s.Solution()) {
			return outcome == cover.Exhausted
		}
	}
	return false
}

// enter opens a choice at the first empty cell, unless it is known to fail.
func (s *Search) enter(from int) bool {
	c := choice{cell: int32(s.partial.FirstEmpty(from)), tried: -1}
	if cell := int(c.cell); cell < s.partial.Cells {
		c.next, c.end = s.partial.From(cell)
		// Most states have no option at all, and are not worth remembering.
		c.next = s.partial.NextFit(cell, c.next, c.end)
		if c.next == c.end || s.failed.fails(s.hash, s.slack) {
			return false
		}
	}
	s.path = append(s.path, c)
	s.entered = true
	return true
}

// leave closes the last choice, and remembers its state if it led nowhere.
func (s *Search) leave() {
	fruitful := s.path[len(s.path)-1].fruitful
	if !fruitful {
		s.failed.add(s.hash, s.slack)
	}
	s.path = s.path[:len(s.path)-1]
	if len(s.path) > 0 {
		parent := &s.path[len(s.path)-1]
		parent.fruitful = parent.fruitful || fruitful
		s.pop()
	}
}

func (s *Search) push(o cover.Option) {
	s.account(o, -1)
	s.partial.Push(o)
}

func (s *Search) pop() { s.account(s.partial.Pop(), 1) }

// account toggles an option, which the partial must not hold, in the hash and
// the slack.
func (s *Search) account(o cover.Option, gaps int) {
	p, kind := s.partial, s.partial.KindOf(o)
	for _, cell := range p.CellsOf(o) {
		s.hash.toggle(uint64(cell))
	}
	before, after := p.Kinds[kind].Tally(p.Used(kind)), p.Kinds[kind].Tally(p.Used(kind)+p.CopiesOf(o))
	for tally := before; tally < after; tally++ {
		s.hash.toggle(uint64(kind+1)<<32 | uint64(tally))
	}
	if kind == p.Gap && s.slack != anySlack {
		s.slack += gaps
	}
}

// Done estimates the part of the job that has been searched, as if all the
// options of a choice took equally long.
func (s *Search) Done() float64 {
	const deepest = 16
	done, share := 0.0, 1.0
	for _, c := range s.path[:min(len(s.path), deepest)] {
		if int(c.cell) < s.partial.Cells {
			first, _ := s.partial.From(int(c.cell))
			share /= float64(c.end - first)
			done += share * float64(max(c.next-first-1, 0))
		}
	}
	return done
}
