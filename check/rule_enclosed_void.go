package check

import (
	"fmt"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
)

func findEnclosedVoid(p *pass) error {
	open, neighbors := walkable(p.Level), p.leakNeighbors()
	if voidIsOnlyAtRowEnds(p.Level.Walls, open) {
		return nil
	}
	cutOff := p.Level.Walls.Clone()
	cutOff.Invert()
	cutOff.Remove(grid.FloodFrom(cutOff, boxes.Border(cutOff), neighbors))
	cutOff.Remove(open)
	pockets, _, err := p.findPatches(cutOff, neighbors)
	for _, pocket := range pockets {
		pocket.Message = fmt.Sprintf("walls cut %s off from the outside", p.nameCell("blank", *pocket.Cell))
		pocket.Help = help.Textf("turn it into wall or floor")
		if pocket.area > 1 {
			pocket.Message = fmt.Sprintf("walls cut %s and %d more off from the outside", p.nameCell("blank", *pocket.Cell), pocket.area-1)
			pocket.Help = help.Textf("turn them into wall or floor")
		}
		p.report(pocket.Finding)
	}
	return err
}
