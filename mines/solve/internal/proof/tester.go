package proof

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// A claim says that some layout meets a few of a position's facts. A cell is
// proved by refuting the opposite claim. In the row "? 1 ? ?" with one mine, the
// claim "the 1 and the total hold, and the last cell is a mine" needs two mines,
// so that cell is safe.
type claim struct {
	numbers  []field.Cell
	total    bool        // and the mine total
	supposed field.State // and, unless this is Unknown, that cell is so
	cell     field.Cell
}

// A verdict is what became of a claim.
type verdict int

const (
	undecided verdict = iota // the budget did not suffice
	satisfiable
	refuted
)

// An inference is one number deciding its cells, within a claim.
type inference struct {
	number field.Cell
	cells  []field.Cell
	state  field.State
}

// A tester tests claims about a field, within a budget, and never changes it.
type tester struct {
	board
	ctx     context.Context
	budget  int
	reserve int // the part of the budget that is kept for finding any reason at all

	members     field.Marks   // the last claim's numbers
	inferred    []field.State // by cell: what they decide, one at a time
	mines, safe []field.Cell  // the same, as lists
	trail       []inference   // how they decide it

	splitter field.Splitter
	builder  trellis.Builder
	trellis  trellis.Trellis // the ways to meet the last claim's numbers
}

func newTester(ctx context.Context, f *field.Field, budget int) *tester {
	return &tester{board: board{f}, ctx: ctx, budget: budget, reserve: budget / 2, inferred: make([]field.State, f.Len())}
}

func (t *tester) spent() bool { return t.budget <= 0 || t.ctx.Err() != nil }

// hasSpareBudget reports whether there is time to prefer one reason to another.
func (t *tester) hasSpareBudget() bool { return t.budget > t.reserve }

func (t *tester) test(c claim) verdict {
	v := t.testNumbers(c)
	if v == satisfiable && c.total && !t.totals().allows(t.Mines) {
		return refuted
	}
	return v
}

// testNumbers tests a claim without its mine total.
func (t *tester) testNumbers(c claim) verdict {
	switch {
	case t.propagate(c) != field.None:
		return refuted
	case !t.build(c.numbers, t.mines, t.safe):
		return undecided
	case len(t.trellis.Ends) == 0:
		return refuted
	}
	return satisfiable
}

// build lays out the ways to meet some numbers, and reports whether it could.
func (t *tester) build(numbers, mines, safe []field.Cell) bool {
	const mostShare = 16 // of the reserve, so that one hard claim does not take all
	built := t.builder.BuildInBestOrder(&t.trellis, &trellis.Problem{
		Field: t.Field, Numbers: numbers, Mines: mines, Safe: safe,
		Budget: min(t.budget, t.reserve/mostShare),
	})
	t.budget -= t.trellis.Work()
	return built
}

// propagate infers what a claim's numbers imply one at a time. It returns the
// number that this breaks, or [field.None].
func (t *tester) propagate(c claim) (broken field.Cell) {
	const costPerNumber = 4
	t.budget -= costPerNumber * len(c.numbers)
	for _, cell := range append(t.mines, t.safe...) {
		t.inferred[cell] = field.Unknown
	}
	t.mines = t.mines[:0]
	t.safe = t.safe[:0]
	t.trail = t.trail[:0]
	t.setMembers(c.numbers)
	if c.supposed != field.Unknown {
		t.infer(c.cell, c.supposed)
	}
	waiting := slices.Clone(c.numbers)
	for i := 0; i < len(waiting); i++ {
		number := waiting[i]
		need, room := t.remaining(number)
		switch {
		case need < 0 || need > room:
			return number
		case room > 0 && need == 0:
			waiting = t.decide(number, field.Safe, waiting)
		case room > 0 && need == room:
			waiting = t.decide(number, field.Mine, waiting)
		}
	}
	return field.None
}

// remaining returns how many mines a number still needs, among how many cells.
func (t *tester) remaining(number field.Cell) (need, room int) {
	need = int(t.Need[number])
	room = int(t.Room[number])
	for _, c := range t.Sees(number) {
		if t.inferred[c] != field.Unknown {
			room--
		}
		if t.inferred[c] == field.Mine {
			need--
		}
	}
	return need, room
}

// decide infers a number's remaining cells, and appends the claim's numbers
// that see them to waiting.
func (t *tester) decide(number field.Cell, state field.State, waiting []field.Cell) []field.Cell {
	cells := slices.DeleteFunc(t.seen(number, field.Unknown), func(c field.Cell) bool { return t.inferred[c] != field.Unknown })
	t.trail = append(t.trail, inference{number, cells, state})
	for _, c := range cells {
		t.infer(c, state)
		for _, watcher := range t.SeenBy(c) {
			if watcher != number && t.members.Has(watcher) {
				waiting = append(waiting, watcher)
			}
		}
	}
	return waiting
}

func (t *tester) infer(c field.Cell, state field.State) {
	t.inferred[c] = state
	if state == field.Mine {
		t.mines = append(t.mines, c)
	} else {
		t.safe = append(t.safe, c)
	}
}

// setMembers makes some numbers the members of the claim in hand.
func (t *tester) setMembers(numbers []field.Cell) {
	t.members.Reset(t.Len())
	for _, number := range numbers {
		t.members.Add(number)
	}
}

// causes returns the part of the trail that leads to the cells of some numbers.
func (t *tester) causes(numbers ...field.Cell) []inference {
	matters := map[field.Cell]bool{}
	mark := func(number field.Cell) {
		for _, c := range t.Sees(number) {
			matters[c] = true
		}
	}
	for _, number := range numbers {
		mark(number)
	}
	var causes []inference
	for _, step := range slices.Backward(t.trail) {
		step.cells = slices.DeleteFunc(slices.Clone(step.cells), func(c field.Cell) bool { return !matters[c] })
		if len(step.cells) > 0 {
			causes = append(causes, step)
			mark(step.number)
		}
	}
	slices.Reverse(causes)
	return causes
}

// shrink drops the numbers that a false claim does not need in order to stay
// false: the last ones first, in ever smaller runs. It reports whether each
// one left is known to be needed.
func (t *tester) shrink(c claim) (numbers []field.Cell, minimal bool) {
	numbers = slices.Clone(c.numbers)
	for run := len(numbers); len(numbers) > 0; run = (run + 1) / 2 {
		minimal = true
		for end := len(numbers); end > 0; end -= run {
			if t.spent() {
				return numbers, false
			}
			c.numbers = slices.Concat(numbers[:max(0, end-run)], numbers[end:])
			switch t.test(c) {
			case refuted:
				numbers = c.numbers
			case undecided:
				minimal = false
			}
		}
		if run == 1 {
			return numbers, minimal
		}
	}
	return nil, true
}
