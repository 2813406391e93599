package check

import (
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// findMarkers returns what a name in the options stands for in a level.
func findMarkers(lv *level.Level, name string) []level.Marker {
	isGlyph := lv.Glyph != nil && len(name) == 1 // in a text map, d and D are different things
	found := lists.Filter(lv.Markers, func(m level.Marker) bool { return m.Is(name) && (!isGlyph || m.Name == name) })
	if len(found) > 0 {
		return found
	}
	if selector, ok := asSelector(name); ok {
		return lv.Select(selector)
	}
	cell, isCell := parseCell(name)
	cell = cell.Sub(lv.Origin)
	if isCell && cell.In(image.Rectangle{Max: lv.Size()}) {
		return []level.Marker{{Cells: grid.CellRect(cell)}}
	}
	return nil
}

// findAll returns each marker that has any of the names. Of those that cover the
// same cells, it keeps the first.
func findAll(lv *level.Level, names ...string) []level.Marker {
	var found []level.Marker
	seen := map[image.Rectangle]bool{}
	for _, name := range names {
		for _, m := range findMarkers(lv, name) {
			if !seen[m.Cells] {
				seen[m.Cells] = true
				found = append(found, m)
			}
		}
	}
	return found
}

func asSelector(name string) (level.Selector, bool) {
	if !strings.Contains(name, ":") {
		return level.Selector{}, false
	}
	selector, err := level.ParseSelector(name)
	return selector, err == nil
}

// maxCoordinate is past any map, and small enough that arithmetic on it cannot overflow.
const maxCoordinate = 1 << 30

// parseCell parses "X,Y".
func parseCell(text string) (image.Point, bool) {
	cell, ok := textio.ParsePair(text, ",")
	return cell, ok && cell.In(image.Rectangle{}.Inset(-maxCoordinate))
}

// findStarts returns where the options say that the player starts, or else
// whatever has a usual name for that.
func findStarts(lv *level.Level, opts *Options) []level.Marker {
	if names := opts.startNames(); len(names) > 0 {
		return findAll(lv, names...)
	}
	return UsualStarts(lv)
}

// startWords are the longer names of a start, without blanks and dashes.
var startWords = []string{
	"spawnpoint", "startpoint", "startposition", "playerstart", "playerspawn", "playerspawnpoint", "playerspawnlocation", "hero",
}

// UsualStarts returns where the player starts in a level if no option says so:
// on the objects called spawn, start or player; or else on those with a name such
// as "Spawn Point" or "Hero"; or else on the tiles and nameless objects of a layer
// with such a name.
func UsualStarts(lv *level.Level) []level.Marker {
	isUsual := func(m level.Marker) bool {
		// In an editor, an object of the class spawn with a name of its own is a monster.
		isMonster := lv.Glyph == nil && m.Name != "" && strings.EqualFold(m.Class, "spawn")
		return m.Is("spawn") && !isMonster || strings.EqualFold(m.Name, "spawn") || m.Is("start") || m.Is("player")
	}
	if starts := lists.Filter(lv.Markers, isUsual); len(starts) > 0 || lv.Map == nil {
		return starts
	}
	hasStartWord := func(m level.Marker) bool { return isStartWord(m.Name) || m.Name == "" && isStartWord(m.Class) }
	if starts := lists.Filter(lv.Markers, hasStartWord); len(starts) > 0 {
		return starts
	}
	for _, layer := range lv.Map.Layers {
		if isStartWord(layer.Name) || strings.EqualFold(layer.Name, "start") {
			isNameless := func(m level.Marker) bool { return m.Object == nil || m.Name+m.Class == "" }
			return lists.Filter(lv.Select(level.Selector{Layer: layer.Name}), isNameless)
		}
	}
	return nil
}

var dropBlanksAndDashes = strings.NewReplacer(" ", "", "_", "", "-", "")

func isStartWord(name string) bool {
	letters := dropBlanksAndDashes.Replace(name)
	return slices.ContainsFunc(startWords, func(word string) bool { return strings.EqualFold(word, letters) })
}
