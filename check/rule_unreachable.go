package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// maxExplained is how many of a map's targets are worth a search for what is in their way.
const maxExplained = 10

func findUnreachable(p *pass) error {
	g := p.game
	hasGoal := slices.ContainsFunc(g.goals, func(goal mapMarker) bool { return goal.in == p.Map })
	// In a map that nothing leads into, a target may be waiting for a script. Only
	// the goal is judged there, since the game must have an end.
	if !p.isJudged() && (!hasGoal || p.whyUnknown() != "" || !g.hasStart()) {
		return nil
	}
	var names []string
	var touched []level.Marker
	var collectibles *grid.Bits
	if p.isJudged() {
		names = slices.Concat(p.opts.Reach, formats.Of(p.Level.Format).Targets)
		touched = findAll(p.Level, p.opts.Touch...)
		collectibles = p.Level.Collectibles
	}
	targets := findAll(p.Level, names...)
	if !hasGoal && len(targets)+len(touched) == 0 && collectibles == nil {
		return nil
	}
	if !hasGoal && len(p.opts.Reach)+len(touched) == 0 && p.allInReach() {
		return nil // the shortcut covers the format's own targets
	}
	w, err := g.walk(p.ctx, playing)
	if err != nil || w.Stopped {
		return err
	}
	// Any one goal ends the game.
	if hasGoal && !slices.ContainsFunc(g.goals, w.reaches) {
		targets = findAll(p.Level, append(names, g.world.opts.Goal)...)
	}
	for i, target := range slices.Concat(targets, touched) {
		areas := []image.Rectangle{p.touching(target)}
		if i >= len(targets) {
			areas = p.beside(target)
		}
		if w.reachesAny(p.Map, areas) {
			continue
		}
		if err := p.reportUnreachable(w, target, areas); err != nil {
			return err
		}
	}
	if collectibles != nil {
		for _, f := range p.eachCell(collectibles.Minus(w.reached(p.Map))) {
			f.Message = "the player cannot reach " + p.nameCell("collectible", *f.Cell)
			f.Help = p.adviseOnReach()
			p.report(f)
		}
	}
	return nil
}

func (p *pass) adviseOnReach() help.Message {
	switch {
	case p.body != nil:
		return help.Textf("open a way to it that is wide enough for a player of %v pixels, or move it", p.opts.Player)
	case p.steps().Equal(grid.Four()):
		return help.Textf("open a way to it, or move it; the player does not step diagonally")
	}
	return help.Textf("open a way to it, or move it")
}

func (p *pass) reportUnreachable(w *walk, target level.Marker, areas []image.Rectangle) error {
	f := p.findingAt(target)
	f.Message = "the player cannot reach " + p.nameMarker(target)
	f.Help = p.adviseOnReach()
	hasFloor := slices.ContainsFunc(areas, func(area image.Rectangle) bool { return boxes.Any(p.open, area) })
	switch {
	case !hasFloor:
		f.Message += ": it is " + p.describeBlocked(target.Cells)
		f.Help = help.Textf("move it onto the floor")
		if w.reachesAny(p.Map, p.beside(target)) {
			f.Help = help.Textf("move it onto the floor, or ask with %v if the next cell will do", help.Option("touch"))
		}
	case p.found.kept[p.rule] < maxExplained && p.game.hasRoutes(p.Map):
		obstacle, err := p.findObstacle(w, areas)
		if err != nil {
			return err
		}
		if obstacle != "" {
			f.Message += ": " + obstacle
			f.Help = help.Textf("change that, or open another way")
		} else if !w.enters(p.Map) {
			f.Message += ": no way leads into this map"
		}
	}
	p.report(f)
	return nil
}

// findObstacle says what keeps the player from some areas, if it is not walls. It
// finds the route that there would be with no doors, ledges or ice. The obstacle is
// at that route's last step out of the ground that the player really gets to.
func (p *pass) findObstacle(w *walk, areas []image.Rectangle) (string, error) {
	g := p.game
	if g != g.world.game && p.irregular(false) == nil {
		return "", nil
	}
	free, err := g.walk(p.ctx, unhindered)
	if err != nil {
		return "", err
	}
	goals := p.open.Blank()
	for _, area := range areas {
		goals.Fill(area, true)
	}
	approaches, err := free.Approach(p.ctx, p.index, goals, func(image.Point) (bool, bool) { return true, true })
	if err != nil || len(approaches) == 0 {
		return "", err
	}
	route, err := approaches[0].Route()
	if err != nil {
		return "", err
	}
	var way []play.Spot
	for _, leg := range route.Legs {
		way = append(way, spotsIn(g.maps[leg.Map], leg.Cells)...)
	}
	for i := len(way) - 1; i > 0; i-- {
		if last := way[i-1]; w.Reached(last.Map).At(last.Cell) {
			return w.describeObstacle(last, way[i]), nil
		}
	}
	return "", nil
}

// describeObstacle says why the player, who gets to one spot, does not go on to the next.
func (w *walk) describeObstacle(from, to play.Spot) string {
	g := w.game
	covers := func(t mapMarker, spot play.Spot) bool { return t.in.index == spot.Map && spot.Cell.In(t.area().Cells) }
	for _, goal := range g.goals {
		if covers(goal, from) {
			return fmt.Sprintf("the game ends at %s, which is in the way", goal.locate("cell"))
		}
	}
	for _, d := range g.doors {
		if covers(d.mapMarker, to) {
			return w.describeShut(d)
		}
	}
	for _, spot := range []play.Spot{to, from} {
		m := g.maps[spot.Map]
		if d, isLedge := m.ledgeAt(spot.Cell); isLedge {
			return fmt.Sprintf("the ledge at %s%s is in the way, and only leads %s", m.cellText(m.cellOf(spot.Cell)), m.suffix(), d)
		}
	}
	m := g.maps[to.Map]
	if m.ice != nil && m.ice.At(to.Cell) {
		return fmt.Sprintf("the player slides past cell %s%s", m.cellText(to.Cell), m.suffix())
	}
	// A locked warp is used from the next cell, and leads straight to another map.
	for _, d := range g.doors {
		if d.in.index == from.Map && slices.ContainsFunc(d.in.beside(d.Marker), from.Cell.In) && from.Map != to.Map {
			return w.describeShut(d)
		}
	}
	if m.stage.Passage == nil && g.maps[from.Map].stage.Passage == nil {
		return ""
	}
	return fmt.Sprintf("a closed side of cell %s%s is in the way", m.cellText(m.cellOf(to.Cell)), m.suffix())
}

func (d door) locateDoor() string {
	if d.Name+d.Class == "" {
		return d.locate("the door at")
	}
	return "the door " + d.locate("")
}

// describeShut says that a door is in the way, and why the player cannot open it.
func (w *walk) describeShut(d door) string {
	keys := lists.Filter(w.game.keys, func(k key) bool { return slices.Contains(k.items, d.item) })
	lost := lists.Filter(keys, func(k key) bool {
		return !w.reaches(k.mapMarker) && (!k.button || !w.reachesAny(k.in, k.in.beside(k.Marker)))
	})
	why := "the player cannot bring its key there"
	switch {
	case len(keys) == 0:
		why = "no key fits it"
	case len(lost) == len(keys) || d.all && len(lost) > 0:
		why = fmt.Sprintf("its key, %s, is out of reach", lost[0].locate("cell"))
	case d.spent:
		why = "the player cannot get there with a key to spare"
	}
	return d.locateDoor() + " is in the way, and " + why
}
