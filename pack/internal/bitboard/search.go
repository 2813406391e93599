package bitboard

import (
	"context"
	"math/bits"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A node is a partial solution and what is left to try at its first empty cell.
// It holds no pointer, so that storing one needs no write barrier.
type node struct {
	window  uint64 // the filled cells, from the first empty one
	unused  uint64 // the slots of the pieces still in hand
	untried uint64 // slots
	cell    int
}

// An entry is the first cell, from some cell on, that a job's own options leave
// empty, and the cells that they fill from there.
type entry struct {
	*cellTable
	cell    int
	blocked uint64
	last    bool
}

// entryCount is a power of two past the last cell that a window can slide to, so
// that a remainder can stand in for the bounds check.
const entryCount = 2 * maxCells

// A Search is one thread's working memory.
type Search struct {
	Tables
	partial  *cover.Partial
	entry    [entryCount]entry
	stack    []node
	children [batchSize]node
	found    uint64
}

// NewSearch returns a search that can run one job after another.
func (t *Tables) NewSearch() *Search {
	return &Search{Tables: *t, partial: cover.NewPartial(t.problem)}
}

// start lays out a job's options, and returns the root of its search.
func (s *Search) start(job []cover.Option) node {
	s.partial.Reset(job)
	var next entry
	for cell := s.problem.Cells; cell >= 0; cell-- {
		if !s.partial.Filled(int32(cell)) {
			next = entry{&s.cellTables[cell], cell, s.partial.Window(cell), cell == s.problem.Cells}
		}
		s.entry[cell] = next
	}
	unused := ^uint64(0)
	for _, o := range job {
		unused &^= s.ofKind[s.problem.KindOf(o)]
	}
	return node{next.blocked, unused, next.fitting(next.blocked) & unused, next.cell}
}

// place returns the node that follows n by the option in a slot, and whether
// that option is clear of the cells beyond the sieve.
func (s *Search) place(n node, slot int) (node, bool) {
	cells := s.cellTables[n.cell].cells[slot]
	rest := (n.window | cells) >> 1
	skip := bits.TrailingZeros64(^rest)
	next := &s.entry[n.cell+1+skip]
	window, unused := rest>>skip|next.blocked, n.unused&^s.kindAt[slot]
	return node{window, unused, next.fitting(window) & unused, next.cell}, n.window&cells == 0
}

func (s *Search) solved(n node) bool { return n.cell == s.problem.Cells && n.unused&s.required == 0 }

// Each calls visit with each solution of a job, until it returns false or ctx
// ends, and reports whether it got through. The next call overwrites the slice.
func (s *Search) Each(ctx context.Context, job []cover.Option, visit func([]cover.Option) bool) bool {
	const nodesPerCheck = 1 << 16
	nodes := 0
	var descend func(n node, chosen []cover.Option) bool // as deep as there are pieces
	descend = func(n node, chosen []cover.Option) bool {
		nodes++
		if nodes%nodesPerCheck == 0 && ctx.Err() != nil {
			return false
		}
		for ; n.untried != 0; n.untried &= n.untried - 1 {
			slot := bits.TrailingZeros64(n.untried)
			child, fits := s.place(n, slot)
			if !fits || child.untried == 0 && !s.solved(child) {
				continue
			}
			if !descend(child, append(chosen, s.cellTables[n.cell].option[slot])) {
				return false
			}
		}
		return !s.solved(n) || visit(chosen)
	}
	return descend(s.start(job), append(make([]cover.Option, 0, slots), job...))
}
