package infer

import (
	"slices"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// sideWarps returns a table for each property of maps that names the map beyond
// a side, as in north = "field". In a game with other warps, it is only a label
// if they lead there too, or if some such property names no map.
func (g *game) sideWarps(linked set[[2]*gameMap]) []Choice {
	naming, having := tally[string]{}, tally[string]{}
	all, named, labels := 0, 0, 0
	for _, m := range g.maps {
		for _, p := range m.Properties {
			if p.Value == "" || directionIn(p.Name) == "" {
				continue
			}
			having[p.Name]++
			all++
			target := g.find(p.Value, m)
			if target == nil {
				continue
			}
			naming[p.Name]++
			named++
			if linked[[2]*gameMap{m, target}] {
				labels++
			}
		}
	}
	if len(linked) > 0 && (named < all || 3*labels > named) {
		return nil
	}
	var choices []Choice
	for _, name := range naming.ranked() {
		if 4*naming[name] < 3*having[name] {
			continue
		}
		c := Choice{Topic: "Warps", table: warpsTable}
		c.say("In %s, the property %s names another map.", textio.Count(naming[name], "map"), quote(name))
		c.set("side", directionIn(name))
		c.set("map", name)
		choices = append(choices, c)
	}
	return choices
}

// referenceWarps finds the property in which warps point at their arrivals.
func (g *game) referenceWarps(found group) (Choice, bool) {
	fields := tallyProperties(found.members, func(p level.Property) bool {
		// A door also refers to its key or its button.
		return p.Type == level.ReferenceProperty && len(p.Refs) == 1 && !needWords.in(p.Name) && !buttonWords.in(p.Name)
	})
	if len(fields) == 0 {
		return Choice{}, false
	}
	field := fields.ranked()[0]
	c := Choice{Topic: "Warps", table: warpsTable}
	c.say("The property %s of %s refers to another object.", quote(field), found.describe(fields[field]))
	if fields[field] < len(found.members) {
		c.set("objects", found.selectors("property:" + field)[0])
	} else {
		c.set("objects", found.selectors()[0])
	}
	c.set("place", field)
	warps := lists.Filter(found.members, kind{field: field}.has)
	warpIDs := tallyOf(warps, func(t *thing) string { return t.object.ID })
	doorToDoor := fraction(warps, func(t *thing) bool {
		p, _ := t.properties.Get(field)
		return len(p.Refs) > 0 && warpIDs[p.Refs[0].Object] > 0
	}) > 0.5
	chooseBump(&c, warps, doorToDoor)
	return c, true
}

// localWarps finds the warps that give a position in their own map.
func localWarps(found group) (Choice, bool) {
	mentions := lists.Map(found.members, func(t *thing) mention { return mention{thing: t, target: t.home, pattern: wholeValue} })
	l, isFound := findPosition(mentions)
	namesMap := func(t *thing) bool {
		return slices.ContainsFunc(t.properties, func(p level.Property) bool { return mapWords.in(p.Name) })
	}
	if !isFound || fraction(l.spots, spot.onMap) < 0.9 || slices.ContainsFunc(found.members, namesMap) {
		return Choice{}, false
	}
	l.orient(mentions)
	c := Choice{Topic: "Warps", table: warpsTable}
	c.say("A position and no map is given by %v.", found)
	if len(l.spots) < len(found.members) {
		c.set("objects", found.selectors("property:" + l.fields[0] + "=*")[0])
	} else {
		c.set("objects", found.selectors()[0])
	}
	l.explain(&c, len(mentions))
	return c, true
}

func unexplainedWarps(found group) Choice {
	fields := tallyProperties(found.members, func(level.Property) bool { return true })
	c := Choice{Topic: "Warps"}
	c.doubt("No field names a map on %v. If they are warps, add a [[warps]] table.", found)
	if len(fields) > 0 {
		c.say("They have the properties %s.", listSome(fields.ranked()))
	}
	return c
}
