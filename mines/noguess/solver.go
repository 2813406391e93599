package noguess

import (
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// A cellIndex is a cell's number in reading order.
type cellIndex = cellgraph.Cell

// A cellState is one cell of a board in play. It is unknown until it is proved
// safe, which opens it, or proved a mine.
type cellState struct {
	mine        bool
	proved      bool
	unknowns    int8 // unknown neighbours
	minesNeeded int8 // mines among them
	shared      int8 // scratch for tryPairs
	inPairs     bool // waiting in solver.pairs
	inGroups    bool // waiting in solver.groups
}

// isClue reports whether the cell shows a number that still has something to say.
func (c *cellState) isClue() bool { return c.proved && !c.mine && c.unknowns > 0 }

// A solver solves a board by logic. It decides from the clues and the mine
// total alone, and looks at a cell only after proving what it holds.
//
// A clue is looked at again only when something around it has changed, so a
// whole play takes time in proportion to the board.
type solver struct {
	*cellgraph.Graph
	cells []cellState

	hardestAllowed  mines.Reasoning // the hardest kind that it may use
	hardestUsed     mines.Reasoning // the hardest kind that it could not do without
	usesNoMinesLeft bool            // whatever is allowed, "no mines are left" opens the rest

	safeLeft, minesLeft int // among the unknown cells

	singles, pairs, groups []cellIndex // clues to look at, by kind of reasoning
	order                  []cellIndex // the proved cells, oldest first
	partners               []cellIndex // scratch for tryPairs
	search                 counterexampleSearch
	work                   int // a measure of time spent that is the same on every machine
}

// restart covers the board and opens start.
func (s *solver) restart(start cellIndex) {
	for p := range s.cells {
		s.cells[p] = cellState{mine: s.cells[p].mine, unknowns: int8(len(s.Sees(cellIndex(p))))}
	}
	s.minesLeft = 0
	for p := range s.cells {
		if s.cells[p].mine {
			s.minesLeft++
			for _, q := range s.SeenBy(cellIndex(p)) {
				s.cells[q].minesNeeded++
			}
		}
	}
	s.safeLeft = len(s.cells) - s.minesLeft
	s.singles = s.singles[:0]
	s.pairs = s.pairs[:0]
	s.groups = s.groups[:0]
	s.order = s.order[:0]
	s.hardestUsed = mines.Single
	s.work += len(s.cells)
	s.prove(start)
}

// play reasons as far as it can, always by the simplest kind that makes
// progress, and reports whether it has won.
func (s *solver) play() bool {
	for s.safeLeft > 0 {
		switch {
		case len(s.singles) > 0:
			s.trySingle(pop(&s.singles))
		case len(s.pairs) > 0:
			s.tryPairs(pop(&s.pairs))
		case len(s.groups) > 0:
			s.tryGroups(pop(&s.groups))
		case !s.tryTotal():
			return false
		}
	}
	return true
}

func pop(stack *[]cellIndex) cellIndex {
	last := len(*stack) - 1
	p := (*stack)[last]
	*stack = (*stack)[:last]
	return p
}

// prove records that an unknown cell has been proved.
func (s *solver) prove(p cellIndex) {
	c := &s.cells[p]
	c.proved = true
	var found int8
	if c.mine {
		found = 1
		s.minesLeft--
	} else {
		s.safeLeft--
	}
	s.order = append(s.order, p)
	for _, q := range s.SeenBy(p) {
		watcher := &s.cells[q]
		watcher.unknowns--
		watcher.minesNeeded -= found
		if watcher.isClue() {
			s.enqueue(q)
		}
	}
	if c.isClue() {
		s.enqueue(p)
	}
}

// enqueue queues a clue that has changed.
func (s *solver) enqueue(p cellIndex) {
	c := &s.cells[p]
	if c.minesNeeded == 0 || c.minesNeeded == c.unknowns {
		s.singles = append(s.singles, p)
		return
	}
	if s.hardestAllowed >= mines.Pair && !c.inPairs {
		c.inPairs = true
		s.pairs = append(s.pairs, p)
	}
	if s.hardestAllowed >= mines.Group && !c.inGroups {
		c.inGroups = true
		s.groups = append(s.groups, p)
	}
}

// trySingle proves the unknowns of a clue that needs none of them to be mines,
// or all of them.
func (s *solver) trySingle(p cellIndex) {
	// A mine may have been moved since the clue was queued.
	if c := &s.cells[p]; c.isClue() && (c.minesNeeded == 0 || c.minesNeeded == c.unknowns) {
		s.proveOutside(p, nil)
	}
}

// proveOutside proves the unknowns around p, except those in spared.
func (s *solver) proveOutside(p cellIndex, spared []cellIndex) {
	for _, q := range s.Sees(p) {
		if !s.cells[q].proved && !slices.Contains(spared, q) {
			s.prove(q)
		}
	}
}

// tryPairs sets clue a against each clue that shares an unknown with it.
func (s *solver) tryPairs(a cellIndex) {
	s.cells[a].inPairs = false
	if !s.cells[a].isClue() {
		return
	}
	s.partners = s.partners[:0]
	for _, neighbor := range s.Sees(a) {
		if s.cells[neighbor].proved {
			continue
		}
		for _, b := range s.SeenBy(neighbor) {
			if partner := &s.cells[b]; partner.isClue() && b != a {
				partner.shared++
				if partner.shared == 1 {
					s.partners = append(s.partners, b)
				}
			}
		}
	}
	s.work += len(s.partners)
	proved := false
	for _, b := range s.partners {
		if !proved && decisive(s.cells[a], s.cells[b], s.cells[b].shared) {
			s.proveOutside(a, s.Sees(b))
			s.proveOutside(b, s.Sees(a))
			s.hardestUsed = max(s.hardestUsed, mines.Pair)
			proved = true
		}
		s.cells[b].shared = 0
	}
	if proved && s.cells[a].isClue() {
		s.enqueue(a) // its other partners have not been tried
	}
}

// decisive reports whether two clues prove every unknown that only one of them sees.
//
//	x s s y    The mines in the shared cells s count for both clues. So if the
//	  2 1      2 needs as many more as it has cells of its own, those (x) are
//	           all mines, and the 1's own (y) are all safe.
//
// Two clues that prove nothing singly prove nothing in any other way.
func decisive(a, b cellState, shared int8) bool {
	ownA, ownB := a.unknowns-shared, b.unknowns-shared
	return ownA+ownB > 0 && (a.minesNeeded-b.minesNeeded == ownA || b.minesNeeded-a.minesNeeded == ownB)
}

// tryGroups proves an unknown around a clue, if the clues together prove one.
func (s *solver) tryGroups(p cellIndex) {
	s.cells[p].inGroups = false
	for _, q := range s.Sees(p) {
		if !s.cells[q].proved && s.findCounterexample(q, nil) == noCounterexample {
			s.hardestUsed = max(s.hardestUsed, mines.Group)
			s.prove(q)
			return
		}
	}
}

// endgameUnknowns is the most unknown cells at which the total is weighed
// against the clues. With more, it seldom proves anything and costs much.
const endgameUnknowns = 32

// tryTotal makes the deductions that the mine total allows, and reports any progress.
func (s *solver) tryTotal() bool {
	if s.usesNoMinesLeft && s.minesLeft == 0 {
		for _, p := range s.unknownCells() {
			s.prove(p)
		}
		return true
	}
	if s.hardestAllowed < mines.Total || (s.minesLeft > 0 && s.safeLeft+s.minesLeft > endgameUnknowns) {
		return false
	}
	// The total counts as needed only if the clues alone surely prove nothing.
	unknowns := s.unknownCells()
	needed := mines.Total
	for _, p := range unknowns {
		switch s.findCounterexample(p, nil) {
		case noCounterexample:
			s.hardestUsed = max(s.hardestUsed, mines.Group)
			s.prove(p)
			return true
		case gaveUp:
			needed = mines.Group
		}
	}
	progress := false
	for _, p := range unknowns {
		if s.minesLeft == 0 || s.findCounterexample(p, unknowns) == noCounterexample {
			s.hardestUsed = max(s.hardestUsed, needed)
			progress = true
			s.prove(p)
		}
	}
	return progress
}

// unknownCells returns every unknown cell.
func (s *solver) unknownCells() []cellIndex {
	var unknowns []cellIndex
	for p := range cellIndex(len(s.cells)) {
		if !s.cells[p].proved {
			unknowns = append(unknowns, p)
		}
	}
	s.work += len(s.cells) / 8
	return unknowns
}
