package guess

import (
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/neural"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// tolerance is the relative difference below which two chances count as equal.
const tolerance = 1e-9

// A Candidate is a cell that the look-ahead tries.
type Candidate struct {
	Cell     field.Cell
	Safety   float64
	Survival float64 // the chance to survive the tosses if the cell is safe
	Value    float64 // the estimated chance to win by opening it
	Features [CellFeatures]float32
	Outcomes []Outcome
	merit    float64
}

// repeats returns the chance that the cell shows the same number on two random layouts.
func (c *Candidate) repeats() (chance float64) {
	for i := range c.Outcomes {
		chance += float64(c.Outcomes[i].Chance * c.Outcomes[i].Chance)
	}
	return chance
}

// An Outcome is a number that a candidate can show.
type Outcome struct {
	Found    int     // the mines among its unknown neighbours
	Chance   float64 // that the cell is safe and shows it
	Features [OutcomeFeatures]float32
	value    float64 // the chance to win after it
	living   int     // the cells that it proves safe and that can tell more
}

// judge is the scratch space of the look-ahead.
type judge struct {
	// Tried and Features describe the last look-ahead.
	Tried    []Candidate
	Features [PositionFeatures]float32

	outcomes []Outcome    // of all the candidates, end to end
	probe    []field.Cell // the unknown cells that the one being tried sees
	region   []field.Cell
	inRegion field.Marks

	// Of the candidate being tried: the cells and the variance of the parts that
	// it changes, and the mines that its number is expected to find.
	replaced                int
	replacedDoubt, expected float64
}

// lookAhead returns the candidate with the best expected outcome.
func (g *Guesser) lookAhead() Move {
	g.rank()
	if len(g.ranked) == 0 {
		return g.safest()
	}
	if g.Depth == 0 {
		cell := g.ranked[0].cell
		return Move{Cell: cell, Safety: 1 - g.odds.At(cell)}
	}
	if g.tryCandidates(); len(g.Tried) == 0 {
		return g.safest()
	}
	if g.Depth > 1 && g.Network != nil {
		g.deepen()
	}
	best := &g.Tried[0]
	for i := range g.Tried {
		if g.Tried[i].Value > best.Value {
			best = &g.Tried[i]
		}
	}
	return Move{Cell: best.Cell, Reason: LookAhead, Safety: best.Safety, Value: best.Value}
}

// begin starts a look-ahead, and returns the position's share of the network's first layer.
func (g *Guesser) begin() (shared neural.Layer) {
	g.Tried, g.outcomes = g.Tried[:0], g.outcomes[:0]
	if g.Network != nil {
		g.describePosition()
		shared = g.Network.Bias1
		shared.Add(g.Features[:], g.Network.Position[:])
	}
	return shared
}

// tryCandidates fills Tried with the best ranked cells that are not dead.
func (g *Guesser) tryCandidates() {
	shared := g.begin()
	quota := [...]int{frontier: g.Candidates, fringe: (g.Candidates + 1) / 2, deep: min(3, (g.Candidates+3)/4)}
	for _, r := range g.ranked {
		if len(g.Tried) == g.Candidates || len(g.Tried) > 0 && r.merit < g.Tried[0].merit*rival {
			break
		}
		if quota[r.kind] == 0 {
			continue
		}
		c, alive := g.try(r.cell)
		if !alive {
			continue
		}
		quota[r.kind]--
		c.merit, c.Value = r.merit, g.value(&c, shared)
		g.Tried = append(g.Tried, c)
	}
}

// try works out a cell's outcomes, and reports whether it has more than one.
func (g *Guesser) try(cell field.Cell) (c Candidate, alive bool) {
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
	c.Survival = g.survival * min(g.relief[cell], 1/c.Safety)
	start := len(g.outcomes)
	var elsewhere prospects
	for i := range s.Outcomes() {
		chance := s.Select(i)
		if chance == 0 {
			continue
		}
		// A small interior changes much from one outcome to the next.
		if len(g.outcomes) == start || s.Late() {
			elsewhere = g.prospectsElsewhere(s)
			g.noteReplaced(s)
		}
		g.outcomes = append(g.outcomes, Outcome{Found: s.Found(i), Chance: chance})
		g.describeOutcome(&g.outcomes[len(g.outcomes)-1], &c, s, &elsewhere)
	}
	c.Outcomes = g.outcomes[start:]
	if len(c.Outcomes) < 2 {
		return c, false
	}
	if g.Network != nil {
		g.describeCell(&c)
	}
	return c, true
}

// prospectsElsewhere returns the best guesses among the cells that a
// supposition leaves alone.
func (g *Guesser) prospectsElsewhere(s *odds.Supposition) (best prospects) {
	for i, p := range g.odds.Parts() {
		if s.Keeps(p) {
			best.merge(&g.prospects[i])
		}
	}
	for _, c := range g.corners {
		if s.IsInterior(c) {
			v, safety := g.survey(&s.Chances, c), 1-s.Inside()
			best.add(prospect{v, safety, g.merit(c, safety, v.clears)})
		}
	}
	return best
}

// value returns a candidate's chance to win, given the position's share of the first layer.
func (g *Guesser) value(c *Candidate, shared neural.Layer) (total float64) {
	if g.Network != nil {
		shared.Add(c.Features[:], g.Network.Cell[:])
	}
	var second neural.Layer
	for i := range c.Outcomes {
		o := &c.Outcomes[i]
		if g.Network != nil {
			first := shared
			first.Add(o.Features[:], g.Network.Outcome[:])
			o.value, _ = g.Network.Finish(&first, &second)
		}
		o.value *= c.Survival
		total += float64(o.Chance * o.value)
	}
	return total
}
