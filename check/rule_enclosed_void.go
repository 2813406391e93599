package check

import (
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
)

func findEnclosedVoid(j *judge) error {
	if j.open == nil || voidIsOnlyAtRowEnds(j.level.Walls, j.open) {
		return nil
	}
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

// border returns the cells of a plane that lie on its edge.
func border(plane *grid.Bits) *grid.Bits {
	cells, w, h := plane.Blank(), plane.Size().X, plane.Size().Y
	for _, side := range []image.Rectangle{
		image.Rect(0, 0, w, 1), image.Rect(0, h-1, w, h), image.Rect(0, 0, 1, h), image.Rect(w-1, 0, w, h),
	} {
		for cell := range cellsIn(plane, side) {
			cells.Set(cell, true)
		}
	}
	return cells
}
