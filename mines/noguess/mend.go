package noguess

import (
	"math"
	"slices"

	"github.com/gridkit/gridkit/mines"
)

func (m *maker) fillPools() {
	m.clues, m.walls, m.pooled = m.clues[:0], m.walls[:0], 0
	m.safeDoubts, m.mineDoubts = m.safeDoubts[:0], m.mineDoubts[:0]
	for p, c := range m.cells {
		if !c.settled {
			m.poolDoubt(place(p))
		}
	}
}

func (m *maker) poolDoubt(p place) {
	pool, _ := m.doubtsOfKind(m.cells[p].mine)
	*pool = append(*pool, p)
}

// doubtsOfKind returns the pool and the number of the mines, or of the safe
// cells, that are in doubt.
func (m *maker) doubtsOfKind(mine bool) (pool *[]place, count int) {
	if mine {
		return &m.mineDoubts, m.minesLeft
	}
	return &m.safeDoubts, m.safeLeft
}

// unstick moves one mine to where the stuck player may get further, and reports
// whether it could.
func (m *maker) unstick() bool {
	m.work += 8
	for _, p := range m.order[m.pooled:] {
		switch c := m.cells[p]; {
		case c.doubts == 0:
		case c.mine:
			m.walls = append(m.walls, p)
		default:
			m.clues = append(m.clues, p)
		}
	}
	m.pooled = len(m.order)

	if clue, ok := m.draw(&m.clues, (*cell).isClue); ok {
		return m.sharpen(clue)
	}
	if wall, ok := m.draw(&m.walls, func(c *cell) bool { return c.mine && c.doubts > 0 }); ok {
		// Proved mines wall off the rest of the board: breach them.
		m.swap(wall, m.drawPartner(false, nil))
		return true
	}
	// No cell that can be reached sees the rest. Those must be all mines, or, if
	// the total may be used, all safe.
	emptying := (m.emptying || m.limit == mines.Total) && m.minesLeft < m.safeLeft
	return m.swapWithSettled(m.drawDoubt(emptying, nil))
}

// sharpen brings a clue one mine nearer to needing none of its doubts, or all.
func (m *maker) sharpen(clue place) bool {
	c, around := m.cells[clue], m.sees[clue].all()
	removing := 2*c.need < c.doubts
	if 2*c.need == c.doubts {
		// Keep the part in doubt as dense as the whole, or mines pile up at the end.
		removing = int64(m.minesLeft)*int64(len(m.cells)) < int64(m.spec.Mines)*int64(m.minesLeft+m.safeLeft)
	}
	var choices places
	for _, p := range around {
		if !m.cells[p].settled && m.cells[p].mine == removing {
			choices.add(p)
		}
	}
	p := choices.items[m.source.Below(int(choices.count))]
	if _, opposite := m.doubtsOfKind(!removing); opposite == int(c.doubts)-int(choices.count) {
		return m.swapWithSettled(p) // all that it could swap with are around this clue too
	}
	m.swap(p, m.drawPartner(!removing, around))
	return true
}

// draw returns a random cell of a pool that still belongs there.
func (m *maker) draw(pool *[]place, belongs func(*cell) bool) (place, bool) {
	for len(*pool) > 0 {
		i := m.source.Below(len(*pool))
		if p := (*pool)[i]; belongs(&m.cells[p]) {
			return p, true
		}
		(*pool)[i] = (*pool)[len(*pool)-1]
		pop(pool)
	}
	return 0, false
}

// partnerDraws is how many cells drawPartner chooses among.
const partnerDraws = 16

// drawPartner is drawDoubt for the far end of a move: it prefers to take a mine
// from a crowd, and to lay one in the clear. Moves at the near end gather mines
// into clumps, which make a board easy; this spreads them out again.
func (m *maker) drawPartner(mine bool, avoid []place) place {
	best, bestScore := place(0), math.MinInt
	for range partnerDraws {
		p, score := m.drawDoubt(mine, avoid), 0
		for _, q := range m.sees[p].all() {
			if m.cells[q].mine == mine {
				score++
			} else {
				score--
			}
		}
		if score > bestScore {
			best, bestScore = p, score
		}
	}
	m.work += 2 * partnerDraws
	return best
}

// drawDoubt returns a random mine, or safe cell, that is in doubt and is not
// among those to avoid. There must be one.
func (m *maker) drawDoubt(mine bool, avoid []place) place {
	pool, _ := m.doubtsOfKind(mine)
	for {
		p, _ := m.draw(pool, func(c *cell) bool { return !c.settled && c.mine == mine })
		if !slices.Contains(avoid, p) {
			return p
		}
	}
}

// swapWithSettled swaps p with a settled cell of the other kind, outside the
// start's opening, and reports whether there was one. That can spoil an earlier
// step, which the next play finds.
func (m *maker) swapWithSettled(p place) bool {
	start := m.place(m.start)
	first := m.source.Below(len(m.order))
	for i := range m.order {
		m.work++
		q := m.order[(first+i)%len(m.order)]
		if m.cells[q].mine != m.cells[p].mine && q != start && !slices.Contains(m.sees[start].all(), q) {
			m.swap(p, q)
			return true
		}
	}
	return false
}

// swap moves a mine from one of two cells to the other, in mid-play.
func (m *maker) swap(p, q place) {
	m.flip(p)
	m.flip(q)
}

func (m *maker) flip(p place) {
	c := &m.cells[p]
	change := minesGained(*c)
	c.mine = !c.mine
	if c.settled {
		if c.isClue() {
			m.clues = append(m.clues, p)
			m.notice(p)
		} else {
			m.walls = append(m.walls, p)
		}
		return
	}
	m.minesLeft += int(change)
	m.safeLeft -= int(change)
	m.poolDoubt(p)
	for _, q := range m.seenBy[p].all() {
		m.cells[q].need += change
		if m.cells[q].isClue() {
			m.notice(q)
		}
	}
}
