package odds

import (
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// smallInterior is the size of interior below which a change in one part moves
// the chances in the others enough to matter.
const smallInterior = 24

// A Supposition is the counted position with a few more cells decided. Only the
// parts that those touch are built again, as one. It is valid until the next.
type Supposition struct {
	Chances // after Select
	counter *Counter
	merged  Part
	whole   mix
	updated int // how many parts, from the last, Select works out anew
	numbers []field.Cell
	moved   []field.Cell // the cells whose slots differ from the counter's
	synced  bool         // whether all the other slots equal the counter's
	pushed  bool         // whether whole holds merged
}

// Suppose takes some unknown cells as mines and some as safe. Its outcomes are
// the numbers of mines that the probe's cells can hold. It returns nil if that
// is too large to count.
func (c *Counter) Suppose(mines, safe, probe []field.Cell) *Supposition {
	s := &c.supposed
	s.restore(c)
	interior := c.whole.interior - s.touch(mines) - s.touch(safe) - s.touch(probe)
	problem := trellis.Problem{Field: c.field, Numbers: s.numbers, Probe: probe, Mines: mines, Safe: safe, Budget: partBudget}
	if !c.builder.Build(&s.merged.Trellis, &problem) {
		return nil
	}
	if len(s.merged.Ends) == 0 {
		return s
	}
	s.merged.forward()
	s.values = append(s.values[:0], c.values...)
	s.assign(&s.merged)
	s.moved = append(s.moved, s.merged.Cells...)
	s.moved = append(s.moved, mines...)
	s.moved = append(s.moved, safe...)
	for _, cell := range mines {
		s.slots[cell] = mineSlot
	}
	for _, cell := range safe {
		s.slots[cell] = safeSlot
	}
	s.mixUntouched(interior, c.field.Mines-len(mines))
	return s
}

// restore undoes the last supposition.
func (s *Supposition) restore(c *Counter) {
	if !s.synced {
		copy(s.slots, c.slots)
	}
	for _, cell := range s.moved {
		s.slots[cell] = c.slots[cell]
	}
	for _, p := range c.whole.parts {
		p.touched = false
	}
	s.counter = c
	s.synced = true
	s.moved, s.numbers = s.moved[:0], s.numbers[:0]
}

// touch takes in the parts that hold the cells, and returns how many of the
// cells are interior.
func (s *Supposition) touch(cells []field.Cell) (interior int) {
	for _, cell := range cells {
		if p := s.counter.PartOf(cell); p == nil {
			interior++
		} else if !p.touched {
			p.touched = true
			s.numbers = append(s.numbers, p.numbers...)
		}
	}
	return interior
}

// mixUntouched puts the other parts in the mix. Those whose mines can vary go
// last, where spread can reach them without the rest.
func (s *Supposition) mixUntouched(interior, mines int) {
	s.whole.reset(interior, mines)
	s.updated, s.pushed = 1, false
	for _, p := range s.counter.whole.parts {
		if !p.touched && p.end.Width == 1 {
			s.whole.push(p)
		}
	}
	for _, p := range s.counter.whole.parts {
		if !p.touched && p.end.Width > 1 {
			s.whole.push(p)
			if s.HasSmallInterior() {
				s.updated++
			}
		}
	}
}

// Outcomes returns how many outcomes the numbers allow. The mine total may
// rule some out.
func (s *Supposition) Outcomes() int { return len(s.merged.Ends) }

// Found returns the mines that the probe holds in an outcome.
func (s *Supposition) Found(outcome int) int { return s.merged.Ends[outcome].Found }

// Select returns the chance that the supposition holds with the given outcome.
// Unless that is 0, it sets the chances that follow.
func (s *Supposition) Select(outcome int) float64 {
	if s.pushed {
		s.whole.pop()
	}
	s.merged.end = s.merged.Ends[outcome].Node
	s.whole.push(&s.merged)
	s.pushed = true
	layouts, inside := s.whole.weigh(&s.counter.binomials)
	if layouts > 0 {
		s.values[interiorSlot] = inside
		s.whole.spread(s.updated, s.values)
	}
	return layouts / s.counter.layouts
}

// Updated returns the parts whose chances Select has worked out anew.
func (s *Supposition) Updated() []*Part { return s.whole.parts[len(s.whole.parts)-s.updated:] }

// Keeps reports whether one of the counter's parts keeps its chances after Select.
func (s *Supposition) Keeps(p *Part) bool { return !p.touched && !slices.Contains(s.Updated(), p) }

// HasSmallInterior reports whether Select updates every part whose mines can vary.
func (s *Supposition) HasSmallInterior() bool { return s.whole.interior < smallInterior }

// Interior returns the number of cells that are still interior.
func (s *Supposition) Interior() int { return s.whole.interior }
