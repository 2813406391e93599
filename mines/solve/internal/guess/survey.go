package guess

import (
	"math"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// A survey is what a cell's neighbours promise for its number. It is worked out
// from their chances alone, so its figures are rough.
type survey struct {
	frontier, interior int8    // its unsure neighbours
	beyond             int8    // the unknown cells that the interior ones see
	fixed              bool    // those on the frontier seem to hold a known number of mines
	mines              float64 // expected among those
	clears             float64 // the chance that its number shows all its neighbours safe
	lowest             float64 // the chance that its number is the lowest possible
}

// dead reports whether the cell seems able to show only one number.
func (v *survey) dead() bool { return v.fixed && v.interior == 0 }

func (g *Guesser) survey(chances *odds.Chances, c field.Cell) (v survey) {
	onFrontier, inside := 1.0, 1.0
	for _, seen := range g.Sees(c) {
		if g.State[seen] != field.Unknown {
			continue
		}
		switch chance := chances.At(seen); {
		case chance == 0 || chance == 1:
		case chances.IsInterior(seen):
			v.interior++
			v.beyond += g.Room[seen]
			inside *= 1 - chance
		default:
			v.frontier++
			v.mines += chance
			onFrontier *= 1 - chance
		}
	}
	// A whole expected number of mines is seldom an accident.
	fraction := v.mines - float64(int(v.mines+tolerance))
	if fraction < tolerance {
		v.fixed, onFrontier = true, 1
	}
	if !v.dead() {
		v.clears, v.lowest = onFrontier*inside, (1-fraction)*inside
	}
	return v
}

// A prospect is a possible next guess.
type prospect struct {
	survey
	safety, merit float64
}

// prospects sums up the next guesses in some cells.
type prospects struct {
	safety [2]float64  // the highest two
	best   [2]prospect // by merit
}

func (p *prospects) add(next prospect) {
	p.addSafety(next.safety)
	p.addBest(&next)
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

// progress sums up the parts that an outcome changes.
type progress struct {
	safe, mines     int       // the cells that it proves
	living          int       // the safe cells that are not dead
	inward          int       // those of them that see only the frontier
	bestSafe        [2]survey // the two most likely to show their lowest number
	stalls          float64   // about the chance that none clears its neighbours
	interiorReached int       // the interior cells that they see
	frontierTold    float64   // the mines that they are expected to see on the frontier

	unsure, even   int     // the other cells, and those at even odds
	variance       float64 // their variance
	hidden         int     // those that few unknown cells see, so that help may never come
	hiddenVariance float64 // their variance
	next           prospects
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
				g.addUnsure(&sum, s, cells, chance)
			}
		}
	}
	if s.Interior() > 0 && s.Inside() == 0 {
		sum.safe += s.Interior()
		sum.living += s.Interior()
	}
	return sum
}

func (g *Guesser) addUnsure(sum *progress, s *odds.Supposition, cells []field.Cell, chance float64) {
	const fewWatchers, hopeful = 3, 0.6
	safety := 1 - chance
	if math.Abs(chance-0.5) < tolerance {
		sum.even += len(cells)
	}
	sum.unsure += len(cells)
	for _, c := range cells {
		sum.variance += float64(chance * safety)
		if g.Room[c] <= fewWatchers {
			sum.hidden++
			sum.hiddenVariance += float64(chance * safety)
		}
		// Most cells are too risky to be worth a survey.
		if safety > sum.next.safety[1] || g.merit(c, safety, hopeful) > sum.next.best[1].merit {
			if v := g.survey(&s.Chances, c); !v.dead() {
				sum.next.add(prospect{v, safety, g.merit(c, safety, v.clears)})
			}
		}
	}
}
