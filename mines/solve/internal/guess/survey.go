package guess

import (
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
	variance           float64 // of those, as if they were independent
	clears             float64 // the chance that its number shows all its neighbours safe
	lowest             float64 // the chance that its number is the lowest possible
}

// dead reports whether the cell seems able to show only one number.
func (v *survey) dead() bool { return v.fixed && v.interior == 0 }

func (g *Guesser) survey(chances *odds.Chances, c field.Cell) (v survey) {
	g.fillSurvey(&v, chances, c)
	return v
}

// fillSurvey works in place, for speed: a copy straight after these narrow stores
// would have to wait for them.
func (g *Guesser) fillSurvey(v *survey, chances *odds.Chances, c field.Cell) {
	*v = survey{}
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
			v.variance += float64(chance * (1 - chance))
			onFrontier *= 1 - chance
		}
	}
	// A whole expected number of mines is seldom an accident. If a 1 sees this cell
	// and two of its neighbours, those hold 2/3 of a mine. The cell's own 1/3 makes
	// that whole, and they do hold 1 wherever the cell is safe.
	if withOwn := v.mines + chances.At(c); v.frontier > 0 && fractionOf(withOwn) < tolerance {
		v.mines = withOwn
	}
	fraction := fractionOf(v.mines)
	if fraction < tolerance {
		v.fixed = true
		onFrontier = 1
	}
	if !v.dead() {
		v.clears = onFrontier * inside
		v.lowest = (1 - fraction) * inside
	}
}

// fractionOf returns what x has above a whole number, or about 0 if it is within tolerance of one.
func fractionOf(x float64) float64 { return x - float64(int(x+tolerance)) }
