package check

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

func findBehindExit(j *judge) error {
	exits := findMarkers(j.level, "exit")
	if len(j.verdict.starts) == 0 || j.level.Collectibles == nil || len(exits) == 0 || j.allInReach() {
		return nil
	}
	behind := walk(j.without(exits), j.verdict.starts, grid.Four()).Not().And(j.level.Collectibles)
	findings := j.eachCell(behind.And(walk(j.open, j.verdict.starts, grid.Four())))
	err := j.routeToBounds(j.open, findings)
	for _, f := range findings {
		f.Message = fmt.Sprintf("%s can be reached only through the exit", j.nameCell("collectible", *f.Cell))
		f.Help = "open another way to it, unless your player can walk across the closed exit"
		j.report(f)
	}
	return err
}
