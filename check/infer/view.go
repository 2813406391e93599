package infer

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// chooseView reports whether the game is seen from the side. Names hint at it,
// and gravity shows it: things stand on walls and seldom hang below them, and
// maps have a floor and no ceiling.
func (g *game) chooseView(isWarp set[*thing]) (c Choice, sideOn bool) {
	var signs []string
	named := tally[string]{}
	withSign := count(g.maps, func(m *gameMap) bool {
		found := jumpSigns(m)
		for _, sign := range found {
			named[strings.ToLower(sign)]++
		}
		return len(found) > 0
	})
	if 3*withSign >= len(g.maps) {
		signs = append(signs, fmt.Sprintf("the maps have %s", textio.List(atMost(3, named.ranked()), "and")))
	}
	resting := countResting(g.things)
	if !resting.showsGravity() {
		resting = countResting(lists.Filter(g.things, func(t *thing) bool { return isWarp[t] || isStart(t) }))
	}
	if resting.showsGravity() {
		signs = append(signs, fmt.Sprintf("%d of %d objects stand on a wall and %d under one", resting.onWall, resting.total, resting.underWall))
	}
	roofless := count(g.maps, hasFloorAndSky)
	if 2*roofless > len(g.maps) {
		signs = append(signs, textio.Count(roofless, "map")+" with a floor and no ceiling")
	}

	c = Choice{Topic: viewTopic}
	c.say("The game may be seen from the side: %s.", strings.Join(signs, "; "))
	c.set("side-on", true)
	hasSeveralNames := len(named) > 1 && 3*withSign >= 2*len(g.maps)
	sideOn = len(signs) > 1 || hasSeveralNames || resting.isBeyondChance() || 2*roofless > len(g.maps)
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

// jumpSigns returns a phrase for each name in a map that suggests a game with jumps.
func jumpSigns(m *gameMap) []string {
	var signs, weakSigns []string
	seen := set[string]{}
	look := func(kind, name string) {
		if seen[name] {
			return
		}
		seen.add(name)
		if slices.ContainsFunc(jumpParts, func(part string) bool { return strings.Contains(strings.ToLower(name), part) }) {
			signs = append(signs, fmt.Sprintf("the %s %q", kind, name))
		} else if kind != "property" && jumpWords.in(name) {
			weakSigns = append(weakSigns, quote(name))
		}
	}
	lookAt := func(class string, properties level.Properties) {
		look("class", class)
		for _, p := range properties {
			look("property", p.Name)
		}
	}
	lookAt(m.Class, m.Properties)
	for _, layer := range m.Layers {
		look("layer", layer.Name)
		lookAt(layer.Class, layer.Properties)
		for _, object := range layer.Objects {
			lookAt(object.Class, object.Properties)
		}
		if layer.Tiles != nil {
			for _, use := range layer.Tiles.Uses() {
				lookAt(use.Class, use.Properties)
			}
		}
	}
	for _, name := range m.Parallax {
		signs = append(signs, fmt.Sprintf("the parallax of layer %q", name))
	}
	if signs == nil {
		return weakSigns
	}
	return signs
}

// A restCount counts the small objects in the open, and those of them that have
// a wall just below or just above.
type restCount struct {
	total, onWall, underWall int
}

func (r restCount) showsGravity() bool {
	return r.onWall >= 5 && 2*r.onWall >= r.total && r.onWall >= 3*r.underWall
}

// isBeyondChance reports that gravity needs no second sign.
func (r restCount) isBeyondChance() bool {
	return r.showsGravity() && (r.onWall >= 20 || r.onWall >= 12 && r.onWall == r.total && r.underWall == 0)
}

func countResting(things []*thing) restCount {
	var r restCount
	for _, t := range things {
		lv := t.home.level
		if t.object == nil || lv == nil {
			continue
		}
		cells := lv.CellsOf(t.box)
		if cells.Dx() > 3 || cells.Dy() > 3 || t.spot().inWall() {
			continue
		}
		// An object is seldom drawn exactly on the floor.
		middle, reach := t.box.Middle(), float64(lv.CellSize.Y)/2
		r.total++
		if (spot{t.home, level.Vector{X: middle.X, Y: t.box.Max.Y + reach}}).inWall() {
			r.onWall++
		}
		if (spot{t.home, level.Vector{X: middle.X, Y: t.box.Min.Y - reach}}).inWall() {
			r.underWall++
		}
	}
	return r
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
			if boxes.Any(m.level.Walls, image.Rect(x, top, x+1, bottom)) {
				columns++
			}
		}
		return columns
	}
	return 2*columnsWalled(size.Y-size.Y/4, size.Y) > size.X && 4*columnsWalled(0, size.Y/4) < size.X
}
