package check

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/help"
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
	softlocks []softlock
	// routed holds the maps whose targets get routes across a large game.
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

// joinUp gives the game what ties its maps together.
func (g *game) joinUp() {
	w := g.world
	if w.first != nil && w.first.game == g {
		g.first = w.first
	}
	g.doors, g.keys = findLocks(g.maps)
	for _, m := range g.maps {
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
	queue := filter(g.maps, func(m *Map) bool { return m.entered })
	for ; len(queue) > 0; queue = queue[1:] {
		for step, s := range queue[0].seams {
			if s.to.game != g {
				delete(queue[0].seams, step)
			} else if !s.to.entered {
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
	if i := slices.IndexFunc(g.maps, func(m *Map) bool { return m.whyUnjudged() != "" }); i >= 0 && (g.first != nil || len(g.goals) > 0) {
		g.unknown = g.maps[i].whyUnjudged()
		return nil
	}
	if g.world.opts.Start != "" && g.first == nil {
		g.unknown = "the map in which the game begins could not be read"
		return nil
	}
	g.routed = map[*Map]bool{}
	if err := g.searchRoundGates(ctx); err != nil {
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
	playing, err := g.walk(ctx, playing)
	if err != nil {
		return err
	}
	if playing.Stopped {
		g.noteWhatWasReached(playing, targets)
		return nil
	}
	for _, target := range targets {
		if !playing.reaches(target) {
			g.allowRoutes(target.in)
		}
	}
	g.findUnreadMap(playing)
	return g.findSoftlocks(playing)
}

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

// maxRouteMaps bounds the maps that get routes, times the maps that each route
// may cross. Without it, a fault in every map would cost the square of their number.
const maxRouteMaps = 20_000

func (g *game) allowRoutes(m *Map) {
	if len(g.routed)*len(g.maps) < maxRouteMaps {
		g.routed[m] = true
	}
}

// hasRoutes reports whether a map's findings get routes that may start far away.
func (g *game) hasRoutes(m *Map) bool { return g.routed[m] || len(g.maps)*len(g.maps) <= maxRouteMaps }

func (g *game) stop(format string, args ...any) {
	g.world.Stopped = true
	g.world.Notes = append(g.world.Notes, help.Textf("the search ran out of budget: %v; raise %v to let it go on",
		help.Textf(format, args...), help.Option("budget")))
}

func (g *game) noteWhatWasReached(playing *walk, targets []mapMarker) {
	reached := len(filter(targets, playing.reaches))
	switch {
	case slices.ContainsFunc(g.goals, playing.reaches) && reached == len(targets):
		g.stop(notKnownIfLosable, g.world.opts.Goal)
	case reached < len(targets):
		g.stop("%d of %s can be reached, but nothing is known of the rest or of softlocks", reached, textio.Count(len(targets), "target"))
	}
}

const notKnownIfLosable = "%q can be reached, but it is not known whether the game can be lost on the way"

// findUnreadMap notices if the player can leave for a map that could not be read,
// from where they might get anywhere.
func (g *game) findUnreadMap(playing *walk) {
	for _, l := range g.warps {
		if l.State == LinkUnread && playing.reachesAny(l.From, l.areas()) {
			g.unknown = "a warp leads to " + l.Target + ", which could not be read"
			return
		}
	}
}

func (g *game) findSoftlocks(playing *walk) error {
	isWanted := func(m *Map) bool {
		severity, isSet := m.opts.Severities[softlockRule]
		return !isSet || severity != Off
	}
	if len(g.goals) == 0 || g.unknown != "" || !slices.ContainsFunc(g.maps, isWanted) {
		return nil
	}
	routes, err := playing.Softlocks()
	if errors.Is(err, play.ErrBudget) {
		g.stop(notKnownIfLosable, g.world.opts.Goal)
		return nil
	}
	for _, route := range routes {
		g.softlocks = append(g.softlocks, playing.explainLoss(route))
	}
	return err
}
