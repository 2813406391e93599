// Package endgame plays perfectly where the layouts are few enough to list.
//
// A position is then the set of layouts that still fit. Opening a cell loses
// those with a mine there, and splits the rest by the number that it shows. The
// search finds the most layouts that one strategy wins.
//
// Say one of three cells in a row, a b c, is a mine. Opening a loses one layout,
// and shows 1 or 0 in the other two, which tells them apart: it wins 2 of the 3.
// Cell b is as safe, but shows 1 in both of its layouts, and so wins only one.
// Such a cell is dead, and the search skips it; any other is living. Nor does it
// try c, whose 2 surviving layouts cannot beat the 2 that a has won. The score to
// beat is passed down the tree as a floor, like alpha in an alpha-beta search.
package endgame

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// MaxCells is the most cells that a layout can have.
const MaxCells = 63

// numbers is how many different numbers a cell can show.
const numbers = cellgraph.MaxNeighbors + 1

// A Solver searches endgames, and allocates only to grow. Its zero value is ready.
type Solver struct {
	Stop func() bool // polled now and then, if not nil; true ends the search like the budget

	sees   []uint64
	stack  []uint64 // the sets of layouts on the current line of play
	table  table
	budget int
}

// Solve returns the most layouts that can be won, and a cell to open that wins
// them. A layout has a bit per cell, set for a mine, and all have equally many
// mines. sees holds, by cell, the cells that its number counts. The budget is in
// visits to a layout; ok is false if it runs out.
func (s *Solver) Solve(sees, layouts []uint64, budget int) (wins, cell int, ok bool) {
	s.sees = sees
	s.budget = budget
	s.stack = s.stack[:0]
	s.table.reset(len(layouts))
	all := uint64(1)<<len(sees) - 1
	safe, mined := sureCells(layouts)
	if safe&all != 0 {
		wins = s.wins(layouts, all, 0)
		cell = bits.TrailingZeros64(safe)
	} else {
		wins, cell = s.guess(layouts, all&^mined, 0)
	}
	return wins, cell, s.budget >= 0
}

// sureCells returns the cells that are safe in all the layouts, and mined in all.
func sureCells(layouts []uint64) (safe, mined uint64) {
	safe, mined = ^uint64(0), ^uint64(0)
	for _, layout := range layouts {
		safe &^= layout
		mined &= layout
	}
	return safe, mined
}

// wins returns the most layouts that can be won by opening cells of the given
// set. If that is at most floor, it may return any upper bound up to floor.
func (s *Solver) wins(layouts []uint64, cells uint64, floor int) int {
	if len(layouts) == 1 || len(layouts) <= floor || s.budget < 0 {
		return len(layouts)
	}
	s.budget -= len(layouts)
	safe, mined := sureCells(layouts)
	cells &^= mined
	// A safe cell costs nothing, so the first living one is as good as any move.
	for free := safe & cells; free != 0; free &= free - 1 {
		cell := bits.TrailingZeros64(free)
		cells &^= 1 << cell
		if s.sees[cell]&^(safe|mined) != 0 && s.isLiving(layouts, cell) {
			return s.open(layouts, cells, cell, floor)
		}
	}
	if len(layouts) == 2 {
		return 1 // no safe cell tells them apart
	}
	key := hash(layouts)
	if wins, exact, found := s.table.get(key); found && (exact || wins <= floor) {
		return wins
	}
	wins, _ := s.guess(layouts, cells, floor)
	s.table.put(key, wins, wins > floor)
	return wins
}

// guess is like wins where no cell is safe, and also returns the best cell.
func (s *Solver) guess(layouts []uint64, cells uint64, floor int) (wins, best int) {
	const cellBits, cellMask = 6, 1<<6 - 1
	const pollAbove = 100 // layouts
	if len(layouts) > pollAbove && s.Stop != nil && s.Stop() {
		s.budget = -1
	}
	mines := countMines(layouts, cells)
	// Each entry packs a cell under its count of mines, so that it sorts as one integer.
	var buffer [MaxCells]uint32
	safest := buffer[:0]
	for rest := cells; rest != 0; rest &= rest - 1 {
		if cell := bits.TrailingZeros64(rest); len(layouts)-int(mines[cell]) > floor {
			safest = append(safest, mines[cell]<<cellBits|uint32(cell))
		}
	}
	if len(safest) == 0 {
		return floor, 0
	}
	slices.Sort(safest)
	// Some layout can always be won, by playing as if it were the true one.
	wins, best = max(floor, 1), int(safest[0]&cellMask)
	s.budget -= len(layouts) + len(safest)
	for _, entry := range safest {
		cell := int(entry & cellMask)
		survivors := len(layouts) - int(entry>>cellBits)
		if survivors <= wins || s.budget < 0 {
			break
		}
		// A dead cell is never better now than later.
		if s.sees[cell]&cells == 0 || !s.isLiving(layouts, cell) {
			continue
		}
		if won := s.open(layouts, cells&^(1<<cell), cell, wins); won > wins {
			wins, best = won, cell
		}
	}
	return wins, best
}

// isLiving reports whether a cell can show more than one number.
func (s *Solver) isLiving(layouts []uint64, cell int) bool {
	sees, first := s.sees[cell], -1
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			number := bits.OnesCount64(layout & sees)
			if first >= 0 && number != first {
				return true
			}
			first = number
		}
	}
	return false
}

// open is like wins, for the strategies that start at a cell.
func (s *Solver) open(layouts []uint64, cells uint64, cell, floor int) int {
	s.budget -= len(layouts)
	sees, bit := s.sees[cell], uint64(1)<<cell
	// A counting sort groups the survivors by the number shown. ends[n] is first
	// where group n starts, and moves to its end as the group fills.
	var ends [numbers + 1]int
	for _, layout := range layouts {
		if layout&bit == 0 {
			ends[bits.OnesCount64(layout&sees)+1]++
		}
	}
	for number := range numbers {
		ends[number+1] += ends[number]
	}
	base, bound := len(s.stack), ends[numbers]
	s.stack = slices.Grow(s.stack, bound)[:base+bound]
	sorted := s.stack[base:]
	for _, layout := range layouts {
		if layout&bit == 0 {
			number := bits.OnesCount64(layout & sees)
			sorted[ends[number]] = layout
			ends[number]++
		}
	}
	// The bound starts with every survivor won, and falls as each set is searched.
	start := 0
	for _, end := range ends[:numbers] {
		if set := sorted[start:end]; len(set) > 1 && bound > floor {
			others := bound - len(set)
			bound = others + s.wins(set, cells, max(0, floor-others))
		}
		start = end
	}
	s.stack = s.stack[:base]
	return bound
}

// countMines returns, for each of the cells, the layouts with a mine on it.
func countMines(layouts []uint64, cells uint64) (mines [MaxCells + 1]uint32) {
	for _, layout := range layouts {
		for rest := layout & cells; rest != 0; rest &= rest - 1 {
			mines[bits.TrailingZeros64(rest)&MaxCells]++ // the mask spares a bounds check
		}
	}
	return mines
}
