package check

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/level"
)

// ErrNotFound is wrapped by the error for a start, target, gate or goal that no
// level of the file has.
var ErrNotFound = errors.New("was not found")

// usualStarts are the names of the start, where options give none.
var usualStarts = []string{"spawn", "start", "player"}

// findMarkers returns what a name in the options stands for in a level.
func findMarkers(lv *level.Level, name string) []level.Marker {
	var found []level.Marker
	for _, m := range lv.Markers {
		// In a text map, d and D are different things.
		if lv.Glyph != nil && len(name) == 1 && m.Name != name {
			continue
		}
		if m.Is(name) {
			found = append(found, m)
		}
	}
	if cell, ok := parseCell(name); ok && len(found) == 0 {
		if cell = cell.Sub(lv.Origin); cell.In(image.Rectangle{Max: lv.Size()}) {
			return []level.Marker{{Cells: cellBox(cell)}}
		}
	}
	return found
}

func findStarts(lv *level.Level, opts Options) []level.Marker {
	if opts.Start != "" {
		return findMarkers(lv, opts.Start)
	}
	return slices.DeleteFunc(slices.Clone(lv.Markers), func(m level.Marker) bool {
		return !slices.ContainsFunc(usualStarts, m.Is)
	})
}

func parseCell(text string) (image.Point, bool) {
	left, right, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(left), 10, 32)
	y, errY := strconv.ParseInt(strings.TrimSpace(right), 10, 32)
	return image.Pt(int(x), int(y)), errX == nil && errY == nil
}

func cellBox(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
}

// validateNames refuses a question that no level of the file can answer, so
// that a misspelt name never passes for a sound level.
func validateNames(levels []*level.Level, opts Options) error {
	levels = slices.DeleteFunc(slices.Clone(levels), func(lv *level.Level) bool { return lv.Walls == nil })
	if len(levels) == 0 {
		return nil
	}
	type question struct{ option, name string }
	var questions []question
	for _, name := range opts.Reach {
		questions = append(questions, question{"reach", name})
	}
	for _, gate := range opts.Gates {
		questions = append(questions, question{"gate", gate.Gate}, question{"goal", gate.Goal})
	}
	if opts.Start != "" {
		questions = append(questions, question{"start", opts.Start})
	}
	for _, q := range questions {
		if !slices.ContainsFunc(levels, func(lv *level.Level) bool { return len(findMarkers(lv, q.name)) > 0 }) {
			return fmt.Errorf("%s %q %w%s", q.option, q.name, ErrNotFound, explainMissing(levels, q.name))
		}
	}
	// A text format that lacks its start has a finding that says so.
	hasStart := func(lv *level.Level) bool { return len(findStarts(lv, opts)) > 0 || lacksSpawn(lv) }
	if len(questions) > 0 && !slices.ContainsFunc(levels, hasStart) {
		return errors.New("there is no start to walk from: call one spawn, start or player, or name it with --start")
	}
	return nil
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
