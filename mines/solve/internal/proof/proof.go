// Package proof finds the reasons for what an exact count has shown, and puts
// them in words. It decides nothing itself: it is told which cells are sure,
// and looks for the simplest argument that leads to each.
//
// One number or two prove a cell directly. Otherwise it supposes that the cell is
// the opposite, which the numbers must refute, and then drops each number that the
// refutation can do without. Those that are left are the reason.
package proof

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A Step is one argument.
type Step struct {
	Kind        mines.Reasoning // 0 for the flags that are taken on trust
	Numbers     []field.Cell
	Safe, Mines []field.Cell
	Uses        []int // the earlier steps that it builds on
	Text        string
}

// conclude adds cells to those that the step proves.
func (s *Step) conclude(state field.State, cells ...field.Cell) {
	if state == field.Mine {
		s.Mines = append(s.Mines, cells...)
	} else {
		s.Safe = append(s.Safe, cells...)
	}
}

// A prover works through a field, in which it records each cell that it proves.
type prover struct {
	*tester
	sure     []field.State // by cell: what is to be proved
	steps    []Step
	provedBy []int32 // by cell: an index into steps

	singles, pairs queue // numbers that have changed since they were last tried
}

// Steps returns arguments that prove each sure cell once, the simplest kinds
// first. f is the position before any deduction, and is used up.
func Steps(ctx context.Context, f *field.Field, sure []field.State, budget int) []Step {
	p := &prover{tester: newTester(ctx, f, budget), sure: sure, provedBy: make([]int32, f.Len())}
	p.singles.waiting = make([]bool, f.Len())
	p.pairs.waiting = make([]bool, f.Len())
	if flags := p.cellsIn(field.Mine); len(flags) > 0 {
		p.steps = append(p.steps, Step{Mines: flags, Text: p.trustText(flags)})
	}
	for _, number := range f.AppendNumbers(nil) {
		p.enqueue(number)
	}
	p.proveEasy()
	for len(p.pending()) > 0 && !p.spent() {
		p.proveByGroups()
		if !p.proveByTotal() {
			break
		}
	}
	p.proveByCounting()
	return p.steps
}

// proveEasy proves all that follows from one or two numbers at a time. That
// takes time in proportion to the board, so it is not charged to the budget.
func (p *prover) proveEasy() {
	const pollEvery = 1 << 14
	for tried := 1; tried%pollEvery != 0 || p.ctx.Err() == nil; tried++ {
		if number, ok := p.singles.pop(); ok {
			p.trySingle(number)
		} else if number, ok := p.pairs.pop(); ok {
			p.tryPairs(number)
		} else {
			return
		}
	}
}

// trySingle proves the cells of a number that needs none of them, or all.
func (p *prover) trySingle(number field.Cell) {
	cells := p.seen(number, field.Unknown)
	if len(cells) == 0 {
		return
	}
	// Its mines are found if enough cells are safe, and the other way round.
	state := field.Mine
	if p.Need[number] == 0 {
		state = field.Safe
	}
	given := p.seen(number, opposite(state))
	step := Step{Kind: mines.Single, Numbers: []field.Cell{number}, Uses: p.stepsFor(given), Text: p.singleText(number, cells, given)}
	step.conclude(state, cells...)
	p.record(step)
}

// tryPairs sets a number against each one that shares a cell with it.
func (p *prover) tryPairs(number field.Cell) {
	for _, partner := range p.appendLinked(nil, number) {
		if partner == number {
			continue
		}
		step, ok := p.balance([]field.Cell{number, partner})
		if ok && p.record(step) {
			p.enqueue(number) // its other partners have not been tried
			return
		}
	}
}

// proveByCounting gives the cells that the budget left no time for the one
// reason that always holds.
func (p *prover) proveByCounting() {
	cells := p.pending()
	if len(cells) == 0 {
		return
	}
	step := Step{Kind: mines.Total, Numbers: p.AppendNumbers(nil), Uses: p.everyStep()}
	for _, c := range cells {
		step.conclude(p.sure[c], c)
	}
	step.Text = p.countingText(step)
	p.record(step)
}

// record adds a step, unless it goes beyond the sure cells, as it can after a
// count that stopped early.
func (p *prover) record(step Step) bool {
	if !p.allSure(step.Safe, field.Safe) || !p.allSure(step.Mines, field.Mine) {
		return false
	}
	cells := slices.Concat(step.Safe, step.Mines)
	for _, c := range cells {
		p.Prove(c, p.sure[c])
		p.provedBy[c] = int32(len(p.steps))
	}
	for _, c := range cells {
		for _, watcher := range p.SeenBy(c) {
			p.enqueue(watcher)
		}
	}
	p.steps = append(p.steps, step)
	return true
}

func (p *prover) allSure(cells []field.Cell, state field.State) bool {
	return !slices.ContainsFunc(cells, func(c field.Cell) bool { return p.sure[c] != state })
}

// enqueue adds a cell to a queue, if it is a number with something left to say.
func (p *prover) enqueue(c field.Cell) {
	switch {
	case p.State[c] != field.Open || p.Room[c] == 0:
	case p.Need[c] == 0 || p.Need[c] == p.Room[c]:
		p.singles.push(c)
	default:
		p.pairs.push(c)
	}
}

// isPending reports whether c is sure but has no reason yet.
func (p *prover) isPending(c field.Cell) bool {
	return p.State[c] == field.Unknown && p.sure[c] != field.Unknown
}

func (p *prover) pending() []field.Cell {
	return slices.DeleteFunc(p.cellsIn(field.Unknown), func(c field.Cell) bool { return !p.isPending(c) })
}

// denial returns the claim that the numbers hold although a sure cell is not
// what it is. To refute it is to prove the cell.
func (p *prover) denial(c field.Cell, numbers []field.Cell) claim {
	return claim{numbers: numbers, cell: c, supposed: opposite(p.sure[c])}
}

func opposite(state field.State) field.State {
	if state == field.Mine {
		return field.Safe
	}
	return field.Mine
}

// stepsFor returns the steps that proved some cells.
func (p *prover) stepsFor(cells []field.Cell) []int {
	var steps []int
	for _, c := range cells {
		steps = append(steps, int(p.provedBy[c]))
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}

// stepsAround returns the steps that proved any cell that the numbers see.
func (p *prover) stepsAround(numbers []field.Cell) []int {
	var cells []field.Cell
	for _, number := range numbers {
		cells = append(cells, p.seen(number, field.Safe)...)
		cells = append(cells, p.seen(number, field.Mine)...)
	}
	return p.stepsFor(cells)
}

func (p *prover) everyStep() []int {
	steps := make([]int, len(p.steps))
	for i := range steps {
		steps[i] = i
	}
	return steps
}

// A queue is first in, first out, which keeps chains of steps short. It holds
// a cell at most once.
type queue struct {
	cells   []field.Cell
	waiting []bool
}

func (q *queue) push(c field.Cell) {
	if !q.waiting[c] {
		q.cells = append(q.cells, c)
		q.waiting[c] = true
	}
}

func (q *queue) pop() (field.Cell, bool) {
	if len(q.cells) == 0 {
		return field.None, false
	}
	c := q.cells[0]
	q.cells = q.cells[1:]
	q.waiting[c] = false
	return c, true
}
