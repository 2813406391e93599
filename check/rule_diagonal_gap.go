package check

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
)

// findDiagonalGaps finds the corners through which a diagonal step leads out.
func findDiagonalGaps(p *pass) error {
	// With eight neighbours, such a gap is a leak. No body fits through one, and
	// nor does a player who cuts no corners.
	if p.leakNeighbors().Equal(grid.Eight()) || p.body != nil || p.opts.NoCornerCutting || p.sealed() {
		return nil
	}
	inside, fromStart, err := p.floorToSeal(roaming)
	if err != nil {
		return err
	}
	cover := notVoid(p.Level)
	if fromStart {
		// Floor that leads to the void is as bad as void. The gap is where
		// the player would squeeze through to it, not where it ends.
		beyond := p.open.Minus(inside)
		cover.Remove(grid.FloodFrom(beyond, p.exposed(beyond, cover, grid.Eight()), grid.Eight()))
	}
	corners := p.exposed(inside, cover, grid.Eight())
	if corners.Count() == 0 {
		return nil
	}
	// The corners next to a hole are part of that hole.
	if leaks := p.exposed(inside, cover, grid.Four()); leaks.Count() > 0 {
		corners.Remove(grid.FloodFrom(corners, leaks, grid.Eight()))
	}
	gaps, _, err := p.findPatches(corners, grid.Eight())
	for _, gap := range gaps {
		d, _ := p.opening(*gap.Cell, cover, grid.Eight())
		gap.Message = fmt.Sprintf("the walls meet only diagonally: %s is open %s", p.nameCell("floor cell", *gap.Cell), d.side)
		gap.Help = help.Textf("fill in the corner, since a ray or a diagonal step can slip through it")
		p.report(gap.Finding)
	}
	return err
}
