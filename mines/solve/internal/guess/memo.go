package guess

import "github.com/gridkit/gridkit/mines/solve/internal/field"

const (
	openingCells = 14      // a position with no more settled cells is an opening
	memoSize     = 1 << 16 // openings remembered
)

// An opening lists a position's settled cells, each with its state and need.
type opening [openingCells]struct {
	cell  field.Cell
	state field.State
	need  int8
}

// Recall is Choose with a memory for openings, which recur from game to game.
// The mine total must stay the same between calls.
func (g *Guesser) Recall() Move {
	if g.Len()-g.Unknown > openingCells {
		return g.Choose()
	}
	var key opening
	n := 0
	for c, state := range g.State {
		if state != field.Unknown {
			key[n].cell, key[n].state, key[n].need = field.Cell(c), state, g.Need[c]
			n++
		}
	}
	move, known := g.memo[key]
	if !known {
		if move = g.Choose(); len(g.memo) < memoSize {
			g.memo[key] = move
		}
	}
	return move
}
