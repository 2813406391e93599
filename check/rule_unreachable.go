package check

import (
	"fmt"
	"image"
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
	const help = "open a way to it, or move it; the player does not step diagonally"
	j.dropGarbage()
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

// findAll returns each marker that has any of the names, once.
func (j *judge) findAll(names []string) []level.Marker {
	var found []level.Marker
	seen := map[image.Rectangle]bool{}
	for _, name := range names {
		for _, m := range findMarkers(j.level, name) {
			if !seen[m.Cells] {
				seen[m.Cells], found = true, append(found, m)
			}
		}
	}
	return found
}
