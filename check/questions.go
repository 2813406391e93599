package check

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A question is a name that an option asks about.
type question struct{ option, name string }

func (o Options) questions() (all []question) {
	for _, name := range o.Reach {
		all = append(all, question{"reach", name})
	}
	for _, gate := range o.Gates {
		all = append(all, question{"gate", gate.Gate}, question{"goal", gate.Goal})
	}
	if o.Start != "" {
		all = append(all, question{"start", o.Start})
	}
	return all
}

// validateQuestions refuses a question that no level of the file can answer, so
// that a misspelt name never passes for a sound level. For the optional names
// that are missing, it returns the messages.
func validateQuestions(levels []*level.Level, opts Options) (missing []string, err error) {
	levels = slices.DeleteFunc(slices.Clone(levels), func(lv *level.Level) bool { return lv.Walls == nil })
	if len(levels) == 0 {
		return nil, nil
	}
	needsStart := false
	for _, q := range opts.questions() {
		optional := slices.Contains(opts.Optional, q.name)
		needsStart = needsStart || !optional
		if slices.ContainsFunc(levels, func(lv *level.Level) bool { return len(findMarkers(lv, q.name)) > 0 }) {
			continue
		}
		message := fmt.Sprintf("%s %q was not found%s", q.option, q.name, explainMissing(levels, q.name))
		if !optional {
			return nil, errors.New(message)
		}
		// A missing gate is a bypass if its goal is there, and harmless if not.
		if q.option != "gate" {
			missing = append(missing, message)
		}
	}
	// A text format that lacks its start has a finding that says so.
	hasStart := func(lv *level.Level) bool { return len(findStarts(lv, opts)) > 0 || lacksSpawn(lv) }
	if needsStart && !slices.ContainsFunc(levels, hasStart) {
		return nil, errors.New("there is no start to walk from: call one spawn, start or player, or name it with --start")
	}
	return missing, nil
}

func lacksSpawn(lv *level.Level) bool {
	return slices.ContainsFunc(lv.Faults, func(f level.Fault) bool { return f.Rule == "spawn-count" })
}

func explainMissing(levels []*level.Level, name string) string {
	if _, ok := parseCell(name); ok {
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
	return offer(name, names)
}

// offer ends a message about a name that was not found with those that exist.
func offer(wanted string, names []string) string {
	const most = 20
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
	if len(names) == 0 {
		return ": nothing in the file has a name"
	}
	text := ": "
	if likely := textio.Suggest(wanted, names); likely != "" {
		text += fmt.Sprintf("did you mean %q? The file has ", likely)
	} else {
		text += "the file has "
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
