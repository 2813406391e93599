package proof

import (
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A side is some numbers that share no cell, taken as one large number.
type side struct {
	numbers, cells []field.Cell
	need           int
}

// balance looks for the argument that players use most. It splits the numbers
// into two sides, and compares what they need:
//
//	x s s y    The mines in the shared cells s count for both sides. So if one
//	  2 1      side needs as many more as it has cells of its own, those (x)
//	           are all mines, and the other side's own (y) are all safe.
//
// Two numbers that prove nothing singly prove nothing in any other way.
func (p *prover) balance(numbers []field.Cell) (Step, bool) {
	const mostNumbers = 6 // more do not fit in a sentence
	if len(numbers) > mostNumbers {
		return Step{}, false
	}
	all := 1<<len(numbers) - 1
	for split := 1; split < all; split++ {
		heavy, okHeavy := p.side(numbers, split)
		light, okLight := p.side(numbers, all^split)
		if !okHeavy || !okLight || heavy.need < light.need {
			continue
		}
		step := Step{Kind: mines.Group, Numbers: numbers, Mines: without(heavy.cells, light.cells), Safe: without(light.cells, heavy.cells)}
		if heavy.need-light.need != len(step.Mines) || len(step.Mines)+len(step.Safe) == 0 {
			continue
		}
		if len(numbers) == 2 {
			step.Kind = mines.Pair
		}
		step.Uses = p.stepsAround(numbers)
		step.Text = p.balanceText(heavy, light, step)
		return step, true
	}
	return Step{}, false
}

// side joins the numbers that the bits of chosen pick. It fails if they overlap.
func (p *prover) side(numbers []field.Cell, chosen int) (s side, ok bool) {
	for i, number := range numbers {
		if chosen>>i&1 == 0 {
			continue
		}
		for _, c := range p.seen(number, field.Unknown) {
			if slices.Contains(s.cells, c) {
				return side{}, false
			}
			s.cells = append(s.cells, c)
		}
		s.numbers = append(s.numbers, number)
		s.need += int(p.Need[number])
	}
	return s, true
}

func without(cells, others []field.Cell) []field.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c field.Cell) bool { return slices.Contains(others, c) })
}
