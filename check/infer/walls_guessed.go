package infer

import (
	"slices"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// guessWalls is for a game in which no name tells. A layer of walls is not art,
// so it is hidden, or made of very few tiles or of bare shapes. And the player
// is not put on it, though it covers enough that chance would do so.
func (g *game) guessWalls(standing []spot) Choice {
	const leastExpected = 2.5
	c := Choice{Topic: wallsTopic}
	c.doubt("No layer, class or property has a name that says so.")
	untrodden := g.untroddenLayers(standing)
	for _, selector := range untrodden {
		g.paint([]string{selector})
		expected := 0.0
		for _, s := range standing {
			if lv := s.home.level; lv != nil {
				expected += float64(lv.Walls.Count()) / float64(max(lv.Size().X*lv.Size().Y, 1))
			}
		}
		if expected >= leastExpected && g.looksLikeMarking(selector) {
			c.say("But %s looks like no art, and keeps clear of the %s where the player is put.", quote(selector), textio.Count(len(standing), "place"))
			c.set("solid", []string{selector})
			return c
		}
	}
	g.paint(nil)
	c.say("Until the walls are listed here, a landing can only be off its map.")
	if len(untrodden) > 0 {
		c.say("The candidates are %s.", listSome(untrodden))
	}
	c.set("solid", []string{})
	return c
}

// untroddenLayers returns selectors for the commonest layers that hardly a spot is on.
func (g *game) untroddenLayers(standing []spot) []string {
	const most = 12
	layers := tally[string]{}
	for _, m := range g.maps {
		for _, layer := range m.Layers {
			if layer.Name != "" && (layer.Tiles != nil || len(layer.Objects) > 0 && isBare(layer.Objects)) {
				layers["layer:"+layer.Name]++
			}
		}
	}
	return lists.Filter(atMost(most, layers.ranked()), func(selector string) bool {
		return 8*g.countInside(selector, standing) <= len(standing)
	})
}

// isBare reports whether nearly all the objects are shapes and nothing more.
func isBare(objects []*level.Object) bool {
	return fraction(objects, func(o *level.Object) bool { return o.Tile == nil && o.Name == "" && len(o.Properties) == 0 }) > 0.8
}

func (g *game) looksLikeMarking(selector string) bool {
	const fewTiles = 3
	return !slices.ContainsFunc(g.maps, func(m *gameMap) bool {
		return slices.ContainsFunc(m.Layers, func(l *level.Layer) bool {
			return "layer:"+l.Name == selector && l.Tiles != nil && !l.Hidden && len(l.Tiles.Uses()) > fewTiles
		})
	})
}
