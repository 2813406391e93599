package play

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
)

// An Outcome is what the player of a game can do. Apart from Softlocks, its
// methods may be called from several goroutines at once.
type Outcome struct {
	// Stopped reports that the budget ran out. The player can then get to the cells
	// of Reached, and perhaps to more.
	Stopped bool

	game    *Game
	reached []*grid.Bits // by map
	// flood stands for reached in a game of one map where nothing happens. A caller
	// may want only routes, so it waits until it is needed.
	flood func() *grid.Bits

	// The rest is nil if a flood was enough, or if not even the graph fitted the budget.
	all        *search
	firstState []*state       // by room: the first that reaches it, or nil
	startsIn   map[int][]Spot // by room
	planning   sync.Mutex     // guards the scratch space of all
}

// Explore searches a game. Its only error is that of the context.
func Explore(ctx context.Context, game *Game) (*Outcome, error) {
	o := &Outcome{game: game}
	if isFloodEnough(game) {
		o.flood = sync.OnceValue(func() *grid.Bits { return flood(game.Movement.Terrain(0), cellsOf(game.Starts)) })
		return o, nil
	}
	err := o.search(&meter{ctx: ctx, left: cmp.Or(game.Budget, DefaultBudget)})
	o.Stopped = errors.Is(err, ErrBudget)
	if err != nil && !o.Stopped {
		return nil, err
	}
	o.paint()
	return o, nil
}

func isFloodEnough(game *Game) bool {
	things := len(game.Warps) + len(game.Doors) + len(game.Goals)
	return game.Maps == 1 && things == 0 && game.Movement.Terrain(0).Irregular == nil
}

func cellsOf(spots []Spot) []image.Point {
	return lists.Map(spots, func(spot Spot) image.Point { return spot.Cell })
}

func flood(t Terrain, from []image.Point) *grid.Bits {
	if len(from) == 1 {
		return grid.Flood(t.Open, from[0], t.Neighbors)
	}
	seeds := t.Open.Blank()
	for _, cell := range from {
		seeds.Set(cell, true)
	}
	return grid.FloodFrom(t.Open, seeds, t.Neighbors)
}

func (o *Outcome) search(work *meter) error {
	// The graph has a budget of its own, so that a small one limits only the states.
	g, err := newGraph(o.game, &meter{ctx: work.ctx, left: max(work.left, DefaultBudget)})
	if err != nil {
		return err
	}
	l := newRoomGraph(g)
	o.startsIn = map[int][]Spot{}
	for _, start := range o.game.Starts {
		room := l.roomOf[l.landingAt(start)]
		o.startsIn[room] = append(o.startsIn[room], start)
	}
	o.firstState = make([]*state, len(l.rooms))
	o.all = newRangeFinder(l, work).newSearch(l.emptySet())
	o.all.onRange = func(s *state, room int) { o.firstState[room] = cmp.Or(o.firstState[room], s) }
	err = o.all.explore()
	o.all.onRange = nil
	return err
}

func (o *Outcome) isReached(node int) bool { return o.firstState[o.all.roomOf[node]] != nil }

// paint turns the rooms that were reached back into cells.
func (o *Outcome) paint() {
	for m := range o.game.Maps {
		if o.all == nil {
			o.reached = append(o.reached, o.game.Movement.Terrain(m).Open.Blank())
			continue
		}
		mg := &o.all.maps[m]
		seeds := mg.Open.Blank()
		for node := mg.first; node < mg.end; node++ {
			if o.isReached(node) {
				seeds.Set(o.all.nodes[node].Cell, true)
			}
		}
		reached := grid.FloodFrom(mg.plain, seeds, mg.Neighbors)
		reached.Add(seeds)
		o.reached = append(o.reached, reached)
	}
}

// Reached returns the cells of a map that the player can get to. It must not be changed.
func (o *Outcome) Reached(m int) *grid.Bits {
	if o.flood != nil {
		return o.flood()
	}
	return o.reached[m]
}

// An Approach is a cell that the player can get to. Route works out how.
type Approach struct {
	Cell  image.Point
	Route func() (Route, error)
}

