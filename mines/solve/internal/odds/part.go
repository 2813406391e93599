package odds

import (
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// A Part is an independent stretch of the frontier.
type Part struct {
	trellis.Trellis
	numbers []field.Cell
	end     trellis.Node // the last node that is being counted for
	first   int          // the slot of its first group
	before  []float64    // by entry: the ways to reach it
	after   []float64    // by entry: the ways to complete the board from it
	touched bool         // by the current supposition
}

// ways returns the part's layouts by mines used, from end.Least.
func (p *Part) ways() []float64 { return p.before[p.end.Row:][:p.end.Width] }

// Fixed returns the mines in the part, and whether its numbers alone fix them.
func (p *Part) Fixed() (mines int, fixed bool) { return int(p.end.Least), p.end.Width == 1 }

// Ways returns the number of ways to meet the part's numbers.
func (p *Part) Ways() float64 { return sum(p.ways()) }

// forward fills before.
func (p *Part) forward() {
	p.before = trellis.Zeroed(p.before, p.Entries)
	before := p.before
	before[0] = 1
	for _, step := range p.Steps {
		ways := trellis.Ways(step.Cells.Len())
		for _, e := range p.Edges[step.Edges.Start:step.Edges.End] {
			factor := float64(ways[e.Mines])
			for k := range e.Width {
				before[e.To+k] += float64(before[e.From+k] * factor)
			}
		}
	}
}

// resetWeights clears after, and returns its row for the last node.
func (p *Part) resetWeights() []float64 {
	p.after = trellis.Zeroed(p.after, p.Entries)
	return p.after[p.end.Row:][:p.end.Width]
}

// backward fills the rest of after, and writes each group's chance of a mine to its slot.
func (p *Part) backward(chances []float64) {
	before, after := p.before, p.after
	for i := len(p.Steps) - 1; i >= 0; i-- {
		step := &p.Steps[i]
		size := step.Cells.End - step.Cells.Start
		ways := trellis.Ways(int(size))
		var mines, safe float64
		for _, e := range p.Edges[step.Edges.Start:step.Edges.End] {
			factor, layouts := float64(ways[e.Mines]), 0.0
			for k := range e.Width {
				count := float64(after[e.To+k] * factor)
				after[e.From+k] += count
				layouts += float64(count * before[e.From+k])
			}
			mines += float64(layouts * float64(e.Mines))
			safe += float64(layouts * float64(size-e.Mines))
		}
		chances[p.first+i] = share(mines, safe)
	}
}

// share returns mines/(mines+safe), which is 1 only if safe is 0.
func share(mines, safe float64) float64 {
	const belowOne = 1 - 0x1p-53
	chance := mines / (mines + safe)
	if chance > belowOne && safe > 0 {
		return belowOne
	}
	return chance
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
