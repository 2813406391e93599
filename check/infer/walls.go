package infer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// chooseWalls picks the walls, and paints every map with them. Standing holds
// the spots where the player is put, which are evidence against a wall. A candidate
// whose name is weaker than collision is left out if the player is often put in it,
// if few maps have it, or if it is scenery beside a stronger one.
func (g *game) chooseWalls(candidates []*wall, standing []spot) Choice {
	c := Choice{Topic: wallsTopic}
	var chosen, passedOver, found []string
	walled := set[*gameMap]{}
	strongest := noWall
	hasOpenTiles := false
	for _, w := range candidates {
		selector := w.selector + g.openTiles(w, standing) + g.openValues(w)
		inside := g.countInside(selector, standing)
		isRare := 5*len(w.maps) < len(g.maps) && len(walled) > 0
		isOutranked := w.strength == scenery && strongest > scenery &&
			(!onlyWall.allOf(w.selector, fillerWords) || fraction(slices.Collect(maps.Keys(w.maps)), walled.has) > 0.5)
		// The game's main walls may hold many broken landings. Lesser ones get no such benefit.
		isMain := chosen == nil && (w.strength == obstacle && w.selector != shapedTiles || onlyWall.allOf(w.selector, fillerWords))
		isStoodIn := 2*inside > len(standing) || !isMain && inside > 1 && 20*inside > len(standing)
		if w.strength < collision && (isStoodIn || isRare || isOutranked) {
			if isStoodIn && !isRare && !isOutranked {
				passedOver = append(passedOver, selector)
			}
			continue
		}
		strongest = max(strongest, w.strength)
		hasOpenTiles = hasOpenTiles || selector != w.selector
		chosen = append(chosen, selector)
		found = append(found, fmt.Sprintf("%s is in %d", quote(w.selector), len(w.maps)))
		maps.Copy(walled, w.maps)
	}
	if chosen == nil {
		return g.guessWalls(standing)
	}
	g.paint(chosen)
	c.set("solid", chosen)
	c.say("%s of %s.", textio.List(found, "and"), textio.Count(len(g.maps), "map"))
	if len(passedOver) > 0 {
		c.say("The player is often put in %s, which is left out.", listSome(passedOver))
	}
	if hasOpenTiles {
		c.say("The tiles that are left out are floor, since the player is put on them.")
	}
	isCalledWalls := len(chosen) == 1 && onlyWall.allOf(chosen[0], fillerWords)
	if strongest == scenery && !isCalledWalls {
		c.doubt("Such names may be scenery alone.")
		others := lists.Filter(g.untroddenLayers(standing), func(s string) bool { return !slices.Contains(chosen, s) })
		if len(others) > 0 {
			c.say("Other candidates are %s.", listSome(others))
		}
	}
	return c
}

// paint gives each map a level with these walls.
func (g *game) paint(selectors []string) {
	for _, m := range g.maps {
		m.level = g.painted(m, selectors...)
	}
}

// painted returns nil if a name cannot be a selector or the map cannot be
// painted. The dry run of the draft reports that.
func (g *game) painted(m *gameMap, selectors ...string) *level.Level {
	var solid []level.Selector
	for _, text := range selectors {
		selector, err := level.ParseSelector(text)
		if err != nil {
			return nil
		}
		solid = append(solid, selector)
	}
	lv, err := m.Level(level.Options{Solid: solid, Player: g.player})
	if err != nil {
		return nil
	}
	return lv
}

// countInside counts the spots in the walls that one selector makes.
func (g *game) countInside(selector string, spots []spot) int {
	levels := map[*gameMap]*level.Level{}
	return count(spots, func(s spot) bool {
		if _, painted := levels[s.home]; !painted {
			levels[s.home] = g.painted(s.home, selector)
		}
		return s.inWallOf(levels[s.home])
	})
}

