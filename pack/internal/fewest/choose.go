package fewest

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A census counts how many of a node's options each cell and each kind has.
type census struct {
	live   []cover.Option
	byWord []counters // of the cells
	byKind []int
	// undecided counts the optional cells that some option covers, and spare how
	// many of them may stay empty.
	undecided, spare int
}

// An item is what a node branches on.
type item struct {
	isKind   bool
	index    int  // of a cell or a kind
	optional bool // leaving the cell empty is one more branch
	branches int
}

// takeCensus fills in s.census for a list. It reports false if a required cell or
// piece has too few options, or too many cells would stay empty.
func (s *Search) takeCensus(live []cover.Option) bool {
	c := &s.census
	c.live, c.undecided = live, 0
	c.spare = min(s.maxGaps, s.partial.Surplus())
	s.work += int64(len(live)*s.words + len(c.byKind))
	clear(c.byKind)
	for _, o := range live {
		c.byKind[s.kinds[o]]++
	}
	for kind, options := range c.byKind {
		if options < s.owed(kind) {
			return false
		}
	}
	for word := range s.words {
		empty := s.cells[word] &^ s.partial.Window(64*word)
		c.byWord[word] = counters{}
		if empty != 0 {
			s.countWord(&c.byWord[word], live, word)
		}
		reached := c.byWord[word].any()
		if empty&^reached&^s.optional[word] != 0 {
			return false
		}
		c.spare -= bits.OnesCount64(empty &^ reached)
		c.undecided += bits.OnesCount64(reached & s.optional[word])
	}
	return c.spare >= 0
}

// countWord counts the options on each cell of one word of their masks.
func (s *Search) countWord(c *counters, live []cover.Option, word int) {
	column := slices.Grow(s.column[:0], len(live)+padding)[:len(live)+padding]
	masks, words := s.masks[word:], s.words
	for i, o := range live {
		column[i] = masks[int(o)*words]
	}
	clear(column[len(live):])
	count(c, column, len(live))
	s.column = column
}

// optionsByCell counts the options of the last census on each cell, in full.
func (s *Search) optionsByCell() []int {
	clear(s.byCell)
	for _, o := range s.census.live {
		cells := s.problem.CellsOf(o)
		for _, cell := range cells {
			s.byCell[cell]++
		}
		s.work += int64(len(cells))
	}
	return s.byCell
}

// owed returns how many more copies of a kind must be used.
func (s *Search) owed(kind int) int { return s.problem.Kinds[kind].Min - s.partial.Used(kind) }

// left returns how many more copies of a kind may be used.
func (s *Search) left(kind int) int { return s.problem.Kinds[kind].Max - s.partial.Used(kind) }

const noBranches = math.MaxInt32

// choose returns the item with the fewest branches in the last census. With
// once, it takes only one of which each solution has exactly one option, and
// there may be none: its branches are then noBranches.
func (s *Search) choose(once bool) item {
	c := &s.census
	best := s.rarestCell(false)
	for kind, options := range c.byKind {
		if s.owed(kind) > 0 && options < best.branches && (!once || s.left(kind) == 1) {
			best = item{isKind: true, index: kind, branches: options}
		}
	}
	// Leaving a cell empty is progress only while gaps are scarce.
	const scarce = 4
	if once || c.spare == 0 || best.branches != noBranches && c.spare*scarce > c.undecided {
		return best
	}
	if gap := s.rarestCell(true); gap.branches < best.branches-1 {
		return item{index: gap.index, optional: true, branches: gap.branches + 1}
	}
	return best
}

// rarestCell returns the cell with the fewest options, but at least one, among
// those that may still stay empty or among the others. The census stops counting
// at 15, so if every cell has more, it counts them again in full.
func (s *Search) rarestCell(optional bool) item {
	among := func(word int) uint64 {
		mayStayEmpty := s.optional[word]
		if s.census.spare == 0 {
			mayStayEmpty = 0
		}
		if optional {
			return mayStayEmpty
		}
		return ^mayStayEmpty
	}
	best, crowded := item{branches: noBranches}, false
	for word := range s.words {
		c := &s.census.byWord[word]
		cells := c.any() & among(word)
		crowded = crowded || cells != 0
		cells &^= c.many
		if cells != 0 {
			bit := bits.TrailingZeros64(c.least(cells))
			if c.at(bit) < best.branches {
				best = item{index: 64*word + bit, branches: c.at(bit)}
			}
		}
	}
	if best.branches != noBranches || !crowded {
		return best
	}
	for cell, options := range s.optionsByCell() {
		if 0 < options && options < best.branches && among(cell/64)>>(cell%64)&1 != 0 {
			best = item{index: cell, branches: options}
		}
	}
	return best
}
