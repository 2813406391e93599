package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A Question is a name that an option asks about.
type Question struct {
	Option string // "reach", "touch", "gate", "goal" or "start"
	Name   string
}

// Questions returns the names that the options ask about in each map.
func (o Options) Questions() []Question {
	var all []Question
	add := func(option string, names ...string) {
		for _, name := range names {
			all = append(all, Question{option, name})
		}
	}
	add("reach", o.Reach...)
	add("touch", o.Touch...)
	for _, gate := range o.Gates {
		add("gate", gate.Gate)
		add("goal", gate.Goal)
	}
	add("start", o.startNames()...)
	return all
}

// IsIn reports whether any of the levels has something of the name.
func (q Question) IsIn(levels []*level.Level) bool {
	return slices.ContainsFunc(levels, func(lv *level.Level) bool { return lv.Walls != nil && len(findMarkers(lv, q.Name)) > 0 })
}

// NotFound returns the error for a name that some levels lack, with what they
// have. Whole is what they make up, such as "file".
func (q Question) NotFound(whole string, levels []*level.Level) error {
	return fmt.Errorf("%s %q was not found%s", q.Option, q.Name, explainMissing(whole, levels, q.Name))
}

func explainMissing(whole string, levels []*level.Level, name string) string {
	if _, ok := parseCell(name); ok && len(levels) > 0 {
		first := levels[0].Origin
		last := first.Add(levels[0].Size()).Sub(image.Pt(1, 1))
		return fmt.Sprintf(": the map runs from %d,%d to %d,%d", first.X, first.Y, last.X, last.Y)
	}
	var names []string
	for _, lv := range levels {
		for _, m := range lv.Markers {
			names = append(names, m.Name, m.Class)
		}
	}
	return offer(whole, name, names)
}

// offer ends a message about a name that was not found with those that exist.
func offer(whole, wanted string, names []string) string {
	const most = 20
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
	if len(names) == 0 {
		return ": nothing in the " + whole + " has a name"
	}
	text := ": the " + whole + " has "
	if likely := textio.Suggest(wanted, names); likely != "" {
		text = fmt.Sprintf(": did you mean %q? The %s has ", likely, whole)
	}
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%q", name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("%d more", len(names)-most))
	}
	return text + textio.List(quoted, "and")
}

// validate refuses a name, selector or field that matches nothing in the world,
// so that a misspelling never passes for a sound game.
func (w *World) validate() error {
	var levels []*level.Level
	for _, m := range w.Maps {
		if m.open != nil {
			levels = append(levels, m.Level)
		}
	}
	if len(levels) == 0 {
		return nil
	}
	if err := w.validateSelectors(levels); err != nil {
		return err
	}
	if err := w.validateQuestions(levels); err != nil {
		return err
	}
	return w.validateStart()
}

// whole is the word for all of a world's maps.
func (w *World) whole() string {
	if len(w.files) == 1 {
		return "file"
	}
	return "project"
}

func (w *World) validateQuestions(levels []*level.Level) error {
	found := map[Question]bool{}
	needsStart := false
	for _, file := range w.files {
		for _, q := range file.Options.Questions() {
			if found[q] || slices.Contains(file.Options.Optional, q.Name) {
				continue
			}
			if !q.IsIn(levels) {
				return q.NotFound(w.whole(), levels)
			}
			found[q] = true
			needsStart = true
		}
	}
	if goal := (Question{"goal", w.opts.Goal}); goal.Name != "" {
		if !goal.IsIn(levels) {
			return goal.NotFound(w.whole(), levels)
		}
		needsStart = true
	}
	// A text format that lacks its start has a finding that says so.
	hasStart := func(m *Map) bool { return len(m.starts)+len(m.landings) > 0 || lacksSpawn(m.Level) }
	if needsStart && w.opts.Start == "" && !slices.ContainsFunc(w.Maps, hasStart) {
		return help.Errorf("there is no start to walk from: call one spawn, start or player, or name it with %v", help.Option("start"))
	}
	return nil
}

func lacksSpawn(lv *level.Level) bool {
	return slices.ContainsFunc(lv.Faults, func(f level.Fault) bool { return f.Rule == "spawn-count" })
}

func (w *World) validateStart() error {
	switch {
	case w.opts.Start == "":
		return nil
	case w.first == nil:
		return fmt.Errorf("[world] start %q is no map%s", w.opts.Start, offer(w.whole(), stemOf(w.opts.Start), w.mapNames()))
	case len(w.first.starts) > 0:
		return nil
	case w.opts.At != "":
		return Question{"[world] at", w.opts.At}.NotFound("map", []*level.Level{w.first.Level})
	}
	return fmt.Errorf("[world] start %q has no start of its own: call an object there spawn, or name one or a cell with at", w.opts.Start)
}

// didYouMean ends a message with the likeliest of some names, if there is one.
func didYouMean(wanted string, names []string) string {
	if likely := textio.Suggest(wanted, names); likely != "" {
		return fmt.Sprintf(" (did you mean %q?)", likely)
	}
	return ""
}
