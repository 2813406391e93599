package check

import "github.com/gridkit/gridkit/level"

func findNoFloor(j *judge) error {
	if j.open != nil && j.level.Format == level.Plain && j.level.Floor.Count() == 0 {
		j.report(Finding{
			Message: "the map has no floor",
			Help:    "put floor inside the walls, or say with --floor which character it is",
			Place:   j.level.Place,
		})
	}
	return nil
}
