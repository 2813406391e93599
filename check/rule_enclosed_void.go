package check

import (
	"fmt"
	"image"
	"math/bits"

	"github.com/gridkit/gridkit/grid"
)

func findEnclosedVoid(j *judge) error {
	if j.open == nil || voidIsOnlyAtRowEnds(j.level.Walls, j.open) {
		return nil
	}
	j.dropGarbage()
	unwalled := j.level.Walls.Clone().Not()
	outside := grid.FloodFrom(unwalled, border(unwalled), j.neighbors)
	pockets, err := j.findSpots(unwalled.AndNot(outside).AndNot(j.open), j.neighbors)
	for _, pocket := range pockets {
		pocket.Message = fmt.Sprintf("walls cut %s off from the outside", j.nameCell("blank", *pocket.Cell))
		pocket.Help = "turn it into wall or floor"
		if pocket.area > 1 {
			pocket.Message = fmt.Sprintf("walls cut %s and %d more off from the outside", j.nameCell("blank", *pocket.Cell), pocket.area-1)
			pocket.Help = "turn them into wall or floor"
		}
		j.report(pocket.Finding)
	}
	return err
}

// voidIsOnlyAtRowEnds reports whether no row has void between two other cells.
// All void then leads sideways off the map, and no flood is needed.
func voidIsOnlyAtRowEnds(walls, open *grid.Bits) bool {
	for y := range walls.Size().Y {
		runs, before := 0, uint64(0)
		for i, cells := range open.Row(y) {
			cells |= walls.Row(y)[i]
			runs += bits.OnesCount64(cells &^ (cells<<1 | before>>63)) // the cells with void on their left
			before = cells
		}
		if runs > 1 {
			return false
		}
	}
	return true
}

// border returns the outermost cells of a grid as large as plane.
func border(plane *grid.Bits) *grid.Bits {
	cells, size := plane.Blank(), plane.Size()
	for x := range size.X {
		cells.Set(image.Pt(x, 0), true)
		cells.Set(image.Pt(x, size.Y-1), true)
	}
	for y := range size.Y {
		cells.Set(image.Pt(0, y), true)
		cells.Set(image.Pt(size.X-1, y), true)
	}
	return cells
}
