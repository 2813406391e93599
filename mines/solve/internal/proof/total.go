package proof

import (
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// proveByTotal makes one step with the mine total and as few numbers as it
// can, and reports whether it did.
func (p *prover) proveByTotal() bool {
	cells := p.pending()
	if len(cells) == 0 || p.spent() {
		return false
	}
	p.budget -= p.Len() / 4 // for the passes over the board that each such step takes

	// A cell that no number sees has the plainest argument.
	unseen := slices.IndexFunc(cells, func(c field.Cell) bool { return len(p.appendWatchers(nil, c)) == 0 })
	target := cells[max(0, unseen)]
	denial := p.denial(target, p.AppendNumbers(nil))
	denial.total = true
	denial.numbers, _ = p.shrink(denial)

	twins := p.twins(target, denial.numbers, cells)
	step := Step{Kind: mines.Total, Numbers: denial.numbers, Uses: p.everyStep(), Text: p.totalText(denial, twins)}
	step.conclude(p.sure[target], twins...)
	recorded := p.record(step)
	p.proveEasy()
	return recorded
}

// totals are the numbers of mines that some numbers allow, among the unknown cells.
type totals struct {
	least int    // the fewest mines in the cells that they decide
	can   []bool // whether those cells can hold least, least+1, … mines
	free  int    // the other cells, which can hold any number
}

func (r totals) most() int { return r.least + len(r.can) - 1 + r.free }

func (r totals) allows(total int) bool {
	for i, can := range r.can {
		if rest := total - r.least - i; can && 0 <= rest && rest <= r.free {
			return true
		}
	}
	return false
}

// totals returns those of the last claim, which met its numbers.
func (t *tester) totals() totals {
	reached := make([]bool, t.trellis.Entries)
	reached[0] = true
	for _, e := range t.trellis.Edges {
		for k := range e.Width {
			reached[e.To+k] = reached[e.To+k] || reached[e.From+k]
		}
	}
	end := t.trellis.Ends[0]
	return totals{
		least: len(t.mines) + int(end.Least),
		can:   reached[end.Row:][:end.Width],
		free:  t.Unknown - len(t.mines) - len(t.safe) - len(t.trellis.Cells),
	}
}
