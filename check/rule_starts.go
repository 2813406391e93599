package check

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/help"
)

func findBadStarts(p *pass) error {
	for _, start := range p.starts {
		if p.canStandOn(start) {
			continue
		}
		f := p.findingAt(start)
		f.Message = fmt.Sprintf("the start, %s, is %s", p.nameMarker(start), p.describeBlocked(start.Cells))
		f.Help = help.Textf("move it onto the floor")
		// Where a script moves the player at once, a game may begin anywhere on its map.
		f.onlyWarning = p.Level.Map != nil && p.Level.Map.Start != nil && start.Cells.Overlaps(p.Level.Walls.Bounds())
		if !f.onlyWarning || !p.Level.Map.Scripted {
			p.report(f)
		}
	}
	return nil
}

// findNoStart names the questions that go unanswered in a level that the player
// has no way into.
func findNoStart(p *pass) error {
	if p.game.first != nil || p.entered || len(p.starts) > 0 || lacksSpawn(p.Level) || p.whyUnknown() != "" {
		return nil
	}
	for _, target := range p.allTargets() {
		if slices.Contains(p.game.goals, mapMarker{p.Map, target}) && p.game.hasStart() {
			continue // that is judged wherever it is
		}
		f := p.findingAt(target)
		f.Message = fmt.Sprintf("the level has no start, so the way to %s is not checked", p.nameMarker(target))
		f.Help = help.Textf("mark where the player enters this level with an object called spawn")
		p.report(f)
	}
	return nil
}
