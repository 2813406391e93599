package noguess

import (
	"slices"

	"github.com/gridkit/gridkit/mines"
)

// A cell is one cell of a board in play. It is settled once it is proved safe,
// which opens it, or proved a mine; until then it is in doubt.
type cell struct {
	mine     bool
	settled  bool
	doubts   int8 // neighbours in doubt
	need     int8 // mines among them
	shared   int8 // scratch for comparePairs
	forPair  bool // waiting in player.pairs
	forGroup bool // waiting in player.groups
}

// isClue reports whether the cell shows a number that still has something to say.
func (c *cell) isClue() bool { return c.settled && !c.mine && c.doubts > 0 }

// A player solves a board by logic. It decides from the clues and the mine
// total alone, and looks at a cell only after proving what it holds.
//
// A clue is looked at again only when something around it has changed, so a
// whole play takes time in proportion to the board.
type player struct {
	*graph
	cells []cell

	limit    mines.Reasoning // the hardest kind that it may use
	hardest  mines.Reasoning // the hardest kind that it could not do without
	emptying bool            // whatever the limit, "no mines are left" opens the rest

	safeLeft, minesLeft int // among the cells in doubt

	singles, pairs, groups []place // clues to look at, by kind of reasoning
	order                  []place // the settled cells, oldest first
	partners               []place // scratch for comparePairs
	rival                  rivalSearch
	work                   int // a measure of time spent that is the same on every machine
}

// restart covers the board and opens start.
func (pl *player) restart(start place) {
	for p := range pl.cells {
		pl.cells[p] = cell{mine: pl.cells[p].mine, doubts: int8(pl.sees[p].count)}
	}
	pl.minesLeft = 0
	for p := range pl.cells {
		if pl.cells[p].mine {
			pl.minesLeft++
			for _, q := range pl.seenBy[p].all() {
				pl.cells[q].need++
			}
		}
	}
	pl.safeLeft = len(pl.cells) - pl.minesLeft
	pl.singles, pl.pairs, pl.groups, pl.order = pl.singles[:0], pl.pairs[:0], pl.groups[:0], pl.order[:0]
	pl.hardest = mines.Single
	pl.work += len(pl.cells)
	pl.settle(start)
}

// play reasons as far as it can, always by the simplest kind that makes
// progress, and reports whether it has won.
func (pl *player) play() bool {
	for pl.safeLeft > 0 {
		switch {
		case len(pl.singles) > 0:
			pl.readSingle(pop(&pl.singles))
		case len(pl.pairs) > 0:
			pl.comparePairs(pop(&pl.pairs))
		case len(pl.groups) > 0:
			pl.weighGroups(pop(&pl.groups))
		case !pl.countMines():
			return false
		}
	}
	return true
}

func pop(stack *[]place) place {
	last := len(*stack) - 1
	p := (*stack)[last]
	*stack = (*stack)[:last]
	return p
}

// settle records that a cell in doubt has been proved.
func (pl *player) settle(p place) {
	c := &pl.cells[p]
	c.settled = true
	var found int8
	if c.mine {
		found = 1
		pl.minesLeft--
	} else {
		pl.safeLeft--
	}
	pl.order = append(pl.order, p)
	for _, q := range pl.seenBy[p].all() {
		watcher := &pl.cells[q]
		watcher.doubts--
		watcher.need -= found
		if watcher.isClue() {
			pl.notice(q)
		}
	}
	if c.isClue() {
		pl.notice(p)
	}
}

// notice queues a clue that has changed.
func (pl *player) notice(p place) {
	c := &pl.cells[p]
	if c.need == 0 || c.need == c.doubts {
		pl.singles = append(pl.singles, p)
		return
	}
	if pl.limit >= mines.Pair && !c.forPair {
		c.forPair, pl.pairs = true, append(pl.pairs, p)
	}
	if pl.limit >= mines.Group && !c.forGroup {
		c.forGroup, pl.groups = true, append(pl.groups, p)
	}
}

