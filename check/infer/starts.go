package infer

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
)

// soundsLikeStart accepts names such as "Hero", "PLAYER_START" and "Spawn Point",
// and not "enemy_spawn".
func soundsLikeStart(name string) bool {
	return playerWords.allOf(name, spotWords) || startWords.allOf(name, spotWords)
}

func isStart(t *thing) bool {
	return soundsLikeStart(t.name) || t.name == "" && soundsLikeStart(t.class)
}

// A start is a way in which the maps may mark where the player begins.
type start struct {
	selector string
	evidence string
	spots    []spot
}

// startCandidates returns the marks that sound like a start, or that every map
// has once, the most likely first.
func (g *game) startCandidates(warps []*encoding) []start {
	groups := lists.Filter(g.kindsCalled(soundsLikeStart), func(found group) bool {
		names := tallyOf(found.members, func(t *thing) string { return t.name })
		delete(names, "")
		isPlayers := playerWords.in(found.values...)
		// A class or a layer of things with names of their own holds monsters,
		// or more than starts.
		isMixed := slices.ContainsFunc(names.ranked(), func(name string) bool { return !soundsLikeStart(name) })
		if found.field != nameField && isMixed && (found.field == layerField || !isPlayers) {
			return false
		}
		return isPlayers || found.field == nameField || len(found.members) <= 2*len(homes(found.members))
	})
	groups = append(groups, g.usualArrivals(warps)...)
	var starts []start
	seen := set[*thing]{}
	for _, found := range groups {
		if fraction(found.members, seen.has) == 1 {
			continue
		}
		seen.add(found.members...)
		starts = append(starts, start{found.selectors()[0], found.String(), lists.Map(found.members, (*thing).spot)})
	}
	return append(starts, g.startLayers()...)
}

// usualArrivals returns the name of an arrival that nearly every map has, such
// as "main".
func (g *game) usualArrivals(warps []*encoding) []group {
	names := tally[string]{}
	for _, e := range warps {
		for _, arrival := range e.landing.arrivals {
			if !e.landing.atWarps || arrival.name != "" && e.landing.matches[0].field == nameField {
				names[arrival.name]++
			}
		}
	}
	delete(names, "")
	if len(names) == 0 {
		return nil
	}
	found := group{kind: kind{nameField, names.ranked()[:1]}}
	found.members = lists.Filter(g.things, found.has)
	if len(found.members) > len(g.maps) || 10*len(homes(found.members)) < 9*len(g.maps) {
		return nil
	}
	return []group{found}
}

// startLayers returns the layers of tiles that are called a start.
func (g *game) startLayers() []start {
	spots := grouping[spot]{}
	for _, m := range g.maps {
		for _, layer := range m.Layers {
			if layer.Tiles == nil || !startWords.allOf(layer.Name, spotWords) {
				continue
			}
			for run := range layer.Tiles.Runs() {
				spots.add(layer.Name, spot{m, layer.Box(grid.CellRect(run.Min)).Middle()})
				break
			}
		}
	}
	var starts []start
	for _, name := range spots.ranked() {
		evidence := "the tile layer " + quote(name) + " in " + textio.Count(len(spots[name]), "map")
		starts = append(starts, start{"layer:" + name, evidence, spots[name]})
	}
	return starts
}

// chooseStarts takes each candidate that gives a start to a map without one,
// unless it stands in walls. It also returns the maps that have a start.
func (g *game) chooseStarts(candidates []start, hasWarps bool) (Choice, []*gameMap) {
	c := Choice{Topic: "Start"}
	var chosen, evidence, passedOver []string
	started := set[*gameMap]{}
	for _, s := range candidates {
		isNeeded := fraction(s.spots, func(at spot) bool { return !started[at.home] }) > 0.5
		if !isNeeded || len(s.spots) > 1 && fraction(s.spots, spot.inWall) > 0.5 {
			passedOver = append(passedOver, s.selector)
			continue
		}
		chosen = append(chosen, s.selector)
		evidence = append(evidence, s.evidence)
		for _, at := range s.spots {
			started[at.home] = true
		}
	}
	switch {
	case chosen != nil:
		c.say("The player begins at %s.", textio.List(evidence, "and"))
		c.set("start", oneOrAll(chosen))
		if len(started) < len(g.maps) && !hasWarps {
			c.say("Not every map has one.")
			c.set("allow", []string{"missing-name"})
		}
	case hasWarps:
		c.say("No object is called a player or a start, so the player begins wherever a warp lands.")
	default:
		c.doubt("No object is called a player or a start. To have reach judged, give its name as start.")
	}
	if passedOver != nil {
		c.say("Other candidates are %s.", listSome(passedOver))
	}
	return c, lists.Filter(g.maps, started.has)
}
