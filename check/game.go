package check

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A game is maps that are searched together. The rules share its searches.
type game struct {
	world *World
	maps  []*Map
	first *Map // the map in which it begins, or nil if it begins at every start and landing
	warps []*Link
	doors []door
	keys  []key
	goals []mapMarker

	// unknown says why what the player can reach is not known, or is empty.
	unknown   string
	softlocks []Finding
	// routed holds the maps whose findings get routes even if the game is large.
	routed map[*Map]bool
	// leaksWider reports that leaks are looked for in more directions than the player steps.
	leaksWider bool

	mu    sync.Mutex
	walks map[variant]*walk
}

func newGame(w *World, maps []*Map) *game {
	g := &game{world: w, maps: maps, leaksWider: slices.ContainsFunc(maps, leaksPastItsSteps)}
	for i, m := range maps {
		m.game = g
		m.index = i
		m.entered = len(m.landings) > 0 || slices.ContainsFunc(m.starts, m.canStandOn)
	}
	return g
}

// connect gathers the start, doors, keys, warps and goals of the game's maps. It
// cuts the warps and seams that lead to maps outside the game.
func (g *game) connect() {
	w := g.world
	if w.first != nil && w.first.game == g {
		g.first = w.first
	}
	g.doors, g.keys = findLocks(g.maps)
	for _, m := range g.maps {
		maps.DeleteFunc(m.seams, func(_ edgeStep, s seam) bool { return s.to.game != g })
		for _, l := range m.links {
			if l.To != nil && l.To.game != g {
				l.positions = nil
				l.arrival = nil
			}
			if !l.Seam {
				g.warps = append(g.warps, l)
			}
		}
		if w.opts.Goal != "" {
			for _, goal := range findAll(m.Level, w.opts.Goal) {
				g.goals = append(g.goals, mapMarker{m, goal})
			}
		}
	}
	queue := lists.Filter(g.maps, func(m *Map) bool { return m.entered })
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range queue[0].seams {
			if !s.to.entered {
				s.to.entered = true
				queue = append(queue, s.to)
			}
		}
	}
}

// isPlayed reports whether the player has a start from which to look for a way into a map.
func (g *game) isPlayed(m *Map) bool {
	if g.first != nil {
		return slices.ContainsFunc(g.first.starts, g.first.canStandOn)
	}
	return m.entered
}

func (g *game) hasStart() bool { return slices.ContainsFunc(g.maps, g.isPlayed) }

// search answers the questions that need the whole game, and may run out of budget.
func (g *game) search(ctx context.Context) error {
	for _, m := range g.maps {
		if why := m.whyUnjudged(); why != "" && (g.first != nil || len(g.goals) > 0) {
			g.unknown = why
			return nil
		}
	}
	if g.world.opts.Start != "" && g.first == nil {
		g.unknown = "the map in which the game begins could not be read"
		return nil
	}
	g.routed = map[*Map]bool{}
	if err := g.searchRoundGates(ctx); err != nil {
		return err
	}
	if err := g.searchForCollectibles(ctx); err != nil {
		return err
	}
	targets := slices.Clone(g.goals)
	for _, m := range g.maps {
		for _, target := range findAll(m.Level, slices.Concat(m.opts.Reach, m.opts.Touch)...) {
			targets = append(targets, mapMarker{m, target})
		}
	}
	if len(targets) == 0 {
		return nil
	}
	w, err := g.walk(ctx, playing)
	if err != nil {
		return err
	}
	if w.Stopped {
		g.noteWhatWasReached(w, targets)
		return nil
	}
	for _, target := range targets {
		if !w.reaches(target) {
			g.allowRoutes(target.in)
		}
	}
	g.findUnreadMap(w)
	return g.findSoftlocks(w)
}

// searchRoundGates walks the game with each gate blocked in turn.
func (g *game) searchRoundGates(ctx context.Context) error {
	stopped := map[string]bool{}
	for _, m := range g.maps {
		for _, gate := range m.opts.Gates {
			goals := findAll(m.Level, gate.Goal)
			if len(goals) == 0 {
				continue
			}
			round, err := g.walk(ctx, variant{gate: gate.Gate})
			if err != nil {
				return err
			}
			if slices.ContainsFunc(goals, func(goal level.Marker) bool { return round.reaches(mapMarker{m, goal}) }) {
				g.allowRoutes(m)
			} else if round.Stopped && !stopped[gate.Gate] {
				stopped[gate.Gate] = true
				g.stop("there may be a way round %q that was not found", gate.Gate)
			}
		}
	}
	return nil
}

// searchForCollectibles makes the walks that the rules unreachable and behind-exit
// need for collectibles, so that it is known in time if one is stopped.
func (g *game) searchForCollectibles(ctx context.Context) error {
	if !slices.ContainsFunc(g.maps, func(m *Map) bool { return m.Level.Collectibles != nil }) {
		return nil
	}
	for _, v := range []variant{playing, {gate: exitName}} {
		w, err := g.walk(ctx, v)
		if err != nil {
			return err
		}
		if w.Stopped {
			g.stop("it is not known whether every collectible can be reached before the exit")
			break
		}
	}
	return nil
}

// A route may cross every map, so routes to faults in all N maps would cost N × N.
// maxRouteMaps bounds that product, by giving routes to fewer maps.
const maxRouteMaps = 20_000

func (g *game) allowRoutes(m *Map) {
	if len(g.routed)*len(g.maps) < maxRouteMaps {
		g.routed[m] = true
	}
}

// hasRoutes reports whether a map's findings get routes that may start far away.
func (g *game) hasRoutes(m *Map) bool { return g.routed[m] || len(g.maps)*len(g.maps) <= maxRouteMaps }

// stop records that a question stays open for lack of budget.
func (g *game) stop(format string, args ...any) {
	g.world.Stopped = true
	g.world.Notes = append(g.world.Notes, help.Textf("the search ran out of budget: %v; raise %v to let it go on",
		help.Textf(format, args...), help.Option("budget")))
}

// noteWhatWasReached says what a stopped walk has proved, unless that is everything.
func (g *game) noteWhatWasReached(w *walk, targets []mapMarker) {
	reached := len(lists.Filter(targets, w.reaches))
	switch {
	case slices.ContainsFunc(g.goals, w.reaches) && reached == len(targets):
		g.stop(notKnownIfLosable, g.world.opts.Goal)
	case reached < len(targets):
		g.stop("%d of %s can be reached, but nothing is known of the rest or of softlocks", reached, textio.Count(len(targets), "target"))
	}
}

const notKnownIfLosable = "%q can be reached, but it is not known whether the game can be lost on the way"

// findUnreadMap notices if the player can leave for a map that could not be read,
// from where they might get anywhere.
func (g *game) findUnreadMap(w *walk) {
	for _, l := range g.warps {
		if l.State == LinkUnread && w.reachesAny(l.From, l.areas()) {
			g.unknown = "a warp leads to " + l.Target + ", which could not be read"
			return
		}
	}
}

func (g *game) findSoftlocks(w *walk) error {
	isWanted := func(m *Map) bool { return !m.opts.Allows(softlockRule) }
	if len(g.goals) == 0 || g.unknown != "" || !slices.ContainsFunc(g.maps, isWanted) {
		return nil
	}
	routes, err := w.Softlocks()
	if errors.Is(err, play.ErrBudget) {
		g.stop(notKnownIfLosable, g.world.opts.Goal)
		return nil
	}
	for _, route := range routes {
		g.softlocks = append(g.softlocks, w.explainLoss(route))
	}
	return err
}
