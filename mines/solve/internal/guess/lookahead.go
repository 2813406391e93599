package guess

import (
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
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
	Outcomes []Outcome // fewer than two if the cell is dead
	merit    float64
}

// An Outcome is a number that a candidate can show.
type Outcome struct {
	Found    int     // the mines among its unknown neighbours
	Chance   float64 // that the cell is safe and shows it
	Features [OutcomeFeatures]float32
	twoMoves float64 // its worth where there is no network
}

// judge is the scratch space of the look-ahead.
type judge struct {
	// Tried and Features describe the last look-ahead.
	Tried    []Candidate
	Features [PositionFeatures]float32

	outcomes  []Outcome
	ranked    []ranked
	prospects []prospects  // by part: its best guesses
	corners   []field.Cell // the best interior guesses
	probe     []field.Cell
	region    []field.Cell
	inRegion  field.Marks

	// Of the candidate being tried: the cells and the variance of the parts that
	// it changes, and the mines that its number is expected to find.
	replaced                int
	replacedDoubt, expected float64
}

type ranked struct {
	cell  field.Cell
	merit float64
	kind  kind
}

// A kind sorts cells so that one sort cannot crowd the others out of the candidates.
type kind int

const (
	frontier kind = iota
	fringe        // interior, and sees the frontier
	deep          // interior, and does not
)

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
	g.describePosition()
	var shared Layer
	if g.Network != nil {
		shared = g.Network.Bias1
		shared.Add(g.Features[:], g.Network.Position[:])
	}
	g.Tried, g.outcomes = g.Tried[:0], g.outcomes[:0]
	quota := [...]int{frontier: g.Candidates, fringe: (g.Candidates + 1) / 2, deep: min(3, (g.Candidates+3)/4)}
	best := Move{Cell: field.None}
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
		if best.Cell == field.None || c.Value > best.Value {
			best = Move{Cell: c.Cell, Reason: LookAhead, Safety: c.Safety, Value: c.Value}
		}
	}
	if best.Cell == field.None {
		return g.safest()
	}
	return best
}

// rival is the share of the best merit that a cell needs to be a candidate.
const rival = 0.86

// rank lists the cells worth a look, the most promising first, and notes the
// best guesses of each part and of the interior.
func (g *Guesser) rank() {
	g.ranked, g.prospects = g.ranked[:0], g.prospects[:0]
	top := 0.0
	for _, p := range g.odds.Parts() {
		var best prospects
		for _, c := range p.Cells {
			v := g.survey(&g.odds.Chances, c)
			safety := 1 - g.odds.At(c)
			merit := g.merit(c, safety, v)
			if !v.dead() {
				best.add(safety, merit, v)
				top = max(top, merit)
			}
			if g.Room[c] > 0 {
				g.ranked = append(g.ranked, ranked{c, merit, frontier})
			}
		}
		g.prospects = append(g.prospects, best)
	}
	g.rankInterior(top)
	slices.SortFunc(g.ranked, func(a, b ranked) int {
		switch {
		case a.merit > b.merit:
			return -1
		case a.merit < b.merit:
			return 1
		}
		return int(a.cell - b.cell)
	})
	g.corners = g.corners[:0]
	for _, r := range g.ranked {
		if r.kind != frontier && len(g.corners) < 3 {
			g.corners = append(g.corners, r.cell)
		}
	}
}

// rankInterior adds the interior cells that could rival the frontier's top merit.
func (g *Guesser) rankInterior(top float64) {
	const plainCells = 3
	safety, plain := 1-g.odds.Inside(), 0
	var seen [field.MaxNeighbors + 1]int
	for i, state := range g.State {
		c := field.Cell(i)
		if state != field.Unknown || !g.odds.IsInterior(c) || g.Room[c] == 0 {
			continue
		}
		v, kind := g.survey(&g.odds.Chances, c), fringe
		if v.frontier == 0 {
			// Deep cells with as many neighbours are much alike; a few will do.
			if seen[g.Room[c]]++; seen[g.Room[c]] > plainCells && g.Room[c] > 4 {
				continue
			}
			kind = deep
		}
		if merit := g.merit(c, safety, v); merit > top*rival || plain < plainCells && g.Room[c] <= 3 {
			g.ranked = append(g.ranked, ranked{c, merit, kind})
		}
	}
}

// merit is a quick measure of a guess: its safety, raised for the tosses that
// it would settle and for its chance to show other cells safe.
func (g *Guesser) merit(c field.Cell, safety float64, v survey) float64 {
	return min(1, safety*g.relief[c]) * (1 + float64(0.2*v.clears))
}

// try works out a cell's outcomes, and reports whether it has more than one.
func (g *Guesser) try(cell field.Cell) (c Candidate, alive bool) {
	g.probe = g.probe[:0]
	for _, seen := range g.Sees(cell) {
		if g.State[seen] == field.Unknown {
			g.probe = append(g.probe, seen)
		}
	}
	g.mined = append(g.mined[:0], cell)
	s := g.odds.Suppose(nil, g.mined, g.probe)
	if s == nil || s.Outcomes() < 2 {
		return c, false
	}
	c = Candidate{Cell: cell, Safety: 1 - g.odds.At(cell)}
	c.Survival = g.survival * min(g.relief[cell], 1/c.Safety)
	start := len(g.outcomes)
	var elsewhere prospects
	for i := range s.Outcomes() {
		chance := s.Select(i)
		if i == 0 {
			elsewhere = g.prospectsKept(s)
			g.noteReplaced(s)
		}
		if chance > 0 {
			g.outcomes = append(g.outcomes, Outcome{Found: s.Found(i), Chance: chance})
			g.describeOutcome(&g.outcomes[len(g.outcomes)-1], &c, s, elsewhere)
		}
	}
	c.Outcomes = g.outcomes[start:]
	g.describeCell(&c)
	return c, len(c.Outcomes) > 1
}

// prospectsKept returns the best guesses in the parts that a supposition leaves alone.
func (g *Guesser) prospectsKept(s *odds.Supposition) (best prospects) {
	for i, p := range g.odds.Parts() {
		if s.Keeps(p) {
			best.merge(&g.prospects[i])
		}
	}
	return best
}

// value returns a candidate's chance to win, given the position's share of the first layer.
func (g *Guesser) value(c *Candidate, shared Layer) float64 {
	total := 0.0
	if g.Network == nil {
		for i := range c.Outcomes {
			total += float64(c.Outcomes[i].Chance * c.Outcomes[i].twoMoves)
		}
		return total * c.Survival
	}
	shared.Add(c.Features[:], g.Network.Cell[:])
	var second [Hidden2]float32
	for i := range c.Outcomes {
		first := shared
		first.Add(c.Outcomes[i].Features[:], g.Network.Outcome[:])
		chance, _ := Squash(g.Network.Finish(&first, &second))
		total += float64(c.Outcomes[i].Chance * chance)
	}
	return total * c.Survival
}
