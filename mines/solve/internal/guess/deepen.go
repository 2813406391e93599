package guess

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

const (
	closeCall        = 0.028 // a candidate within this share of the best value is a finalist
	rareOutcome      = 0.05  // a less likely outcome keeps the network's value
	fewSafe          = 4     // so does one that proves more cells safe
	deeperWeight     = 0.8   // the weight of the deeper value against the network's
	optimismDiscount = 0.993 // allows for the best of several estimates being too high
)

// Shortlist sorts Tried by value, and drops the mirror images of better candidates.
func (g *Guesser) Shortlist() {
	const alike = 0.003
	slices.SortStableFunc(g.Tried, func(a, b Candidate) int { return cmp.Compare(b.Value, a.Value) })
	g.Tried = slices.CompactFunc(g.Tried, func(a, b Candidate) bool {
		return math.Abs(a.Value-b.Value) < alike*b.Value && math.Abs(a.repeatChance()-b.repeatChance()) < tolerance
	})
}

// deepen keeps the best few candidates, and judges them again by looking ahead
// from their likely outcomes.
func (g *Guesser) deepen() {
	g.Shortlist()
	finalists := 1
	for finalists < min(len(g.Tried), g.Finalists) && g.Tried[finalists].Value > g.Tried[0].Value*(1-closeCall) {
		finalists++
	}
	g.Tried = g.Tried[:finalists]
	if finalists == 1 {
		return
	}
	child := g.prepareChild()
	for i := range g.Tried {
		c := &g.Tried[i]
		for j := range c.Outcomes {
			o := &c.Outcomes[j]
			if o.Chance < rareOutcome || o.living > fewSafe || g.ctx.Err() != nil {
				continue
			}
			child.CopyFrom(g.Field)
			child.Reveal(c.Cell, o.Found-int(g.Need[c.Cell]))
			if value, ok := child.estimate(); ok {
				c.Value += float64(deeperWeight * o.Chance * (value - o.value))
			}
		}
	}
}

// prepareChild returns the guesser for the next move, which takes less care.
func (g *Guesser) prepareChild() *Guesser {
	if g.child == nil {
		g.child = New(g.ctx, field.New(g.Graph, 0), Settings{
			Depth:         g.Depth - 1,
			Candidates:    max(4, g.Candidates/4),
			Finalists:     g.Finalists,
			Layouts:       g.Layouts / 16,
			EndgameBudget: g.EndgameBudget / 64,
			Network:       g.Network,
		})
		g.child.shapes = g.shapes
	}
	return g.child
}

// estimate estimates the chance to win a position whose newest number has not
// been drawn on. If that proves cells safe, the next move is to open one.
func (g *Guesser) estimate() (value float64, ok bool) {
	if !g.proveAllButOpeners() {
		return 0, false
	}
	if g.Mines == 0 || g.Mines == g.Unknown {
		return 1, true
	}
	if move, ok := g.solve(g.odds.Parts(), true, g.Mines, g.odds.Layouts()); ok {
		return move.Value, true
	}
	g.findFiftyFifties()
	if len(g.openers) == 0 {
		move := g.lookAhead()
		return min(1, optimismDiscount*move.Value), move.Reason == LookAhead
	}
	// An outcome's inputs cover only the part of the cell that was opened.
	first := g.openers[0]
	for _, c := range g.openers {
		if p := g.odds.PartOf(c); p == nil || p != g.odds.PartOf(first) {
			return 0, false
		}
	}
	g.rank()
	positionSums := g.beginLookAhead()
	c, living := g.try(first)
	if !living {
		return 0, false
	}
	return min(1, g.value(&c, positionSums)), true
}

// proveAllButOpeners counts the position, and proves its sure cells, except the safe
// ones that can tell something. Those it lists in openers, the best first.
func (g *Guesser) proveAllButOpeners() bool {
	if !g.Count(nil) {
		return false
	}
	g.openers, g.sure = g.openers[:0], g.sure[:0]
	for _, part := range g.odds.Parts() {
		for _, c := range part.Cells {
			g.sortIfSure(c)
		}
	}
	if inside := g.odds.Inside(); inside == 0 || inside == 1 {
		return false
	}
	for _, c := range g.sure {
		g.Prove(c, odds.StateOf(g.odds.At(c)))
	}
	return len(g.sure) == 0 || g.odds.Count(g.Field)
}

// sortIfSure adds a frontier cell to sure or to openers, if its chance is 0 or 1.
func (g *Guesser) sortIfSure(cell field.Cell) {
	switch g.odds.At(cell) {
	case 1:
		g.sure = append(g.sure, cell)
	case 0:
		around := g.survey(&g.odds.Chances, cell)
		if around.dead() {
			g.sure = append(g.sure, cell)
			return
		}
		g.openers = append(g.openers, cell)
		if around.lowest > g.survey(&g.odds.Chances, g.openers[0]).lowest {
			last := len(g.openers) - 1
			g.openers[0], g.openers[last] = g.openers[last], g.openers[0]
		}
	}
}
