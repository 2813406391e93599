package check

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

func findMissingKeys(p *pass) error {
	for _, d := range p.game.doors {
		if d.in != p.Map || d.hasKey || len(p.found.World.unread) > 0 {
			continue
		}
		f := p.at(d.Marker)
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
			f := p.at(k.Marker, name)
			f.Message = fmt.Sprintf("%s opens %q, but no door has that name or id", p.describe("the button at", k.Marker), name)
			f.Help = help.Textf("name a door that is there")
			p.report(f)
		}
	}
	return nil
}

// A softlock is a finding that waits for the pass of its map.
type softlock struct {
	in *Map
	Finding
}

func findSoftlocks(p *pass) error {
	for _, s := range p.game.softlocks {
		if s.in == p.Map {
			p.report(s.Finding)
		}
	}
	return nil
}

// explainLoss makes a finding of a route whose last step loses the game.
func (w *walk) explainLoss(route play.Route) softlock {
	route, culprit, deed, advice := w.lastDeed(route)
	f := culprit.in.at(culprit.Marker)
	w.giveRoute(&f, route)
	f.Cell = new(f.Route[len(f.Route)-1])
	if n := len(f.Story); n == 0 || f.Story[n-1].Text != deed {
		last := len(route.Legs) - 1
		f.Story = append(f.Story, w.stepAt(route, last, len(route.Legs[last].Cells)-1, deed))
	}
	f.Message = fmt.Sprintf("the player can get stuck: once they %s, %q is out of reach for good", deed, w.game.world.opts.Goal)
	f.Help = advice
	return softlock{culprit.in, f}
}

// lastDeed says what a route's last step does, and to what. It cuts off a jump
// that the route ends with, so that it ends at that thing.
func (w *walk) lastDeed(route play.Route) (cut play.Route, culprit mapMarker, deed string, advice help.Message) {
	g, end := w.game, route.End()
	m, last := g.maps[end.Map], len(route.Legs)-1
	wayBack := help.Textf("add a way back, or keep the player from coming here without what they need")
	for _, event := range slices.Backward(route.Events) {
		switch {
		case event.Kind == play.OpensDoor && event.Leg == last && event.Index == len(route.Legs[last].Cells)-1:
			d := g.doors[event.Thing]
			if d.spent {
				return route, d.mapMarker, w.tell(event), help.Textf("add a key, or put this door where the player cannot waste one on it")
			}
			return route, d.mapMarker, w.tell(event), wayBack
		case event.Kind == play.TakesWarp && event.Leg == last-1 && len(route.Legs[last].Cells) == 1:
			l := w.warps[event.Thing]
			route.Legs = route.Legs[:last]
			route.Events = filter(route.Events, func(e play.Event) bool { return e.Leg < last })
			return route, mapMarker{l.From, l.Object}, w.tell(event), wayBack
		}
	}
	here := mapMarker{m, level.Marker{Cells: boxes.Of(m.cellOf(end.Cell))}}
	if last == 0 && len(route.Legs[0].Cells) == 1 {
		advice = help.Textf("add a way out; or, since every landing counts as a start, say in the [world] table where the game begins")
		return route, here, "start at " + here.locate("cell"), advice
	}
	for i, l := range w.warps {
		if l.From == m && l.trigger == OnStep && len(l.positions) > 0 && end.Cell.In(l.areas()[0]) {
			return route, mapMarker{m, l.Object}, w.tell(play.Event{Kind: play.TakesWarp, Thing: i}), wayBack
		}
	}
	if d, isLedge := m.ledgeAt(end.Cell); isLedge {
		deed = fmt.Sprintf("jump %s %s", d, here.locate("the ledge at"))
		return route, m.ledgeObject(here), deed, wayBack
	}
	return route, here, "step onto " + here.locate("cell"), wayBack
}

// ledgeObject returns the object that makes a cell a ledge, or else the cell.
func (m *Map) ledgeObject(cell mapMarker) mapMarker {
	for _, table := range m.opts.Ledges {
		for _, marker := range m.Level.Select(table.Cells...) {
			if cell.Cells.In(marker.Cells) {
				return mapMarker{m, marker}
			}
		}
	}
	return cell
}
