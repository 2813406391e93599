package play

import (
	"slices"
)

// A destination is a room that is entered after paying for certain doors.
type destination struct {
	room int32
	paid string // a set with no keys in it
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
	if canLeave, err := h.canLeaveKeys(); !canLeave || err != nil {
		return err
	}
	destinations, _, err := h.listArrivals(h.all)
	if err != nil {
		return err
	}
	for _, t := range destinations {
		if err := h.tryDestination(t); err != nil {
			return err
		}
	}
	return nil
}

// canLeaveKeys reports whether any one-way step cuts the player off from a key.
// If none does, whatever they leave they can go back for.
func (h *hunt) canLeaveKeys() (bool, error) {
	isOneWay := func(from, to int) bool {
		return !h.all.rooms[to].goal && !h.all.rooms[to].deadEnd && !h.undoable(from, to)
	}
	hasOneWay := false
	for from, r := range h.all.rooms {
		hasOneWay = hasOneWay || slices.ContainsFunc(r.next, func(to int) bool { return isOneWay(from, to) })
	}
	if !hasOneWay {
		return false, nil
	}
	for _, from := range h.all.explored {
		steps, err := h.finalSteps(h.all, from)
		if err != nil {
			return false, err
		}
		for _, step := range steps {
			if !isOneWay(int(step.from), int(step.to)) {
				continue
			}
			withAll, err := h.all.stateAt(int(step.to), from.done)
			if err != nil {
				return false, err
			}
			withNone, err := h.all.stateAt(int(step.to), h.withoutKeys(from.done))
			if err != nil || withAll != withNone {
				return true, err
			}
		}
	}
	return false, nil
}

func (h *hunt) withoutKeys(done set) set {
	paid := slices.Clone(done)
	for key := range done.below(len(h.all.game.Keys)) {
		paid.remove(key)
	}
	return paid
}

// finalSteps returns the steps from a state's range that spend a key, or that a
// player with fewer keys may not be able to take back.
func (h *hunt) finalSteps(s *search, from *state) ([]step, error) {
	var steps []step
	s.roam(int(from.entry.to), from.done, s.avoid)
	for _, room := range s.inRange {
		for _, to := range s.rooms[room].next {
			next := &s.rooms[to]
			isPossible := s.purse.canEnter(next) && !slices.ContainsFunc(next.keys, s.avoid.has)
			if isPossible && !next.goal && !next.deadEnd && (!s.purse.isFree(next) || !h.undoable(room, to)) {
				steps = append(steps, step{int32(room), int32(to)})
			}
		}
	}
	return steps, s.work.spend(s.visits)
}

// listArrivals lists the destinations of a search's final steps, and a way to each.
func (h *hunt) listArrivals(s *search) ([]destination, map[destination]arrival, error) {
	var destinations []destination
	arrivals := map[destination]arrival{}
	for _, from := range s.explored {
		steps, err := h.finalSteps(s, from)
		if err == nil {
			err = s.work.spend(len(steps) * stateCost / 2)
		}
		if err != nil {
			return nil, nil, err
		}
		paid := string(h.withoutKeys(from.done))
		for _, step := range steps {
			t := destination{step.to, paid}
			if _, known := arrivals[t]; !known {
				arrivals[t] = arrival{s, from, step}
				destinations = append(destinations, t)
			}
		}
	}
	h.arrivals[string(s.avoid)] = arrivals
	return destinations, arrivals, nil
}

// arrive returns a way to a destination that takes none of the keys to avoid, if there is one.
func (h *hunt) arrive(t destination, avoid set) (arrival, bool, error) {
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

// tryDestination looks for a player who comes to a destination with too few keys.
func (h *hunt) tryDestination(t destination) error {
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

// withCertainKeys returns a destination's doors, and the keys that no way to it avoids.
func (h *hunt) withCertainKeys(t destination) (set, error) {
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
