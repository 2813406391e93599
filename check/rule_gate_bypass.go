package check

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

func findGateBypasses(j *judge) error {
	if len(j.verdict.starts) == 0 {
		return nil
	}
	for _, gate := range j.opts.Gates {
		goals, gates := j.findAll([]string{gate.Goal}), findMarkers(j.level, gate.Gate)
		if len(goals) == 0 {
			continue
		}
		help := fmt.Sprintf("close the way round, or move %q to where every route passes", gate.Gate)
		if len(gates) == 0 {
			help = fmt.Sprintf("this level has no %q: add one", gate.Gate)
		}
		open := j.without(gates)
		reachable := walk(open, j.verdict.starts, grid.Four())
		var findings []Finding
		for _, goal := range goals {
			switch cell, ok := foothold(reachable, goal); {
			case !ok:
			case len(findings) == j.room():
				j.omit(1)
			default:
				findings = append(findings, Finding{
					Message: fmt.Sprintf("the player can reach %s without passing %q", j.nameMarker(goal), gate.Gate),
					Help:    help, Place: goal.Place, Cell: &cell, Bounds: goal.Cells,
				})
			}
		}
		if err := j.routeToBounds(open, findings); err != nil {
			return err
		}
		for _, f := range findings {
			j.report(f)
		}
	}
	return nil
}
