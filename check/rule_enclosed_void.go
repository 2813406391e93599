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
