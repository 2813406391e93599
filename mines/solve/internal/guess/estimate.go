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

// Estimate judges a position whose newest number has not been drawn on. If that
// proves cells safe, the next move is to open one: an opener. It changes the
// position, by proving cells and filling in closed parts.
func (g *Guesser) Estimate() (e Estimate, ok bool) {
	if !g.proveAllButOpeners() {
		return e, false
	}
	e.Closed, ok = g.fillClosedParts()
	if !ok {
		return e, false
	}
	if g.Mines == 0 || g.Mines == g.Unknown {
		e.Move = Move{Reason: Solved, Value: 1}
		return e, true
	}
	e.Move, ok = g.solve(g.odds.Parts(), true, g.Mines, g.odds.Layouts())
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
	for i, p := range g.odds.Parts() {
		if len(p.Cells) == before || !g.isClosed(p, false) {
			continue
		}
		mines, _ := p.Fixed()
		move, solved := g.solve(g.odds.Parts()[i:i+1], false, mines, p.Ways())
		if !solved {
			continue
		}
		chance *= move.Value
		for bit, cell := range g.cells {
			g.Prove(cell, odds.StateOf(float64(g.layouts[0]>>bit&1)))
		}
	}
	if g.Unknown == before {
		return chance, true
	}
	g.openers = slices.DeleteFunc(g.openers, func(c field.Cell) bool { return g.State[c] != field.Unknown })
	return chance, g.odds.Count(g.Field)
}

// proveAllButOpeners counts the position, and proves its sure cells, except the safe
// ones that can tell something. Those it lists in openers, the best first.
func (g *Guesser) proveAllButOpeners() bool {
	if !g.Count(nil) {
		return false
	}
	g.sure = g.sure[:0]
	for _, part := range g.odds.Parts() {
		for _, c := range part.Cells {
			g.sortIfSure(c)
		}
	}
	if inside := g.odds.Inside(); inside == 0 || inside == 1 {
		return false
	}
	for _, c := range g.sure {
		g.Prove(c, odds.StateOf(g.odds.At(c)))
	}
	return len(g.sure) == 0 || g.odds.Count(g.Field)
}

// sortIfSure adds a frontier cell to sure or to openers, if its chance is 0 or 1.
func (g *Guesser) sortIfSure(cell field.Cell) {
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
