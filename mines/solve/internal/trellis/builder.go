package trellis

import (
	"slices"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A Problem is what a trellis is built from.
type Problem struct {
	Field   *field.Field
	Numbers []field.Cell // open cells; the last is best at an end of the frontier
	// Probe lists unknown cells whose mines are counted but not constrained:
	// what a guess would show. Each count gets its own End.
	Probe []field.Cell
	// Mines and Safe are unknown cells that are taken as decided. The trellis
	// leaves them out.
	Mines, Safe []field.Cell
	Budget      int         // the most Work allowed
	Stop        func() bool // polled during long builds; may be nil
}

// A Builder builds trellises, and allocates only to grow. Its zero value is ready.
type Builder struct {
	rules   []rule
	groups  []group
	cells   []field.Cell // the cells that the rules see
	seen    field.Marks
	groupOf []int32 // by cell, for those in seen
	order   []int32 // the groups, in the order of the steps
	open    []int32 // the rules that the order has begun and not finished
	layerScratch
}

// A rule is a constraint: need mines among its cells. It is a number, or the probe.
type rule struct {
	cells      [cellgraph.MaxNeighbors]field.Cell
	size, need int8
	room       int8 // cells not yet decided
	probe      bool
	slot       int32 // where a state keeps its need
}

// A group is the cells that the same rules see.
type group struct {
	rules  [cellgraph.MaxNeighbors + 1]int32
	nrules int8
	size   int8
	placed bool
	split  int32 // the group that the current rule splits off
	next   int32 // the next free index in Trellis.Cells
}

// Markers in groupOf. Group 0 is the cells that no rule has seen yet.
const (
	takenSafe = -1
	takenMine = -2
)

// Build fills t, taking the groups in a quickly chosen order. It returns false
// if the budget runs out.
func (b *Builder) Build(t *Trellis, p *Problem) bool {
	if !b.makeRules(p) {
		*t = Trellis{Cells: t.Cells[:0], Steps: t.Steps[:0], Nodes: t.Nodes[:0], Edges: t.Edges[:0], Ends: t.Ends[:0]}
		return true
	}
	b.orderGreedily(len(b.rules)-1, false)
	return b.buildLayers(t, p)
}

// makeRules turns the problem into rules and groups. It returns false if a rule
// cannot be met.
func (b *Builder) makeRules(p *Problem) bool {
	f := p.Field
	b.seen.Reset(f.Len())
	if len(b.groupOf) < f.Len() {
		b.groupOf = make([]int32, f.Len())
	}
	b.rules = b.rules[:0]
	b.cells = b.cells[:0]
	b.groups = append(b.groups[:0], group{})
	b.take(p.Safe, takenSafe)
	b.take(p.Mines, takenMine)
	if len(p.Probe) > 0 {
		r := b.addRule(f, p.Probe, 0)
		r.need = r.size
		r.probe = true
	}
	for _, number := range p.Numbers {
		r := b.addRule(f, f.Sees(number), f.Need[number])
		if r.need < 0 || r.need > r.size {
			return false
		}
	}
	return true
}

func (b *Builder) take(cells []field.Cell, as int32) {
	for _, c := range cells {
		b.seen.Add(c)
		b.groupOf[c] = as
	}
}

// addRule splits each group into the cells that the new rule sees and the rest.
func (b *Builder) addRule(f *field.Field, cells []field.Cell, need int8) *rule {
	id := int32(len(b.rules))
	firstNew := int32(len(b.groups))
	b.rules = append(b.rules, rule{need: need})
	r := &b.rules[id]
	for _, c := range cells {
		if f.State[c] != field.Unknown {
			continue
		}
		if b.seen.Add(c) {
			b.groupOf[c] = 0
			b.cells = append(b.cells, c)
		}
		old := b.groupOf[c]
		if old < 0 {
			if old == takenMine {
				r.need--
			}
			continue
		}
		if b.groups[old].split < firstNew {
			b.groups = append(b.groups, b.groups[old])
			b.groups[old].split = int32(len(b.groups) - 1)
			g := &b.groups[len(b.groups)-1]
			g.size = 0
			g.split = 0
			g.rules[g.nrules] = id
			g.nrules++
		}
		split := b.groups[old].split
		b.groups[old].size--
		b.groups[split].size++
		b.groupOf[c] = split
		r.cells[r.size] = c
		r.size++
	}
	return r
}

// resetRooms makes every cell undecided again.
func (b *Builder) resetRooms() {
	for i := range b.rules {
		b.rules[i].room = b.rules[i].size
	}
}

// listCells gives t its steps, each with its group's cells.
func (b *Builder) listCells(t *Trellis) {
	t.Steps = t.Steps[:0]
	var next int32
	for _, id := range b.order {
		g := &b.groups[id]
		g.next = next
		next += int32(g.size)
		t.Steps = append(t.Steps, Step{Cells: Span{g.next, next}})
	}
	t.Cells = slices.Grow(t.Cells[:0], len(b.cells))[:len(b.cells)]
	for _, c := range b.cells {
		g := &b.groups[b.groupOf[c]]
		t.Cells[g.next] = c
		g.next++
	}
}
