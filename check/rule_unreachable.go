package check

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

func findUnreachable(j *judge) error {
	names := slices.Clone(j.opts.Reach)
	if j.level.Format == level.Ber {
		names = append(names, "exit")
	}
	targets := j.findAll(names)
	if len(j.verdict.starts) == 0 || len(targets) == 0 && j.level.Collectibles == nil {
		return nil
	}
	if len(j.opts.Reach) == 0 && j.allInReach() {
		return nil
	}
	const help = "open a way to it, or move it; the player does not step diagonally"
	reachable := walk(j.open, j.verdict.starts, grid.Four())
	for _, target := range targets {
		if _, ok := foothold(reachable, target); ok {
			continue
		}
		f := Finding{
			Message: "the player cannot reach " + j.nameMarker(target), Help: help,
			Place: target.Place, Cell: new(target.Cells.Min), Bounds: target.Cells,
		}
		if _, ok := foothold(j.open, target); !ok {
			f.Message, f.Help = fmt.Sprintf("%s: it is %s", f.Message, j.describeBuried(target)), "move it onto the floor"
		}
		j.report(f)
	}
	if j.level.Collectibles != nil {
		for _, f := range j.eachCell(reachable.Not().And(j.level.Collectibles)) {
			f.Message, f.Help = "the player cannot reach "+j.nameCell("collectible", *f.Cell), help
			j.report(f)
		}
	}
	return nil
}
