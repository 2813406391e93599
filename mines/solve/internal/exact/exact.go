// Package exact counts a position's layouts and each cell's odds, at any size.
//
// The frontier falls into independent parts, and a trellis counts the layouts of
// each by the mines that they use. The other mines lie anywhere in the interior, the
// cells that no number sees. With 2 mines in all, and 3 cells of interior:
//
//	a b c d e    mines in the part    layouts    ways to fill the interior
//	  1   1      1, on c              1          3 choose 1 = 3
//	             2, on ab and de      4          3 choose 0 = 1
//
// That makes 1×3 + 4×1 = 7 layouts, and c is a mine in 3 of them. The odds are worked
// out in [wide] numbers, and only the count of layouts in integers of full length.
package exact

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// The ways in which Count can fail.
var (
	ErrImpossible = errors.New("no layout fits the position")
	ErrStopped    = errors.New("the count was stopped")
)

// A Result is a finished count.
type Result struct {
	Layouts *big.Int
	// Odds is the chance of a mine, by cell. It is 0 or 1 only for a sure cell.
	Odds []float64
	sure []sureCell
}

type sureCell struct {
	cell  field.Cell
	state field.State
}

// cellCounts are how often a group's cells are mines, and how often safe, over all layouts.
type cellCounts struct{ mines, safe wide }

func (t *cellCounts) add(layouts wide, mines, size int) {
	t.mines = t.mines.plus(layouts.times(wideOf(mines)))
	t.safe = t.safe.plus(layouts.times(wideOf(size - mines)))
}

// set gives a cell its odds, or lists it as sure.
func (r *Result) set(c field.Cell, t cellCounts) {
	switch {
	case t.mines.isZero():
		r.sure = append(r.sure, sureCell{c, field.Safe})
	case t.safe.isZero():
		r.sure = append(r.sure, sureCell{c, field.Mine})
	default:
		const belowOne = 1 - 0x1p-53
		odds := t.mines.over(t.mines.plus(t.safe)).float()
		r.Odds[c] = min(max(odds, math.SmallestNonzeroFloat64), belowOne)
	}
}

// counter is one call of Count.
type counter struct {
	*field.Field
	done     <-chan struct{}
	stop     func() bool
	splitter field.Splitter
	builder  trellis.Builder
}

// Count analyses f within a budget of work, and proves its sure cells in it.
// After ErrStopped, f holds the cells that were proved by then.
func Count(ctx context.Context, f *field.Field, budget int) (*Result, error) {
	c := &counter{Field: f, done: ctx.Done(), stop: func() bool { return ctx.Err() != nil }}
	if !f.Deduce() {
		return nil, ErrImpossible
	}
	// Most positions need little. One that needs more often falls apart once
	// the cells that a few numbers decide are taken out.
	parts, err := c.buildParts(budget / 16)
	if errors.Is(err, ErrStopped) {
		err = c.proveLocally(budget)
		if err == nil {
			parts, err = c.buildParts(budget)
		}
	}
	var r *Result
	if err == nil {
		r, err = c.combine(parts, budget)
	}
	if errors.Is(err, ErrStopped) {
		for _, p := range parts {
			p.Sure(c.prove)
		}
		if !f.Deduce() {
			return nil, ErrImpossible
		}
	}
	return r, err
}

func (c *counter) prove(cells []field.Cell, state field.State) {
	for _, cell := range cells {
		c.Prove(cell, state)
	}
}

// buildParts returns the parts that fit in the budget, with ErrStopped if
// those are not all.
func (c *counter) buildParts(budget int) (parts []*part, err error) {
	const tokenBudget = 1 << 12 // for each part after one has failed
	for _, numbers := range c.splitter.Parts(c.Field) {
		p := new(part)
		problem := trellis.Problem{Field: c.Field, Numbers: numbers, Budget: budget, Stop: c.stop}
		switch {
		case c.stop():
			return parts, ErrStopped
		case !c.builder.BuildInBestOrder(&p.Trellis, &problem):
			budget = min(budget, tokenBudget)
			err = ErrStopped
		case len(p.Ends) == 0:
			return nil, ErrImpossible
		default:
			parts = append(parts, p)
			if err == nil {
				budget -= p.Work() + p.Entries*len(p.Cells)/cellsPerUnit
			}
		}
	}
	if budget < 0 {
		err = ErrStopped
	}
	return parts, err
}

