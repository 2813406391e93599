package infer

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
)

// chooseView reports whether the game is seen from the side. Names hint at it,
// and gravity shows it: things stand on walls and seldom hang below them, and
// maps have a floor and no ceiling.
func (g *game) chooseView() (c Choice, sideOn bool) {
	var signs []string
	named := tally[string]{}
	withSign := count(g.maps, func(m *gameMap) bool {
		found := jumpSigns(m)
		for _, sign := range found {
			named[sign]++
		}
		return len(found) > 0
	})
	if 3*withSign >= len(g.maps) {
		signs = append(signs, fmt.Sprintf("the maps have %s", textio.List(named.ranked()[:min(len(named), 3)], "and")))
	}
	onWall, underWall, total := g.countResting()
	isFalling := onWall >= 5 && 4*onWall >= total && onWall >= 3*underWall
	if isFalling {
		signs = append(signs, fmt.Sprintf("%d of %d objects stand on a wall and only %d are under one", onWall, total, underWall))
	}
	roofless := count(g.maps, hasFloorAndSky)
	if 2*roofless > len(g.maps) {
		signs = append(signs, textio.Count(roofless, "map")+" with a floor and no ceiling")
	}

	c = Choice{Topic: viewTopic}
	c.say("The game may be seen from the side: %s.", textio.List(signs, "and"))
	c.set("side-on", true)
	sideOn = len(signs) > 1 || isFalling && onWall >= 20 || 2*roofless > len(g.maps)
	switch {
	case signs == nil:
		return Choice{}, false
	case sideOn:
		c.say("Its warps are checked, but reach, which needs jumps, is not judged.")
	default:
		c.doubt("If it is, say so, since reach needs jumps.")
		c.withdraw()
	}
	return c, sideOn
}

// jumpSigns returns the things of a map that games with jumps have.
func jumpSigns(m *gameMap) []string {
	signs := slices.Clone(m.SideOn)
	names := tally[string]{}
	for _, t := range m.things {
		names[t.class]++
		names[t.layer]++
	}
	for _, p := range m.Properties {
		names[p.Name]++
	}
	for _, name := range names.ranked() {
		if jumpWords.in(name) {
			signs = append(signs, quote(name))
		}
	}
	return signs
}

// countResting counts the small objects in the open that have a wall just below
// them, those that have one just above, and all of them.
func (g *game) countResting() (onWall, underWall, total int) {
	for _, t := range g.things {
		lv := t.home.level
		if t.object == nil || lv == nil || t.spot().inWall() {
			continue
		}
		cells := lv.CellsOf(t.box)
		if cells.Dx() > 3 || cells.Dy() > 3 {
			continue
		}
		total++
		x := t.spot().cellIn(lv).X
		if lv.Walls.At(image.Pt(x, cells.Max.Y)) {
			onWall++
		}
		if lv.Walls.At(image.Pt(x, cells.Min.Y-1)) {
			underWall++
		}
	}
	return onWall, underWall, total
}

// hasFloorAndSky reports whether most columns have a wall in the lowest quarter
// of the map, and few have one in the highest.
func hasFloorAndSky(m *gameMap) bool {
	if m.level == nil {
		return false
	}
	size := m.level.Size()
	columnsWalled := func(top, bottom int) (columns int) {
		for x := range size.X {
			for y := top; y < bottom; y++ {
				if m.level.Walls.At(image.Pt(x, y)) {
					columns++
					break
				}
			}
		}
		return columns
	}
	return 2*columnsWalled(size.Y-size.Y/4, size.Y) > size.X && 4*columnsWalled(0, size.Y/4) < size.X
}
