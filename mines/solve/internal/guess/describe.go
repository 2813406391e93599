package guess

import (
	"math"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// This file fills in the network's inputs. The constants only scale and cap them.

func (g *Guesser) describePosition() PositionInputs {
	var best prospects
	var unsure uncertainty
	for i := range g.prospects {
		best.merge(&g.prospects[i])
		unsure.merge(g.unsure[i])
	}
	bits := log2(min(g.odds.Layouts(), 0x1p360))
	corners := 0
	for _, cell := range g.interiorGuesses {
		if g.Room[cell] <= cornerRoom {
			corners++
		}
	}
	return PositionInputs{
		UnknownCells:      root(g.Unknown, 480, 10),
		MinesLeft:         root(g.Mines, 99, 5),
		Density:           float32(10 * (min(float64(g.Mines)/float64(g.Unknown), 0.45) - 0.2)),
		LayoutBits:        float32(math.Sqrt(bits) / 8),
		FewLayouts:        float32(16 / (bits + 4)),
		FiftyFiftyRisk:    float32(4 * (1 - max(g.survival, 0.3))),
		InteriorCells:     root(g.odds.Interior(), 480, 10),
		FrontierCells:     root(g.Unknown-g.odds.Interior(), 120, 5),
		Parts:             root(len(g.odds.Parts()), 9, 2),
		InteriorDensity:   float32(10*(min(g.odds.InteriorChance(), 0.45)-0.2)) * oneIf(g.odds.Interior() > 0),
		BestGuessRisk:     risk(best.best[0].merit),
		SafestGuessRisk:   risk(best.safety[0]),
		FewCells:          float32(16 / float64(g.Unknown+4)),
		CornersToGuessYet: float32(corners) / 2,
		InteriorEdge:      root(g.interiorEdge, 300, 8),
		LivingSafeCells:   root(len(g.openers), 12, 2),
		Unsure:            unsure.inputs(),
	}
}

func (g *Guesser) describeCell(c *Candidate) CellInputs {
	const largeRegion = 24
	around := g.survey(&g.odds.Chances, c.Cell)
	region := g.regionSize(c.Cell, largeRegion)
	neighborsRoom := 0
	for _, seen := range g.probe {
		neighborsRoom += int(g.Room[seen])
	}
	return CellInputs{
		Risk:              float32(8 * min(1-c.Safety, 0.5)),
		FiftyFiftyRelief:  float32(8 * (c.Survival/g.survival - 1)),
		IsInterior:        oneIf(g.odds.IsInterior(c.Cell)),
		IsDeep:            oneIf(g.odds.IsInterior(c.Cell) && around.frontier == 0),
		FrontierNeighbors: float32(around.frontier) / 3,
		InteriorNeighbors: float32(around.interior) / 3,
		Predictability:    float32(3 * c.repeatChance() / (c.Safety * c.Safety)),
		RegionSize:        float32(region) / largeRegion,
		IsInPocket:        oneIf(region < largeRegion && region < g.Unknown),
		NeighborsRoom:     float32(neighborsRoom-4*len(g.probe)) / float32(2*len(g.probe)),
		ChangedCells:      root(g.baseline.unsure.cells, 60, 4),
		FrontierDistance:  root(g.distanceToFrontier(c.Cell), 30, 3),
		SeesFixedMines:    oneIf(around.fixed && around.frontier > 0),
		Neighbors:         float32(len(g.Sees(c.Cell))-6) / 2,
	}
}

// describeOutcome takes the progress in the parts that the outcome changes, and
// the best guesses elsewhere and anywhere.
func (g *Guesser) describeOutcome(o *Outcome, c *Candidate, s *odds.Supposition, near *progress, far, next *prospects) {
	nextGuess := NextRisks{
		Safest:       risk(next.safety[0]),
		SecondSafest: risk(next.safety[1]),
		Best:         risk(next.best[0].merit),
		SecondBest:   risk(next.best[1].merit),
	}
	o.Inputs = OutcomeInputs{
		IsStuck:          oneIf(near.living == 0),
		HasOneLivingSafe: oneIf(near.living == 1),
		LivingSafeCells:  root(near.living, 12, 2),
		DeadSafeCells:    root(near.safe-near.living, 12, 2),
		ProvedMines:      root(near.mines, 12, 2),
		ClearingChance:   float32(2 * (1 - near.stalls)),
		InteriorReached:  root(near.interiorReached, 30, 3),
		InwardSafeCells:  root(near.inward, 6, 1.5),
		FrontierTold:     float32(math.Sqrt(min(near.frontierTold, 4))),

		NextGuess:            nextGuess,
		NearBestSafetyRisk:   risk(near.next.best[0].safety),
		NearSecondSafetyRisk: risk(near.next.best[1].safety),
		NearBestRisk:         risk(near.next.best[0].merit),
		NearSecondRisk:       risk(near.next.best[1].merit),
		FarBestRisk:          risk(far.best[0].merit),
		FarSafestRisk:        risk(far.safety[0]),

		Unsure:                near.unsure.inputs(),
		IsSettled:             oneIf(near.unsure.cells == 0),
		UnsureChange:          float32(capped(float64(near.unsure.cells-g.baseline.unsure.cells), 12) / 5),
		VarianceChange:        float32(capped(near.unsure.variance-g.baseline.unsure.variance, 3)),
		HiddenVarianceChange:  float32(2 * capped(near.unsure.hiddenVariance-g.baseline.unsure.hiddenVariance, 1.5)),
		InteriorMinesChange:   float32(capped(float64(s.Interior())*(s.InteriorChance()-g.odds.InteriorChance()), 3)),
		InteriorDensityChange: float32(capped(10*(s.InteriorChance()-g.odds.InteriorChance()), 2)) * oneIf(s.Interior() > 0),
		Surprise:              float32((min(-log2(o.Chance/c.Safety), 9) - 2) / 2),
		Likelihood:            float32(2 * o.Chance / c.Safety),
		ShowsLowest:           oneIf(o.Found == 0),
		ShowsHighest:          oneIf(o.Found == len(g.probe)),
		ExcessMines:           float32(capped(float64(o.Found)-g.baseline.expectedMines, 3)),

		BestSafeCell:    near.bestSafe[0].inputs(),
		SecondSafeCell:  near.bestSafe[1].inputs(),
		BestNearGuess:   near.next.best[0].inputs(),
		SecondNearGuess: near.next.best[1].inputs(),
	}
	if near.living == 0 {
		o.Inputs.NextGuessIfStuck = nextGuess
	}
}

func (p *prospect) inputs() ProspectInputs {
	return ProspectInputs{Survey: p.survey.inputs(), IsAlone: oneIf(p.link >= alone), IsTwinned: oneIf(p.link == twinned)}
}

func (v *survey) inputs() SurveyInputs {
	return SurveyInputs{
		ClearingChance:    float32(2 * v.clears),
		LowestChance:      float32(2 * v.lowest),
		SeesFixedMines:    oneIf(v.fixed),
		FrontierNeighbors: float32(v.frontier) / 3,
		InteriorNeighbors: float32(v.interior) / 3,
		ExpectedMines:     float32(min(v.mines, 3)),
		Variance:          float32(2 * v.variance),
		RoomBeyond:        float32(v.beyond) / float32(4*max(v.interior, 1)),
	}
}

func (u *uncertainty) inputs() UncertaintyInputs {
	return UncertaintyInputs{
		Cells:          root(u.cells, 60, 4),
		LoneCells:      root(u.lone, 30, 3),
		EvenCells:      root(u.even, 12, 2),
		HiddenCells:    root(u.hidden, 16, 2),
		Variance:       float32(math.Sqrt(min(u.variance, 12)) / 2),
		HiddenVariance: float32(math.Sqrt(min(u.hiddenVariance, 4))),
	}
}

// A baseline is the parts that a candidate's number will change, as they are now.
type baseline struct {
	unsure        uncertainty
	expectedMines float64 // among the candidate's neighbours
}

func (g *Guesser) measureBaseline(s *odds.Supposition) baseline {
	var b baseline
	for i, part := range g.odds.Parts() {
		if !s.Keeps(part) {
			b.unsure.merge(g.unsure[i])
		}
	}
	for _, cell := range g.probe {
		b.expectedMines += g.odds.At(cell)
	}
	return b
}

// regionSize returns how many unknown cells are connected to a cell, up to a limit.
func (g *Guesser) regionSize(cell field.Cell, limit int) int {
	g.inRegion.Reset(g.Len())
	g.inRegion.Add(cell)
	g.region = append(g.region[:0], cell)
	for i := 0; i < len(g.region) && len(g.region) < limit; i++ {
		for _, seen := range g.Sees(g.region[i]) {
			if g.State[seen] == field.Unknown && g.inRegion.Add(seen) {
				g.region = append(g.region, seen)
			}
		}
	}
	return min(len(g.region), limit)
}

// distanceToFrontier returns the king's moves from a cell to the nearest frontier cell.
func (g *Guesser) distanceToFrontier(cell field.Cell) int {
	if !g.odds.IsInterior(cell) {
		return 0
	}
	from := g.Point(cell)
	nearest := math.MaxInt
	for _, part := range g.odds.Parts() {
		for _, other := range part.Cells {
			offset := g.Point(other).Sub(from)
			nearest = min(nearest, max(offset.X, -offset.X, offset.Y, -offset.Y))
		}
	}
	return nearest
}

func risk(safety float64) float32 { return float32(4 * min(1-safety, 0.55)) }

func oneIf(condition bool) float32 {
	if condition {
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
	fraction, exponent := math.Frexp(x)
	return float64(exponent-2) + float64(2*fraction)
}
