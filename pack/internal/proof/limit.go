package proof

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A Limit bounds how many cells of a task any choice of its pieces can cover.
type Limit struct {
	cells    []lattice.Cell // those that some piece can reach
	room     int            // their number, less what each region's area wastes
	most     int
	areas    sums
	shadings []shading
	censuses [][]int64
}

// NewLimit prepares the bounds of a task. It fails only if ctx ends.
func NewLimit(ctx context.Context, t *tiling.Task) (*Limit, error) {
	cells, _, err := t.Coverable(ctx)
	if err != nil {
		return nil, err
	}
	reach, err := tiling.New(ctx, cells, nil, tiling.Rules{Lattice: t.Lattice})
	if err != nil {
		return nil, err
	}
	l := &Limit{cells: cells, areas: newSums(t.Kinds, len(cells), false), shadings: shadings(t, false)}
	regions := reach.Regions
	if t.Straddles() {
		regions = [][]lattice.Cell{cells}
	}
	for _, region := range regions {
		l.room += l.areas.atMost(len(region))
	}
	// Covering as much as all the pieces do leaves no choice among them, which
	// makes the colourings stricter.
	everything := *t
	everything.Kinds = slices.Clone(t.Kinds)
	for i, k := range t.Kinds {
		everything.Kinds[i].Min = min(k.Max, len(cells)/k.Area)
	}
	l.most = l.room
	if all := everything.Owed(); all <= int64(l.room) && objection(shadings(&everything, true), int(all), cells, "") != "" {
		l.most = int(all) - 1
	}
	for _, s := range l.shadings {
		l.censuses = append(l.censuses, s.census(nil, cells))
	}
	return l, nil
}

// AtMost returns the largest number of cells, up to the given one, that no
// argument rules out.
func (l *Limit) AtMost(covered int) int {
	covered = min(covered, l.most)
	for objector := 0; covered > 0; covered-- {
		if !l.areas.has(covered) {
			continue
		}
		// The shading that ruled out the last number is the likeliest to again.
		passed := 0
		for ; passed < len(l.shadings) && l.allows(objector, covered); passed++ {
			objector = (objector + 1) % len(l.shadings)
		}
		if passed == len(l.shadings) {
			break
		}
	}
	return covered
}

func (l *Limit) allows(shading, covered int) bool {
	for _, dark := range l.censuses[shading] {
		if !l.shadings[shading].allows(int64(covered), dark, int64(len(l.cells))-dark) {
			return false
		}
	}
	return true
}
