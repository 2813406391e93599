package infer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A strength is how surely a name says that it marks walls.
type strength int

const (
	noWall    strength = iota
	scenery            // "Fence": believed only if nothing is stronger
	obstacle           // "Blockers": believed if the player does not stand in it
	collision          // "Collisions": believed
)

func strengthOf(name string) strength {
	switch {
	case denialWords.in(name) && walkWords.allOf(name, slices.Concat(denialWords, fillerWords)):
		return collision
	case exceptionWords.in(name):
		return noWall
	case collisionWords.in(name):
		return collision
	case obstacleWords.in(name) || borderWords.allOf(name, fillerWords):
		return obstacle
	case sceneryWords.in(name):
		return scenery
	}
	return noWall
}

// namesOnlyWalls is the stricter test for an object's name, which is often prose.
func namesOnlyWalls(name string) bool {
	return slices.Concat(collisionWords, obstacleWords, borderWords, onlyWall).allOf(name, fillerWords)
}

const shapedTiles = "property:" + level.ShapeProperty

// A wall is a selector that may pick walls.
type wall struct {
	selector string
	strength strength
	maps     set[*gameMap] // where it picks something
}

// wallCandidates returns each layer, class, name and property that sounds like
// walls, the strongest and commonest first.
func (g *game) wallCandidates() []*wall {
	list := &wallList{bySelector: map[string]*wall{}, names: map[string]strength{}}
	for _, m := range g.maps {
		hasValues := slices.ContainsFunc(m.Layers, func(l *level.Layer) bool { return l.Values })
		if hasValues && m.UsualSolid() != nil {
			for _, selector := range m.UsualSolid() {
				list.add(m, selector.String(), collision) // it knows a ladder from a wall
			}
			continue
		}
		for _, layer := range m.Layers {
			list.addLayer(m, layer)
		}
		for _, t := range m.things {
			list.addThing(t)
		}
	}
	walls := joinFamilies(list.walls, list.names)
	slices.SortStableFunc(walls, func(a, b *wall) int {
		return cmp.Or(cmp.Compare(b.strength, a.strength), len(b.maps)-len(a.maps))
	})
	return g.withoutRepeats(atMost(maxCandidates, walls))
}

// A wallList gathers candidates, each once.
type wallList struct {
	walls      []*wall
	bySelector map[string]*wall    // in lower case
	names      map[string]strength // every name that was met
}

func (l *wallList) add(m *gameMap, selector string, p strength) {
	if p == noWall {
		return
	}
	key := strings.ToLower(selector)
	if l.bySelector[key] == nil {
		l.bySelector[key] = &wall{selector: selector, strength: p, maps: set[*gameMap]{}}
		l.walls = append(l.walls, l.bySelector[key])
	}
	l.bySelector[key].maps[m] = true
}

func (l *wallList) addName(m *gameMap, test, name string) {
	if _, ok := l.names[name]; !ok {
		l.names[name] = strengthOf(name)
	}
	l.add(m, test+name, l.names[name])
}

func (l *wallList) addLayer(m *gameMap, layer *level.Layer) {
	isOutlines := len(layer.Objects) > 0 && layer.Objects[0].Tile == nil
	if isOutlines && namesOnlyWalls(layer.Name) && !borderWords.in(layer.Name) {
		l.add(m, "layer:"+layer.Name, collision) // bare shapes are no scenery
	} else if !layer.Dressing {
		l.addName(m, "layer:", layer.Name)
	}
	if hasShapedTiles(layer) {
		l.add(m, shapedTiles, obstacle)
	}
}

func (l *wallList) addThing(t *thing) {
	l.addName(t.home, "class:", t.class)
	if t.name != "" && namesOnlyWalls(t.name) {
		l.addName(t.home, "name:", family(t.name))
	}
	for _, p := range t.properties {
		switch {
		case p.Type != level.BoolProperty && sortWords.allOf(p.Name, fillerWords) && namesOnlyWalls(p.Value):
			l.add(t.home, "property:"+p.Name+"="+p.Value, max(strengthOf(p.Value), obstacle))
		case p.On() && (!sceneryWords.in(p.Name) || namesOnlyWalls(p.Name)):
			l.addName(t.home, "property:", p.Name)
		case p.Value == "" && p.Type == level.TextProperty && t.object == nil && namesOnlyWalls(p.Name):
			l.add(t.home, "property:"+p.Name+"=", obstacle) // some engines ask only whether a tile has it
		case !p.On() && p.Value != "" && walkableWords.allOf(p.Name, fillerWords):
			l.add(t.home, "property:"+p.Name+"="+p.Value, collision)
		}
	}
}

// joinFamilies puts one selector such as "layer:collision_*" in place of many
// layers that begin alike, unless it would take in a name that is no wall.
func joinFamilies(walls []*wall, names map[string]strength) []*wall {
	const many = 4
	stemOf := func(w *wall) string {
		stem, _, found := strings.Cut(w.selector, "_")
		if !found || !strings.HasPrefix(stem, "layer:") || strengthOf(stem) != collision {
			return ""
		}
		return stem + "_*"
	}
	sizes := tallyOf(walls, stemOf)
	for _, stem := range sizes.ranked() {
		isSafe := !slices.ContainsFunc(slices.Collect(maps.Keys(names)), func(name string) bool {
			return names[name] == noWall && level.Fits(stem, "layer:"+name)
		})
		if stem == "" || sizes[stem] < many || !isSafe {
			continue
		}
		joined := &wall{selector: stem, strength: collision, maps: set[*gameMap]{}}
		for _, w := range lists.Filter(walls, func(w *wall) bool { return stemOf(w) == stem }) {
			maps.Copy(joined.maps, w.maps)
		}
		walls = append(lists.Filter(walls, func(w *wall) bool { return stemOf(w) != stem }), joined)
	}
	return walls
}

func hasShapedTiles(layer *level.Layer) bool {
	if layer.Tiles != nil {
		return slices.ContainsFunc(layer.Tiles.Uses(), func(use level.TileUse) bool { return len(use.Colliders) > 0 })
	}
	return slices.ContainsFunc(layer.Objects, func(o *level.Object) bool { return len(o.Colliders) > 0 })
}

// withoutRepeats drops a layer whose objects nearly all have a class for walls,
// since the few others are strays. It also drops a class or a name whose objects
// all lie on a layer that is kept.
func (g *game) withoutRepeats(walls []*wall) []*wall {
	objects := lists.Filter(g.things, func(t *thing) bool { return t.object != nil })
	walls = lists.Filter(walls, func(w *wall) bool {
		name, isLayer := strings.CutPrefix(w.selector, "layer:")
		members := lists.Filter(objects, kind{layerField, []string{name}}.has)
		return !isLayer || fraction(members, func(t *thing) bool { return collisionWords.in(t.class) }) < 0.9
	})
	isOnWallLayer := func(t *thing) bool {
		return slices.ContainsFunc(walls, func(w *wall) bool {
			return w.strength == collision && strings.EqualFold(w.selector, "layer:"+t.layer)
		})
	}
	return lists.Filter(walls, func(w *wall) bool {
		test, value, _ := strings.Cut(w.selector, ":")
		members := lists.Filter(g.things, func(t *thing) bool { return level.Fits(value, t.field("@"+test)) })
		if test == "name" && len(members) < 3 {
			return false // one thing's own name
		}
		return test != "class" && test != "name" || fraction(members, isOnWallLayer) < 1
	})
}
