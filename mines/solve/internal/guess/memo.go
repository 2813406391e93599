package guess

import "github.com/gridkit/gridkit/mines/solve/internal/field"

// memoSize is the most openings that a guesser remembers.
const memoSize = 1 << 16

// A memoKey lists an opening's settled cells.
type memoKey [openingCells]settledCell

type settledCell struct {
	cell  field.Cell
	state field.State
	need  int8
}

// ChooseCached is Choose with a memory for openings, which recur from game to game.
// The mine total and the settings must stay the same between calls.
func (g *Guesser) ChooseCached() Move {
	if !IsOpening(g.Field) {
		return g.Choose()
	}
	var key memoKey
	settled := key[:0]
	for cell, state := range g.State {
		if state != field.Unknown {
			settled = append(settled, settledCell{field.Cell(cell), state, g.Need[cell]})
		}
	}
	if move, known := g.memo[key]; known {
		return move
	}
	move := g.Choose()
	if len(g.memo) < memoSize {
		g.memo[key] = move
	}
	return move
}
