package play

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// A Route is a way from a start, cell by cell.
type Route struct {
	Legs   []Leg
	Events []Event
}

// A Leg is a part of a route in one map. A warp or another map begins a new one.
type Leg struct {
	Map   int
	Cells []image.Point
}

// An Event is something that happens on a route, at the cell Legs[Leg].Cells[Index].
type Event struct {
	Kind       EventKind
	Thing      int // an index into the game's keys, doors or warps
	Leg, Index int
}

// An EventKind says what happens.
type EventKind int

// The kinds of event.
const (
	TakesKey EventKind = iota
	OpensDoor
	TakesWarp
)

// End returns where a route ends.
func (r Route) End() Spot {
	leg := r.Legs[len(r.Legs)-1]
	return Spot{leg.Map, leg.Cells[len(leg.Cells)-1]}
}

// extended returns a copy of the route that goes on along cells. Their first takes
// the place of its last, if it has one.
func (r Route) extended(cells []image.Point) Route {
	r.Legs = slices.Clone(r.Legs)
	last := &r.Legs[len(r.Legs)-1]
	last.Cells = slices.Concat(last.Cells[:max(0, len(last.Cells)-1)], cells)
	return r
}

// A tracer builds a route, cell by cell, as it follows a plan through the graph.
type tracer struct {
	Route
	*rangeFinder
	node     int
	happened map[Event]bool // keys and doors, without their places
}

// traceFromRoom begins a route at the first start in a room.
func (r *rangeFinder) traceFromRoom(room int) *tracer {
	i := slices.IndexFunc(r.game.Starts, func(s Spot) bool { return r.roomOf[r.landingAt(s)] == room })
	return r.traceFrom(r.game.Starts[i])
}

func (r *rangeFinder) traceFrom(start Spot) *tracer {
	t := &tracer{rangeFinder: r, happened: map[Event]bool{}}
	t.Legs = []Leg{{start.Map, []image.Point{start.Cell}}}
	t.enter(r.landingAt(start))
	return t
}

// trace follows a plan, and stops on the first cell of its last room.
func (r *rangeFinder) trace(rooms []int) (*tracer, error) {
	t := r.traceFromRoom(rooms[0])
	for _, room := range rooms[1:] {
		if err := t.goTo(func(node int) bool { return r.roomOf[node] == room }); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// goTo extends the route through its room to the nearest node that is wanted.
func (t *tracer) goTo(wanted func(node int) bool) error {
	room := t.roomOf[t.node]
	way := shortestWay(t.node, wanted, func(from int, next []int) []int {
		for _, e := range t.nodes[from].edges {
			if t.roomOf[e.to] == room || wanted(e.to) {
				next = append(next, e.to)
			}
		}
		return next
	})
	for i, to := range way[1:] {
		isNext := func(node int) bool { return node == to }
		if i == len(way)-2 {
			isNext = wanted
		}
		if err := t.cross(isNext); err != nil {
			return err
		}
	}
	return nil
}

// cross walks to the nearest edge that leads to a wanted node, and takes it.
func (t *tracer) cross(wanted func(node int) bool) error {
	here := t.nodes[t.node]
	exits := map[image.Point]edge{}
	for _, e := range slices.Backward(here.edges) {
		if wanted(e.to) {
			exits[e.exit] = e
		}
	}
	if here.isRegion {
		mg := &t.maps[here.Map]
		var exit image.Point
		routes, err := grid.Search(t.work.ctx, mg.plain, []image.Point{t.End().Cell}, grid.SearchOptions{
			Neighbors: mg.Neighbors,
			Until: func(cell image.Point) bool {
				exit = cell
				_, found := exits[cell]
				return found
			},
		})
		if err != nil {
			return err
		}
		t.walk(routes.To(exit)[1:]...)
	}

	e := exits[t.End().Cell]
	if e.warp != noWarp {
		t.note(Event{Kind: TakesWarp, Thing: e.warp})
	}
	switch to := (Spot{t.nodes[e.to].Map, e.entry}); {
	case e.warp != noWarp || to.Map != here.Map:
		t.Legs = append(t.Legs, Leg{to.Map, []image.Point{to.Cell}})
	case to != t.End():
		t.walk(to.Cell)
	}
	t.enter(e.to)
	return nil
}

func (t *tracer) walk(cells ...image.Point) {
	leg := &t.Legs[len(t.Legs)-1]
	leg.Cells = append(leg.Cells, cells...)
}

// enter notes the doors and keys of a node that are met for the first time.
func (t *tracer) enter(node int) {
	t.node = node
	once := func(kind EventKind, things []int) {
		for _, thing := range things {
			if event := (Event{Kind: kind, Thing: thing}); !t.happened[event] {
				t.happened[event] = true
				t.note(event)
			}
		}
	}
	e := t.effects[t.nodes[node].effect]
	once(OpensDoor, e.doors)
	once(TakesKey, e.keys)
}

func (t *tracer) note(event Event) {
	event.Leg = len(t.Legs) - 1
	event.Index = len(t.Legs[event.Leg].Cells) - 1
	t.Events = append(t.Events, event)
}
