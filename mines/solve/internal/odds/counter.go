// Package odds is the fast twin of package exact, for play: it counts in
// floats, allocates only to grow, and answers "what if" in microseconds.
//
// It declines a position whose counts could overflow or underflow. Within that
// range a chance is 0 or 1 only if the cell is sure. Each product is rounded
// before it is added, so that no platform fuses the two and rounds differently.
package odds

import (
	"math"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

const (
	partBudget = 1 << 16 // for one trellis
	maxWays    = 0x1p400 // of the whole frontier
	maxSpan    = 300     // in bits, between the interior's heaviest and lightest weights
)

// The slots that belong to no group.
const (
	interiorSlot = iota
	safeSlot
	mineSlot
)

// Chances holds each unknown cell's chance of a mine. The cells of a group share
// a slot in values, as do those of the interior.
type Chances struct {
	slots  []int32 // by cell
	values []float64
}

// At returns the chance of a mine on an unknown cell.
func (c *Chances) At(cell field.Cell) float64 { return c.values[c.slots[cell]] }

// OfGroup returns the chance of a mine on each cell that a part's step decides.
func (c *Chances) OfGroup(p *Part, step int) float64 { return c.values[p.first+step] }

// InteriorChance returns the chance of a mine on a cell that no number sees.
func (c *Chances) InteriorChance() float64 { return c.values[interiorSlot] }

// IsInterior reports whether no number sees an unknown cell.
func (c *Chances) IsInterior(cell field.Cell) bool { return c.slots[cell] == interiorSlot }

// assign gives a part's groups the next slots.
func (c *Chances) assign(p *Part) {
	p.first = len(c.values)
	for _, step := range p.Steps {
		for _, cell := range p.Group(step) {
			c.slots[cell] = int32(len(c.values))
		}
		c.values = append(c.values, 0)
	}
}

// A Counter counts one position at a time. Its zero value is ready.
type Counter struct {
	Chances
	field     *field.Field
	whole     mix
	layouts   float64 // scaled like the binomials
	owners    []*Part // by slot
	pool      []*Part
	binomials binomials
	splitter  field.Splitter
	builder   trellis.Builder
	supposed  Supposition
}

// Count works out the chances in a position that has a layout. It returns false
// if the position is too large for it.
func (c *Counter) Count(f *field.Field) bool {
	c.reset(f)
	for i, numbers := range c.splitter.Parts(f) {
		if i == len(c.pool) {
			c.pool = append(c.pool, new(Part))
		}
		p := c.pool[i]
		if !c.builder.Build(&p.Trellis, &trellis.Problem{Field: f, Numbers: numbers, Budget: partBudget}) {
			return false
		}
		p.numbers = numbers
		p.end = p.Ends[0].Node
		p.forward()
		c.assign(p)
		for range p.Steps {
			c.owners = append(c.owners, p)
		}
		c.whole.push(p)
		c.whole.interior -= len(p.Cells)
		if !(sum(c.whole.product()) < maxWays) {
			return false
		}
	}
	if !c.chooseScale() {
		return false
	}
	c.layouts, c.values[interiorSlot] = c.whole.weigh(&c.binomials)
	c.whole.spread(len(c.whole.parts), c.values)
	return true
}

func (c *Counter) reset(f *field.Field) {
	if len(c.slots) != f.Len() {
		*c = Counter{Chances: Chances{slots: make([]int32, f.Len())}}
		c.supposed.slots = make([]int32, f.Len())
		c.binomials.factorials = factorialsTo(f.Len())
	}
	for _, p := range c.whole.parts {
		for _, cell := range p.Cells {
			c.slots[cell] = interiorSlot
		}
	}
	c.field = f
	c.supposed.synced = false
	c.values = append(c.values[:0], 0, 0, 1) // interiorSlot, safeSlot, mineSlot
	c.owners = append(c.owners[:0], nil, nil, nil)
	c.whole.reset(f.Unknown, f.Mines)
}

// chooseScale makes the interior's heaviest weight about 1, and reports
// whether its lightest is then in range.
func (c *Counter) chooseScale() bool {
	m := &c.whole
	lightest, heaviest := math.MaxInt, 0
	for k := max(0, m.left-len(m.product())+1); k <= min(m.left, m.interior); k++ {
		bits := c.binomials.bits(m.interior, k)
		lightest, heaviest = min(lightest, bits), max(heaviest, bits)
	}
	c.binomials.scale = heaviest
	return heaviest-lightest <= maxSpan
}

// Parts returns the parts of the frontier.
func (c *Counter) Parts() []*Part { return c.whole.parts }

// PartOf returns the part that holds an unknown cell, or nil for the interior.
func (c *Counter) PartOf(cell field.Cell) *Part { return c.owners[c.slots[cell]] }

// Interior returns the number of unknown cells that no number sees.
func (c *Counter) Interior() int { return c.whole.interior }

// Layouts returns the number of layouts. It may be infinite.
func (c *Counter) Layouts() float64 { return math.Ldexp(c.layouts, c.binomials.scale) }

// StateOf returns what a chance proves. It is exact, since no count here underflows.
func StateOf(chance float64) field.State {
	switch chance {
	case 0:
		return field.Safe
	case 1:
		return field.Mine
	}
	return field.Unknown
}

// ProveSure proves the sure cells in the field, and reports whether there were
// any. If so, the count is out of date.
func (c *Counter) ProveSure() bool {
	f := c.field
	before := f.Unknown
	prove := func(cell field.Cell, chance float64) {
		if state := StateOf(chance); state != field.Unknown {
			f.Prove(cell, state)
		}
	}
	for _, p := range c.whole.parts {
		for _, cell := range p.Cells {
			prove(cell, c.At(cell))
		}
	}
	if inside := c.InteriorChance(); inside == 0 || inside == 1 {
		for cell, state := range f.State {
			if state == field.Unknown && c.IsInterior(field.Cell(cell)) {
				prove(field.Cell(cell), inside)
			}
		}
	}
	return f.Unknown < before
}
