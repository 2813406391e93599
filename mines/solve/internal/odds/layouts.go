package odds

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// AppendLayouts appends the part's layouts that the mine total allows. Bit i
// stands for p.Cells[i]. No supposition may have been made since the count, as
// that overwrites the weights which tell what the total allows.
func (p *Part) AppendLayouts(dst []uint64) []uint64 {
	for entry := p.end.Row; entry < p.end.Row+p.end.Width; entry++ {
		if p.after[entry] > 0 {
			dst = p.appendPaths(dst, len(p.Steps)-1, entry, 0)
		}
	}
	return dst
}

// appendPaths walks back from an entry that step i leads to.
func (p *Part) appendPaths(dst []uint64, i int, entry int32, layout uint64) []uint64 {
	if i < 0 {
		return append(dst, layout)
	}
	step := p.Steps[i]
	for _, e := range p.Edges[step.Edges.Start:step.Edges.End] {
		if from, ok := p.source(e, entry); ok {
			for mines := range Subsets(step.Cells.Len(), int(e.Mines)) {
				dst = p.appendPaths(dst, i-1, from, layout|mines<<step.Cells.Start)
			}
		}
	}
	return dst
}

// source returns the reachable entry that an edge carries to the given one, if any.
func (p *Part) source(e trellis.Edge, entry int32) (from int32, ok bool) {
	k := entry - e.To
	return e.From + k, 0 <= k && k < e.Width && p.before[e.From+k] > 0
}

// Subsets yields each number below 2^n that has k bits set; n is at most 63.
// To step, it carries the lowest run of ones up by a place and moves the rest
// of that run to the bottom (Gosper's hack): 01110 -> 10011.
func Subsets(n, k int) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for set := uint64(1)<<k - 1; set < 1<<n && yield(set) && k > 0; {
			lowest := set & -set
			carried := set + lowest
			set = carried | (set^carried)/lowest>>2
		}
	}
}

// Draw fills mined, by cell, with one of the position's layouts, each as likely as any other.
func (c *Counter) Draw(rng *rand.Rand, mined []bool) {
	var interior []field.Cell
	for cell, state := range c.field.State {
		mined[cell] = state == field.Mine
		if state == field.Unknown && c.IsInterior(field.Cell(cell)) {
			interior = append(interior, field.Cell(cell))
		}
	}
	m := &c.whole
	used := pick(rng, len(m.product()), func(i int) float64 {
		return m.product()[i] * c.binomials.scaled(m.interior, m.left-i)
	})
	scatter(rng, interior, m.left-used, mined)
	for i, p := range slices.Backward(m.parts) {
		own := pick(rng, len(p.ways()), func(k int) float64 {
			if k > used || used-k >= len(m.products[i]) {
				return 0
			}
			return p.ways()[k] * m.products[i][used-k]
		})
		p.draw(rng, p.end.Row+int32(own), mined)
		used -= own
	}
}

// draw walks back from an entry of the last node, by a random path.
func (p *Part) draw(rng *rand.Rand, entry int32, mined []bool) {
	for _, step := range slices.Backward(p.Steps) {
		edges := p.Edges[step.Edges.Start:step.Edges.End]
		e := edges[pick(rng, len(edges), func(i int) float64 {
			if from, ok := p.source(edges[i], entry); ok {
				return p.before[from] * float64(trellis.Ways(step.Cells.Len())[edges[i].Mines])
			}
			return 0
		})]
		scatter(rng, slices.Clone(p.Group(step)), int(e.Mines), mined)
		entry, _ = p.source(e, entry)
	}
}

// pick returns a number below n, at random in proportion to its weight.
func pick(rng *rand.Rand, n int, weight func(int) float64) (chosen int) {
	total := 0.0
	for i := range n {
		w := weight(i)
		total += w
		if w > 0 && rng.Float64()*total <= w {
			chosen = i
		}
	}
	return chosen
}

// scatter mines some of the cells at random, and reorders them.
func scatter(rng *rand.Rand, cells []field.Cell, mines int, mined []bool) {
	for i := range mines {
		j := i + rng.IntN(len(cells)-i)
		cells[i], cells[j] = cells[j], cells[i]
		mined[cells[i]] = true
	}
}

// AddMines takes a set of mine counts, a bit for each, and returns the counts
// that they can make together with the part's.
func (p *Part) AddMines(counts uint64) (sums uint64) {
	for k, ways := range p.ways() {
		if ways > 0 {
			sums |= counts << (int(p.end.Least) + k)
		}
	}
	return sums
}
