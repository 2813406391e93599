package infer

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// chooseSides finds the properties that list the sides by which a cell is
// entered and left.
func (g *game) chooseSides() []Choice {
	having := tallyProperties(g.things, func(p level.Property) bool { return p.Value != "" })
	listing := tallyProperties(g.things, func(p level.Property) bool { return listsSides(p.Value) })
	c := Choice{Topic: "Sides"}
	for _, role := range []struct {
		key, verb string
		words     vocabulary
	}{{"enter", "entered", enterWords}, {"leave", "left", leaveWords}} {
		names := lists.Filter(listing.ranked(), func(name string) bool {
			return role.words.allOf(name, sideWords) && sideWords.in(name) && 10*listing[name] >= 9*having[name]
		})
		if len(names) > 0 {
			c.say("The property %s lists the sides by which a cell is %s.", quote(names[0]), role.verb)
			c.set(role.key, names[0])
		}
	}
	if c.settings == nil {
		return nil
	}
	return []Choice{c}
}

func listsSides(value string) bool {
	words := wordsOf(value)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return directions[word] == "" })
}

// chooseLedges finds the layers, classes and properties that are called a ledge.
// One whose name or value gives no direction is only offered.
func (g *game) chooseLedges() []Choice {
	const most = 4
	uses := grouping[*gameMap]{} // by selector, the map of each use
	add := func(m *gameMap, test, name string) {
		if ledgeWords.in(name) || strings.Contains(strings.Join(wordsOf(name), ""), "oneway") {
			uses.add(test+name, m)
		}
	}
	for _, m := range g.maps {
		for _, layer := range m.Layers {
			add(m, "layer:", layer.Name)
		}
		for _, t := range m.things {
			add(m, "class:", t.class)
			for _, p := range t.properties {
				switch {
				case listsSides(p.Value):
					add(m, "property:", p.Name+"="+p.Value)
				case p.On() && p.Name != t.class:
					add(m, "property:", p.Name)
				}
			}
		}
	}
	var choices []Choice
	for _, selector := range atMost(most, uses.ranked()) {
		c := Choice{Topic: "Ledges", table: ledgesTable}
		c.say("%s is in %s.", quote(selector), textio.Count(len(slices.Compact(uses[selector])), "map"))
		c.set("cells", selector)
		if direction := directionIn(selector); direction != "" {
			c.set("direction", direction)
		} else {
			c.doubt("Nothing says which way they lead.")
			c.set("direction", "down")
			c.withdraw()
		}
		choices = append(choices, c)
	}
	return choices
}
