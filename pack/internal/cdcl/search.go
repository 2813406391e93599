// Package cdcl finds one solution of a problem by conflict-driven clause learning.
// That suits a board too wide to be filled row by row.
//
// It advances a front across the board, branches on the cell of the front that
// has the fewest options, places what is forced, and restarts now and then.
// From each dead end it learns a clause, as a SAT solver does, and jumps back to
// the choice that caused it. A mistake on one side of the board therefore does
// not make it retry the choices on the other:
//
//	a a . . . . x x     Choices a, x and b came in that order, and now nothing fits
//	a ! b . . . . x     the cell marked !. Only a and b are to blame, so it learns
//	. b b . . . . .     "not both a and b", takes back b and x, and rules b out.
package cdcl

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A Search can be paused and resumed.
type Search struct {
	*cover.Problem
	kinds   []cover.Kind     // with the slack as the gap's maximum
	through [][]cover.Option // by cell
	ofKind  [][]cover.Option // by kind, if it has a limit

	truth  []truth   // by literal
	level  []int32   // by option: the choices that had been made when it was set
	reason []reason  // by option
	trail  []literal // those that hold, in the order in which they were set
	levels []int     // where on the trail each choice stands
	head   int       // the trail up to here has been propagated

	placed  [][]cover.Option // by kind, in the order of the trail
	surplus int              // area that can still go to pieces beyond their minimums
	covered []bool           // by cell

	order, rankOf   []int32        // the cells in the order to fill them, and its inverse
	front           int            // no cell earlier in the order is empty
	replay          []cover.Option // choices to make again after forgetting clauses
	fewest, options []cover.Option // scratch space for choose

	clauses
	analysis
	random    *rand.Rand
	conflicts int
	restartAt int
	restarts  int
	work      int
	refuted   bool
}

// New returns a search that fills the cells in about the given order, and in
// which at most slack cells may stay empty. The problem must not be folded.
func New(p *cover.Problem, order []int32, slack int, seed uint64) *Search {
	s := &Search{
		Problem: p,
		kinds:   slices.Clone(p.Kinds),
		truth:   make([]truth, 2*p.Len()),
		level:   make([]int32, p.Len()),
		reason:  make([]reason, p.Len()),
		placed:  make([][]cover.Option, len(p.Kinds)),
		surplus: p.Cells - p.Owed(),
		covered: make([]bool, p.Cells),
		order:   order,
		rankOf:  make([]int32, p.Cells),
		random:  rand.New(rand.NewPCG(seed, 0)),
	}
	s.watches = make([][]watch, 2*p.Len())
	s.seen = make([]bool, p.Len())
	if p.Gap >= 0 {
		s.kinds[p.Gap].Max = slack
	}
	for rank, cell := range order {
		s.rankOf[cell] = int32(rank)
	}
	s.refuted = s.surplus < 0
	s.indexOptions()
	for _, options := range s.through {
		s.requireOne(options)
	}
	for kind, k := range s.kinds {
		if k.Min > 0 {
			s.requireOne(s.ofKind[kind])
		}
		if k.Max == 0 && !s.exhaust(kind) {
			s.refuted = true
		}
	}
	s.given = len(s.arena)
	s.reduceAt = firstReduction
	return s
}

func (s *Search) indexOptions() {
	options := s.Options(0, s.Cells)
	s.through = s.ByCell(options)
	s.ofKind = make([][]cover.Option, len(s.kinds))
	for _, o := range options {
		if kind := s.KindOf(o); !s.kinds[kind].Free() {
			s.ofKind[kind] = append(s.ofKind[kind], o)
		}
	}
}

// requireOne demands that at least one of the options be chosen.
func (s *Search) requireOne(options []cover.Option) {
	switch len(options) {
	case 0:
		s.refuted = true
	case 1:
		s.refuted = s.refuted || !s.imply(chosen(options[0]), given)
	default:
		s.newClause = s.newClause[:0]
		for _, o := range options {
			s.newClause = append(s.newClause, chosen(o))
		}
		s.addClause(s.newClause, 0)
	}
}

// Run searches on for about so much work, in units of a few nanoseconds.
func (s *Search) Run(work int) cover.Outcome {
	for s.work = 0; !s.refuted; {
		if !s.propagate() {
			s.resolveConflict()
			continue
		}
		if s.work >= work {
			return cover.Paused
		}
		if s.conflicts >= s.restartAt {
			s.restart()
		}
		o, ok := s.choose()
		if !ok {
			return cover.Found
		}
		s.levels = append(s.levels, len(s.trail))
		s.imply(chosen(o), given)
	}
	return cover.Exhausted
}

// Solution returns the solution that Run has found.
func (s *Search) Solution() []cover.Option { return slices.Concat(s.placed...) }

func (s *Search) resolveConflict() {
	if len(s.levels) == 0 {
		s.refuted = true
		return
	}
	s.conflicts++
	level, glue := s.analyze()
	s.backtrack(level)
	why := given
	if len(s.newClause) > 1 {
		why = s.addClause(s.newClause, glue)
	}
	s.imply(s.newClause[0], why)
}
