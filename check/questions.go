package check

import (
	"fmt"
	"image"
	"slices"
	"strconv"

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
	return listNames(whole, name, names)
}

// listNames ends a message about a name that was not found with those that exist.
func listNames(whole, wanted string, names []string) string {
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
	return text + textio.List(textio.Some(names, most, strconv.Quote), "and")
}

// didYouMean ends a message with the likeliest of some names, if there is one.
func didYouMean(wanted string, names []string) string {
	if likely := textio.Suggest(wanted, names); likely != "" {
		return fmt.Sprintf(" (did you mean %q?)", likely)
	}
	return ""
}
