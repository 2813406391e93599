package mines

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// maxStatsCells bounds a board to measure, which takes about 8 bytes a cell.
const maxStatsCells = 1 << 27

// Stats measure how much clicking a board takes.
type Stats struct {
	// ThreeBV is the fewest clicks that clear the board without flags: one for
	// each opening, and one for each number that no zero opens.
	ThreeBV int
	// Openings is the number of connected groups of zeros. Under an asymmetric
	// neighbourhood, a group that another one's cascade opens does not count.
	Openings int
	// Islands is the number of connected groups of the numbers that no zero opens.
	Islands int
	// ZiNi is the clicks that the greedy ZiNi method takes, with flags and chords.
	ZiNi int
}

// Stats measures a board of at most 2^27 cells.
func (b *Board) Stats(ctx context.Context) (Stats, error) {
	s, err := newStatsGrid(ctx, b)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{Openings: s.findOpenings()}
	stats.ThreeBV = stats.Openings + s.findLoneNumbers()
	stats.Islands = s.countIslands()
	stats.ZiNi = s.greedyClicks()
	if err := ctx.Err(); err != nil {
		return Stats{}, err
	}
	return stats, nil
}

// A mark is a set of facts about a cell.
type mark uint8

const (
	markMine     mark = 1 << iota
	markNumber        // it has a mine among its neighbours
	markReached       // a zero that some first click's cascade reaches
	markCleared       // a zero that a counted opening's cascade reaches
	markLone          // a number that no zero opens
	markInIsland      // a lone number whose island is counted
	markDone          // opened or flagged, in the ZiNi game
	markStale         // its ZiNi premium must be worked out again
)

// A statsGrid holds what the statistics find out about a board's cells. It numbers
// them by columns, which is the order in which ZiNi breaks ties.
type statsGrid struct {
	ctx      context.Context
	stopped  bool                // the context has ended
	ticks    uint                // calls of running
	sees     *cellgraph.Implicit // the cells that a cell counts, and opens if it is a zero
	seenBy   *cellgraph.Implicit // the same graph, unless the neighbourhood is asymmetric
	marks    []mark
	openings []int32 // for a zero whose click clears an opening, its number from 1
	stack    []int32
}

func newStatsGrid(ctx context.Context, b *Board) (*statsGrid, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	spec := b.Spec()
	if spec.cells() > maxStatsCells {
		return nil, fmt.Errorf("size %dx%d is too large: statistics take at most %d cells", spec.Size.X, spec.Size.Y, maxStatsCells)
	}
	s := &statsGrid{
		ctx:      ctx,
		sees:     cellgraph.NewImplicit(spec.Size, spec.Neighbors, cellgraph.ByColumns),
		marks:    make([]mark, spec.cells()),
		openings: make([]int32, spec.cells()),
	}
	s.seenBy = s.sees
	if reversed := spec.Neighbors.Reversed(); !reversed.Equal(spec.Neighbors) {
		s.seenBy = cellgraph.NewImplicit(spec.Size, reversed, cellgraph.ByColumns)
	}
	var buffer [maxHint]int32
	for p := range b.Mines.All() {
		if !s.running() {
			break
		}
		mine := s.sees.Cell(p)
		s.marks[mine] |= markMine
		for _, cell := range s.seenBy.Around(mine, &buffer) {
			s.marks[cell] |= markNumber
		}
	}
	return s, nil
}

// running reports whether to go on. It is cheap enough to call for each cell.
func (s *statsGrid) running() bool {
	s.ticks++
	if s.ticks%(1<<16) == 0 {
		s.stopped = s.ctx.Err() != nil
	}
	return !s.stopped
}

// cells yields each cell in order, until the context ends.
func (s *statsGrid) cells(yield func(int32) bool) {
	for cell := range int32(len(s.marks)) {
		if !s.running() || !yield(cell) {
			return
		}
	}
}

func (s *statsGrid) has(cell int32, m mark) bool { return s.marks[cell]&m != 0 }

func (s *statsGrid) isZero(cell int32) bool { return !s.has(cell, markMine|markNumber) }

// markOnce gives a cell a mark, and reports whether it lacked the mark.
func (s *statsGrid) markOnce(cell int32, m mark) bool {
	fresh := !s.has(cell, m)
	s.marks[cell] |= m
	return fresh
}

// flood offers start to enter, and then the neighbours of each cell that it
// accepts. It reports whether start was accepted.
func (s *statsGrid) flood(start int32, enter func(int32) bool, ways ...*cellgraph.Implicit) bool {
	if !enter(start) {
		return false
	}
	var buffer [maxHint]int32
	for s.stack = append(s.stack[:0], start); len(s.stack) > 0 && s.running(); {
		from := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		for _, way := range ways {
			for _, cell := range way.Around(from, &buffer) {
				if enter(cell) {
					s.stack = append(s.stack, cell)
				}
			}
		}
	}
	return true
}

// findOpenings numbers the groups of zeros that need a click of their own, and
// returns how many there are.
//
// One-way offsets let a cascade run into a group of zeros but not back out:
//
//	a → b ← c    a click on b is wasted, since a and c each open it
//
// So it first clicks each zero that is still covered, in order. A click
// can be made needless only by a later one, so replaying them backwards and
// skipping the zeros already open leaves exactly the clicks that are needed.
func (s *statsGrid) findOpenings() int {
	var clicks []int32
	for cell := range s.cells {
		if s.flood(cell, func(c int32) bool { return s.isZero(c) && s.markOnce(c, markReached) }, s.sees) {
			clicks = append(clicks, cell)
		}
	}
	var count int32
	for _, click := range slices.Backward(clicks) {
		if !s.flood(click, func(c int32) bool { return s.isZero(c) && s.markOnce(c, markCleared) }, s.sees) {
			continue
		}
		// Any zero whose cascade leads to this click does as well as the click.
		count++
		s.flood(click, func(c int32) bool {
			fresh := s.isZero(c) && s.openings[c] == 0
			if fresh {
				s.openings[c] = count
			}
			return fresh
		}, s.seenBy)
	}
	return int(count)
}

// findLoneNumbers marks the numbers that no zero opens, and returns how many
// there are.
func (s *statsGrid) findLoneNumbers() int {
	var buffer [maxHint]int32
	count := 0
	for cell := range s.cells {
		if !s.has(cell, markMine) && !s.isZero(cell) && !slices.ContainsFunc(s.seenBy.Around(cell, &buffer), s.isZero) {
			s.marks[cell] |= markLone
			count++
		}
	}
	return count
}

// countIslands joins two lone numbers if either is a neighbour of the other.
func (s *statsGrid) countIslands() int {
	ways := slices.Compact([]*cellgraph.Implicit{s.sees, s.seenBy})
	count := 0
	for cell := range s.cells {
		if s.flood(cell, func(c int32) bool { return s.has(c, markLone) && s.markOnce(c, markInIsland) }, ways...) {
			count++
		}
	}
	return count
}
