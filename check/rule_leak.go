package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

func findLeaks(p *pass) error {
	if p.sealed() {
		return nil
	}
	floor, fromStart, err := p.floorToSeal(leaking)
	if err != nil {
		return err
	}
	cover := notVoid(p.stage)
	exposed := p.exposed(floor, cover, p.leakNeighbors())
	holes, regions, err := p.findPatches(p.cellsOf(exposed), grid.Eight())
	if err != nil {
		return err
	}
	if err := p.routeToHoles(holes, regions, exposed); err != nil {
		return err
	}
	tabs := rowsWithTabs(p.Level)
	for _, hole := range holes {
		position := *hole.Cell
		hole.Cell = new(p.cellOf(position))
		switch {
		case fromStart:
			hole.Message = "the player can walk off the map"
		case p.Level.Sealing == level.FromStart:
			hole.Message = "the map is open"
		default:
			hole.Message = "hole in the wall"
		}
		if hole.area > 1 {
			hole.Message += fmt.Sprintf(" along %d cells", hole.area)
		}
		hole.Message += fmt.Sprintf(": %s %s", p.nameCell("floor cell", *hole.Cell), p.describeOpening(position, cover))
		hole.Help = p.adviseOnLeak(fromStart)
		if y := hole.Cell.Y; tabs[y-1] || tabs[y] || tabs[y+1] {
			hole.Help = help.Textf("replace the tabs first: they shift their rows, which may be all that makes this hole")
		}
		p.report(hole.Finding)
	}
	return nil
}

// routeToHoles moves each hole from its first cell to one of its exposed
// positions: the nearest, with a route, if the player can get to it.
func (p *pass) routeToHoles(holes []patch, regions *grid.Regions, exposed *grid.Bits) error {
	for i, hole := range holes {
		position, _ := boxes.Pick(exposed, p.within(grid.CellRect(*hole.Cell)))
		holes[i].Cell = &position
	}
	isNearStart := len(p.starts)+len(p.landings) > 0
	if len(holes) == 0 || !p.entered || !isNearStart && !p.game.hasRoutes(p.Map) {
		return nil
	}
	w, err := p.game.walk(p.ctx, leaking)
	if err != nil {
		return err
	}
	met := make([]bool, len(holes))
	return p.route(w, exposed, len(holes), func(position image.Point) []*Finding {
		i := regions.Index(p.cellOf(position))
		if i < 0 || i >= len(holes) || met[i] {
			return nil
		}
		met[i] = true
		return []*Finding{&holes[i].Finding}
	})
}

func (p *pass) adviseOnLeak(fromStart bool) help.Message {
	switch {
	case p.Level.Sealing == level.FromStart && !fromStart:
		return help.Textf("the level has no start, so all open cells count: add a wall, or say where the player starts with %v", help.Option("start"))
	case p.Level.WallGlyph == 0:
		return help.Textf("put a wall across the player's way")
	}
	return help.Textf("put a wall between the floor and the void, or let %v do it", help.Option("fix"))
}

func rowsWithTabs(lv *level.Level) map[int]bool {
	rows := map[int]bool{}
	for _, fault := range lv.Faults {
		if fault.Cell != nil && lv.Glyph != nil && lv.Glyph(*fault.Cell) == '\t' {
			rows[fault.Cell.Y] = true
		}
	}
	return rows
}

func notVoid(lv *level.Level) *grid.Bits {
	cells := lv.Void()
	cells.Invert()
	return cells
}

// floorToSeal returns the floor that must not touch void, and whether that is only
// what the player can get to. It may be the level's own plane.
func (p *pass) floorToSeal(v variant) (floor *grid.Bits, fromStart bool, err error) {
	if p.Level.Sealing != level.FromStart || !p.entered {
		return p.stage.Floor, false, nil
	}
	w, err := p.game.walk(p.ctx, v)
	if err != nil {
		return nil, false, err
	}
	if !w.enters(p.Map) {
		return p.stage.Floor, false, nil
	}
	return w.reached(p.Map).Intersect(p.stage.Floor), true, nil
}

// exposed returns those of some positions from which a step leads off cover, into
// the void. Warps, and edges that stop the player or lead on, are no leaks.
func (p *pass) exposed(positions, cover *grid.Bits, n grid.Neighborhood) *grid.Bits {
	exposed := grid.Exposed(positions, cover, n)
	for _, l := range p.links {
		if l.Seam || l.trigger == OnScript {
			continue
		}
		for _, area := range l.areas() {
			exposed.Fill(area, false)
		}
	}
	if len(p.stage.Adjoining) > 0 || p.walled || p.irregular(false) != nil {
		for position := range exposed.All() {
			_, open := p.opening(position, cover, n)
			exposed.Set(position, open)
		}
	}
	return exposed
}

// A direction is a step, the sides that it crosses, and the words for it.
type direction struct {
	step       image.Point
	crosses    []level.Direction
	side, edge string
}

// directions has the four sides before the four corners.
var directions = []direction{
	{image.Point{0, -1}, []level.Direction{level.Up}, "above it", "top"},
	{image.Point{0, 1}, []level.Direction{level.Down}, "below it", "bottom"},
	{image.Point{-1, 0}, []level.Direction{level.Left}, "on its left", "left"},
	{image.Point{1, 0}, []level.Direction{level.Right}, "on its right", "right"},
	{image.Point{-1, -1}, []level.Direction{level.Left, level.Up}, "at its top left corner", ""},
	{image.Point{1, -1}, []level.Direction{level.Right, level.Up}, "at its top right corner", ""},
	{image.Point{-1, 1}, []level.Direction{level.Left, level.Down}, "at its bottom left corner", ""},
	{image.Point{1, 1}, []level.Direction{level.Right, level.Down}, "at its bottom right corner", ""},
}

// opening returns a direction in which the player can step from a position into the void.
func (p *pass) opening(from image.Point, cover *grid.Bits, n grid.Neighborhood) (direction, bool) {
	for _, d := range directions[:n.Len()] {
		isShut := func(side level.Direction) bool { return !p.canLeave(from, side) }
		if !slices.ContainsFunc(d.crosses, isShut) && p.isVoidBeyond(from, d, cover) {
			return d, true
		}
	}
	return direction{}, false
}

func (p *pass) isVoidBeyond(from image.Point, d direction, cover *grid.Bits) bool {
	next := from.Add(d.step)
	if next.In(cover.Bounds()) {
		return !cover.At(next)
	}
	if slices.ContainsFunc(p.stage.Adjoining, next.In) {
		return false
	}
	m, position := p.Map, from
	for _, side := range d.crosses {
		var goesOn bool
		m, position, goesOn = m.beyond(position, side)
		if !goesOn {
			return !p.walled
		}
	}
	return m == p.Map && !cover.At(position)
}

func (p *pass) describeOpening(position image.Point, cover *grid.Bits) string {
	d, _ := p.opening(position, cover, p.leakNeighbors())
	if d.edge != "" && !position.Add(d.step).In(cover.Bounds()) {
		return "is on the map's " + d.edge + " edge"
	}
	return "touches void " + d.side
}
