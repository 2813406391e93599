package guess

import (
	"math"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// A link says how closely the numbers tie a cell to others. The closer, the more
// it tells just to find the cell safe.
type link int8

const (
	grouped link = iota // the same numbers see some other cell, or no number sees this one
	alone               // no other cell is seen by the same numbers
	twinned             // and another lone cell has the same chance: the two are likely safe together
)

// linkOf returns the link of the cells in one of a part's groups.
func linkOf(chances *odds.Chances, p *odds.Part, group int) link {
	if p.Steps[group].Cells.Len() > 1 {
		return grouped
	}
	own := chances.OfGroup(p, group)
	for i := range p.Steps {
		if math.Abs(chances.OfGroup(p, i)-own) < tolerance && i != group && p.Steps[i].Cells.Len() == 1 {
			return twinned
		}
	}
	return alone
}

// A prospect is a possible next guess.
type prospect struct {
	survey
	link          link
	safety, merit float64
}

// prospect sizes up a guess without counting anything. The next call overwrites the result.
func (g *Guesser) prospect(chances *odds.Chances, c field.Cell, link link) *prospect {
	p := &g.lastProspect
	g.fillSurvey(&p.survey, chances, c)
	p.link = link
	p.safety = 1 - chances.At(c)
	p.merit = g.merit(c, p.safety, link, p.frontier+p.interior, p.interior)
	if p.dead() {
		p.merit *= deadMerit
	}
	return p
}

// deadMerit puts a cell that seems dead behind the others of its safety.
const deadMerit = 0.9

// merit is a quick measure of a guess, given its unsure neighbours and those of
// them in the interior. It is the cell's safety, raised for the 50/50s that it
// would settle and scaled by what it is likely to tell. The factors are a
// least-squares fit to the look-ahead's values in expert games.
func (g *Guesser) merit(c field.Cell, safety float64, link link, unsure, interior int8) float64 {
	const reliefShare, fewNeighbors, perInterior = 0.67, 0.058, -0.0054
	base := [...]float64{grouped: 1, alone: 0.978, twinned: 0.978}[link]
	perRisk := [...]float64{grouped: 0.14, alone: 0.39, twinned: 0.59}[link]
	relieved := min(1, safety*g.relief[c])
	telling := base + float64(perRisk*(1-safety))
	telling += fewNeighbors / float64(max(unsure, 1))
	telling += float64(perInterior * float64(interior))
	return (safety + float64(reliefShare*(relieved-safety))) * telling
}

// prospects sums up the next guesses in some cells.
type prospects struct {
	safety [2]float64  // the highest two
	best   [2]prospect // by merit
}

func (p *prospects) add(next *prospect) {
	p.addSafety(next.safety)
	p.addBest(next)
}

func (p *prospects) merge(other *prospects) {
	for i := range other.best {
		p.addSafety(other.safety[i])
		p.addBest(&other.best[i])
	}
}

func (p *prospects) addSafety(safety float64) {
	if safety > p.safety[0] {
		p.safety = [2]float64{safety, p.safety[0]}
	} else if safety > p.safety[1] {
		p.safety[1] = safety
	}
}

func (p *prospects) addBest(next *prospect) {
	if next.merit > p.best[0].merit {
		p.best[0], p.best[1] = *next, p.best[0]
	} else if next.merit > p.best[1].merit {
		p.best[1] = *next
	}
}
