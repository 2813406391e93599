package noguess

import (
	"math"
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// fillPools sorts the unknown cells into their pools, and empties the other two.
func (g *generator) fillPools() {
	g.clues = g.clues[:0]
	g.borderMines = g.borderMines[:0]
	g.pooled = 0
	g.unknownSafe = g.unknownSafe[:0]
	g.unknownMines = g.unknownMines[:0]
	for p, c := range g.cells {
		if !c.proved {
			g.poolUnknown(cellIndex(p))
		}
	}
}

func (g *generator) poolUnknown(p cellIndex) {
	pool := g.unknowns(g.cells[p].mine)
	*pool = append(*pool, p)
}

// unknowns returns the pool of the unknown mines, or of the unknown safe cells.
func (g *generator) unknowns(mine bool) *[]cellIndex {
	if mine {
		return &g.unknownMines
	}
	return &g.unknownSafe
}

// moveMine moves one mine to where the stuck solver may get further, and reports
// whether it could.
func (g *generator) moveMine() bool {
	g.work += 8
	for _, p := range g.order[g.pooled:] {
		switch c := g.cells[p]; {
		case c.unknowns == 0:
		case c.mine:
			g.borderMines = append(g.borderMines, p)
		default:
			g.clues = append(g.clues, p)
		}
	}
	g.pooled = len(g.order)

	if clue, ok := g.draw(&g.clues, (*cellState).isClue); ok {
		return g.simplifyClue(clue)
	}
	if wall, ok := g.draw(&g.borderMines, func(c *cellState) bool { return c.mine && c.unknowns > 0 }); ok {
		// Proved mines wall off the rest of the board: breach them.
		g.swap(wall, g.drawPartner(false, nil))
		return true
	}
	// No cell that can be reached sees the rest. Those must be all mines, or, if
	// the total may be used, all safe.
	allSafe := (g.usesNoMinesLeft || g.hardestAllowed == mines.Total) && g.minesLeft < g.safeLeft
	return g.swapWithProved(g.drawUnknown(allSafe, nil))
}

// simplifyClue brings a clue one mine nearer to needing none of its unknowns, or all.
func (g *generator) simplifyClue(clue cellIndex) bool {
	c := g.cells[clue]
	around := g.Sees(clue)
	removing := 2*c.minesNeeded < c.unknowns
	if 2*c.minesNeeded == c.unknowns {
		// Keep the unknown part as dense as the whole, or mines pile up at the end.
		removing = int64(g.minesLeft)*int64(len(g.cells)) < int64(g.spec.Mines)*int64(g.minesLeft+g.safeLeft)
	}
	choices := make([]cellIndex, 0, cellgraph.MaxNeighbors)
	for _, p := range around {
		if !g.cells[p].proved && g.cells[p].mine == removing {
			choices = append(choices, p)
		}
	}
	p := choices[g.source.Below(len(choices))]
	opposite := g.minesLeft
	if removing {
		opposite = g.safeLeft
	}
	if opposite == int(c.unknowns)-len(choices) {
		return g.swapWithProved(p) // all that it could swap with are around this clue too
	}
	g.swap(p, g.drawPartner(!removing, around))
	return true
}

// draw returns a random cell of a pool that still belongs there.
func (g *generator) draw(pool *[]cellIndex, belongs func(*cellState) bool) (cellIndex, bool) {
	for len(*pool) > 0 {
		i := g.source.Below(len(*pool))
		if p := (*pool)[i]; belongs(&g.cells[p]) {
			return p, true
		}
		(*pool)[i] = (*pool)[len(*pool)-1]
		pop(pool)
	}
	return 0, false
}

// partnerDraws is how many cells drawPartner chooses among.
const partnerDraws = 16

// drawPartner is drawUnknown for the far end of a move: it prefers to take a mine
// from a crowd, and to lay one in the clear. Moves at the near end gather mines
// into clumps, which make a board easy; this spreads them out again.
func (g *generator) drawPartner(mine bool, avoid []cellIndex) cellIndex {
	var best cellIndex
	bestScore := math.MinInt
	for range partnerDraws {
		p := g.drawUnknown(mine, avoid)
		score := 0
		for _, q := range g.Sees(p) {
			if g.cells[q].mine == mine {
				score++
			} else {
				score--
			}
		}
		if score > bestScore {
			best, bestScore = p, score
		}
	}
	g.work += 2 * partnerDraws
	return best
}

// drawUnknown returns a random mine, or safe cell, that is unknown and is not
// among those to avoid. There must be one.
func (g *generator) drawUnknown(mine bool, avoid []cellIndex) cellIndex {
	for {
		p, _ := g.draw(g.unknowns(mine), func(c *cellState) bool { return !c.proved && c.mine == mine })
		if !slices.Contains(avoid, p) {
			return p
		}
	}
}

// swapWithProved swaps p with a proved cell of the other kind, outside the
// start's opening, and reports whether there was one. That can spoil an earlier
// step, which the next play finds.
func (g *generator) swapWithProved(p cellIndex) bool {
	start := g.Cell(g.start)
	first := g.source.Below(len(g.order))
	for i := range g.order {
		g.work++
		q := g.order[(first+i)%len(g.order)]
		if g.cells[q].mine != g.cells[p].mine && q != start && !slices.Contains(g.Sees(start), q) {
			g.swap(p, q)
			return true
		}
	}
	return false
}

// swap moves a mine from one of two cells to the other, in mid-play.
func (g *generator) swap(p, q cellIndex) {
	g.flip(p)
	g.flip(q)
}

// flip adds or removes a mine, and keeps the counts, queues and pools true.
func (g *generator) flip(p cellIndex) {
	c := &g.cells[p]
	change := minesGained(*c)
	c.mine = !c.mine
	if c.proved {
		if c.isClue() {
			g.clues = append(g.clues, p)
			g.enqueue(p)
		} else {
			g.borderMines = append(g.borderMines, p)
		}
		return
	}
	g.minesLeft += int(change)
	g.safeLeft -= int(change)
	g.poolUnknown(p)
	for _, q := range g.SeenBy(p) {
		g.cells[q].minesNeeded += change
		if g.cells[q].isClue() {
			g.enqueue(q)
		}
	}
}
