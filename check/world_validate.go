package check

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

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
		return fmt.Errorf("[world] start %q is no map%s", w.opts.Start, listNames(w.whole(), stemOf(w.opts.Start), w.mapNames()))
	case len(w.first.starts) > 0:
		return nil
	case w.opts.At != "":
		return Question{"[world] at", w.opts.At}.NotFound("map", []*level.Level{w.first.Level})
	}
	return fmt.Errorf("[world] start %q has no start of its own: call an object there spawn, or name one or a cell with at", w.opts.Start)
}

func (w *World) validateSelectors(levels []*level.Level) error {
	drawn := lists.Filter(w.Maps, func(m *Map) bool { return m.Level.Map != nil })
	maps := lists.Map(drawn, func(m *Map) *level.Map { return m.Level.Map })
	v := &selectorCheck{levels: levels, maps: maps, patterns: w.patterns, done: map[string]bool{}}
	if !slices.ContainsFunc(drawn, func(m *Map) bool { return m.opts.Solid != nil }) {
		v.err = level.CheckSolid(nil, maps)
	}
	for _, file := range w.files {
		v.options(&file.Options)
	}
	return v.err
}

// A selectorCheck keeps the first selector or field that matches nothing.
type selectorCheck struct {
	levels   []*level.Level
	maps     []*level.Map
	patterns patterns
	done     map[string]bool // files mostly share their options
	err      error
}

// isNew reports whether a check is still to be made, and marks it as made.
func (v *selectorCheck) isNew(parts ...any) bool {
	text := fmt.Sprint(parts...)
	isNew := v.err == nil && !v.done[text]
	v.done[text] = true
	return isNew
}

func (v *selectorCheck) options(o *Options) {
	if len(o.Solid) > 0 && v.isNew("solid", o.Solid) {
		v.err = level.CheckSolid(o.Solid, v.maps)
	}
	if len(v.maps) > 0 {
		v.selectors("ground", o.Ground)
		v.selectors("passable", o.Passable)
		v.selectors("ignore", o.Ignore)
	}
	v.selectors("slide", o.Slide)
	for _, w := range o.Warps {
		v.selectors("[[warps]] objects", w.Objects)
		v.selectors("[[warps]] arrivals", w.Arrivals)
		v.warps(w)
	}
	for _, l := range o.Locks {
		v.selectors("[[locks]] doors", l.Doors)
		v.selectors("[[locks]] keys", l.Keys)
		v.field("[[locks]] match", l.Match, l.Doors)
		v.field("[[locks]] needs", l.Needs, l.Doors)
		v.field("[[locks]] opens", l.Opens, l.Keys)
	}
	for _, l := range o.Ledges {
		v.selectors("[[ledges]] cells", l.Cells)
	}
}

func (v *selectorCheck) selectors(key string, selectors []level.Selector) {
	for _, selector := range selectors {
		if !v.isNew(selector) {
			continue
		}
		if len(v.maps) > 0 {
			if err := level.CheckSelector(selector, v.maps); err != nil {
				v.err = fmt.Errorf("%s: %w", key, err)
			}
		} else if q := (Question{key, selector.String()}); !q.IsIn(v.levels) {
			v.err = q.NotFound("map", v.levels)
		}
	}
}

func (v *selectorCheck) anyMarker(selectors []level.Selector, test func(level.Marker) bool) bool {
	return slices.ContainsFunc(v.levels, func(lv *level.Level) bool { return slices.ContainsFunc(lv.Select(selectors...), test) })
}

func (v *selectorCheck) field(key, field string, selectors []level.Selector) {
	if field == "" || !v.isNew(field, selectors) {
		return
	}
	var names []string
	hasField := func(m level.Marker) bool {
		for _, p := range m.Properties() {
			names = append(names, p.Name)
		}
		return fieldOf(m, field).Name != ""
	}
	if !v.anyMarker(selectors, hasField) {
		v.err = fmt.Errorf("%s: no object that it picks has the property %q%s", key, field, didYouMean(field, names))
	}
}

// warps checks the fields without which an object is taken for no warp at all.
func (v *selectorCheck) warps(w Warps) {
	switch {
	case w.Side != nil:
		hasNeighbor := func(m *level.Map) bool { return m.Properties.Text(w.Map) != "" }
		if v.isNew("side", w.Map) && !slices.ContainsFunc(v.maps, hasNeighbor) {
			v.err = fmt.Errorf("[[warps]] map: no map has the property %q", w.Map)
		}
	case w.Pattern != "":
		p := v.patterns.get(w.Pattern)
		fits := func(m level.Marker) bool { return slices.ContainsFunc(textsOf(m, w.Text), p.isMeantFor) }
		if v.isNew(w.Pattern, w.Text, w.Objects) && !v.anyMarker(w.Objects, fits) {
			v.err = fmt.Errorf("[[warps]] pattern: no object that it picks has a field %q that begins like %q", w.Text, w.Pattern)
		}
	case w.X == "" && w.Map == "":
		v.field("[[warps]] place", w.Place, w.Objects)
	case w.X == "" && w.Map != nextMap:
		v.field("[[warps]] map", w.Map, w.Objects)
	}
}
