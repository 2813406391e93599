package check

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A warpText is what one warp says, under the names map, x, y and place.
type warpText struct {
	table    Warps
	marker   level.Marker
	captured map[string]string // from the table's pattern
}

// field returns one of those values. Its Name is empty if the table does not ask for it.
func (t warpText) field(name string) level.Property {
	value, isCaptured := t.captured[name]
	if isCaptured && value == "" && name == "x" {
		return level.Property{} // the pattern lets the position be left out
	}
	if isCaptured {
		return level.Property{Name: "{" + name + "}", Value: value}
	}
	field := map[string]string{"map": t.table.Map, "x": t.table.X, "y": t.table.Y, "place": t.table.Place}[name]
	p := fieldOf(t.marker, field)
	p.Name = field
	return p
}

// addWarps adds the links of one object. A script may hold several, or none.
func (w *World) addWarps(m *Map, table Warps, marker level.Marker) {
	p := w.patterns.get(table.Pattern)
	if p == nil {
		if text := (warpText{table: table, marker: marker}); !text.isOnlyArrival() {
			w.follow(w.newLink(m, marker, table.Trigger), text)
		}
		return
	}
	scripts := lists.Filter(textsOf(marker, table.Text), p.isMeantFor)
	if len(scripts) == 0 && fieldOf(marker, table.Map).Value != "" {
		// It names a map in a field of its own, so it is a warp, though with no landing.
		w.follow(w.newLink(m, marker, table.Trigger), warpText{table: table, marker: marker})
	}
	for _, script := range scripts {
		l := w.newLink(m, marker, table.Trigger)
		if captured := p.read(script); captured != nil {
			w.follow(l, warpText{table, marker, captured})
		} else {
			l.landingText = script
			l.fail(LinkMalformed, "says %q, which does not fit the pattern %q", script, table.Pattern)
		}
	}
}

// isOnlyArrival reports a door that leads nowhere, in a game whose doors lead to each other.
func (t warpText) isOnlyArrival() bool {
	if t.table.X != "" || t.table.Map == nextMap || t.table.Map+t.table.Place == "" {
		return false
	}
	place := t.field("place")
	return t.field("map").Value == "" && place.Value == "" && len(place.Refs) == 0
}

// asksForArrival reports whether a warp with no position says anything of its landing.
func (t warpText) asksForArrival() bool {
	return t.field("place").Value+t.table.Place+t.table.Fallback != "" || len(t.table.Match)+len(t.table.Arrivals) > 0
}

// follow finds where a warp leads.
func (w *World) follow(l *Link, text warpText) {
	if !w.findWarpTarget(l, text) {
		return
	}
	place := text.field("place")
	cell, placeIsCell := parseCell(place.Value)
	switch {
	case text.field("x").Name != "":
		l.landOnNumbers(text)
	case len(place.Refs) > 0:
		arrival, found := l.landOnObject(place.Refs[0].Object, l.trigger == OnBump)
		if found && text.table.KeepOffset {
			l.arrival = &arrival
		}
	case placeIsCell:
		l.landOnCell(cell.Sub(l.To.Level.Origin))
	case len(l.To.starts) == 0 && !text.asksForArrival() && w.opts.Start+w.opts.Goal == "":
		// Only the game's code knows. That is no fault, unless a proof depends on it.
		l.noLanding = true
	default:
		l.landOnArrival(text)
	}
}

// findWarpTarget finds a warp's map, and reports whether it can be landed in.
func (w *World) findWarpTarget(l *Link, text warpText) bool {
	name, refs := text.field("map"), text.field("place").Refs
	switch {
	case name.Name == nextMap && l.From.next == nil:
		l.State = LinkScreen
		l.Target = "the end"
		return false
	case name.Name == nextMap:
		return w.setTarget(l, l.From.next.Name, l.From.next)
	case name.Value != "":
		return w.setMapOrScreen(l, text.table, name.Value)
	case len(refs) > 0 && refs[0].Map != "":
		return w.setTarget(l, refs[0].Map, w.find(refs[0].Map, l.From))
	case name.Name == "" || text.captured != nil && text.field("place").Value != "":
		return w.setTarget(l, l.From.Name, l.From)
	}
	l.fail(LinkMalformed, "names no map: %s", describeLack(name))
	return false
}

func (w *World) setMapOrScreen(l *Link, table Warps, name string) bool {
	if slices.ContainsFunc(table.Screens, func(screen string) bool { return level.Fits(screen, name) }) {
		l.State = LinkScreen
		l.Target = name
		return false
	}
	return w.setTarget(l, name, w.findTarget(table, name, l.From))
}

// describeLack says that a warp has no value for a field.
func describeLack(field level.Property) string {
	if strings.HasPrefix(field.Name, "@") || strings.HasPrefix(field.Name, "{") {
		return fmt.Sprintf("its %s is empty", strings.Trim(field.Name, "@{}"))
	}
	return fmt.Sprintf("its property %q is missing or empty", field.Name)
}

