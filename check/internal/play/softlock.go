package play

import (
	"errors"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// maxSoftlocks is how many ways to lose are worth a route each.
const maxSoftlocks = 100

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
	h := &hunt{all: o.all, reported: map[int32]bool{}, fatalSpots: map[Spot]bool{}, arrivals: map[string]map[target]arrival{}}
	err := h.tryGreedyPlayer()
	if len(h.losses) > 0 {
		// The verdict is proved, so further ways to lose deserve little work.
		o.all.work.left = min(o.all.work.left, DefaultBudget/50)
	}
	if err == nil {
		err = h.tryForgetfulPlayers()
	}
	if err != nil && (len(h.losses) == 0 || !errors.Is(err, ErrBudget)) {
		return nil, err
	}
	// A route is worth having whatever the search has cost.
	o.all.work.left = DefaultBudget
	return h.routes()
}

// A hunt looks for the steps that lose the game.
type hunt struct {
	all        *search // the player avoids no key; it has the verdicts
	losses     []arrival
	reported   map[int32]bool // the rooms that losses end in
	fatalSpots map[Spot]bool  // a cell of each of those
	// arrivals holds, for each set of keys to avoid, one way to each target.
	arrivals map[string]map[target]arrival
	undoable func(from, to int) bool
}

// An arrival is a step that a player of some search takes from a state.
type arrival struct {
	search *search
	from   *state
	step
}

// A target is a room that is entered after paying for certain doors.
type target struct {
	room int32
	paid string // a set with no keys in it
}

func (h *hunt) report(a arrival) {
	if h.reported[a.to] {
		return
	}
	h.reported[a.to] = true
	// The cells of one long ledge or wide warp are one way to lose.
	isNew := true
	if r := h.all.rooms[a.to]; len(r.doors) == 0 {
		spot := h.all.nodes[r.node].Spot
		for _, offset := range grid.Four().Offsets(0) {
			isNew = isNew && !h.fatalSpots[Spot{spot.Map, spot.Cell.Add(offset)}]
		}
		h.fatalSpots[spot] = true
	}
	if isNew && len(h.losses) < maxSoftlocks {
		h.losses = append(h.losses, a)
	}
}

// tryGreedyPlayer finds the losses of a player who takes every key that they can.
func (h *hunt) tryGreedyPlayer() error {
	for _, from := range h.all.explored {
		wins, err := h.all.wins(from)
		if err != nil {
			return err
		}
		if !wins {
			continue
		}
		for _, m := range from.moves {
			stillWins, err := h.all.wins(m.result)
			if err != nil {
				return err
			}
			if !stillWins {
				h.report(arrival{h.all, from, m.step})
			}
		}
	}
	return nil
}

// tryForgetfulPlayers finds the losses of a player who leaves a key behind.
//
// Say that the greedy player jumps off a ledge with keys A, B and C, and can win.
// No way to the ledge avoids A, so every player has that. With A and B they could
// still win, and with A alone they could not. A loser must then lack B, so the
// search is repeated with B out of bounds. If it comes to the ledge again, the
// same is done with the keys that it brings, until a player loses or none arrives.
func (h *hunt) tryForgetfulPlayers() error {
	if len(h.all.game.Keys) == 0 {
		return nil
	}
	h.undoable = h.all.undoable()
	if !h.hasOneWayStep() {
		return nil // whatever a player leaves, they can go back for
	}
	targets, _, err := h.listArrivals(h.all)
	if err != nil {
		return err
	}
	for _, t := range targets {
		if err := h.tryTarget(t); err != nil {
			return err
		}
	}
	return nil
}

func (h *hunt) hasOneWayStep() bool {
	for from, r := range h.all.rooms {
		for _, to := range r.next {
			if next := h.all.rooms[to]; !next.goal && !next.deadEnd && !h.undoable(from, to) {
				return true
			}
		}
	}
	return false
}

// listArrivals lists the targets at which a search's player does something for good.
func (h *hunt) listArrivals(s *search) ([]target, map[target]arrival, error) {
	var targets []target
	arrivals := map[target]arrival{}
	for _, from := range s.explored {
		s.roam(int(from.entry.to), from.done, s.avoid)
		paid := slices.Clone(from.done)
		for key := range from.done.below(len(s.game.Keys)) {
			paid.remove(key)
		}
		paidText, before := string(paid), len(targets)
		for _, room := range s.inRange {
			for _, to := range s.rooms[room].next {
				next, t := &s.rooms[to], target{int32(to), paidText}
				if next.goal || next.deadEnd || !s.purse.canEnter(next) || slices.ContainsFunc(next.keys, s.avoid.has) {
					continue
				}
				if _, known := arrivals[t]; known || s.purse.isFree(next) && h.undoable(room, to) {
					continue
				}
				arrivals[t] = arrival{s, from, step{int32(room), int32(to)}}
				targets = append(targets, t)
			}
		}
		if err := s.work.spend(s.visits + (len(targets)-before)*stateCost/2); err != nil {
			return nil, nil, err
		}
	}
	h.arrivals[string(s.avoid)] = arrivals
	return targets, arrivals, nil
}

