package noguess

// flipBudget is the most flips tried for one cell.
const flipBudget = 400

// An outcome is how the search for a counterexample ended.
type outcome int

const (
	noCounterexample outcome = iota
	counterexampleFound
	gaveUp
)

// A counterexampleSearch looks for a layout that fits all that the solver sees,
// and yet differs from the real one at a given cell. If there is none, that cell
// is proved. The real layout only guides the search; it does not sway the answer.
//
// The search flips the cell, which puts some clues out of balance. One of the
// other unknowns around such a clue must then flip the opposite way, and so on
// until all balance or a clue has no unknown left to flip:
//
//	real     * 1 . 1 *
//	         . 1 . 1 *    without the first mine, the left 1 is a mine short
//	         . 1 * 1 *    with one in the middle, the right 1 has one too many
//	other    . 1 * 1 .    all balance, so the first cell is not proved
type counterexampleSearch struct {
	excess  []int8      // for each clue, the mines that the flips have added around it
	pinned  []bool      // cells that may not flip: flipped already, or tried in vain
	pins    []cellIndex // the pinned cells, in order
	touched []cellIndex // the clues around the flips
	counted []cellIndex // every unknown cell if the total must balance too, else nil
	added   int         // the mines that the flips have added in all
	budget  int
}

// findCounterexample searches for a counterexample at p, an unknown cell. To
// have the mine total balance too, pass every unknown cell as counted.
func (s *solver) findCounterexample(p cellIndex, counted []cellIndex) outcome {
	r := &s.search
	if r.excess == nil {
		r.excess = make([]int8, len(s.cells))
		r.pinned = make([]bool, len(s.cells))
	}
	r.counted = counted
	r.budget = flipBudget
	result := s.flipOneOf([]cellIndex{p}, s.cells[p].mine)
	s.work += 2 * (flipBudget - r.budget)
	return result
}

// flipOneOf tries to reach a counterexample by flipping each of the candidates
// that is free to flip and is a mine, or is not, as asked.
func (s *solver) flipOneOf(candidates []cellIndex, mine bool) outcome {
	r := &s.search
	result := noCounterexample
	pins := len(r.pins)
	for _, p := range candidates {
		if !s.canFlip(p, mine) {
			continue
		}
		r.budget--
		if r.budget < 0 {
			result = gaveUp
			break
		}
		r.pinned[p] = true
		r.pins = append(r.pins, p)
		result = s.tryFlip(p)
		if result != noCounterexample {
			break
		}
	}
	for len(r.pins) > pins {
		r.pinned[pop(&r.pins)] = false
	}
	return result
}

func (s *solver) canFlip(p cellIndex, mine bool) bool {
	return !s.cells[p].proved && s.cells[p].mine == mine && !s.search.pinned[p]
}

// tryFlip flips p, searches on from there, and flips it back.
func (s *solver) tryFlip(p cellIndex) outcome {
	r := &s.search
	change := minesGained(s.cells[p])
	touched := len(r.touched)
	for _, q := range s.SeenBy(p) {
		if s.cells[q].isClue() {
			r.excess[q] += change
			r.touched = append(r.touched, q)
		}
	}
	r.added += int(change)
	result := s.rebalance()
	r.added -= int(change)
	for len(r.touched) > touched {
		r.excess[pop(&r.touched)] -= change
	}
	return result
}

// minesGained returns what flipping a cell adds to the counts around it.
func minesGained(c cellState) int8 {
	if c.mine {
		return -1
	}
	return 1
}

// rebalance corrects the unbalanced clue that has the fewest flips to spare, or
// else the total.
func (s *solver) rebalance() outcome {
	r := &s.search
	var tightest []cellIndex
	var excess, least int
	for _, q := range r.touched {
		if r.excess[q] == 0 {
			continue
		}
		around := s.Sees(q)
		spare := s.spareFlips(around, int(r.excess[q]))
		if tightest == nil || spare < least {
			tightest = around
			excess = int(r.excess[q])
			least = spare
		}
	}
	if tightest == nil {
		if r.counted == nil || r.added == 0 {
			return counterexampleFound
		}
		tightest = r.counted
		excess = r.added
		least = s.spareFlips(r.counted, r.added)
	}
	if least < 0 {
		return noCounterexample
	}
	return s.flipOneOf(tightest, excess > 0)
}

// spareFlips returns how many of the cells could flip against an excess, beyond
// those that it takes to cancel it.
func (s *solver) spareFlips(cells []cellIndex, excess int) int {
	spare := -max(excess, -excess)
	for _, p := range cells {
		if s.canFlip(p, excess > 0) {
			spare++
		}
	}
	return spare
}
