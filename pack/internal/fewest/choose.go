package fewest

import (
	"math"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A census is what the options of a node's list have to offer.
type census struct {
	byCell, byKind []int32 // options
	// undecided counts the optional cells that some option covers, and spare how
	// many of them may stay empty.
	undecided, spare int
}

// An item is what a node branches on.
type item struct {
	isKind   bool
	index    int  // of a cell or a kind
	optional bool // leaving the cell empty is one more branch
	branches int32
}

// survey takes the census of a list, and reports whether there is still hope.
func (s *Search) survey(live []cover.Option) bool {
	p, c := s.problem, &s.census
	clear(c.byCell)
	clear(c.byKind)
	byCell := c.byCell
	for _, o := range live {
		c.byKind[p.KindOf(o)]++
		cells := p.CellsOf(o)
		for _, cell := range cells {
			byCell[cell]++
		}
		s.work += int64(len(cells))
	}
	s.work += int64(p.Cells + len(p.Kinds))
	for kind, options := range c.byKind {
		if int(options) < s.owed(kind) {
			return false
		}
	}
	c.undecided, c.spare = 0, min(s.maxGaps, s.partial.Surplus())
	for cell, options := range byCell {
		switch {
		case options > 0 && s.optional[cell]:
			c.undecided++
		case options > 0 || s.partial.Filled(int32(cell)):
		case s.optional[cell]:
			c.spare--
		default:
			return false
		}
	}
	return c.spare >= 0
}

// owed returns how many more copies of a kind must be used.
func (s *Search) owed(kind int) int { return s.problem.Kinds[kind].Min - s.partial.Used(kind) }

// left returns how many more copies of a kind may be used.
func (s *Search) left(kind int) int { return s.problem.Kinds[kind].Max - s.partial.Used(kind) }

// choose returns the item with the fewest branches in the last census. With
// once, it takes only one of which each solution has exactly one option, and
// there may be none: it then has no branches.
func (s *Search) choose(once bool) item {
	c := &s.census
	best := item{branches: math.MaxInt32}
	gap := best
	for cell, options := range c.byCell {
		switch {
		case options == 0:
		case s.optional[cell] && c.spare > 0:
			if options+1 < gap.branches {
				gap = item{index: cell, optional: true, branches: options + 1}
			}
		case options < best.branches:
			best = item{index: cell, branches: options}
		}
	}
	for kind, options := range c.byKind {
		if s.owed(kind) > 0 && options < best.branches && (!once || s.left(kind) == 1) {
			best = item{isKind: true, index: kind, branches: options}
		}
	}
	// Leaving a cell empty is progress only while gaps are scarce.
	const scarce = 4
	none := best.branches == math.MaxInt32
	switch {
	case once && none:
		return item{}
	case !once && gap.branches < best.branches && (none || c.spare*scarce <= c.undecided):
		return gap
	}
	return best
}
