package check

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

// findDiagonalGaps finds the corners through which a diagonal step leads out.
func findDiagonalGaps(j *judge) error {
	// With eight neighbours, such a gap is a leak.
	if j.open == nil || j.neighbors.Equal(grid.Eight()) || j.airtight() {
		return nil
	}
	inside, cover := j.guarded(grid.Four()), notVoid(j.level)
	if j.sealsFromStart() {
		// Floor that leads to the void is as bad as void. The gap is where
		// the player would squeeze through to it, not where it ends.
		beyond := j.open.Clone().AndNot(inside)
		cover.AndNot(grid.FloodFrom(beyond, j.exposed(beyond, cover, grid.Eight()), grid.Eight()))
	}
	corners := j.exposed(inside, cover, grid.Eight())
	if corners.Count() == 0 {
		return nil
	}
	// The corners next to a hole are part of that hole.
	if leaks := j.exposed(inside, cover, grid.Four()); leaks.Count() > 0 {
		corners.AndNot(grid.FloodFrom(corners, leaks, grid.Eight()))
	}
	gaps, err := j.findSpots(corners, grid.Eight())
	for _, gap := range gaps {
		d, _ := j.opening(*gap.Cell, cover, grid.Eight())
		gap.Message = fmt.Sprintf("the walls meet only diagonally: %s is open %s", j.nameCell("floor cell", *gap.Cell), d.side)
		gap.Help = "fill in the corner, since a ray or a diagonal step can slip through it"
		j.report(gap.Finding)
	}
	return err
}
