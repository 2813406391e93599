package check

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/level"
)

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

// findAll returns each marker that has any of the names, once.
func (j *judge) findAll(names []string) []level.Marker {
	var found []level.Marker
	seen := map[image.Rectangle]bool{}
	for _, name := range names {
		for _, m := range findMarkers(j.level, name) {
			if !seen[m.Cells] {
				seen[m.Cells], found = true, append(found, m)
			}
		}
	}
	return found
}
