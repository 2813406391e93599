package check

import (
	"fmt"

	"github.com/gridkit/gridkit/level"
)

func findBadStarts(j *judge) error {
	if j.open == nil {
		return nil
	}
	for _, start := range findStarts(j.level, j.opts) {
		if _, ok := foothold(j.open, start); !ok {
			j.report(Finding{
				Message: fmt.Sprintf("the start, %s, is %s", j.nameMarker(start), j.describeBuried(start)),
				Help:    "move it onto the floor",
				Place:   start.Place, Cell: new(start.Cells.Min), Bounds: start.Cells,
			})
		}
	}
	return nil
}

// describeBuried says where a marker is that covers no floor.
func (j *judge) describeBuried(m level.Marker) string {
	if _, ok := foothold(j.level.Walls, m); ok {
		return "in a wall"
	}
	if m.Cells.Overlaps(j.open.Bounds()) {
		return "in the void"
	}
	return "off the map"
}