// openTiles returns a test such as " and not tile:0" if the player is often put
// on some tiles of a layer of walls, and seldom on its others. Many games paint
// one tile there to mean "open": if 90 of 100 landings are on tile 0, which covers
// half of the maps, that is no accident of broken warps.
func (g *game) openTiles(w *wall, standing []spot) string {
	name, isLayer := strings.CutPrefix(w.selector, "layer:")
	if !isLayer {
		return ""
	}
	stoodOn, cells, area := tilesUnder(standing, name)
	total := 0
	for _, n := range cells {
		total += n
	}
	var open []string
	left := total
	for _, index := range stoodOn.ranked() {
		isCommonFloor := stoodOn[index] >= 2 && 2*stoodOn[index] > len(standing) || stoodOn[index] >= 5 && 10*stoodOn[index] > len(standing)
		isMarking := stoodOn[index] >= 3 && 10*cells[index] < total && stoodOn[index]*total > cells[index]*len(standing)
		// Broken landings hit a wall no more often than chance would.
		beatsChance := stoodOn[index]*area > cells[index]*len(standing)
		if beatsChance && (isCommonFloor || isMarking) && 10*(left-cells[index]) > total {
			open = append(open, fmt.Sprint(index))
			left -= cells[index]
		}
	}
	if open == nil {
		return ""
	}
	return " and not tile:" + strings.Join(open, ",")
}

// openValues returns a test such as " and not property:water" for each named value
// of a layer of walls in which several doors or starts stand, unless it is called
// a wall.
func (g *game) openValues(w *wall) string {
	names := tally[string]{}
	for m := range w.maps {
		for _, layer := range lists.Filter(m.Layers, func(l *level.Layer) bool { return l.Values && l.Tiles != nil }) {
			for _, use := range layer.Tiles.Uses() {
				for _, p := range use.Properties {
					names[p.Name]++
				}
			}
		}
	}
	if !slices.ContainsFunc(names.ranked(), namesOnlyWalls) {
		return "" // any of them may be the walls
	}
	isVisited := func(t *thing) bool { return t.object != nil && (isStart(t) || warpWords.in(t.class)) }
	visited := lists.Map(lists.Filter(g.things, isVisited), (*thing).spot)
	tests := ""
	for _, name := range atMost(maxCandidates, names.ranked()) {
		if strengthOf(name) == noWall && g.countInside(w.selector+" and property:"+name, visited) > 1 {
			tests += " and not property:" + name
		}
	}
	return tests
}

// tilesUnder counts, for each tile index of the layers with this name, the spots
// on it and the cells that hold it. It looks only at maps that have a spot, and
// area counts all their cells.
func tilesUnder(spots []spot, layerName string) (stoodOn, cells tally[int], area int) {
	stoodOn, cells = tally[int]{}, tally[int]{}
	byMap := map[*gameMap][]spot{}
	for _, s := range spots {
		byMap[s.home] = append(byMap[s.home], s)
	}
	for m, here := range byMap {
		area += m.Bounds.Dx() * m.Bounds.Dy()
		for _, layer := range m.Layers {
			if layer.Tiles == nil || layer.Dressing || !strings.EqualFold(layer.Name, layerName) {
				continue
			}
			columnsAt := map[int][]int{} // of the spots in each row
			for _, s := range here {
				cell := s.at.Sub(layer.Offset).Div(level.VectorOf(layer.CellSize)).Floor()
				columnsAt[cell.Y] = append(columnsAt[cell.Y], cell.X)
			}
			for run, use := range layer.Tiles.Runs() {
				index := layer.Tiles.Uses()[use].Index
				cells[index] += run.Dx()
				stoodOn[index] += count(columnsAt[run.Min.Y], func(x int) bool { return run.Min.X <= x && x < run.Max.X })
			}
		}
	}
	return stoodOn, cells, area
}

// chooseBody proposes a small player if the walls are drawn freehand, which
// cells would round into walls that are not there.
func (g *game) chooseBody() []Choice {
	rough, faults := 0, 0
	for _, m := range lists.Filter(g.maps, func(m *gameMap) bool { return m.level != nil }) {
		found := count(m.level.Faults, func(f level.Fault) bool { return f.Rule == "off-grid" || f.Rule == "unsupported-shape" })
		faults += found
		rough += min(found, 1)
	}
	// A few slips among walls that follow the cells are worth their warnings.
	if rough == 0 || 4*rough < len(g.maps) && faults < 20 {
		return nil
	}
	cell := g.maps[0].CellSize
	c := Choice{Topic: "Player"}
	c.say("In %s the walls do not follow the cells, so they count as they are drawn.", textio.Count(rough, "map"))
	c.doubt("No map shows the player's size: this is a quarter of a cell each way, in pixels.")
	g.player = level.Size{Width: float64(max(cell.X/4, 1)), Height: float64(max(cell.Y/4, 1))}
	c.set("player", g.player.String())
	return []Choice{c}
}