// landOnNumbers lands on the cell that a warp's x and y give.
func (l *Link) landOnNumbers(text warpText) {
	var numbers [2]float64
	for i, field := range []level.Property{text.field("x"), text.field("y")} {
		number, ok := field.Number()
		switch {
		case field.Value == "":
			l.fail(LinkMalformed, "names no landing: %s", describeLack(field))
			return
		case !ok:
			l.fail(LinkMalformed, "has %q for %s, which is not a number", field.Value, field.Name)
			return
		}
		numbers[i] = max(-maxCoordinate, min(number, maxCoordinate))
	}
	written := image.Pt(int(math.Floor(numbers[0])), int(math.Floor(numbers[1])))
	anywhere, hasAnywhere := parseCell(text.table.Anywhere)
	if hasAnywhere && written == anywhere {
		return
	}
	lv := l.To.Level
	cell := written.Sub(lv.Origin)
	if text.table.OneBased {
		cell = cell.Sub(image.Pt(1, 1))
	}
	if text.table.Pixels && lv.Map != nil {
		cell = lv.CellAt(level.Vector{X: numbers[0], Y: numbers[1]})
	}
	if text.table.YUp {
		cell.Y = lv.Size().Y - 1 - cell.Y
	}
	l.landOnCell(cell)
}

// landOnArrival lands on the object that a warp names or matches. If it asks for
// none, any arrival will do, or else any of the map's starts.
func (l *Link) landOnArrival(text warpText) {
	table, to := text.table, l.To
	place := text.field("place").Value
	match := l.wantedFields(text)
	l.landingText = fmt.Sprint(place, match)
	arrivals := findArrivals(to.Level, table.Arrivals, place, match)
	asksForOne := place != "" || len(match) > 0
	if table.Fallback != "" && (len(arrivals) == 0 || !asksForOne) {
		arrivals = findArrivals(to.Level, nil, table.Fallback, nil)
		asksForOne = true
		place = cmp.Or(place, table.Fallback)
	}
	switch {
	case asksForOne:
		arrivals = arrivals[max(0, len(arrivals)-1):]
	case len(table.Arrivals) == 0 || table.Place != "":
		arrivals = to.starts
	}
	if len(arrivals) == 0 {
		l.fail(LinkNoPlace, "leads to %s, which has no %s", to.Name, describeWanted(to, place, match))
		return
	}
	// One arrival in the open is enough, where the game chooses among several.
	if open := lists.Filter(arrivals, to.canStandOn); len(open) > 0 {
		arrivals = open
	}
	for _, arrival := range arrivals {
		l.landOn(arrival, to.describe("the object at", arrival), l.trigger == OnBump)
	}
	if table.KeepOffset && len(arrivals) == 1 {
		l.arrival = &arrivals[0]
	}
}

// wantedFields returns what the fields of a warp's arrival must hold.
func (l *Link) wantedFields(text warpText) map[string]string {
	wanted := map[string]string{}
	for field, template := range text.table.Match {
		wanted[field] = expand(template, func(name string) string {
			if name == "here" {
				return l.From.Name
			}
			return cmp.Or(text.field(name).Value, fieldOf(text.marker, name).Value)
		})
	}
	return wanted
}

// findArrivals returns the objects whose fields hold the wanted values. If none are
// wanted, it returns those with the name, or else the tiles of a layer with the name.
func findArrivals(lv *level.Level, selectors []level.Selector, name string, wanted map[string]string) []level.Marker {
	candidates := lv.Markers
	if len(selectors) > 0 {
		candidates = lv.Select(selectors...)
	} else if len(wanted) > 0 {
		candidates = lv.Select(level.Selector{Is: "object"})
	}
	if len(wanted) > 0 || name == "" {
		return lists.Filter(candidates, func(m level.Marker) bool {
			for field, value := range wanted {
				if has := fieldOf(m, field).Value; !strings.EqualFold(has, value) && keyOf(has) != keyOf(value) {
					return false
				}
			}
			return true
		})
	}
	for _, isCalled := range []func(level.Marker) bool{
		func(m level.Marker) bool { return m.Name == name },
		func(m level.Marker) bool { return strings.EqualFold(m.Name, name) },
		func(m level.Marker) bool { return m.Is(name) },
	} {
		if found := lists.Filter(candidates, isCalled); len(found) > 0 {
			return found
		}
	}
	if len(selectors) > 0 {
		return nil
	}
	return lists.Filter(lv.Select(level.Selector{Layer: name}), func(m level.Marker) bool { return m.Object == nil })
}

func describeWanted(to *Map, place string, wanted map[string]string) string {
	var parts []string
	for _, field := range slices.Sorted(maps.Keys(wanted)) {
		parts = append(parts, fmt.Sprintf("whose %s is %q", strings.TrimPrefix(field, "@"), wanted[field]))
	}
	switch {
	case len(parts) > 0:
		return "object " + textio.List(parts, "and")
	case place == "":
		return "start or arrival to land on"
	}
	names := lists.Map(to.Level.Markers, func(m level.Marker) string { return m.Name })
	return fmt.Sprintf("place %q%s", place, didYouMean(place, names))
}
