package check

import (
	"fmt"
	"slices"
)

// findNoStart names the questions that go unanswered in a level with no start,
// such as a room of a world that is entered through a door.
func findNoStart(j *judge) error {
	if j.open == nil || lacksSpawn(j.level) || len(findStarts(j.level, j.opts)) > 0 {
		return nil
	}
	targets := slices.Clone(j.opts.Reach)
	for _, gate := range j.opts.Gates {
		targets = append(targets, gate.Goal)
	}
	for _, target := range j.findAll(targets) {
		j.report(Finding{
			Message: fmt.Sprintf("the level has no start, so the way to %s is not checked", j.nameMarker(target)),
			Help:    "mark where the player enters this level with an object called spawn",
			Place:   target.Place, Cell: new(target.Cells.Min), Bounds: target.Cells,
		})
	}
	return nil
}