// cellsPerUnit charges for the length of a part's exact counts, which grows
// with its cells.
const cellsPerUnit = 4096

// proveLocally proves the cells that some window of linked numbers decides.
func (c *counter) proveLocally(budget int) error {
	const window, windowBudget = 10, 1 << 14
	var t trellis.Trellis
	for before := -1; before != c.Unknown; {
		before = c.Unknown
		for _, number := range c.AppendNumbers(nil) {
			if budget < 0 || c.stop() {
				return nil
			}
			if c.Room[number] == 0 {
				continue
			}
			problem := trellis.Problem{Field: c.Field, Numbers: c.splitter.Around(c.Field, number, window), Budget: windowBudget}
			built := c.builder.Build(&t, &problem)
			budget -= t.Work() / 4
			if !built {
				continue
			}
			if len(t.Ends) == 0 {
				return ErrImpossible
			}
			t.Sure(c.prove)
			if !c.Deduce() {
				return ErrImpossible
			}
		}
	}
	return nil
}

// combine joins the parts with the interior, the cells that no number sees.
func (c *counter) combine(parts []*part, budget int) (*Result, error) {
	interior := c.Unknown
	leaves := make([]*tree, len(parts))
	for i, p := range parts {
		leaves[i] = &tree{part: p, least: int(p.Ends[0].Least), ways: p.forward(c.stop)}
		interior -= len(p.Cells)
	}
	if joinWork(leaves) > float64(budget) {
		return nil, ErrStopped
	}
	root := join(leaves, c.stop)
	left := c.Mines - root.least
	weights := interiorWeights(len(root.ways), interior, left)
	var total wide
	var inside cellCounts
	for i, ways := range root.ways {
		layouts := ways.times(weights[i])
		if !layouts.isZero() {
			total = total.plus(layouts)
			inside.add(layouts, left-i, interior)
		}
	}
	if c.stop() {
		return nil, ErrStopped
	}
	if total.isZero() {
		return nil, ErrImpossible
	}
	r := &Result{Odds: make([]float64, c.Len())}
	root.passDown(weights, r, c.stop)
	r.Layouts = c.await(func() *big.Int {
		ways := root.exactWays(c.stop)
		if ways == nil || c.stop() {
			return nil
		}
		return countLayouts(ways, interior, left)
	})
	if c.stop() {
		return nil, ErrStopped
	}
	c.finish(r, parts, inside)
	return r, nil
}

// await returns what count does, or nil as soon as the context ends. One long
// multiplication cannot be interrupted, so on a large board it is left behind
// to finish alone.
func (c *counter) await(count func() *big.Int) *big.Int {
	const quickCells = 1 << 12
	if c.Len() <= quickCells {
		return count()
	}
	result := make(chan *big.Int, 1)
	go func() { result <- count() }()
	select {
	case layouts := <-result:
		return layouts
	case <-c.done:
		return nil
	}
}

// interiorWeights returns n weights in the ratio of (interior choose left-i).
func interiorWeights(n, interior, left int) []wide {
	weights := make([]wide, n)
	weight := wideOf(1)
	for i := max(0, left-interior); i <= min(n-1, left); i++ {
		weights[i] = weight
		weight = weight.times(wideOf(left - i)).over(wideOf(interior - left + i + 1))
	}
	return weights
}

// finish gives the interior its odds, and proves the sure cells.
func (c *counter) finish(r *Result, parts []*part, inside cellCounts) {
	frontier := make([]bool, c.Len())
	for _, p := range parts {
		for _, cell := range p.Cells {
			frontier[cell] = true
		}
	}
	for cell, state := range c.State {
		if state == field.Unknown && !frontier[cell] {
			r.set(field.Cell(cell), inside)
		}
	}
	for _, v := range r.sure {
		c.Prove(v.cell, v.state)
	}
	for cell, state := range c.State {
		if state == field.Mine {
			r.Odds[cell] = 1
		}
	}
}
