package pack

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// FillRegions answers the question of [Fit] for a puzzle: it fills as many of the
// board's regions as it can, each with one piece alone. Pieces may stay unused.
func FillRegions(ctx context.Context, p *Puzzle) (Result, error) {
	m, err := newModel(p)
	if err != nil {
		return Result{}, err
	}
	t, err := tiling.New(ctx, m.cells, m.kinds, m.rules.WithGaps())
	if err != nil {
		return Result{Status: Stopped}, err
	}
	byOutline := make(map[string][]*tiling.Form)
	for i, form := range t.Forms {
		key := lattice.Figure{Cells: form.Cells}.Key()
		byOutline[key] = append(byOutline[key], &t.Forms[i])
	}
	a := assignment{kinds: m.kinds, holes: make([][]*hole, len(m.kinds)), tried: make([]bool, len(m.kinds))}
	for _, region := range t.Regions {
		if ctx.Err() != nil {
			return Result{Status: Stopped}, ctx.Err()
		}
		at := t.Spot(region[0])
		forms := slices.Clone(byOutline[p.Lattice.NewFigure(region, nil).Key()])
		forms = slices.DeleteFunc(forms, func(form *tiling.Form) bool { return !t.Suits(form, at) })
		if a.fill(&hole{at: at, forms: forms}) {
			clear(a.tried)
		}
	}
	var tiles []tiling.Tile
	for _, h := range slices.Concat(a.holes...) {
		tiles = append(tiles, t.Tile(h.chosen, h.at))
	}
	return m.solved(t, tiles), nil
}

// A hole is a region, and the forms that fill it alone.
type hole struct {
	at     tiling.Spot
	forms  []*tiling.Form
	chosen *tiling.Form
}

// An assignment shares pieces out among holes. Several kinds may fit one hole, so a
// later hole can take a piece from an earlier one that has another choice: an L that
// flips moves to a J hole, and an L that does not takes its place. This is a matching
// in which a kind has many copies, too many for a vertex each.
type assignment struct {
	kinds []tiling.Kind
	holes [][]*hole // by kind: those that it fills
	tried []bool    // by kind: since the last gain, a copy has been asked for
}

// fill finds a hole a piece, and reports whether it could. It recurses at most once
// for each kind.
func (a *assignment) fill(h *hole) bool {
	for _, form := range h.forms {
		if len(a.holes[form.Kind]) < a.kinds[form.Kind].Max {
			h.chosen = form
			a.holes[form.Kind] = append(a.holes[form.Kind], h)
			return true
		}
	}
	for _, form := range h.forms {
		if a.tried[form.Kind] {
			continue
		}
		a.tried[form.Kind] = true
		holes := a.holes[form.Kind]
		if i := slices.IndexFunc(holes, a.fill); i >= 0 {
			h.chosen = form
			// The holes that could not move go to the back, to be asked last next time.
			a.holes[form.Kind] = append(append(holes[i+1:], holes[:i]...), h)
			return true
		}
	}
	return false
}
