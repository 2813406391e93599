package guess

import (
	"math"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// The network's inputs: those of the position, of the cell guessed, and of the
// number that it shows. Each is scaled to about 1, and capped so that a large
// board looks like an expert one. To change one, train the network again.
const (
	PositionFeatures = 12
	CellFeatures     = 12
	OutcomeFeatures  = 28
)

// A survey is what a cell's neighbours promise for its number.
type survey struct {
	frontier, interior int     // its unsure neighbours
	fixed              bool    // those on the frontier seem to hold a known number of mines
	clears             float64 // about the chance that its number shows them all safe
	doubt              float64 // about the variance of its number
}

// dead reports whether the cell seems able to show only one number.
func (v survey) dead() bool { return v.fixed && v.interior == 0 }

func (g *Guesser) survey(chances *odds.Chances, c field.Cell) (v survey) {
	onFrontier, inside, mines := 1.0, 1.0, 0.0
	for _, seen := range g.Sees(c) {
		if g.State[seen] != field.Unknown {
			continue
		}
		switch chance := chances.At(seen); {
		case chance == 0 || chance == 1:
		case chances.IsInterior(seen):
			v.interior++
			inside *= 1 - chance
		default:
			v.frontier++
			onFrontier *= 1 - chance
			mines += chance
			v.doubt += float64(chance * (1 - chance))
		}
	}
	// A whole expected number of mines is seldom an accident.
	if math.Abs(mines-float64(int(mines+0.5))) < tolerance {
		v.fixed, onFrontier, v.doubt = true, 1, 0
	}
	if !v.dead() {
		v.clears = onFrontier * inside
	}
	return v
}

// prospects sums up the best next guesses.
type prospects struct {
	safety, merit [2]float64 // the best two of each
	clears        float64    // of the cell with the best merit
}

func (p *prospects) add(safety, merit float64, v survey) {
	if merit > p.merit[0] {
		p.clears = v.clears
	}
	keepTopTwo(&p.safety, safety)
	keepTopTwo(&p.merit, merit)
}

func (p *prospects) merge(other *prospects) {
	p.add(other.safety[0], other.merit[0], survey{clears: other.clears})
	p.add(other.safety[1], other.merit[1], survey{})
}

func keepTopTwo(top *[2]float64, x float64) {
	if x > top[0] {
		top[0], top[1] = x, top[0]
	} else if x > top[1] {
		top[1] = x
	}
}

// progress sums up the cells that an outcome proves.
type progress struct {
	safe, living, mines int
	halves              int     // cells at even odds
	unsure              int     // the other cells
	doubt               float64 // the variance of those and the halves
	stalls              float64 // about the chance that no safe cell clears its neighbours
	clears              float64 // the best chance that one does
	reach               int     // the interior cells that the safe ones see
	inward              int     // safe cells that see only the frontier
	tells               float64 // the doubt that the safe cells' numbers bear on
}

func (p *progress) addSafe(v survey) {
	if v.dead() {
		return
	}
	p.living++
	p.stalls *= 1 - v.clears
	p.clears = max(p.clears, v.clears)
	p.reach += v.interior
	p.tells += v.doubt
	if v.interior == 0 {
		p.inward++
	}
}

// review sums up the parts that an outcome changes, and adds their guesses to next.
func (g *Guesser) review(s *odds.Supposition, next *prospects) progress {
	sum := progress{stalls: 1}
	for _, p := range s.Updated() {
		for i, step := range p.Steps {
			switch cells, chance := p.Group(step), s.OfGroup(p, i); chance {
			case 0:
				sum.safe += len(cells)
				for _, c := range cells {
					sum.addSafe(g.survey(&s.Chances, c))
				}
			case 1:
				sum.mines += len(cells)
			default:
				if math.Abs(chance-0.5) < tolerance {
					sum.halves += len(cells)
				}
				sum.unsure += len(cells)
				sum.doubt += float64(chance * (1 - chance) * float64(len(cells)))
				g.addProspects(next, s, cells, 1-chance)
			}
		}
	}
	return sum
}

// addProspects adds to next those of some equally safe cells that can improve it.
func (g *Guesser) addProspects(next *prospects, s *odds.Supposition, cells []field.Cell, safety float64) {
	for _, c := range cells {
		if safety > next.safety[1] || g.merit(c, safety, survey{clears: 0.6}) > next.merit[1] {
			if v := g.survey(&s.Chances, c); !v.dead() {
				next.add(safety, g.merit(c, safety, v), v)
			}
		}
	}
}

func (g *Guesser) describeOutcome(o *Outcome, c *Candidate, s *odds.Supposition, next prospects) {
	for i, corner := range g.corners {
		if s.IsInterior(corner) && s.Inside() > 0 {
			g.addProspects(&next, s, g.corners[i:i+1], 1-s.Inside())
		}
	}
	sum := g.review(s, &next)
	if s.Interior() > 0 && s.Inside() == 0 {
		sum.safe, sum.living = sum.safe+s.Interior(), sum.living+s.Interior()
	}
	stuck := flag(sum.living == 0)
	risk := func(safety float64) float64 { return 4 * min(1-safety, 0.55) }
	o.twoMoves = 1.05
	if sum.living == 0 {
		o.twoMoves = max(0.5, float64(0.8*next.safety[0])+float64(0.2*next.safety[1]))
	}
	o.Features = [...]float32{
		float32(stuck),
		float32(flag(sum.living == 1)),
		root(sum.living, 12, 2),
		root(sum.safe-sum.living, 12, 2),
		root(sum.mines, 12, 2),
		float32(2 * (1 - sum.stalls)),
		float32(2 * sum.clears),
		root(sum.reach, 30, 3),
		root(sum.inward, 6, 1.5),
		float32(math.Sqrt(min(sum.tells, 4))),
		float32(risk(next.safety[0])),
		float32(risk(next.safety[1])),
		float32(risk(next.merit[0])),
		float32(risk(next.merit[1])),
		float32(stuck * risk(next.safety[0])),
		float32(stuck * risk(next.safety[1])),
		float32(stuck * risk(next.merit[0])),
		float32(stuck * risk(next.merit[1])),
		float32(2 * next.clears),
		root(sum.halves, 12, 2),
		float32(capped(float64(sum.unsure-g.replaced), 12) / 5),
		float32(capped(sum.doubt-g.replacedDoubt, 3)),
		float32(capped(10*(s.Inside()-g.odds.Inside()), 2) * flag(s.Interior() > 0)),
		float32(min(-log2(o.Chance/c.Safety), 9)/2 - 1),
		float32(2 * o.Chance / c.Safety),
		float32(flag(o.Found == 0)),
		float32(flag(o.Found == len(g.probe))),
		float32(capped(float64(o.Found)-g.expected, 3)),
	}
}

// noteReplaced measures what a supposition replaces, for its outcomes to compare with.
func (g *Guesser) noteReplaced(s *odds.Supposition) {
	g.replaced, g.replacedDoubt, g.expected = 0, 0, 0
	for _, p := range g.odds.Parts() {
		if s.Keeps(p) {
			continue
		}
		g.replaced += len(p.Cells)
		for i, step := range p.Steps {
			chance := g.odds.OfGroup(p, i)
			g.replacedDoubt += float64(chance * (1 - chance) * float64(step.Cells.Len()))
		}
	}
	for _, c := range g.probe {
		g.expected += g.odds.At(c)
	}
}

func (g *Guesser) describeCell(c *Candidate) {
	const largeRegion = 24
	v, region := g.survey(&g.odds.Chances, c.Cell), g.regionSize(c.Cell, largeRegion)
	alike, beyond := 0.0, 0
	for i := range c.Outcomes {
		alike += float64(c.Outcomes[i].Chance * c.Outcomes[i].Chance)
	}
	for _, seen := range g.probe {
		beyond += int(g.Room[seen])
	}
	c.Features = [...]float32{
		float32(8 * min(1-c.Safety, 0.5)),
		float32(8 * (c.Survival/g.survival - 1)),
		float32(flag(g.odds.IsInterior(c.Cell))),
		float32(flag(g.odds.IsInterior(c.Cell) && v.frontier == 0)),
		float32(v.frontier) / 3,
		float32(v.interior) / 3,
		float32(3 * alike / (c.Safety * c.Safety)),
		float32(region) / largeRegion,
		float32(flag(region < largeRegion && region < g.Unknown)),
		float32(beyond)/float32(2*len(g.probe)) - 2,
		root(g.replaced, 60, 4),
		root(g.distanceToFrontier(c.Cell), 30, 3),
	}
}

// regionSize returns how many unknown cells are connected to c, up to a limit.
func (g *Guesser) regionSize(c field.Cell, limit int) int {
	g.inRegion.Reset(g.Len())
	g.inRegion.Add(c)
	g.region = append(g.region[:0], c)
	for i := 0; i < len(g.region) && len(g.region) < limit; i++ {
		for _, seen := range g.Sees(g.region[i]) {
			if g.State[seen] == field.Unknown && g.inRegion.Add(seen) {
				g.region = append(g.region, seen)
			}
		}
	}
	return min(len(g.region), limit)
}

// distanceToFrontier returns the king's moves from c to the nearest frontier cell.
func (g *Guesser) distanceToFrontier(c field.Cell) int {
	if !g.odds.IsInterior(c) {
		return 0
	}
	from, nearest := g.Point(c), math.MaxInt
	for _, p := range g.odds.Parts() {
		for _, other := range p.Cells {
			d := g.Point(other).Sub(from)
			nearest = min(nearest, max(d.X, -d.X, d.Y, -d.Y))
		}
	}
	return nearest
}

func (g *Guesser) describePosition() {
	var best prospects
	for i := range g.prospects {
		best.merge(&g.prospects[i])
	}
	bits := log2(min(g.odds.Layouts(), 0x1p360))
	corners := 0
	for _, c := range g.corners {
		if g.Room[c] <= 3 {
			corners++
		}
	}
	g.Features = [...]float32{
		root(g.Unknown, 480, 10),
		root(g.Mines, 99, 5),
		float32(10 * (min(float64(g.Mines)/float64(g.Unknown), 0.45) - 0.2)),
		float32(math.Sqrt(bits) / 8),
		float32(16 / (bits + 4)),
		float32(4 * (1 - max(g.survival, 0.3))),
		root(g.odds.Interior(), 480, 10),
		root(g.Unknown-g.odds.Interior(), 120, 5),
		root(len(g.odds.Parts()), 9, 2),
		float32(10 * (min(g.odds.Inside(), 0.45) - 0.2) * flag(g.odds.Interior() > 0)),
		float32(4 * min(1-best.merit[0], 0.5)),
		float32(corners) / 2,
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

// root returns the square root of a count, which is capped first, over a scale.
func root(count, limit int, scale float64) float32 {
	return float32(math.Sqrt(float64(min(count, limit))) / scale)
}

func capped(x, limit float64) float64 { return max(-limit, min(x, limit)) }

// log2 is within 0.09 of the logarithm, and unlike [math.Log2] is the same on
// every platform: it joins the powers of two by straight lines.
func log2(x float64) float64 {
	fraction, exp := math.Frexp(x)
	return float64(exp-2) + float64(2*fraction)
}
