// Package fewest backtracks on whatever has the fewest options left: a cell that
// must be covered, or a piece that must be used. That suits solids and large
// pieces, where the first empty cell is a poor guide.
//
// Each node keeps the list of the options that still fit, and its children sift
// theirs from it. With cells 1 to 4 and pieces A and B:
//
//	A:12 A:23 A:34 B:12 B:23     cell 4 has only A:34, so place that
//	               B:12          cell 1 has only B:12: a solution
//
// Near the leaves, where nearly all the time goes, an option fits in one word:
// see [wordSearch].
package fewest

import (
	"context"
	"math"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// Tables are what the searches of one problem share.
type Tables struct {
	problem         *cover.Problem
	options         []cover.Option // all but the gaps
	words           int            // in a mask
	masks           []uint64       // by option: a bit for each of its cells
	kinds           []uint16       // by option
	cells, optional []uint64       // masks of all the cells, and of those that may stay empty
	maxGaps         int
}

// New returns the tables for a problem that is not folded, or nil if its lists
// could take too much memory.
func New(p *cover.Problem) *Tables {
	const mostMaskWords, mostListed = 1 << 24, 1 << 25
	depth := 0
	for kind, k := range p.Kinds {
		if kind != p.Gap {
			depth += min(k.Max, p.Cells/k.Area)
		}
	}
	t := &Tables{problem: p, words: (p.Cells + 63) / 64}
	if options := int64(p.Len()); options*int64(t.words) > mostMaskWords || options*int64(min(depth, p.Cells)) > mostListed {
		return nil
	}
	t.cells, t.optional = make([]uint64, t.words), make([]uint64, t.words)
	for cell := range p.Cells {
		t.cells[cell/64] |= 1 << (cell % 64)
	}
	t.kinds = make([]uint16, p.Len())
	t.masks = make([]uint64, p.Len()*t.words)
	for o := range cover.Option(p.Len()) {
		if p.KindOf(o) == p.Gap {
			cell := p.CellsOf(o)[0]
			t.optional[cell/64] |= 1 << (cell % 64)
			t.maxGaps = p.Kinds[p.Gap].Max
			continue
		}
		t.options = append(t.options, o)
		t.kinds[o] = uint16(p.KindOf(o))
		for _, cell := range p.CellsOf(o) {
			t.mask(o)[cell/64] |= 1 << (cell % 64)
		}
	}
	return t
}

func (t *Tables) mask(o cover.Option) []uint64 { return t.masks[int(o)*t.words:][:t.words] }

func (t *Tables) isOptional(cell int) bool { return t.optional[cell/64]>>(cell%64)&1 != 0 }

// A Search is one thread's working memory. Its solutions leave out the gaps.
type Search struct {
	Tables
	partial *cover.Partial
	lists   [][]cover.Option // by depth
	census  census
	byCell  []int    // see optionsByCell
	column  []uint64 // see countWord
	word    wordSearch

	ctx       context.Context           // of the job in hand
	visit     func([]cover.Option) bool // nil when only counting
	found     uint64
	work      int64 // options looked at
	nextCheck int64
	budget    int64
}

// NewSearch returns a search that can run one job after another.
func (t *Tables) NewSearch() *Search {
	s := &Search{Tables: *t, partial: cover.NewPartial(t.problem)}
	s.census = census{byWord: make([]counters, t.words), byKind: make([]int, len(t.problem.Kinds))}
	s.byCell = make([]int, t.problem.Cells)
	s.word = wordSearch{Search: s, cellBit: make([]uint64, t.problem.Cells), kindBit: make([]uint64, len(t.problem.Kinds))}
	return s
}

// Each calls visit with each solution of a job, until it returns false or ctx
// ends, and reports whether it got through. The next call overwrites the slice.
func (s *Search) Each(ctx context.Context, job []cover.Option, visit func([]cover.Option) bool) bool {
	s.ctx, s.visit = ctx, visit
	s.found, s.budget = 0, math.MaxInt64
	return s.descend(s.start(job))
}

// Count returns the number of solutions of a job, or of those found so far if
// ctx ends, and whether it got through.
func (s *Search) Count(ctx context.Context, job []cover.Option) (solutions uint64, done bool) {
	done = s.Each(ctx, job, nil)
	return s.found, done
}

// start lays out a job's options, and returns those that still fit.
func (s *Search) start(job []cover.Option) []cover.Option {
	s.partial.Reset(job)
	s.work += int64(len(s.options))
	live := append(s.list(), s.options...)
	s.lists[len(job)] = live
	for word := range s.words {
		if taken := s.partial.Window(64 * word); taken != 0 {
			live = live[:s.clearOf(live, word, taken)]
		}
	}
	for _, o := range job {
		if kind := s.problem.KindOf(o); s.left(kind) == 0 {
			live = live[:s.otherKinds(live, live, kind)]
		}
	}
	return live
}

// list returns the empty list of the present depth.
func (s *Search) list() []cover.Option {
	depth := len(s.partial.Chosen())
	for len(s.lists) <= depth {
		s.lists = append(s.lists, nil)
	}
	return s.lists[depth][:0]
}

// place adds an option, and returns those of a list that still fit.
func (s *Search) place(placed cover.Option, live []cover.Option) []cover.Option {
	s.partial.Push(placed)
	s.work += int64(len(live))
	usedUp := s.problem.KindOf(placed)
	if s.left(usedUp) > 0 {
		usedUp = -1
	}
	kept := slices.Grow(s.list(), len(live))[:len(live)]
	size := s.otherKinds(kept, live, usedUp)
	for at, taken := range s.mask(placed) {
		if taken != 0 {
			size = s.clearOf(kept[:size], at, taken)
		}
	}
	s.lists[len(s.partial.Chosen())] = kept
	return kept[:size]
}

// otherKinds copies the options that are not of a kind, and returns their number.
func (t *Tables) otherKinds(to, from []cover.Option, kind int) int {
	if kind < 0 {
		return copy(to, from)
	}
	kinds, size := t.kinds, 0
	for _, o := range from {
		to[size] = o
		size += 1 - isZero(uint64(int(kinds[o])^kind))
	}
	return size
}

// clearOf moves to the front the options whose masks have none of the taken cells
// in one of their words, and returns their number.
func (t *Tables) clearOf(options []cover.Option, word int, taken uint64) int {
	masks, words, size := t.masks[word:], t.words, 0
	for _, o := range options {
		options[size] = o
		size += isZero(masks[int(o)*words] & taken)
	}
	return size
}

// isZero returns 1 or 0, without a branch that would often be mispredicted.
func isZero(word uint64) int {
	if word == 0 {
		return 1
	}
	return 0
}

// descend searches below the present node, and reports whether to go on. It
// overwrites the list.
func (s *Search) descend(live []cover.Option) bool {
	for !s.interrupted() {
		if !s.takeCensus(live) {
			return true
		}
		if len(live) == 0 {
			return s.report()
		}
		if s.word.load(live) {
			return s.word.run()
		}
		item := s.choose(false)
		// Each option leaves the list as it is tried, or copies of one piece would
		// be met in every order. So the next turn of the outer loop is the branch in
		// which an optional cell stays empty.
		for at := s.nextOption(item, live, 0); at < len(live); at = s.nextOption(item, live, at) {
			o := live[at]
			live = slices.Delete(live, at, at+1)
			more := s.descend(s.place(o, live))
			s.partial.Pop()
			if !more {
				return false
			}
		}
		if !item.optional {
			return true
		}
	}
	return false
}

// nextOption returns the index of an item's first option from some index on.
func (s *Search) nextOption(it item, live []cover.Option, from int) int {
	for from < len(live) && !s.covers(live[from], it) {
		from++
	}
	return from
}

// covers reports whether an option lies on an item's cell, or is of its kind.
func (t *Tables) covers(o cover.Option, it item) bool {
	if it.isKind {
		return int(t.kinds[o]) == it.index
	}
	return t.masks[int(o)*t.words+it.index>>6]>>(it.index&63)&1 != 0
}

// report hands on the solution that the partial holds.
func (s *Search) report() bool {
	s.found++
	return s.visit == nil || s.visit(s.partial.Chosen())
}

func (s *Search) interrupted() bool {
	const workPerCheck = 1 << 18
	if s.work < s.nextCheck {
		return false
	}
	if s.work > s.budget || s.ctx.Err() != nil {
		return true
	}
	s.nextCheck = min(s.work+workPerCheck, s.budget)
	return false
}
