package check

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// findSoftlocks reports the map's share of what the search of the whole game found.
func findSoftlocks(p *pass) error {
	for _, f := range p.game.softlocks {
		if f.Map == p.Map {
			p.report(f)
		}
	}
	return nil
}

// explainLoss makes a finding of a route whose last step loses the game.
func (w *walk) explainLoss(route play.Route) Finding {
	route, culprit, action, advice := w.explainLastStep(route)
	f := culprit.in.findingAt(culprit.Marker)
	w.giveRoute(&f, route)
	f.Cell = new(f.Route[len(f.Route)-1])
	if n := len(f.Story); n == 0 || f.Story[n-1].Text != action {
		last := len(route.Legs) - 1
		f.Story = append(f.Story, w.stepAt(route, last, len(route.Legs[last].Cells)-1, action))
	}
	f.Message = fmt.Sprintf("the player can get stuck: once they %s, %q is out of reach for good", action, w.game.world.opts.Goal)
	f.Help = advice
	f.Map = culprit.in
	return f
}

// explainLastStep says what a route's last step does, and to which thing. If that
// is a warp, it cuts off the landing, so that the route ends at the warp.
func (w *walk) explainLastStep(route play.Route) (cut play.Route, culprit mapMarker, action string, advice help.Message) {
	end := route.End()
	m := w.game.maps[end.Map]
	last := len(route.Legs) - 1
	wayBack := help.Textf("add a way back, or keep the player from coming here without what they need")
	for _, event := range slices.Backward(route.Events) {
		switch {
		case event.Kind == play.OpensDoor && event.Leg == last && event.Index == len(route.Legs[last].Cells)-1:
			d := w.game.doors[event.Thing]
			if d.spent {
				return route, d.mapMarker, w.describeEvent(event), help.Textf("add a key, or put this door where the player cannot waste one on it")
			}
			return route, d.mapMarker, w.describeEvent(event), wayBack
		case event.Kind == play.TakesWarp && event.Leg == last-1 && len(route.Legs[last].Cells) == 1:
			l := w.warps[event.Thing]
			route.Legs = route.Legs[:last]
			route.Events = lists.Filter(route.Events, func(e play.Event) bool { return e.Leg < last })
			return route, mapMarker{l.From, l.Object}, w.describeEvent(event), wayBack
		}
	}
	here := mapMarker{m, level.Marker{Cells: grid.CellRect(m.cellOf(end.Cell))}}
	if last == 0 && len(route.Legs[0].Cells) == 1 {
		advice = help.Textf("add a way out; or, since every landing counts as a start, say in the [world] table where the game begins")
		return route, here, "start at " + here.locate("cell"), advice
	}
	for i, l := range w.warps {
		if l.From == m && l.trigger == OnStep && len(l.positions) > 0 && end.Cell.In(l.areas()[0]) {
			return route, mapMarker{m, l.Object}, w.describeEvent(play.Event{Kind: play.TakesWarp, Thing: i}), wayBack
		}
	}
	if d, isLedge := m.ledgeAt(end.Cell); isLedge {
		action = fmt.Sprintf("jump %s %s", d, here.locate("the ledge at"))
		return route, m.ledgeObject(here), action, wayBack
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
