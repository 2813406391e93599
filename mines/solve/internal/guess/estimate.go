package guess

import (
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// An Estimate judges a position by its next move.
type Estimate struct {
	Move           // its Value leaves the closed parts aside
	Closed float64 // the chance to win those
}

// Estimate judges a position in which a cell has just been revealed. It changes
// the position, by proving cells and filling in closed parts.
//
// Deduce must not have run since. The look-ahead tries only unknown cells, so the
// living cells that the new number proves safe are left unproved. They are the
// openers, and if there are any, the next move is to open one.
func (g *Guesser) Estimate() (e Estimate, ok bool) {
	if !g.proveAllButOpeners() {
		return e, false
	}
	e.Closed, ok = g.fillClosedParts()
	if !ok {
		return e, false
	}
	if g.isWon() {
		e.Move = Move{Reason: Solved, Value: 1}
		return e, true
	}
	e.Move, ok = g.solveWhole()
	if ok {
		return e, true
	}
	g.findFiftyFifties()
	switch {
	case len(g.openers) > 0:
		e.Move = g.tryAlone(g.openers[0], Forced)
	case g.forced != field.None:
		e.Move = g.tryAlone(g.forced, Forced)
	default:
		e.Move = g.lookAhead()
	}
	return e, len(g.Tried) > 0
}

// fillClosedParts returns the chance to win the closed parts, and takes them out
// of the position by proving one of their layouts. Which one matters to no other cell.
func (g *Guesser) fillClosedParts() (chance float64, ok bool) {
	chance = 1
	before := g.Unknown
	for _, p := range g.odds.Parts() {
		if len(p.Cells) == before || !g.isClosed(p, false) {
			continue
		}
		move, solved := g.solvePart(p)
		if !solved {
			continue
		}
		chance *= move.Value
		for bit, cell := range g.cells {
			mined := g.layouts[0] >> bit & 1
			g.Prove(cell, odds.StateOf(float64(mined)))
		}
	}
	if g.Unknown == before {
		return chance, true
	}
	g.openers = slices.DeleteFunc(g.openers, func(c field.Cell) bool { return g.State[c] != field.Unknown })
	return chance, g.odds.Count(g.Field)
}

// proveAllButOpeners counts the position, lists the openers and proves the other
// sure cells. The first opener is the likeliest to show its lowest number. It
// returns false if the position is too large, or if the interior is sure.
func (g *Guesser) proveAllButOpeners() bool {
	if !g.Count(nil) {
		return false
	}
	g.sure = g.sure[:0]
	for _, part := range g.odds.Parts() {
		for _, c := range part.Cells {
			g.noteIfSure(c)
		}
	}
	if inside := g.odds.InteriorChance(); inside == 0 || inside == 1 {
		return false
	}
	for _, c := range g.sure {
		g.Prove(c, odds.StateOf(g.odds.At(c)))
	}
	return len(g.sure) == 0 || g.odds.Count(g.Field)
}

// noteIfSure adds a frontier cell to sure or to openers, if its chance is 0 or 1.
func (g *Guesser) noteIfSure(cell field.Cell) {
	switch g.odds.At(cell) {
	case 1:
		g.sure = append(g.sure, cell)
	case 0:
		around := g.survey(&g.odds.Chances, cell)
		if around.dead() {
			g.sure = append(g.sure, cell)
			return
		}
		g.openers = append(g.openers, cell)
		if around.lowest > g.survey(&g.odds.Chances, g.openers[0]).lowest {
			last := len(g.openers) - 1
			g.openers[0], g.openers[last] = g.openers[last], g.openers[0]
		}
	}
}
