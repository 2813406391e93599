package infer

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
)

// chooseWarps returns a table for each encoding that is believed, for the warps
// that name no map, and, if there is none at all, what might be one. It adds the
// warps that it finds to isWarp.
func (g *game) chooseWarps(believed, doubted []*encoding, isWarp set[*thing]) []Choice {
	var unexplained []Choice
	choices := append(lists.Map(believed, g.warpChoice), g.sideWarps(linkedBy(believed))...)
	for _, found := range g.kindsCalled(func(name string) bool { return warpWords.in(name) }) {
		if slices.ContainsFunc(found.members, isWarp.has) {
			continue
		}
		c, isFound := g.referenceWarps(found)
		if !isFound {
			c, isFound = localWarps(found)
		}
		if !isFound {
			unexplained = append(unexplained, unexplainedWarps(found))
			continue
		}
		choices = append(choices, c)
		isWarp.add(found.members...)
	}
	if len(choices) > 0 {
		return choices
	}
	for _, e := range atMost(2, doubted) {
		c := g.warpChoice(e)
		c.doubt("The table is off, since little else says that they are warps.")
		c.withdraw()
		choices = append(choices, c)
	}
	switch {
	case len(choices) > 0:
		return choices
	case len(g.world.Links) > 0:
		return []Choice{{Topic: "Warps", Reason: "The maps touch or refer to each other, which needs no setting."}}
	case len(unexplained) > 0 && len(g.maps) > 1:
		return unexplained[:1]
	}
	return []Choice{{Topic: "Warps", Reason: "No object names another map."}}
}

// warpChoice writes an encoding as a [[warps]] table.
func (g *game) warpChoice(e *encoding) Choice {
	c := Choice{Topic: "Warps", table: warpsTable}
	where := "their property " + quote(e.from)
	if isBuiltIn(e.from) {
		where = "their " + e.from[1:]
	}
	c.say("The target map of %s is in %s.", e.describe(len(e.mentions)), where)
	c.set("objects", oneOrAll(e.selectors(g.narrowing(e)...)))
	if pattern := e.pattern(); pattern == wholeValue {
		c.set("map", e.from)
	} else {
		c.set("text", e.from)
		c.set("pattern", pattern)
	}
	namingOf(e.mentions).explain(&c)
	e.landing.explain(&c, len(e.mentions))
	e.chooseFallback(&c)
	e.chooseTrigger(&c)
	e.chooseScreens(&c)
	return c
}

// narrowing returns a test that leaves out the things of the kind that have no
// part of a warp at all, such as a door that is only an arrival. Without such
// things it returns none, so that a warp that loses its target is reported.
func (g *game) narrowing(e *encoding) []string {
	if e.lead != "" || e.values == nil || isBuiltIn(e.from) {
		return nil
	}
	isNoWarp := func(t *thing) bool {
		return e.has(t) && e.valueIn(t) == "" && !slices.ContainsFunc(e.landing.fields, func(f string) bool {
			return !isBuiltIn(f) && t.field(f) != ""
		})
	}
	if slices.ContainsFunc(g.things, isNoWarp) {
		return []string{"property:" + e.from}
	}
	return nil
}

// chooseFallback deals with the warps whose target has no arrival for their map.
// Engines often use the target's start then. One such warp is more likely a slip.
func (e *encoding) chooseFallback(c *Choice) {
	if e.landing.matches == nil || e.landing.fields != nil || len(e.landing.lost) == 0 {
		return
	}
	names := tally[string]{}
	for _, m := range e.landing.lost {
		if starts := lists.Filter(m.target.things, isStart); len(starts) > 0 {
			names[starts[0].name]++
		}
	}
	for name, n := range names {
		if name == "" || n < len(e.landing.lost) {
			continue
		}
		c.doubt("The others may land on %s.", quote(name))
		if n > 1 {
			c.set("fallback", name)
		} else {
			c.offer("fallback", name)
		}
	}
}

func (e *encoding) chooseTrigger(c *Choice) {
	if !chooseBump(c, thingsIn(e.mentions), e.landing.atWarps) && strings.Contains(e.from, "*") {
		c.say("They are commands of a script, so the player may walk past them.")
		c.set("trigger", "action")
	}
}

// chooseBump reports whether the warps are doors in walls, and says so if they
// are. Where doors lead to doors, two are enough, or each would be a false error.
func chooseBump(c *Choice, warps []*thing, doorToDoor bool) bool {
	inWalls := count(warps, (*thing).isBuried)
	switch {
	case 3*inWalls >= 2*len(warps), inWalls >= 5 && 3*inWalls > len(warps):
		c.say("%d of them lie on walls, so they fire from the next cell.", inWalls)
	case doorToDoor && inWalls > 1:
		c.doubt("%d of them lie on walls. If the player cannot use such a door from the next cell, delete trigger.", inWalls)
	default:
		return false
	}
	c.set("trigger", "bump")
	return true
}

// chooseScreens sorts the targets that are no maps. To call one a screen hides a
// missing map for good, so that takes a screen's name and no landing.
func (e *encoding) chooseScreens(c *Choice) {
	if e.landing.position != nil || strings.Contains(e.pattern(), "{place}") {
		return
	}
	screens, others := tally[string]{}, tally[string]{}
	for _, t := range e.strays {
		name := e.valueIn(t)
		hasPlace := slices.ContainsFunc(e.landing.fields, func(f string) bool { return f != e.from && t.field(f) != "" })
		if screenWords.in(name) && !hasPlace {
			screens[name]++
		} else {
			others[name]++
		}
	}
	if len(screens) > 0 {
		c.say("By their names, %s are screens in code.", listSome(screens.ranked()))
		c.set("screens", screens.ranked())
	}
	if len(others) > 0 {
		c.doubt("There is no map for %s: list under screens what the game's code provides.", listSome(others.ranked()))
	}
	if len(others) > 0 && len(screens) == 0 {
		c.offer("screens", others.ranked())
	}
}
