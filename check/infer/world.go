package infer

import (
	"cmp"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/lists"
)

// chooseSeams says whether maps that touch are joined.
func (g *game) chooseSeams(warps []*encoding) Choice {
	c := Choice{Topic: "World", table: worldTable}
	linked := linkedBy(warps)
	seams := lists.Filter(g.world.Links, func(l *check.Link) bool { return l.Seam })
	hasWarp := func(l *check.Link) bool { return linked[[2]*gameMap{g.mapOf[l.From], g.mapOf[l.To]}] }
	if fraction(seams, hasWarp) > 0.5 {
		c.say("Most maps that touch also have warps between them, so their layout is only an aid to editing.")
		c.set("seams", false)
	}
	return c
}

// offerQuest offers the first map and the goal, where the maps suggest them.
func (g *game) offerQuest(c *Choice, started []*gameMap) {
	c.say("To prove that the game can be finished, give its first map as start and the name of its end as goal.")
	if len(started) == 1 {
		c.offer("start", cmp.Or(started[0].Name, started[0].file))
	}
	for _, found := range g.kindsCalled(func(name string) bool { return goalWords.allOf(name, fillerWords) }) {
		if len(found.members) == 1 && found.field != layerField {
			c.offer("goal", found.values[0])
			return
		}
	}
}

// linkedBy returns the pairs of maps that a warp leads from and to.
func linkedBy(warps []*encoding) set[[2]*gameMap] {
	linked := set[[2]*gameMap]{}
	for _, e := range warps {
		for _, m := range e.mentions {
			linked[[2]*gameMap{m.home, m.target}] = true
		}
	}
	return linked
}
