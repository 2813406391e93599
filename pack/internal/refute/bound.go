package refute

import (
	"context"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A Bound limits how many cells of a task any choice of its pieces can cover. On
// 5×4, the five tetrominoes have the area for 20, but a colouring rules that out,
// and the next sum of their areas is 16.
type Bound struct {
	cells     []lattice.Cell // those that some piece can reach
	room      int            // their number, less what each region's area wastes
	most      int            // room, or less if a colouring rules out using every piece
	areas     sums
	colorings []coloring
	censuses  [][]int64 // of the cells, by colouring
}

// NewBound prepares the bounds of a task. It fails only if ctx ends.
func NewBound(ctx context.Context, t *tiling.Task) (*Bound, error) {
	cells, _, err := t.Coverable(ctx)
	if err != nil {
		return nil, err
	}
	reach, err := tiling.New(ctx, cells, nil, tiling.Rules{Lattice: t.Lattice})
	if err != nil {
		return nil, err
	}
	kinds := tiling.WithoutMinimums(t.Kinds)
	b := &Bound{cells: cells, areas: newSums(kinds, len(cells)), colorings: colorings(t, kinds)}
	regions := reach.Regions
	if t.Straddles() {
		regions = [][]lattice.Cell{cells}
	}
	for _, region := range regions {
		b.room += b.areas.atMost(len(region))
	}
	// Covering as much as all the pieces do leaves no choice among them, which
	// makes the colourings stricter.
	var all int64
	for i, k := range kinds {
		kinds[i].Min = min(k.Max, len(cells)/k.Area)
		all += int64(kinds[i].Min) * int64(k.Area)
	}
	b.most = b.room
	if all <= int64(b.room) && byColoring(colorings(t, kinds), int(all), cells, "") != "" {
		b.most = int(all) - 1
	}
	for _, s := range b.colorings {
		b.censuses = append(b.censuses, s.census(nil, cells))
	}
	return b, nil
}

// AtMost returns the largest number of cells, up to the given one, that no
// argument rules out.
func (b *Bound) AtMost(covered int) int {
	covered = min(covered, b.most)
	for objector := 0; covered > 0; covered-- {
		if !b.areas.has(covered) {
			continue
		}
		// The colouring that ruled out the last number is the likeliest to again.
		passed := 0
		for ; passed < len(b.colorings) && b.allows(objector, covered); passed++ {
			objector = (objector + 1) % len(b.colorings)
		}
		if passed == len(b.colorings) {
			break
		}
	}
	return covered
}

func (b *Bound) allows(index, covered int) bool {
	for _, dark := range b.censuses[index] {
		if !b.colorings[index].allows(int64(covered), dark, int64(len(b.cells))-dark) {
			return false
		}
	}
	return true
}
