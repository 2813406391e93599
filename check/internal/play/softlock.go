package play

import (
	"errors"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// maxSoftlocks returns how many ways to lose are worth a route each. A route may
// cross every map, so a huge game gets fewer.
func maxSoftlocks(game *Game) int { return min(100, 1+50_000/game.Maps) }

// Softlocks returns the ways to lose a game that can be won: routes whose last
// step leaves the goal out of reach. They end in different rooms. If it returns
// none and no error, there is none. The error may be [ErrBudget].
func (o *Outcome) Softlocks() ([]Route, error) {
	if o.Stopped {
		return nil, ErrBudget
	}
	if o.all == nil || !slices.ContainsFunc(o.all.explored, func(s *state) bool { return s.won }) {
		return nil, nil
	}
	f := &lossFinder{all: o.all, reported: map[int32]bool{}, fatalSpots: map[Spot]bool{}, arrivals: map[string]map[destination]arrival{}}
	err := f.tryTakingAllKeys()
	if len(f.losses) > 0 {
		// The verdict is proved, so further ways to lose deserve little work.
		o.all.work.left = min(o.all.work.left, DefaultBudget/50)
	}
	if err == nil {
		err = f.tryMissingKeys()
	}
	if err != nil && (len(f.losses) == 0 || !errors.Is(err, ErrBudget)) {
		return nil, err
	}
	// A route is worth having whatever the search has cost.
	o.all.work.left = DefaultBudget
	return f.routes()
}

// A lossFinder looks for the steps that lose the game.
type lossFinder struct {
	all        *search // that of a player who avoids no key; it holds the verdicts
	losses     []arrival
	reported   map[int32]bool // the rooms that losses end in
	fatalSpots map[Spot]bool  // a cell of each of those
	// arrivals holds, for each set of keys to avoid, one way to each destination.
	arrivals map[string]map[destination]arrival
	undoable func(from, to int) bool
}

// An arrival is a step that a player of some search takes from a state.
type arrival struct {
	search *search
	from   *state
	step
}

// report records a step that loses the game, unless one like it is known.
func (f *lossFinder) report(a arrival) {
	if f.reported[a.to] {
		return
	}
	f.reported[a.to] = true
	// The cells of one long ledge or wide warp are one way to lose.
	isNew := true
	if r := f.all.rooms[a.to]; len(r.doors) == 0 {
		spot := f.all.nodes[r.node].Spot
		for _, offset := range grid.Four().Offsets(0) {
			isNew = isNew && !f.fatalSpots[Spot{spot.Map, spot.Cell.Add(offset)}]
		}
		f.fatalSpots[spot] = true
	}
	if isNew && len(f.losses) < maxSoftlocks(f.all.game) {
		f.losses = append(f.losses, a)
	}
}

// tryTakingAllKeys finds the losses of a player who takes every key that they can.
func (f *lossFinder) tryTakingAllKeys() error {
	for _, from := range f.all.explored {
		wins, err := f.all.wins(from)
		if err != nil {
			return err
		}
		if !wins {
			continue
		}
		for _, m := range from.moves {
			stillWins, err := f.all.wins(m.result)
			if err != nil {
				return err
			}
			if !stillWins {
				f.report(arrival{f.all, from, m.step})
			}
		}
	}
	return nil
}

// routes returns a route for each loss. If there is none, a start from which
// the goal is out of reach counts as one.
func (f *lossFinder) routes() ([]Route, error) {
	var routes []Route
	for _, a := range f.losses {
		loses := func(rooms []int, before, after set) bool {
			winsBefore, errBefore := f.all.winsFrom(rooms[len(rooms)-2], before)
			winsAfter, errAfter := f.all.winsFrom(int(a.to), after)
			return winsBefore && !winsAfter && errBefore == nil && errAfter == nil
		}
		t, err := a.search.trace(a.search.plan(a.from, []int{int(a.step.from), int(a.to)}, loses))
		if err != nil {
			return nil, err
		}
		routes = append(routes, t.Route)
	}
	if len(routes) > 0 {
		return routes, nil
	}
	for _, s := range f.all.explored {
		if s.parent == nil && s.verdict == cannotWin && len(routes) < maxSoftlocks(f.all.game) {
			routes = append(routes, f.all.traceFromRoom(int(s.entry.to)).Route)
		}
	}
	return routes, nil
}
