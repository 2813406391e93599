package check

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// A Link is a way from one map to another, or to a far place in the same one.
type Link struct {
	From *Map
	To   *Map // nil unless the target is a map that was read
	// Object is the warp. For a seam it has only Cells: the stretch of edge.
	Object level.Marker
	// Target is the name of the map or screen, as it is written.
	Target string
	// Landings holds the cells of To that it leads to, even in a wall or off the map.
	Landings []image.Point
	// Seam reports that the maps touch, and the player walks across.
	Seam  bool
	State LinkState

	problem     string // why it is broken, as in "lands in a wall"
	landingText string // the landing as it is written, for fingerprints
	onlyWarning bool   // games often do this on purpose
	implicit    bool   // the format defines it, so it may not be a warp at all
	noLanding   bool   // nothing in the maps says where in To it lands
	trigger     Trigger
	// positions holds where in To the player can be put.
	positions []image.Point
	// arrival is set if the player keeps their offset within it.
	arrival *level.Marker
	// transfer is set for a link that the format defines by a command.
	transfer *level.Link
}

// A LinkState says whether a link works.
type LinkState int

// The states of a link. Those from LinkMalformed on are broken.
const (
	LinkSound     LinkState = iota
	LinkScreen              // it leads to a screen in the game's code
	LinkUnread              // its map is there, but could not be read
	LinkMalformed           // a field is missing, or makes no sense
	LinkNoMap
	LinkNoPlace
	LinkOffMap
	LinkInWall
)

// Broken reports whether the state is a fault of the link.
func (s LinkState) Broken() bool { return s >= LinkMalformed }

func (l *Link) fail(state LinkState, format string, args ...any) {
	l.State = state
	l.problem = fmt.Sprintf(format, args...)
}

// areas returns boxes of the positions from which the link fires.
func (l *Link) areas() []image.Rectangle {
	switch l.trigger {
	case OnScript:
		return []image.Rectangle{l.From.open.Bounds()}
	case OnBump:
		return l.From.beside(l.Object)
	}
	return []image.Rectangle{l.From.touching(l.Object)}
}

// positionsFrom returns where a player who sets the link off at a position is put.
func (l *Link) positionsFrom(from image.Point) []image.Point {
	if l.arrival == nil {
		return l.positions
	}
	area := l.arrival.Cells
	cell := area.Min.Add(l.From.cellOf(from).Sub(l.Object.Cells.Min))
	cell = image.Pt(max(area.Min.X, min(cell.X, area.Max.X-1)), max(area.Min.Y, min(cell.Y, area.Max.Y-1)))
	if position, ok := l.To.positionOn(level.Marker{Cells: grid.CellRect(cell)}); ok {
		return []image.Point{position}
	}
	return l.positions
}

// addLinks adds the links that start in a map: its warps, the links of its format, and its seams.
func (w *World) addLinks(m *Map) {
	if m.open == nil {
		return
	}
	for _, table := range m.opts.Warps {
		if table.Side != nil {
			w.addSide(m, table)
			continue
		}
		for _, marker := range joinTiles(m.Level.Select(table.Objects...)) {
			w.addWarps(m, table, marker)
		}
	}
	if m.Level.Map != nil {
		w.addFormatLinks(m)
	}
	if !w.opts.NoSeams {
		w.addSeams(m)
	}
}

func (w *World) newLink(from *Map, object level.Marker, trigger Trigger) *Link {
	l := &Link{From: from, Object: object, trigger: cmp.Or(trigger, OnStep)}
	// An exit that is drawn just outside the map is walked into from its edge.
	if l.trigger == OnStep && !object.Cells.Overlaps(from.Level.Walls.Bounds()) {
		l.trigger = OnBump
	}
	w.Links = append(w.Links, l)
	from.links = append(from.links, l)
	return l
}

// joinTiles merges the like tiles that lie side by side in a row, so that a
// painted exit is one warp.
func joinTiles(markers []level.Marker) []level.Marker {
	var joined []level.Marker
	for _, m := range markers {
		if n := len(joined); n > 0 && m.Layer != nil && m.Object == nil {
			last := &joined[n-1]
			isAlike := last.Object == nil && last.Layer == m.Layer && last.Tile == m.Tile
			if isAlike && m.Cells.Min == image.Pt(last.Cells.Max.X, last.Cells.Min.Y) {
				last.Cells = last.Cells.Union(m.Cells)
				continue
			}
		}
		joined = append(joined, m)
	}
	return joined
}

// setTarget gives a link the map of a name, and reports whether it can be landed in.
func (w *World) setTarget(l *Link, name string, target *Map) bool {
	l.Target = name
	switch {
	case target == nil:
		l.fail(LinkNoMap, "leads to the map %q, which does not exist", name)
	case target.open == nil:
		l.State = LinkUnread
	default:
		l.To = target
	}
	return l.To != nil
}

// landOn makes a marker the link's landing, and where is its name in a message.
// If beside is set, a marker in a wall puts the player next to it.
func (l *Link) landOn(marker level.Marker, where string, beside bool) {
	to := l.To
	var positions []image.Point
	if position, ok := to.positionOn(marker); ok {
		positions = append(positions, position)
	} else if beside {
		for _, d := range level.Directions {
			if position, ok := to.positionOn(level.Marker{Cells: marker.Cells.Add(d.Step())}); ok {
				positions = append(positions, position)
			}
		}
	}
	for _, position := range positions {
		l.Landings = append(l.Landings, to.cellOf(position))
	}
	l.positions = append(l.positions, positions...)
	to.landings = append(to.landings, positions...)
	if len(positions) > 0 {
		return
	}
	l.Landings = append(l.Landings, marker.Cells.Min)
	if size := to.Level.Size(); !marker.Cells.Overlaps(to.Level.Walls.Bounds()) {
		l.fail(LinkOffMap, "lands off the map: on %s in %s, which is %dx%d cells", where, to.Name, size.X, size.Y)
	} else {
		l.fail(LinkInWall, "lands %s: on %s in %s", to.describeBlocked(marker.Cells), where, to.Name)
	}
}

func (l *Link) landOnCell(cell image.Point) {
	l.landingText = l.To.cellText(cell)
	l.landOn(level.Marker{Cells: grid.CellRect(cell)}, "cell "+l.landingText, false)
}

// landOnObject lands on the object of To with an ID.
func (l *Link) landOnObject(id string, beside bool) (level.Marker, bool) {
	l.landingText = id
	if l.To.Level.Map != nil {
		for object := range l.To.Level.Map.Objects() {
			if object.ID == id {
				arrival := l.To.Level.Marker(object)
				l.landOn(arrival, l.To.describe("the object at", arrival), beside)
				return arrival, true
			}
		}
	}
	l.fail(LinkNoPlace, "refers to an object that %s does not have: its id is %q", l.To.Name, id)
	return level.Marker{}, false
}
