package solve

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math/big"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/exact"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// Risk returns the chance that opening some cells at once, as a chord does, hits
// a mine. The view and options are those that gave a. ok is false if the exact
// chance is not known.
//
// The cells' own chances cannot be combined, since they depend on each other. If
// a 1 has 8 covered cells around it, each is a mine in 1 of 8 layouts, and 7 of
// them hold one in exactly 7 of 8. So Risk counts the layouts that spare them all.
func (a *Analysis) Risk(ctx context.Context, view *mines.View, cells []image.Point, opts Options) (chance float64, ok bool) {
	var doubtful []image.Point
	for _, cell := range cells {
		own, known := a.Probability(cell)
		switch {
		case known && own == 1:
			return 1, true
		case view.At(cell).Revealed(), known && own == 0:
		default:
			doubtful = append(doubtful, cell)
		}
	}
	switch {
	case len(doubtful) == 0:
		return 0, true
	case a.Status != Solved:
		return 0, false
	case len(doubtful) == 1:
		return a.Probability(doubtful[0])
	}
	spared := load(view, opts.TrustFlags)
	for _, cell := range doubtful {
		spared.Prove(spared.Cell(cell), field.Safe)
	}
	count, err := exact.Count(ctx, spared, cmp.Or(opts.Budget, DefaultBudget))
	if errors.Is(err, exact.ErrImpossible) {
		return 1, true
	}
	if err != nil {
		return 0, false
	}
	fatal := new(big.Int).Sub(a.Layouts, count.Layouts)
	chance, _ = new(big.Rat).SetFrac(fatal, a.Layouts).Float64()
	return chance, true
}
