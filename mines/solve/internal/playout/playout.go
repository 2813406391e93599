// Package playout measures a guesser with less noise than plain play has, for
// training it and for comparing its variants.
//
// A playout never loses. Where a guess would hit a mine, it draws another layout
// that fits all it has seen and in which the cell is safe. It keeps a weight
// instead: the product of its guesses' chances to be safe. A game with guesses
// of 80% and 90% that ends in an endgame worth 1/2 has the weight 0.36, where
// plain play would score 0 or 1. Both have the win rate as their mean.
//
// The number that a guess shows is luck too. The network says what each number
// is worth and the count says how likely it is, so the luck of the one shown is
// known, and has the mean 0. Taking it off the weight leaves the mean as it is,
// however wrong the network may be: it is a control variate. If a cell's two
// numbers are equally likely and worth 0.5 and 0.3, a playout of weight 0.8 has
// 0.8×0.1 taken off its value for the first, and as much added for the second.
package playout

import (
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A Player plays a guesser's moves on a hidden layout.
type Player struct {
	*guess.Guesser
	seed  uint64
	mined []bool // by cell
	// order is a shuffle of the cells. The interior's mines are always its first
	// cells in this order, so a new layout differs little there from the last.
	order []int
}

// A Turn is what came of a guess.
type Turn struct {
	Found   int  // the mines among the cell's unknown neighbours
	HitMine bool // whether the cell was a mine, so that another layout was drawn
	Won     bool
}

// Open opens a cell, and then every cell that is proved safe.
func (p *Player) Open(cell field.Cell) Turn {
	turn := Turn{HitMine: p.mined[cell]}
	if turn.HitMine {
		p.draw(cell)
	}
	p.Reveal(cell, p.Show(cell))
	turn.Found = int(p.Need[cell])
	turn.Won = p.Advance(p.Show)
	return turn
}

// A Stage is a kind of guess.
type Stage int

// The stages.
const (
	Opening Stage = iota // few cells are settled
	Middle               // the look-ahead chose
	Forced               // a 50/50 or a closed part, which no play can improve
	Endgame              // solved exactly
	Stages               // how many there are
)

func (s Stage) String() string { return [Stages]string{"opening", "middle", "forced", "endgame"}[s] }

// A Result is one playout.
type Result struct {
	// Value estimates the chance to win. One value may lie outside 0 to 1.
	Value float64
	// Losses is the weight that each stage took.
	Losses [Stages]float64
}

// Finish makes a move, and the guesser's own moves after it, to the game's end.
func (p *Player) Finish(move guess.Move) Result {
	var result Result
	weight := 1.0
	for move.Reason != guess.Solved {
		result.Losses[p.stage(move)] += weight * (1 - move.Safety)
		weight *= move.Safety
		turn := p.Open(move.Cell)
		result.Value -= weight * float64(move.Luck[turn.Found])
		if turn.Won {
			result.Value += weight
			return result
		}
		move = p.ChooseCached()
	}
	result.Losses[Endgame] = weight * (1 - move.Value)
	result.Value += weight * move.Value
	return result
}

func (p *Player) stage(move guess.Move) Stage {
	switch {
	case move.Reason == guess.Forced:
		return Forced
	case guess.IsOpening(p.Field):
		return Opening
	}
	return Middle
}
