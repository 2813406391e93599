package infer

import (
	"slices"

	"github.com/gridkit/gridkit/check"
)

// chooseWorld says whether maps that touch are joined. It also offers the first
// map and the goal, which no map can tell.
func (g *game) chooseWorld(warps []*encoding, started []*gameMap, sideOn bool) Choice {
	c := Choice{Topic: "World", table: worldTable}
	linked := linkedBy(warps)
	seams := filter(g.world.Links, func(l *check.Link) bool { return l.Seam })
	hasWarp := func(l *check.Link) bool { return linked[[2]*gameMap{g.mapOf[l.From], g.mapOf[l.To]}] }
	if share(seams, hasWarp) > 0.5 {
		c.say("Most maps that touch also have warps between them, so their layout is only an aid to editing.")
		c.set("seams", false)
	}
	if sideOn {
		return c
	}
	c.say("To prove that the game can be finished, name its first map and its goal.")
	first := slices.Concat(started, g.maps)[0]
	if first.Name != "" {
		c.offer("start", first.Name)
	} else {
		c.offer("start", first.file)
	}
	goal := "NAME"
	for _, found := range g.kindsCalled(func(name string) bool { return goalWords.allOf(name, fillerWords) }) {
		if len(found.members) == 1 && found.field != layerField {
			goal = found.values[0]
		}
	}
	c.offer("goal", goal)
	return c
}

// linkedBy returns the pairs of maps that a warp leads from and to.
func linkedBy(warps []*encoding) map[[2]*gameMap]bool {
	linked := map[[2]*gameMap]bool{}
	for _, e := range warps {
		for _, m := range e.mentions {
			linked[[2]*gameMap{m.home, m.target}] = true
		}
	}
	return linked
}
