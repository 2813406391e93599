package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// maxExplained is how many of a map's targets are worth a search for what is in their way.
const maxExplained = 10

func findUnreachable(p *pass) error {
	if !p.isJudged() {
		return p.findStrandedGoals()
	}
	targets := findAll(p.Level, slices.Concat(p.opts.Reach, formats.Of(p.Level.Format).Targets)...)
	touched := findAll(p.Level, p.opts.Touch...)
	hasGoal := slices.ContainsFunc(p.game.goals, func(goal mapMarker) bool { return goal.in == p.Map })
	if len(targets)+len(touched) == 0 && !hasGoal && p.Level.Collectibles == nil {
		return nil
	}
	if len(p.opts.Reach)+len(touched) == 0 && !hasGoal && p.allInReach() {
		return nil
	}
	w, err := p.game.walk(p.ctx, playing)
	if err != nil || w.Stopped {
		return err
	}
	// Any one goal ends the game.
	if hasGoal && !slices.ContainsFunc(p.game.goals, w.reaches) {
		targets = findAll(p.Level, slices.Concat(p.opts.Reach, []string{p.game.world.opts.Goal})...)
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
	if p.Level.Collectibles != nil {
		for _, f := range p.eachCell(p.Level.Collectibles.Minus(w.reached(p.Map))) {
			f.Message = "the player cannot reach " + p.nameCell("collectible", *f.Cell)
			f.Help = p.adviseOnReach()
			p.report(f)
		}
	}
	return nil
}

// findStrandedGoals judges the goal in a map that nothing leads into. Any other
// target may wait there for a script, but the game must have an end.
func (p *pass) findStrandedGoals() error {
	goals := filter(p.game.goals, func(goal mapMarker) bool { return goal.in == p.Map })
	if len(goals) == 0 || p.whyUnknown() != "" || !p.game.hasStart() {
		return nil
	}
	w, err := p.game.walk(p.ctx, playing)
	if err != nil || w.Stopped || slices.ContainsFunc(p.game.goals, w.reaches) {
		return err
	}
	for _, goal := range goals {
		if err := p.reportUnreachable(w, goal.Marker, []image.Rectangle{goal.area().Cells}); err != nil {
			return err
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
	f := p.at(target)
	f.Message = "the player cannot reach " + p.nameMarker(target)
	f.Help = p.adviseOnReach()
	hasFloor := slices.ContainsFunc(areas, func(area image.Rectangle) bool { return boxes.Any(p.open, area) })
	switch {
	case !hasFloor:
		f.Message += ": it is " + p.describeBuried(target.Cells)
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
// takes the way that there would be with no doors and ledges, and looks at the step
// by which that last leaves the ground that the player does get to.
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
		boxes.Fill(goals, area, true)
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
			return fmt.Sprintf("%s is in the way, and %s", d.locateDoor(), w.explainShut(d))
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
	for _, d := range g.doors {
		if d.in.index == from.Map && slices.ContainsFunc(d.in.beside(d.Marker), from.Cell.In) && from.Map != to.Map {
			return fmt.Sprintf("%s is in the way, and %s", d.locateDoor(), w.explainShut(d))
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

// explainShut says why the player cannot open a door.
func (w *walk) explainShut(d door) string {
	keys := filter(w.game.keys, func(k key) bool { return slices.Contains(k.items, d.item) })
	lost := filter(keys, func(k key) bool {
		return !w.reaches(k.mapMarker) && (!k.button || !w.reachesAny(k.in, k.in.beside(k.Marker)))
	})
	switch {
	case len(keys) == 0:
		return "no key fits it"
	case len(lost) == len(keys) || d.all && len(lost) > 0:
		return fmt.Sprintf("its key, %s, is out of reach", lost[0].locate("cell"))
	case d.spent:
		return "the player cannot get there with a key to spare"
	}
	return "the player cannot bring its key there"
}
