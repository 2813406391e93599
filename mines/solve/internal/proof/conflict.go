package proof

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A Conflict is some numbers that no layout meets.
type Conflict struct {
	Numbers []field.Cell
	Total   bool // they conflict with the mine total
	Minimal bool // each of them is known to be needed
	Text    string
}

// FindConflict says why a position is impossible. It blames the mine total only
// if it finds no conflict among the numbers. Each call of load returns a new
// copy of the position before any deduction.
func FindConflict(ctx context.Context, load func() *field.Field, budget int) Conflict {
	t := newTester(ctx, load(), budget)
	c := t.falseClaim(load)
	numbers, minimal := t.shrink(c)
	slices.Sort(numbers)
	c.numbers = numbers
	return Conflict{Numbers: numbers, Total: c.total, Minimal: minimal, Text: t.conflictText(c)}
}

// falseClaim returns a false claim, with few numbers if it can.
func (t *tester) falseClaim(load func() *field.Field) claim {
	for _, number := range t.cellsIn(field.Open) {
		if t.Need[number] < 0 || t.Need[number] > t.Room[number] {
			return claim{numbers: []field.Cell{number}}
		}
	}
	all := t.AppendNumbers(nil)
	var numbers []field.Cell
	if broken := t.propagate(claim{numbers: all}); broken != field.None {
		numbers = []field.Cell{broken}
	} else {
		// What single numbers decide cuts the frontier into small parts.
		reduced := load()
		reduced.Deduce()
		numbers = newTester(t.ctx, reduced, t.reserve).conflictingPart()
	}
	if numbers == nil {
		return claim{numbers: all, total: true}
	}
	for _, cause := range slices.Backward(t.causes(numbers...)) {
		numbers = append(numbers, cause.number)
	}
	return claim{numbers: numbers}
}

// conflictingPart returns linked numbers that conflict, or nil.
func (t *tester) conflictingPart() []field.Cell {
	var hard []field.Cell
	for _, part := range t.splitter.Parts(t.Field) {
		switch t.test(claim{numbers: part}) {
		case refuted:
			numbers, _ := t.shrink(claim{numbers: part})
			return numbers
		case undecided:
			hard = append(hard, part...)
		}
	}
	for _, size := range []int{4, 16, 64} {
		for _, number := range hard {
			if t.spent() {
				return nil
			}
			window := t.splitter.Around(t.Field, number, size)
			if t.test(claim{numbers: window}) == refuted {
				return slices.Clone(window)
			}
		}
	}
	return nil
}
