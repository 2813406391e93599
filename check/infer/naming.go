package infer

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/lists"
)

// A naming is a way to refer to a map other than by its name: by what follows a
// prefix, as 3 for level3, or by a property of the map's own. The zero value
// stands for the name itself.
type naming struct {
	prefix, property string
}

// namings returns the properties that tell the maps apart, and the prefixes that
// several of their names have.
func (g *game) namings() []naming {
	const most = 4               // of each sort
	values := grouping[string]{} // by property
	for _, m := range g.maps {
		for _, p := range m.Properties {
			if p.Value != "" && identityWords.allOf(p.Name, mapWords) {
				values.add(p.Name, p.Value)
			}
		}
	}
	var namings []naming
	for _, name := range values.ranked() {
		having := len(values[name])
		distinct := len(slices.Compact(slices.Sorted(slices.Values(values[name]))))
		if len(namings) < most && distinct == having && 2*having > len(g.maps) {
			namings = append(namings, naming{property: name})
		}
	}
	prefixes := tallyOf(g.maps, func(m *gameMap) string { return leadingWord().FindString(m.shortName()) })
	shared := lists.Filter(prefixes.ranked(), func(prefix string) bool { return prefix != "" && prefixes[prefix] > 1 })
	for _, prefix := range atMost(most, shared) {
		namings = append(namings, naming{prefix: prefix})
	}
	return namings
}

// readByNaming tries a value under each naming. Any small number fits one, so
// the field and its thing must both sound like a warp's.
func (g *game) readByNaming(m *mention, value string, namings []naming) bool {
	isCalledWarp := warpWords.in(m.from, m.class, m.name, m.layer)
	isCalledMap, isCalledTarget := mapWords.in(m.from), destinationWords.allOf(m.from, nil)
	isLikely := isCalledWarp && (isCalledMap || isCalledTarget) || isCalledMap && destinationWords.in(m.from)
	if !isLikely {
		return false
	}
	for _, n := range namings {
		table := check.Warps{Prefix: n.prefix, MapID: n.property}
		m.target = g.mapOf[g.world.FindTarget(table, value, m.home.inWorld)]
		if m.target != nil {
			m.naming = n
			return true
		}
	}
	return false
}

// namingOf returns the naming that most of the mentions need.
func namingOf(mentions []mention) naming {
	var best naming
	uses := map[naming]int{}
	for _, m := range mentions {
		uses[m.naming]++
		if uses[m.naming] > uses[best] {
			best = m.naming
		}
	}
	return best
}

func (n naming) explain(c *Choice) {
	if n.prefix != "" {
		c.say("The maps' own names have %s before that.", quote(n.prefix))
		c.set("prefix", strings.ToLower(n.prefix))
	}
	if n.property != "" {
		c.say("It is what each map has in its property %s.", quote(n.property))
		c.set("map-id", n.property)
	}
}
