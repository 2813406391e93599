package check

import (
	"fmt"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// maxCompared bounds the maps among which a misspelt name is looked for.
const maxCompared = 1000

func findBadTargets(p *pass) error {
	if p.missingFirstMap != nil {
		p.report(Finding{
			Message: fmt.Sprintf("the game begins in the map %q, which does not exist", p.missingFirstMap.Map),
			Help:    help.Textf("set the player's starting position again"), Place: p.missingFirstMap.Place, subject: "opening " + p.missingFirstMap.Map,
		})
	}
	return p.reportBroken(map[LinkState]help.Message{
		LinkMalformed: help.Textf("fill it in as the game's other warps are"),
		LinkNoMap:     help.Textf("mend the name, remove the warp, or list the name under screens if the game's code handles it"),
		LinkNoPlace:   help.Textf("add that place to the map, or name one that is there"),
	})
}

func findBadLandings(p *pass) error {
	advice := help.Textf("move the landing onto the floor, or name the map that was meant")
	return p.reportBroken(map[LinkState]help.Message{LinkOffMap: advice, LinkInWall: advice})
}

// reportBroken reports the map's links that are in one of some states.
func (p *pass) reportBroken(advice map[LinkState]help.Message) error {
	for _, l := range p.links {
		if advice[l.State].IsZero() {
			continue
		}
		f := p.findingAt(l.Object, l.Target, l.landingText)
		f.Message = p.nameWarp(l.Object) + " " + l.problem
		f.Help = advice[l.State]
		f.Link = l
		if w := p.found.World; l.State == LinkNoMap && l.transfer == nil && len(w.Maps) <= maxCompared {
			f.Message += didYouMeanMap(l.Target, w.mapNames())
		}
		isOutOfReach, err := p.isOutOfReach(l)
		if err != nil {
			return err
		}
		if isOutOfReach {
			f.Message += "; the player cannot get to this warp"
		}
		f.onlyWarning = l.onlyWarning || isOutOfReach
		p.report(f)
	}
	return nil
}

// didYouMeanMap suggests a map only if it is the one near miss. Maps are often
// numbered, and then every missing one is like many.
func didYouMeanMap(target string, names []string) string {
	near := lists.Filter(names, func(name string) bool { return textio.Suggest(stemOf(target), []string{name}) != "" })
	if len(near) != 1 {
		return ""
	}
	return didYouMean(stemOf(target), near)
}

// isOutOfReach reports whether the player cannot get to a warp, nor next to it. In
// a map that nothing leads into, that is known only if the game's start is.
func (p *pass) isOutOfReach(l *Link) (bool, error) {
	if p.whyUnjudged() != "" || l.trigger == OnScript && p.game.first == nil || len(p.found.World.unread) > 0 {
		return false, nil
	}
	w, err := p.game.walk(p.ctx, roaming)
	if err != nil {
		return false, err
	}
	if !w.enters(p.Map) {
		return p.game.first != nil, nil
	}
	return !w.reachesAny(p.Map, append(l.areas(), p.beside(l.Object)...)), nil
}

// findUnusedWarps finds the sound warps that cannot be set off, in maps that the player does get into.
func findUnusedWarps(p *pass) error {
	if len(p.links) == 0 || p.whyUnjudged() != "" || len(p.found.World.unread) > 0 {
		return nil
	}
	w, err := p.game.walk(p.ctx, roaming)
	if err != nil || !w.enters(p.Map) {
		return err
	}
	for _, l := range p.links {
		if l.Seam || l.implicit || l.State.Broken() || w.reachesAny(p.Map, l.areas()) {
			continue
		}
		f := p.findingAt(l.Object, l.Target)
		f.Message = fmt.Sprintf("the player cannot get to %s, which leads to %s", p.nameWarp(l.Object), l.Target)
		f.Help = help.Textf("open a way to it, or remove it")
		if !p.canStandOn(l.Object) && w.reachesAny(p.Map, p.beside(l.Object)) {
			f.Help = help.Textf(`it is in a wall: if it fires when the player bumps into it, add trigger = "bump" to its [[warps]] table`)
		}
		p.report(f)
	}
	return nil
}

// nameWarp names a warp, as in `the warp "east" at 3,1`.
func (m *Map) nameWarp(warp level.Marker) string {
	if warp.Name == "" {
		return "the warp at " + m.cellText(warp.Cells.Min)
	}
	return "the warp " + m.describe("", warp)
}
