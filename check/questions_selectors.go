package check

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/level"
)

func (w *World) validateSelectors(levels []*level.Level) error {
	var maps, unwalled []*level.Map
	for _, m := range w.Maps {
		if m.Level.Map == nil {
			continue
		}
		maps = append(maps, m.Level.Map)
		if m.opts.Solid == nil {
			unwalled = append(unwalled, m.Level.Map)
		}
	}
	if len(unwalled) == len(maps) {
		if err := level.CheckSolid(nil, unwalled); err != nil {
			return err
		}
	}
	v := &selectorCheck{levels: levels, maps: maps, patterns: w.patterns, done: map[string]bool{}}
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
		if q := (Question{key, selector.String()}); len(v.maps) == 0 && !q.IsIn(v.levels) {
			v.err = q.NotFound("map", v.levels)
		} else if err := level.CheckSelector(selector, v.maps); len(v.maps) > 0 && err != nil {
			v.err = fmt.Errorf("%s: %w", key, err)
		}
	}
}

func (v *selectorCheck) any(selectors []level.Selector, test func(level.Marker) bool) bool {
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
	if !v.any(selectors, hasField) {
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
		if v.isNew(w.Pattern, w.Text, w.Objects) && !v.any(w.Objects, fits) {
			v.err = fmt.Errorf("[[warps]] pattern: no object that it picks has a field %q that begins like %q", w.Text, w.Pattern)
		}
	case w.X == "" && w.Map == "":
		v.field("[[warps]] place", w.Place, w.Objects)
	case w.X == "" && w.Map != nextMap:
		v.field("[[warps]] map", w.Map, w.Objects)
	}
}
