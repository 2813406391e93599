package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// findMissingNames reports, at a file's first level, the names that the whole
// file lacks. The maps of a game share their things, so there it does so only if
// the options ask for the rule.
func findMissingNames(p *pass) error {
	_, isAskedFor := p.opts.Severities[p.rule]
	if len(p.found.Levels) > 0 || p.game == p.found.World.game && !isAskedFor {
		return nil
	}
	levels := lists.Filter(p.file.Levels, func(lv *level.Level) bool { return lv.Walls != nil })
	for _, q := range p.opts.Questions() {
		// A missing gate is a bypass if its goal is there, and harmless if not.
		// One start of several is enough.
		if len(levels) == 0 || q.Option == "gate" || q.IsIn(levels) || q.Option == "start" && len(p.starts) > 0 {
			continue
		}
		p.report(Finding{
			Message: q.NotFound("file", levels).Error(), Place: p.Level.Place, subject: q.Option + " " + q.Name,
			Help: help.Textf("add it, ask for it in fewer files, or allow missing-name if not every map has one"),
		})
	}
	return nil
}

// findUnjudged names the questions that go unanswered because the maps do not
// show where the player can go.
func findUnjudged(p *pass) error {
	why := p.whyUnknown()
	if why == "" {
		return nil
	}
	for _, target := range p.allTargets() {
		f := p.findingAt(target)
		f.Message = fmt.Sprintf("the way to %s is not judged: %s", p.nameMarker(target), why)
		p.report(f)
	}
	return nil
}

// whyUnknown says why the way to the map's targets cannot be judged, or returns "".
func (m *Map) whyUnknown() string { return cmp.Or(m.whyUnjudged(), m.game.unknown) }

// isJudged reports whether the way to the map's targets can be judged.
func (m *Map) isJudged() bool { return m.whyUnknown() == "" && m.game.isPlayed(m) }

// allTargets returns whatever the options ask the way to.
func (m *Map) allTargets() []level.Marker {
	names := slices.Concat(m.opts.Reach, m.opts.Touch)
	for _, gate := range m.opts.Gates {
		names = append(names, gate.Goal)
	}
	if len(m.game.goals) > 0 {
		names = append(names, m.game.world.opts.Goal)
	}
	return findAll(m.Level, names...)
}