// readSingle settles the doubts of a clue that needs none of them to be mines,
// or all of them.
func (pl *player) readSingle(p place) {
	// A mine may have been moved since the clue was queued.
	if c := &pl.cells[p]; c.isClue() && (c.need == 0 || c.need == c.doubts) {
		pl.settleOutside(p, nil)
	}
}

// settleOutside settles the doubts around p, except those in spared.
func (pl *player) settleOutside(p place, spared []place) {
	for _, q := range pl.sees[p].all() {
		if !pl.cells[q].settled && !slices.Contains(spared, q) {
			pl.settle(q)
		}
	}
}

// comparePairs sets clue a against each clue that shares a doubt with it.
func (pl *player) comparePairs(a place) {
	pl.cells[a].forPair = false
	if !pl.cells[a].isClue() {
		return
	}
	pl.partners = pl.partners[:0]
	for _, doubt := range pl.sees[a].all() {
		if pl.cells[doubt].settled {
			continue
		}
		for _, b := range pl.seenBy[doubt].all() {
			if partner := &pl.cells[b]; partner.isClue() && b != a {
				if partner.shared++; partner.shared == 1 {
					pl.partners = append(pl.partners, b)
				}
			}
		}
	}
	pl.work += len(pl.partners)
	proved := false
	for _, b := range pl.partners {
		if !proved && decisive(pl.cells[a], pl.cells[b], pl.cells[b].shared) {
			pl.settleOutside(a, pl.sees[b].all())
			pl.settleOutside(b, pl.sees[a].all())
			pl.hardest, proved = max(pl.hardest, mines.Pair), true
		}
		pl.cells[b].shared = 0
	}
	if proved && pl.cells[a].isClue() {
		pl.notice(a) // its other partners have not been tried
	}
}

// decisive reports whether two clues prove every doubt that only one of them sees.
//
//	x s s y    The mines in the shared cells s count for both clues. So if the
//	  2 1      2 needs as many more as it has cells of its own, those (x) are
//	           all mines, and the 1's own (y) are all safe.
//
// Two clues that prove nothing singly prove nothing in any other way.
func decisive(a, b cell, shared int8) bool {
	ownA, ownB := a.doubts-shared, b.doubts-shared
	return ownA+ownB > 0 && (a.need-b.need == ownA || b.need-a.need == ownB)
}

// weighGroups settles a doubt around a clue, if the clues together prove one.
func (pl *player) weighGroups(p place) {
	pl.cells[p].forGroup = false
	for _, q := range pl.sees[p].all() {
		if !pl.cells[q].settled && pl.findRival(q, nil) == noRival {
			pl.hardest = max(pl.hardest, mines.Group)
			pl.settle(q)
			return
		}
	}
}

// endgameDoubts is the most cells in doubt at which the total is weighed
// against the clues. With more, it seldom proves anything and costs much.
const endgameDoubts = 32

// countMines settles what the mine total proves, and reports any progress.
func (pl *player) countMines() bool {
	if pl.emptying && pl.minesLeft == 0 {
		for _, p := range pl.inDoubt() {
			pl.settle(p)
		}
		return true
	}
	if pl.limit < mines.Total || (pl.minesLeft > 0 && pl.safeLeft+pl.minesLeft > endgameDoubts) {
		return false
	}
	// The total counts as needed only if the clues alone surely prove nothing.
	doubts, needed := pl.inDoubt(), mines.Total
	for _, p := range doubts {
		switch pl.findRival(p, nil) {
		case noRival:
			pl.hardest = max(pl.hardest, mines.Group)
			pl.settle(p)
			return true
		case gaveUp:
			needed = mines.Group
		}
	}
	progress := false
	for _, p := range doubts {
		if pl.minesLeft == 0 || pl.findRival(p, doubts) == noRival {
			pl.hardest, progress = max(pl.hardest, needed), true
			pl.settle(p)
		}
	}
	return progress
}

// inDoubt returns every cell in doubt.
func (pl *player) inDoubt() []place {
	var doubts []place
	for p := range place(len(pl.cells)) {
		if !pl.cells[p].settled {
			doubts = append(doubts, p)
		}
	}
	pl.work += len(pl.cells) / 8
	return doubts
}
