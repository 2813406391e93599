package guess

import (
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/neural"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// The look-ahead gives each candidate cell the mean of what may follow it. Say a
// cell is a mine in 20% of the layouts, shows 0 in 50% and shows 1 in 30%. If
// the network rates the position after a 0 at 0.5 and that after a 1 at 0.3, the
// cell is worth 0.5×0.5 + 0.3×0.3 = 0.34. A cell of safety 0.9, whose numbers
// tell so little that each is rated 0.35, is worth only 0.315.

// tolerance is the relative difference below which two chances count as equal.
const tolerance = 1e-9

// A Candidate is a cell that the look-ahead tries.
type Candidate struct {
	Cell     field.Cell
	Safety   float64
	Survival float64 // the chance to survive the 50/50s in sight, if the cell is safe
	Value    float64 // the estimated chance to win by opening it
	Inputs   CellInputs
	Outcomes []Outcome
	merit    float64
}

// repeatChance returns the chance that the cell shows the same number on two random layouts.
func (c *Candidate) repeatChance() float64 {
	chance := 0.0
	for i := range c.Outcomes {
		chance += float64(c.Outcomes[i].Chance * c.Outcomes[i].Chance)
	}
	return chance
}

// move returns the guess of the candidate's cell, with the luck of each outcome.
func (c *Candidate) move(reason Reason) Move {
	mean := 0.0
	for i := range c.Outcomes {
		mean += float64(c.Outcomes[i].Chance*c.Outcomes[i].Value) / c.Safety
	}
	move := Move{Cell: c.Cell, Reason: reason, Safety: c.Safety, Value: c.Value}
	for i := range c.Outcomes {
		move.Luck[c.Outcomes[i].Found] = float32(c.Outcomes[i].Value - mean)
	}
	return move
}

// An Outcome is a number that a candidate can show.
type Outcome struct {
	Found  int     // the mines among its unknown neighbours
	Chance float64 // that the cell is safe and shows it
	Inputs OutcomeInputs
	Value  float64 // the chance to win after it
	Living int     // the living cells that it proves safe
}

// lookAheadSpace is what the last look-ahead left, and its scratch space.
type lookAheadSpace struct {
	Tried  []Candidate // empty if the move needed no look-ahead, or its cell is dead
	Inputs PositionInputs

	outcomes []Outcome    // of all the candidates, end to end
	probe    []field.Cell // the unknown cells that the candidate being tried sees
	baseline baseline     // of that candidate
	region   []field.Cell
	inRegion field.Marks
}

// lookAhead returns the candidate with the best expected outcome.
func (g *Guesser) lookAhead() Move {
	g.rank()
	if len(g.ranked) == 0 {
		return g.safest()
	}
	if g.Candidates == 0 {
		cell := g.ranked[0].cell
		return Move{Cell: cell, Safety: 1 - g.odds.At(cell)}
	}
	g.tryCandidates()
	if len(g.Tried) == 0 {
		return g.safest()
	}
	if g.Expansions > 0 && g.Network != nil {
		g.deepen()
	}
	best := &g.Tried[0]
	for i := range g.Tried {
		if g.Tried[i].Value > best.Value {
			best = &g.Tried[i]
		}
	}
	return best.move(LookAhead)
}

// Consider returns the move that opens a given cell, in a counted position. Its
// Value is 0 if the cell can show only one number.
func (g *Guesser) Consider(cell field.Cell) Move {
	g.findFiftyFifties()
	return g.tryAlone(cell, Given)
}

// tryAlone is a look-ahead with one candidate.
func (g *Guesser) tryAlone(cell field.Cell, reason Reason) Move {
	g.rank()
	positionSums := g.beginLookAhead()
	candidate, living := g.try(cell, &positionSums)
	if !living {
		return Move{Cell: cell, Reason: reason, Safety: 1 - g.odds.At(cell)}
	}
	g.Tried = append(g.Tried, candidate)
	return candidate.move(reason)
}

// beginLookAhead returns the position's share of the sums in the network's first layer.
func (g *Guesser) beginLookAhead() neural.Layer {
	g.Tried = g.Tried[:0]
	g.outcomes = g.outcomes[:0]
	if g.Network == nil {
		return neural.Layer{}
	}
	g.Inputs = g.describePosition()
	sums := g.Network.Bias1
	sums.Add(Vector(&g.Inputs), g.Network.Position[:])
	return sums
}

// tryCandidates fills Tried with the best ranked cells that are living.
func (g *Guesser) tryCandidates() {
	positionSums := g.beginLookAhead()
	quota := [...]int{frontier: g.Candidates, fringe: (g.Candidates + 1) / 2, deep: min(3, (g.Candidates+3)/4)}
	for _, r := range g.ranked {
		outclassed := len(g.Tried) > 0 && r.merit < g.Tried[0].merit*leastMeritShare
		if outclassed || len(g.Tried) == g.Candidates {
			break
		}
		if quota[r.kind] == 0 {
			continue
		}
		candidate, living := g.try(r.cell, &positionSums)
		if !living {
			continue
		}
		quota[r.kind]--
		candidate.merit = r.merit
		g.Tried = append(g.Tried, candidate)
	}
}

// try works out a cell's outcomes and their values, and reports whether it is living.
func (g *Guesser) try(cell field.Cell, positionSums *neural.Layer) (c Candidate, living bool) {
	g.probe = g.probe[:0]
	for _, seen := range g.Sees(cell) {
		if g.State[seen] == field.Unknown {
			g.probe = append(g.probe, seen)
		}
	}
	s := g.odds.Suppose(nil, []field.Cell{cell}, g.probe)
	if s == nil || s.Outcomes() < 2 {
		return c, false
	}
	c = Candidate{Cell: cell, Safety: 1 - g.odds.At(cell)}
	// With the cap, no cell gets more games past the 50/50s than g.survival.
	c.Survival = g.survival * min(g.relief[cell], 1/c.Safety)
	start := len(g.outcomes)
	var far prospects
	for i := range s.Outcomes() {
		chance := s.Select(i)
		if chance == 0 {
			continue
		}
		// The rest of the board is much the same after each outcome, unless the interior is small.
		if len(g.outcomes) == start || s.HasSmallInterior() {
			far = g.prospectsElsewhere(s)
			g.baseline = g.measureBaseline(s)
		}
		g.outcomes = append(g.outcomes, Outcome{Found: s.Found(i), Chance: chance})
		g.assess(&g.outcomes[len(g.outcomes)-1], &c, s, &far)
	}
	c.Outcomes = g.outcomes[start:]
	if len(c.Outcomes) < 2 {
		return c, false
	}
	g.evaluate(&c, *positionSums)
	return c, true
}

// assess fills in the selected outcome's inputs or, without a network, its value:
// the safety of the next move, and a little more for progress.
func (g *Guesser) assess(o *Outcome, c *Candidate, s *odds.Supposition, far *prospects) {
	const withProgress, ofSafest, ofSecond = 1.05, 0.8, 0.2
	near := g.measureProgress(s)
	next := near.next
	next.merge(far)
	o.Living = near.living
	switch {
	case g.Network != nil:
		g.describeOutcome(o, c, s, &near, far, &next)
	case near.living > 0:
		o.Value = withProgress
	default:
		o.Value = max(0.5, float64(ofSafest*next.safety[0])+float64(ofSecond*next.safety[1]))
	}
}

// prospectsElsewhere returns the best guesses among the cells that a
// supposition leaves alone.
func (g *Guesser) prospectsElsewhere(s *odds.Supposition) prospects {
	var best prospects
	for i, part := range g.odds.Parts() {
		if s.Keeps(part) {
			best.merge(&g.prospects[i])
		}
	}
	for _, cell := range g.interiorGuesses {
		if s.IsInterior(cell) {
			best.add(g.prospect(&s.Chances, cell, grouped))
		}
	}
	return best
}

// evaluate sets the values of a candidate and of its outcomes, given the
// position's share of the first layer.
func (g *Guesser) evaluate(c *Candidate, sums neural.Layer) {
	if g.Network != nil {
		c.Inputs = g.describeCell(c)
		sums.Add(Vector(&c.Inputs), g.Network.Cell[:])
	}
	total := 0.0
	var second neural.Layer
	for i := range c.Outcomes {
		o := &c.Outcomes[i]
		if g.Network != nil {
			first := sums
			first.Add(Vector(&o.Inputs), g.Network.Outcome[:])
			o.Value, _ = g.Network.Forward(&first, &second)
		}
		o.Value *= c.Survival
		total += float64(o.Chance * o.Value)
	}
	c.Value = total
}