// Approach calls pick for each cell of goals that is reached in map m, until pick is
// done, and returns those that it picked. Within a region, the nearest come first.
func (o *Outcome) Approach(ctx context.Context, m int, goals *grid.Bits, pick func(image.Point) (picked, done bool)) ([]Approach, error) {
	a := &picker{ctx: ctx, goals: goals, pick: pick}
	if o.all == nil {
		if o.Stopped {
			return nil, nil
		}
		terrain := o.game.Movement.Terrain(m)
		err := a.search(terrain.Open, terrain.Neighbors, cellsOf(o.game.Starts), Route{Legs: []Leg{{Map: m}}})
		return a.found, err
	}
	mg := &o.all.maps[m]
	searched := map[int]bool{}
	for cell := range goals.Intersect(o.reached[m]).All() {
		if a.done {
			break
		}
		node := o.all.nodeAt(Spot{m, cell})
		if !o.isReached(node) {
			node = o.all.landingAt(Spot{m, cell})
		}
		switch {
		case searched[node]:
		case o.all.nodes[node].isRegion:
			searched[node] = true
			if err := o.approachRegion(a, mg, node); err != nil {
				return nil, err
			}
		case a.offer(cell):
			a.found = append(a.found, Approach{cell, func() (Route, error) { return o.routeTo(node) }})
		}
	}
	return a.found, nil
}

// approachRegion searches a region from its starts, or else from where a route enters it.
func (o *Outcome) approachRegion(a *picker, mg *mapGraph, node int) error {
	m := o.all.nodes[node].Map
	starts := slices.DeleteFunc(slices.Clone(o.startsIn[o.all.roomOf[node]]), func(start Spot) bool {
		return start.Map != m || o.all.landingAt(start) != node
	})
	if len(starts) > 0 {
		return a.search(mg.plain, mg.Neighbors, cellsOf(starts), Route{Legs: []Leg{{Map: m}}})
	}
	entry, err := o.routeTo(node)
	if err != nil {
		return err
	}
	return a.search(mg.plain, mg.Neighbors, []image.Point{entry.End().Cell}, entry)
}

// routeTo returns a route to the first cell that it meets of a node that is reached.
func (o *Outcome) routeTo(node int) (Route, error) {
	o.planning.Lock()
	defer o.planning.Unlock()
	room := o.all.roomOf[node]
	rooms := o.all.plan(o.firstState[room], []int{room}, nil)
	t, err := o.all.trace(rooms)
	if err != nil {
		return Route{}, err
	}
	if len(rooms) == 1 {
		// Any start in the room will do, and one in the node's own map is nearer.
		inMap := func(start Spot) bool { return start.Map == o.all.nodes[node].Map }
		if i := slices.IndexFunc(o.startsIn[room], inMap); i >= 0 {
			t = o.all.traceFrom(o.startsIn[room][i])
		}
	}
	err = t.goTo(func(other int) bool { return other == node })
	return t.Route, err
}

// A picker gathers the cells that a caller of Approach picks.
type picker struct {
	ctx   context.Context
	goals *grid.Bits
	pick  func(image.Point) (picked, done bool)
	done  bool
	found []Approach
}

func (a *picker) offer(cell image.Point) (picked bool) {
	picked, a.done = a.pick(cell)
	return picked
}

// search offers the goals that open cells lead to from some others. Their routes
// continue lead, which ends at the one cell of from, or has no cells.
func (a *picker) search(open *grid.Bits, moves grid.Neighborhood, from []image.Point, lead Route) error {
	var picked []image.Point
	routes, err := grid.Search(a.ctx, open, from, grid.SearchOptions{
		Neighbors: moves,
		Until: func(cell image.Point) bool {
			if a.goals.At(cell) && a.offer(cell) {
				picked = append(picked, cell)
			}
			return a.done
		},
	})
	for _, cell := range picked {
		a.found = append(a.found, Approach{cell, func() (Route, error) { return lead.extended(routes.To(cell)), nil }})
	}
	return err
}
