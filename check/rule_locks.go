package check

import (
	"fmt"

	"github.com/gridkit/gridkit/help"
)

func findMissingKeys(p *pass) error {
	for _, d := range p.game.doors {
		if d.in != p.Map || d.hasKey || len(p.found.World.unread) > 0 {
			continue
		}
		f := p.findingAt(d.Marker)
		f.Message = fmt.Sprintf("no key fits %s", d.locateDoor())
		if d.wants != "" {
			f.Message += fmt.Sprintf(", which asks for %q", d.wants)
		}
		f.Help = help.Textf("add its key to a map; if a script gives it, leave the door out of the [[locks]] table")
		p.report(f)
	}
	return nil
}

func findMissingDoors(p *pass) error {
	for _, k := range p.game.keys {
		if k.in != p.Map || len(p.found.World.unread) > 0 {
			continue
		}
		for _, name := range k.unknown {
			f := p.findingAt(k.Marker, name)
			f.Message = fmt.Sprintf("%s opens %q, but no door has that name or id", p.describe("the button at", k.Marker), name)
			f.Help = help.Textf("name a door that is there")
			p.report(f)
		}
	}
	return nil
}
