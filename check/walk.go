package check

import (
	"context"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A variant is a way to play a game. The zero value follows all its rules.
type variant struct {
	gate        string // the name of cells that are blocked
	anyStart    bool   // begin at every start and landing
	unlocked    bool   // every door is open, and the goal does not end the game
	twoWay      bool   // ledges and closed sides are no obstacle
	leakOutward bool   // step to whichever cells touch when looking for leaks
}

var (
	playing = variant{}
	// roaming covers all the ground that the player may ever stand on, since
	// scripts open doors and move the player in ways that no map shows.
	roaming = variant{anyStart: true, unlocked: true}
	// leaking is roaming, with the steps by which leaks are judged.
	leaking = variant{anyStart: true, unlocked: true, leakOutward: true}
	// unhindered finds what stands in the way of playing.
	unhindered = variant{unlocked: true, twoWay: true}
)

// A walk is the outcome of playing a game in one way.
type walk struct {
	*play.Outcome
	game    *game
	warps   []*Link // by their index in the search
	hasGate bool    // its variant's gate is in some map
}

// walk plays a game, or returns the walk that it already has.
func (g *game) walk(ctx context.Context, v variant) (*walk, error) {
	// Variants that make no difference in this game share one walk.
	v.anyStart = v.anyStart && g.first != nil
	v.unlocked = v.unlocked && len(g.doors)+len(g.goals) > 0
	v.leakOutward = v.leakOutward && g.leaksWider

	g.mu.Lock()
	defer g.mu.Unlock()
	if known := g.walks[v]; known != nil {
		return known, nil
	}
	w := &walk{game: g}
	var err error
	w.Outcome, err = play.Explore(ctx, w.setUp(v))
	if err != nil {
		return nil, err
	}
	// Only a search of keys and doors may be left unfinished. Any other stops because
	// the maps themselves are too much for the budget.
	if w.Stopped && (g != g.world.game || v.anyStart || v.unlocked || len(g.doors) == 0) {
		return nil, help.Errorf("too many cells have warps, keys or one-way steps: raise %v to allow more", help.Option("budget"))
	}
	if g.walks == nil {
		g.walks = map[variant]*walk{}
	}
	g.walks[v] = w
	return w, nil
}

func leaksPastItsSteps(m *Map) bool { return m.leakNeighbors().Len() > m.steps().Len() }

// setUp states the game for the search.
func (w *walk) setUp(v variant) *play.Game {
	g := w.game
	movement := &stepper{maps: g.maps, twoWay: v.twoWay}
	setup := &play.Game{Maps: len(g.maps), Movement: movement, Budget: g.world.opts.Budget}
	if v.unlocked || len(g.doors) == 0 {
		setup.Budget = max(setup.Budget, play.DefaultBudget) // such a search is never long
	}
	for _, m := range g.maps {
		terrain := play.Terrain{Open: m.open, Neighbors: m.steps(), Irregular: m.irregular(v.twoWay), HasBody: m.body != nil}
		if v.leakOutward && leaksPastItsSteps(m) {
			terrain.Neighbors = m.leakNeighbors()
		}
		starts := g.startsIn(m, v)
		if v.gate != "" {
			gates := findAll(m.Level, v.gate)
			w.hasGate = w.hasGate || len(gates) > 0
			terrain.Open = m.openWithout(gates, starts)
		}
		if g.first == nil || v.anyStart {
			starts = append(starts, lists.Filter(m.landings, terrain.Open.At)...)
		}
		movement.terrains = append(movement.terrains, terrain)
		setup.Starts = append(setup.Starts, spotsIn(m, starts)...)
	}
	if !v.unlocked {
		w.addLocks(setup)
	}
	for _, l := range g.warps {
		w.addWarp(setup, l)
	}
	return setup
}

// startsIn returns the positions of a map's own starts, if they count.
func (g *game) startsIn(m *Map, v variant) []image.Point {
	if g.first != nil && g.first != m && !v.anyStart {
		return nil
	}
	var positions []image.Point
	for _, start := range m.starts {
		if position, ok := m.positionOn(start); ok {
			positions = append(positions, position)
		}
	}
	return positions
}

// openWithout returns the open positions less those on some markers. The player is
// never blocked by the position that they start in.
func (m *Map) openWithout(markers []level.Marker, starts []image.Point) *grid.Bits {
	open := m.open.Clone()
	for _, marker := range markers {
		open.Fill(m.touching(marker), false)
	}
	for _, start := range starts {
		open.Set(start, true)
	}
	return open
}

func spotsIn(m *Map, positions []image.Point) []play.Spot {
	return lists.Map(positions, func(position image.Point) play.Spot { return play.Spot{Map: m.index, Cell: position} })
}

func (t mapMarker) area() play.Area {
	return play.Area{Map: t.in.index, Cells: t.in.touching(t.Marker)}
}

func (w *walk) addLocks(setup *play.Game) {
	for _, d := range w.game.doors {
		setup.Doors = append(setup.Doors, play.Door{Area: d.area(), Item: d.item, Count: d.count, Spent: d.spent})
	}
	for _, k := range w.game.keys {
		areas := []image.Rectangle{k.area().Cells}
		if k.button {
			areas = k.in.beside(k.Marker)
		}
		setup.Keys = append(setup.Keys, play.Key{Map: k.in.index, Areas: areas, Items: k.items, Optional: k.button})
	}
	for _, goal := range w.game.goals {
		setup.Goals = append(setup.Goals, goal.area())
	}
}

func (w *walk) addWarp(setup *play.Game, l *Link) {
	warp := play.Warp{Optional: l.trigger != OnStep}
	warp.Landings = func(from image.Point) []play.Spot {
		if len(l.positions) == 0 {
			return nil
		}
		return spotsIn(l.To, lists.Filter(l.positionsFrom(from), setup.Movement.Terrain(l.To.index).Open.At))
	}
	if warp.Optional && len(setup.Doors) > 0 { // an object that is also a door is a locked warp
		if i := slices.IndexFunc(w.game.doors, func(d door) bool { return d.mapMarker == mapMarker{l.From, l.Object} }); i >= 0 {
			warp.Doors = []int{i}
		}
	}
	for _, area := range l.areas() {
		warp.Area = play.Area{Map: l.From.index, Cells: area}
		w.warps = append(w.warps, l)
		setup.Warps = append(setup.Warps, warp)
	}
}

// reached returns the positions of a map that the player gets to. It must not be changed.
func (w *walk) reached(m *Map) *grid.Bits { return w.Reached(m.index) }

func (w *walk) reaches(t mapMarker) bool { return boxes.Any(w.reached(t.in), t.area().Cells) }

func (w *walk) reachesAny(m *Map, areas []image.Rectangle) bool {
	return slices.ContainsFunc(areas, func(area image.Rectangle) bool { return boxes.Any(w.reached(m), area) })
}

func (w *walk) enters(m *Map) bool { return boxes.Any(w.reached(m), m.open.Bounds()) }
