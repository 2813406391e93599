package guess

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/endgame"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// layoutList is the scratch space for listing an endgame's layouts.
type layoutList struct {
	cells                     []field.Cell // by bit
	sees                      []uint64
	layouts, ofPart, extended []uint64
}

// isClosed reports whether a part is a game of its own: it holds a fixed number
// of mines, and no covered cell outside it sees it or is seen from it. A
// proved safe cell counts as covered only if safeCellsTell.
func (g *Guesser) isClosed(p *odds.Part, safeCellsTell bool) bool {
	if _, fixed := p.Fixed(); !fixed {
		return false
	}
	outside := func(c field.Cell) bool {
		return g.State[c] == field.Safe && safeCellsTell || g.State[c] == field.Unknown && g.odds.PartOf(c) != p
	}
	return !slices.ContainsFunc(p.Cells, func(c field.Cell) bool {
		return slices.ContainsFunc(g.Sees(c), outside) || slices.ContainsFunc(g.SeenBy(c), outside)
	})
}

// solveClosedPart returns the best move in a closed part. Nothing can help
// there, and playing it first leaves fewer layouts for the rest.
func (g *Guesser) solveClosedPart() (Move, bool) {
	for _, p := range g.odds.Parts() {
		if len(p.Cells) < g.Unknown && g.isClosed(p, true) {
			if move, ok := g.solvePart(p); ok {
				move.Reason = Forced
				return move, true
			}
		}
	}
	return Move{}, false
}

// WinChance returns the exact chance to win the position that Count left, if
// each closed part and the rest can be searched. Cells may be safe. After a
// Choose that was not Solved, the position must be counted again.
func (g *Guesser) WinChance() (chance float64, ok bool) {
	if !g.counted {
		return 0, false
	}
	var rest []*odds.Part
	chance = 1
	left, layouts := g.Mines, g.odds.Layouts()
	for _, p := range g.odds.Parts() {
		if !g.isClosed(p, true) {
			rest = append(rest, p)
			continue
		}
		move, ok := g.solvePart(p)
		if !ok {
			return 0, false
		}
		mines, _ := p.Fixed()
		chance *= move.Value
		left -= mines
		layouts /= p.Ways()
	}
	move, ok := g.solve(rest, true, left, layouts)
	return chance * move.Value, ok
}

// solvePart searches the endgame of a closed part.
func (g *Guesser) solvePart(p *odds.Part) (Move, bool) {
	mines, _ := p.Fixed()
	return g.solve([]*odds.Part{p}, false, mines, p.Ways())
}

// solveWhole searches the endgame of the whole position.
func (g *Guesser) solveWhole() (Move, bool) {
	return g.solve(g.odds.Parts(), true, g.Mines, g.odds.Layouts())
}

// solve searches the endgame on some parts, and on the other covered cells too
// if withRest, given how many mines and layouts they have.
func (g *Guesser) solve(parts []*odds.Part, withRest bool, mines int, layouts float64) (Move, bool) {
	if layouts > float64(g.Layouts)+0.5 { // the count is a rounded float
		return Move{}, false
	}
	g.cells = g.cells[:0]
	for _, p := range parts {
		g.cells = append(g.cells, p.Cells...)
	}
	interior := 0
	if withRest {
		interior = g.odds.Interior()
		g.appendRest()
	}
	if len(g.cells) > endgame.MaxCells {
		return Move{}, false
	}
	g.listLayouts(parts, interior, mines)
	if len(g.layouts) == 1 {
		return Move{Reason: Solved, Value: 1}, true // only where every cell is sure
	}
	g.sees = g.sees[:0]
	for _, c := range g.cells {
		var sees uint64
		for _, seen := range g.Sees(c) {
			if g.State[seen] == field.Unknown {
				sees |= 1 << slices.Index(g.cells, seen)
			}
		}
		g.sees = append(g.sees, sees)
	}
	wins, bit, ok := g.endgame.Solve(g.sees, g.layouts, g.EndgameBudget)
	cell := g.cells[bit]
	value := float64(wins) / float64(len(g.layouts))
	return Move{Cell: cell, Reason: Solved, Safety: 1 - g.odds.At(cell), Value: value}, ok
}

// appendRest adds the interior to cells, then the safe cells that can tell something.
func (g *Guesser) appendRest() {
	for c, state := range g.State {
		if state == field.Unknown && g.odds.IsInterior(field.Cell(c)) {
			g.cells = append(g.cells, field.Cell(c))
		}
	}
	for c, state := range g.State {
		if state == field.Safe && g.Room[c] > 0 {
			g.cells = append(g.cells, field.Cell(c))
		}
	}
}

// listLayouts fills layouts with every way to put the mines in the parts and the interior.
func (g *Guesser) listLayouts(parts []*odds.Part, interior, mines int) {
	g.layouts = append(g.layouts[:0], 0)
	shift := 0
	for i, p := range parts {
		// Bit k is set if what comes after this part can hold k mines.
		later := uint64(2)<<interior - 1
		for _, other := range parts[i+1:] {
			later = other.AddMines(later)
		}
		g.ofPart = p.AppendLayouts(g.ofPart[:0])
		g.extended = g.extended[:0]
		for _, layout := range g.layouts {
			for _, own := range g.ofPart {
				both := layout | own<<shift
				if left := mines - bits.OnesCount64(both); left >= 0 && later>>left&1 == 1 {
					g.extended = append(g.extended, both)
				}
			}
		}
		g.layouts, g.extended = g.extended, g.layouts
		shift += len(p.Cells)
	}
	g.extended = g.extended[:0]
	for _, layout := range g.layouts {
		for inside := range odds.Subsets(interior, mines-bits.OnesCount64(layout)) {
			g.extended = append(g.extended, layout|inside<<shift)
		}
	}
	g.layouts, g.extended = g.extended, g.layouts
}