// arrive returns a way to a target that takes none of the keys to avoid, if there is one.
func (h *hunt) arrive(t target, avoid set) (arrival, bool, error) {
	arrivals, known := h.arrivals[string(avoid)]
	if !known {
		s := h.all.newSearch(avoid)
		err := s.explore()
		if err == nil {
			_, arrivals, err = h.listArrivals(s)
		}
		if err != nil {
			return arrival{}, false, err
		}
	}
	a, ok := arrivals[t]
	return a, ok, h.all.work.spend(len(avoid))
}

// tryTarget looks for a player who comes to a target with too few keys.
func (h *hunt) tryTarget(t target) error {
	if h.reported[t.room] {
		return nil
	}
	// Most often, every key that matters can still be fetched.
	if wins, err := h.all.winsFrom(int(t.room), set(t.paid)); wins || err != nil {
		return err
	}
	certain, err := h.withCertainKeys(t)
	if err != nil {
		return err
	}
	if wins, err := h.all.winsFrom(int(t.room), certain); wins || err != nil {
		return err
	}
	tried := map[string]bool{}
	for queue := []set{h.all.avoid}; len(queue) > 0; queue = queue[1:] {
		a, arrives, err := h.arrive(t, queue[0])
		if err != nil {
			return err
		}
		if !arrives {
			continue
		}
		wins, err := h.all.winsFrom(int(t.room), a.from.done)
		if err != nil {
			return err
		}
		if !wins {
			return h.reportFirstLoss(a)
		}
		vital, err := h.vitalKeys(a, certain)
		if err != nil {
			return err
		}
		for _, key := range vital {
			if avoid := queue[0].with(key); !tried[string(avoid)] {
				tried[string(avoid)] = true
				queue = append(queue, avoid)
			}
		}
	}
	return nil
}

// withCertainKeys returns a target's doors, and the keys that no way to it avoids.
func (h *hunt) withCertainKeys(t target) (set, error) {
	certain := set(t.paid)
	greedy := h.arrivals[string(h.all.avoid)][t]
	for key := range greedy.from.done.below(len(h.all.game.Keys)) {
		_, avoidable, err := h.arrive(t, h.all.avoid.with(key))
		if err != nil {
			return nil, err
		}
		if !avoidable {
			certain.add(key)
		}
	}
	return certain, nil
}

// vitalKeys returns some keys of a winning arrival that suffice, together with
// the certain ones, and of which none can be spared.
func (h *hunt) vitalKeys(a arrival, certain set) (vital []int, err error) {
	done := slices.Clone(a.from.done)
	for key := range a.from.done.below(len(h.all.game.Keys)) {
		if certain.has(key) {
			continue
		}
		done.remove(key)
		wins, err := h.all.winsFrom(int(a.to), done)
		if err != nil {
			return nil, err
		}
		if !wins {
			done.add(key)
			vital = append(vital, key)
		}
	}
	return vital, nil
}

// reportFirstLoss goes back from a losing arrival to the step that lost the game.
func (h *hunt) reportFirstLoss(a arrival) error {
	for {
		wins, err := h.all.winsFrom(int(a.from.entry.to), a.from.done)
		switch {
		case err != nil:
			return err
		case wins:
			h.report(a)
			return nil
		case a.from.parent == nil:
			return nil // it was lost from the start, which routes sees for itself
		}
		a.from, a.step = a.from.parent, a.from.entry
	}
}

// routes returns a route for each loss. If there is none, a start from which
// the goal is out of reach counts as one.
func (h *hunt) routes() ([]Route, error) {
	var routes []Route
	for _, a := range h.losses {
		loses := func(rooms []int, before, after set) bool {
			winsBefore, errBefore := h.all.winsFrom(rooms[len(rooms)-2], before)
			winsAfter, errAfter := h.all.winsFrom(int(a.to), after)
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
	for _, s := range h.all.explored {
		if s.parent == nil && s.verdict == cannotWin && len(routes) < maxSoftlocks {
			routes = append(routes, h.all.startTrail(int(s.entry.to)).Route)
		}
	}
	return routes, nil
}
