package noguess

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/random"
)

// The budget for one board, in units of player.work, of which a processor does
// some tens of millions a second.
const (
	leastBudget   = 30_000_000
	budgetPerCell = 200
)

// playsPerDeal is how often one deal is played and mended before the next is tried.
const playsPerDeal = 40

// A maker makes boards of one kind, one at a time.
type maker struct {
	player
	spec       mines.Spec
	start      image.Point
	difficulty mines.Reasoning
	source     *random.Source

	// Pools to draw from at random. A cell that no longer belongs in one is
	// dropped when it is drawn.
	clues, walls           []place // settled cells with doubts around them: safe ones, and mines
	safeDoubts, mineDoubts []place
	pooled                 int // how much of player.order is in clues and walls
}

func newMaker(g *graph, spec mines.Spec, start image.Point, difficulty mines.Reasoning) *maker {
	m := &maker{spec: spec, start: start, difficulty: difficulty}
	m.player = player{graph: g, cells: make([]cell, len(g.sees)), limit: difficulty}
	if difficulty == 0 {
		m.limit, m.emptying = mines.Pair, true
	}
	return m
}

func (m *maker) budget() int { return max(leastBudget, budgetPerCell*len(m.cells)) }

// deal returns one board of a seed's series.
func (m *maker) deal(ctx context.Context, seed uint64, index int) (*mines.Board, error) {
	m.source, m.work = random.New(seed, index), 0
	for m.work < m.budget() {
		board, err := mines.Deal(m.spec, mines.DealOptions{Seed: m.source.Uint64(), Start: &m.start, Opening: true})
		if err != nil {
			return nil, err
		}
		clear(m.cells)
		for p := range board.Mines.All() {
			m.cells[m.place(p)].mine = true
		}
		fair := m.makeFair(ctx)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if fair && (m.difficulty == 0 || m.hardest == m.difficulty) {
			for p, c := range m.cells {
				board.Mines.Set(m.point(place(p)), c.mine)
			}
			return board, nil
		}
		m.work += len(m.cells) + 16 // dealing, which outweighs playing on a tiny board
	}
	advice := "fewer mines or another start"
	if m.difficulty != 0 {
		advice = "another difficulty, mine total or start"
	}
	return nil, fmt.Errorf("%w for %dx%d with %d mines from %d,%d: try %s",
		ErrNotFound, m.size.X, m.size.Y, m.spec.Mines, m.start.X, m.start.Y, advice)
}

// makeFair plays the board again and again, moving a mine wherever it is stuck,
// and reports whether a play went through with no mine moved.
//
// Few plays are needed, because moving a mine between two cells in doubt spoils
// no earlier step: a single clue that was used has no doubts left, and a pair
// that was used has only shared ones, which count for both clues alike.
func (m *maker) makeFair(ctx context.Context) bool {
	for range playsPerDeal {
		m.restart(m.place(m.start))
		if m.play() {
			return true
		}
		m.fillPools()
		for moves := 0; !m.play(); moves++ {
			if moves > 4*len(m.cells) || (moves%1024 == 0 && (m.work > m.budget() || ctx.Err() != nil)) || !m.unstick() {
				return false
			}
		}
	}
	return false
}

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
		m.swap(wall, m.drawDoubt(false, nil))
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
	mines, safe := int(c.need), int(c.doubts-c.need)
	removing := mines < safe
	if mines == safe {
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
	m.swap(p, m.drawDoubt(!removing, around))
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
