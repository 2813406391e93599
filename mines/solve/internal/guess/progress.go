package guess

import (
	"math"

	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// progress sums up the parts that an outcome changes.
type progress struct {
	safe, mines     int       // the cells that it proves
	living          int       // the safe cells that are not dead
	inward          int       // those of them that see only the frontier
	bestSafe        [2]survey // the two most likely to show their lowest number
	stalls          float64   // about the chance that none clears its neighbours
	interiorReached int       // the interior cells that they see
	frontierTold    float64   // the mines that they are expected to see on the frontier

	unsure uncertainty // of the other cells
	next   prospects   // the best guesses among them
}

// uncertainty sums up some cells that are neither safe nor mines.
type uncertainty struct {
	cells          int
	lone           int     // those that are a group by themselves
	even           int     // those at odds of 1/2
	hidden         int     // those that few unknown cells see, so that help may never come
	variance       float64 // of all the cells
	hiddenVariance float64
}

// add takes in a cell, given its chance of a mine, its unknown neighbours and its link.
func (u *uncertainty) add(chance float64, room int8, link link) {
	const fewWatchers = 3
	variance := float64(chance * (1 - chance))
	u.cells++
	u.variance += variance
	if math.Abs(chance-0.5) < tolerance {
		u.even++
	}
	if link != grouped {
		u.lone++
	}
	if room <= fewWatchers {
		u.hidden++
		u.hiddenVariance += variance
	}
}

func (u *uncertainty) merge(other uncertainty) {
	u.cells += other.cells
	u.lone += other.lone
	u.even += other.even
	u.hidden += other.hidden
	u.variance += other.variance
	u.hiddenVariance += other.hiddenVariance
}

func (p *progress) addSafe(v survey) {
	p.safe++
	if v.dead() {
		return
	}
	p.living++
	p.stalls *= 1 - v.clears
	p.interiorReached += int(v.interior)
	if !v.fixed {
		p.frontierTold += v.mines
	}
	if v.interior == 0 {
		p.inward++
	}
	if v.lowest > p.bestSafe[0].lowest {
		p.bestSafe = [2]survey{v, p.bestSafe[0]}
	} else if v.lowest > p.bestSafe[1].lowest {
		p.bestSafe[1] = v
	}
}

// measureProgress sums up the selected outcome.
func (g *Guesser) measureProgress(s *odds.Supposition) progress {
	sum := progress{stalls: 1}
	for _, p := range s.Updated() {
		for i, step := range p.Steps {
			switch cells, chance := p.Group(step), s.OfGroup(p, i); chance {
			case 0:
				for _, c := range cells {
					sum.addSafe(g.survey(&s.Chances, c))
				}
			case 1:
				sum.mines += len(cells)
			default:
				g.addUnsure(&sum, s, p, i)
			}
		}
	}
	// The openers in the other parts are still safe.
	for _, c := range g.openers {
		if s.Keeps(g.odds.PartOf(c)) {
			sum.addSafe(g.survey(&s.Chances, c))
		}
	}
	if s.Interior() > 0 && s.InteriorChance() == 0 {
		sum.safe += s.Interior()
		sum.living += s.Interior()
	}
	return sum
}

// addUnsure takes in one of a part's groups.
func (g *Guesser) addUnsure(sum *progress, s *odds.Supposition, p *odds.Part, group int) {
	chance := s.OfGroup(p, group)
	safety := 1 - chance
	cells := p.Group(p.Steps[group])
	closest := grouped // a bound on the link, which is slow to find
	if len(cells) == 1 {
		closest = twinned
	}
	for _, c := range cells {
		sum.unsure.add(chance, g.Room[c], closest)
		// Most cells are too risky to be worth a survey, even with the best neighbours.
		if safety <= sum.next.safety[1] && g.merit(c, safety, closest, 1, 0) <= sum.next.best[1].merit {
			continue
		}
		if next := g.prospect(&s.Chances, c, linkOf(&s.Chances, p, group)); !next.dead() {
			sum.next.add(next)
		}
	}
}
