package check

import (
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level/formats"
)

func findNoFloor(p *pass) error {
	if formats.Of(p.Level.Format).NeedsFloor && p.Level.Floor.Count() == 0 {
		p.report(Finding{
			Message: "the map has no floor",
			Help:    help.Textf("put floor inside the walls, or say with %v which character it is", help.Option("floor")),
			Place:   p.Level.Place,
		})
	}
	return nil
}
