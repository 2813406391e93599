package noguess

// rivalBudget is the most flips tried for one cell.
const rivalBudget = 400

// An outcome is how the search for a rival layout ended.
type outcome int

const (
	noRival outcome = iota
	rivalFound
	gaveUp
)

// A rivalSearch looks for a layout that fits all that the player sees, and yet
// differs from the real one at a given cell. If there is none, that cell is
// proved. The real layout only guides the search; it does not sway the answer.
//
// The search flips the cell, which puts some clues out of balance. One of the
// other doubts around such a clue must then flip the opposite way, and so on
// until all balance or a clue has no doubt left to flip:
//
//	real   * . . *      rival   . * . *    flipping the first cell forces
//	       1 1                  1 1        the second, which upsets nothing
type rivalSearch struct {
	excess  []int8  // for each clue, the mines that the flips have added around it
	pinned  []bool  // cells that may not flip: flipped already, or tried in vain
	pins    []place // the pinned cells, in order
	touched []place // the clues around the flips
	counted []place // every cell in doubt if the total must balance too, else nil
	added   int     // the mines that the flips have added in all
	budget  int
}

// findRival searches for a rival at p, a cell in doubt. To have the mine total
// balance too, pass every cell in doubt as counted.
func (pl *player) findRival(p place, counted []place) outcome {
	r := &pl.rival
	if r.excess == nil {
		r.excess, r.pinned = make([]int8, len(pl.cells)), make([]bool, len(pl.cells))
	}
	r.counted, r.budget = counted, rivalBudget
	result := pl.flipOneOf([]place{p}, pl.cells[p].mine)
	pl.work += 2 * (rivalBudget - r.budget)
	return result
}

// flipOneOf tries to reach a rival by flipping each of the candidates that is
// free to flip and is a mine, or is not, as asked.
func (pl *player) flipOneOf(candidates []place, mine bool) outcome {
	r := &pl.rival
	result, pins := noRival, len(r.pins)
	for _, p := range candidates {
		if !pl.canFlip(p, mine) {
			continue
		}
		if r.budget--; r.budget < 0 {
			result = gaveUp
			break
		}
		r.pinned[p], r.pins = true, append(r.pins, p)
		if result = pl.tryFlip(p); result != noRival {
			break
		}
	}
	for len(r.pins) > pins {
		r.pinned[pop(&r.pins)] = false
	}
	return result
}

func (pl *player) canFlip(p place, mine bool) bool {
	return !pl.cells[p].settled && pl.cells[p].mine == mine && !pl.rival.pinned[p]
}

// tryFlip flips p, searches on from there, and flips it back.
func (pl *player) tryFlip(p place) outcome {
	r := &pl.rival
	change, touched := minesGained(pl.cells[p]), len(r.touched)
	for _, q := range pl.seenBy[p].all() {
		if pl.cells[q].isClue() {
			r.excess[q] += change
			r.touched = append(r.touched, q)
		}
	}
	r.added += int(change)
	result := pl.rebalance()
	r.added -= int(change)
	for len(r.touched) > touched {
		r.excess[pop(&r.touched)] -= change
	}
	return result
}

// minesGained returns what flipping a cell adds to the counts around it.
func minesGained(c cell) int8 {
	if c.mine {
		return -1
	}
	return 1
}

// rebalance mends the unbalanced clue that has the fewest flips to spare, or
// else the total.
func (pl *player) rebalance() outcome {
	r := &pl.rival
	var tightest []place
	var excess, least int
	for _, q := range r.touched {
		if r.excess[q] == 0 {
			continue
		}
		around := pl.sees[q].all()
		if spare := pl.spareFlips(around, int(r.excess[q])); tightest == nil || spare < least {
			tightest, excess, least = around, int(r.excess[q]), spare
		}
	}
	if tightest == nil {
		if r.counted == nil || r.added == 0 {
			return rivalFound
		}
		tightest, excess, least = r.counted, r.added, pl.spareFlips(r.counted, r.added)
	}
	if least < 0 {
		return noRival
	}
	return pl.flipOneOf(tightest, excess > 0)
}

// spareFlips returns how many of the cells could flip against an excess, beyond
// those that it takes to cancel it.
func (pl *player) spareFlips(cells []place, excess int) int {
	spare := -max(excess, -excess)
	for _, p := range cells {
		if pl.canFlip(p, excess > 0) {
			spare++
		}
	}
	return spare
}
