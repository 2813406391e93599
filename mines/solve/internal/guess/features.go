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
	PositionFeatures = 14
	CellFeatures     = 14
	OutcomeFeatures  = 36 + 4*surveyFeatures
	surveyFeatures   = 7
)

func (g *Guesser) describeOutcome(o *Outcome, c *Candidate, s *odds.Supposition, elsewhere *prospects) {
	sum := g.review(s)
	next := sum.next
	next.merge(elsewhere)
	// Without a network, an outcome is worth the safety of the next move, and a little more for progress.
	const withProgress, ofSafest, ofSecond = 1.05, 0.8, 0.2
	o.living, o.value = sum.living, withProgress
	if sum.living == 0 {
		o.value = max(0.5, float64(ofSafest*next.safety[0])+float64(ofSecond*next.safety[1]))
	}
	if g.Network == nil {
		return
	}
	stuck := float32(flag(sum.living == 0))
	features := append(o.Features[:0],
		stuck,
		float32(flag(sum.living == 1)),
		root(sum.living, 12, 2),
		root(sum.safe-sum.living, 12, 2),
		root(sum.mines, 12, 2),
		float32(2*(1-sum.stalls)),
		root(sum.reach, 30, 3),
		root(sum.inward, 6, 1.5),
		float32(math.Sqrt(min(sum.tells, 4))),
		risk(next.safety[0]),
		risk(next.safety[1]),
		risk(next.best[0].merit),
		risk(next.best[1].merit),
		stuck*risk(next.safety[0]),
		stuck*risk(next.safety[1]),
		stuck*risk(next.best[0].merit),
		stuck*risk(next.best[1].merit),
		risk(sum.next.best[0].safety),
		risk(sum.next.best[1].safety),
		risk(sum.next.best[0].merit),
		risk(sum.next.best[1].merit),
		risk(elsewhere.best[0].merit),
		risk(elsewhere.safety[0]),
		root(sum.halves, 12, 2),
		root(sum.unsure, 60, 4),
		float32(flag(sum.unsure == 0)),
		float32(capped(float64(sum.unsure-g.replaced), 12)/5),
		float32(capped(sum.doubt-g.replacedDoubt, 3)),
		float32(capped(10*(s.Inside()-g.odds.Inside()), 2)*flag(s.Interior() > 0)),
		float32((min(-log2(o.Chance/c.Safety), 9)-2)/2),
		float32(2*o.Chance/c.Safety),
		float32(flag(o.Found == 0)),
		float32(flag(o.Found == len(g.probe))),
		float32(capped(float64(o.Found)-g.expected, 3)),
		root(sum.hidden, 16, 2),
		float32(math.Sqrt(min(sum.hiddenDoubt, 4))),
	)
	for _, v := range [...]*survey{&sum.openers[0], &sum.openers[1], &sum.next.best[0].survey, &sum.next.best[1].survey} {
		features = v.appendFeatures(features)
	}
	_ = [OutcomeFeatures]float32(features) // panics if a feature is missing
}

func (v *survey) appendFeatures(dst []float32) []float32 {
	return append(dst,
		float32(2*v.clears),
		float32(2*v.fewest),
		float32(flag(v.fixed)),
		float32(v.frontier)/3,
		float32(v.interior)/3,
		float32(min(v.mines, 3)),
		float32(v.beyond)/float32(4*max(v.interior, 1)),
	)
}

func risk(safety float64) float32 { return float32(4 * min(1-safety, 0.55)) }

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
	beyond := 0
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
		float32(3 * c.repeats() / (c.Safety * c.Safety)),
		float32(region) / largeRegion,
		float32(flag(region < largeRegion && region < g.Unknown)),
		float32(beyond-4*len(g.probe)) / float32(2*len(g.probe)),
		root(g.replaced, 60, 4),
		root(g.distanceToFrontier(c.Cell), 30, 3),
		float32(flag(v.fixed && v.frontier > 0)),
		float32(len(g.Sees(c.Cell))-6) / 2,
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
		risk(best.best[0].merit),
		risk(best.safety[0]),
		float32(16 / float64(g.Unknown+4)),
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
