package play

import "slices"

// A destination is a room that is entered after paying for certain doors.
type destination struct {
	room int32
	paid string // a set with no keys in it
}

// tryMissingKeys finds the losses of a player who leaves a key behind.
//
// Trying every subset of the keys would take too long. Say that a player who takes
// them all jumps off a ledge with A, B and C, and can win.
//
//  1. No way to the ledge avoids A, so every player has that (withCertainKeys).
//  2. With A and B they could still win, and with A alone they could not. So a loser
//     must lack B (neededKeys).
//  3. The search is repeated with B out of bounds (arrive). If it does not come to the
//     ledge, nobody loses there. If it does and cannot win, that is a softlock. If it
//     can, step 2 is repeated with the keys that it brings.
func (f *lossFinder) tryMissingKeys() error {
	if len(f.all.game.Keys) == 0 {
		return nil
	}
	f.undoable = f.all.undoable()
	if canLeave, err := f.canLeaveKeys(); !canLeave || err != nil {
		return err
	}
	destinations, err := f.listArrivals(f.all)
	if err != nil {
		return err
	}
	for _, dest := range destinations {
		if err := f.tryDestination(dest); err != nil {
			return err
		}
	}
	return nil
}

// canLeaveKeys reports whether any one-way step cuts the player off from a key.
// If none does, whatever they leave they can go back for.
func (f *lossFinder) canLeaveKeys() (bool, error) {
	isOneWay := func(from, to int) bool {
		return !f.all.rooms[to].goal && !f.all.rooms[to].deadEnd && !f.undoable(from, to)
	}
	hasOneWay := false
	for from, r := range f.all.rooms {
		hasOneWay = hasOneWay || slices.ContainsFunc(r.next, func(to int) bool { return isOneWay(from, to) })
	}
	if !hasOneWay {
		return false, nil
	}
	for _, from := range f.all.explored {
		steps, err := f.finalSteps(f.all, from)
		if err != nil {
			return false, err
		}
		for _, step := range steps {
			if !isOneWay(int(step.from), int(step.to)) {
				continue
			}
			withAll, err := f.all.stateAt(int(step.to), from.done)
			if err != nil {
				return false, err
			}
			withNone, err := f.all.stateAt(int(step.to), f.withoutKeys(from.done))
			if err != nil || withAll != withNone {
				return true, err
			}
		}
	}
	return false, nil
}

func (f *lossFinder) withoutKeys(done set) set {
	paid := slices.Clone(done)
	for key := range done.below(len(f.all.game.Keys)) {
		paid.remove(key)
	}
	return paid
}

// finalSteps returns the steps from a state's range that spend a key, or that a
// player with fewer keys may not be able to take back.
func (f *lossFinder) finalSteps(s *search, from *state) ([]step, error) {
	var steps []step
	s.findRange(int(from.entry.to), from.done, s.avoid)
	for _, room := range s.inRange {
		for _, to := range s.rooms[room].next {
			next := &s.rooms[to]
			isPossible := s.inventory.canEnter(next) && !slices.ContainsFunc(next.keys, s.avoid.has)
			if isPossible && !next.goal && !next.deadEnd && (!s.inventory.isFree(next) || !f.undoable(room, to)) {
				steps = append(steps, step{int32(room), int32(to)})
			}
		}
	}
	return steps, s.work.spend(s.visits)
}

// listArrivals lists the destinations of a search's final steps, and records a way to each.
func (f *lossFinder) listArrivals(s *search) ([]destination, error) {
	var destinations []destination
	arrivals := map[destination]arrival{}
	for _, from := range s.explored {
		steps, err := f.finalSteps(s, from)
		if err == nil {
			err = s.work.spend(len(steps) * stateCost / 2)
		}
		if err != nil {
			return nil, err
		}
		paid := string(f.withoutKeys(from.done))
		for _, step := range steps {
			dest := destination{step.to, paid}
			if _, known := arrivals[dest]; !known {
				arrivals[dest] = arrival{s, from, step}
				destinations = append(destinations, dest)
			}
		}
	}
	f.arrivals[string(s.avoid)] = arrivals
	return destinations, nil
}

// arrive returns a way to a destination that takes none of the keys to avoid, if there is one.
func (f *lossFinder) arrive(dest destination, avoid set) (arrival, bool, error) {
	if f.arrivals[string(avoid)] == nil {
		s := f.all.newSearch(avoid)
		if err := s.explore(); err != nil {
			return arrival{}, false, err
		}
		if _, err := f.listArrivals(s); err != nil {
			return arrival{}, false, err
		}
	}
	a, ok := f.arrivals[string(avoid)][dest]
	return a, ok, f.all.work.spend(len(avoid))
}

// tryDestination looks for a player who comes to a destination with too few keys.
func (f *lossFinder) tryDestination(dest destination) error {
	if f.reported[dest.room] {
		return nil
	}
	// Most often, every key that matters can still be fetched.
	if wins, err := f.all.winsFrom(int(dest.room), set(dest.paid)); wins || err != nil {
		return err
	}
	certain, err := f.withCertainKeys(dest)
	if err != nil {
		return err
	}
	if wins, err := f.all.winsFrom(int(dest.room), certain); wins || err != nil {
		return err
	}
	tried := map[string]bool{}
	for queue := []set{f.all.avoid}; len(queue) > 0; queue = queue[1:] {
		a, arrives, err := f.arrive(dest, queue[0])
		if err != nil {
			return err
		}
		if !arrives {
			continue
		}
		wins, err := f.all.winsFrom(int(dest.room), a.from.done)
		if err != nil {
			return err
		}
		if !wins {
			return f.reportFirstLoss(a)
		}
		needed, err := f.neededKeys(a, certain)
		if err != nil {
			return err
		}
		for _, key := range needed {
			if avoid := queue[0].with(key); !tried[string(avoid)] {
				tried[string(avoid)] = true
				queue = append(queue, avoid)
			}
		}
	}
	return nil
}

// withCertainKeys returns a destination's doors, and the keys that no way to it avoids.
func (f *lossFinder) withCertainKeys(dest destination) (set, error) {
	certain := set(dest.paid)
	withAll := f.arrivals[string(f.all.avoid)][dest]
	for key := range withAll.from.done.below(len(f.all.game.Keys)) {
		_, avoidable, err := f.arrive(dest, f.all.avoid.with(key))
		if err != nil {
			return nil, err
		}
		if !avoidable {
			certain.add(key)
		}
	}
	return certain, nil
}

// neededKeys drops the keys of a winning arrival one by one, and returns those
// without which it would lose. It keeps the certain ones.
func (f *lossFinder) neededKeys(a arrival, certain set) (needed []int, err error) {
	done := slices.Clone(a.from.done)
	for key := range a.from.done.below(len(f.all.game.Keys)) {
		if certain.has(key) {
			continue
		}
		done.remove(key)
		wins, err := f.all.winsFrom(int(a.to), done)
		if err != nil {
			return nil, err
		}
		if !wins {
			done.add(key)
			needed = append(needed, key)
		}
	}
	return needed, nil
}

// reportFirstLoss goes back from a losing arrival to the step that lost the game.
func (f *lossFinder) reportFirstLoss(a arrival) error {
	for {
		wins, err := f.all.winsFrom(int(a.from.entry.to), a.from.done)
		switch {
		case err != nil:
			return err
		case wins:
			f.report(a)
			return nil
		case a.from.parent == nil:
			return nil // it was lost from the start, which routes sees for itself
		}
		a = arrival{a.search, a.from.parent, a.from.entry}
	}
}
