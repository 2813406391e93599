package play

import (
	"encoding/binary"
	"slices"
)

// stateCost is the work charged for keeping a state, beside that of its parts.
// It makes the budget bound memory as well as time.
const stateCost = 250

// A state is where the game stands once the player has taken every key in their
// range. A key never does harm, so nothing is missed by taking them all, and 50 keys
// lying about make one state instead of 2^50. Every move spends a key or cannot be
// undone, so the states form no cycle.
type state struct {
	anchor int // a room that stands for the range
	done   set // the keys taken and the doors paid for
	moves  []move
	won    bool // it is at the goal

	// How the search first came to it: by entering a room from parent, or at a start.
	parent *state
	entry  step

	explored bool
	verdict  verdict
}

// A step goes from one room to the next.
type step struct{ from, to int32 }

// A move is a step out of a state's range.
type move struct {
	step
	result *state // nil until it is needed
}

type verdict int8

const (
	unknown verdict = iota
	canWin
	cannotWin
)

// A search holds the states of a player who never steps on some keys.
type search struct {
	*rangeFinder
	avoid  set
	home   int // the first start's room, which most ranges hold
	states map[string]*state
	name   []byte // scratch space for a key of states
	// explored lists the states that can be reached from the starts, nearest first.
	explored []*state
	// onRange, if set, is called for each room of each new state.
	onRange func(s *state, room int)
}

func (r *rangeFinder) newSearch(avoid set) *search {
	s := &search{rangeFinder: r, avoid: avoid, states: map[string]*state{}}
	if len(r.game.Starts) > 0 {
		s.home = r.roomOf[r.landingAt(r.game.Starts[0])]
	}
	return s
}

// stateAt returns the state of a player who has done these things and now enters a room.
func (s *search) stateAt(room int, done set) (*state, error) {
	s.findRange(room, done, s.avoid)
	if err := s.work.spend(s.visits); err != nil {
		return nil, err
	}
	// Equal ranges must get equal anchors, by whichever room they were entered.
	anchor := slices.Min(s.inRange)
	switch {
	case !s.inventory.isFree(&s.rooms[room]):
		anchor = -1 - room // missed_keys.go may put the player in a shut door, which they cannot return to
	case s.isInRange(s.home):
		anchor = s.home
	}
	if known := s.lookUp(anchor, s.inventory.done); known != nil {
		return known, nil
	}
	found := &state{anchor: anchor, done: slices.Clone(s.inventory.done), won: s.rooms[room].goal}
	for _, from := range s.inRange {
		if s.onRange != nil {
			s.onRange(found, from)
		}
		for _, to := range s.rooms[from].next {
			next := &s.rooms[to]
			switch {
			case s.isInRange(to) || !s.inventory.canEnter(next) || slices.ContainsFunc(next.keys, s.avoid.has):
			case !next.deadEnd:
				found.moves = append(found.moves, move{step: step{int32(from), int32(to)}})
			case s.onRange != nil:
				s.onRange(found, to)
			}
		}
	}
	s.states[string(s.name)] = found
	return found, s.work.spend(stateCost + 2*len(found.done) + 16*cap(found.moves))
}

// lookUp returns a state that the search has met, or nil. It leaves its key in s.name.
func (s *search) lookUp(anchor int, done set) *state {
	s.name = binary.LittleEndian.AppendUint32(s.name[:0], uint32(anchor))
	s.name = append(s.name, done...)
	return s.states[string(s.name)]
}

// follow returns the state that a move leads to.
func (s *search) follow(from *state, m *move) (*state, error) {
	if m.result != nil {
		return m.result, nil
	}
	// Doors can be paid for in many orders, all with one result. If the player can step
	// back from this one, the anchor stays, so a known state is found without a search.
	if to := int(m.to); from.anchor >= 0 && s.leadsTo(to, int(m.from)) {
		s.inventory.load(from.done)
		s.inventory.enter(&s.rooms[to])
		m.result = s.lookUp(from.anchor, s.inventory.done)
	}
	if m.result != nil {
		return m.result, s.work.spend(len(s.game.Keys) + len(s.game.Doors))
	}
	var err error
	m.result, err = s.stateAt(int(m.to), from.done)
	return m.result, err
}

// explore finds every state that can be reached from the starts.
func (s *search) explore() error {
	add := func(found, parent *state, entry step) {
		if !found.explored {
			found.explored = true
			found.parent = parent
			found.entry = entry
			s.explored = append(s.explored, found)
		}
	}
	seen := map[int]bool{}
	for _, start := range s.game.Starts {
		room := s.roomOf[s.landingAt(start)]
		if seen[room] || slices.ContainsFunc(s.rooms[room].keys, s.avoid.has) {
			continue
		}
		seen[room] = true
		found, err := s.stateAt(room, s.emptySet())
		if found != nil {
			add(found, nil, step{to: int32(room)})
		}
		if err != nil {
			return err
		}
	}
	for i := 0; i < len(s.explored); i++ { //nolint:intrange // the list grows on the way
		from := s.explored[i]
		for j := range from.moves {
			found, err := s.follow(from, &from.moves[j])
			if found != nil {
				add(found, from, from.moves[j].step)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// wins reports whether the goal can be reached from a state. It searches depth first,
// and keeps each state's verdict.
func (s *search) wins(start *state) (bool, error) {
	type call struct {
		*state
		tried int // of its moves
	}
	calls := []call{{state: start}}
	for len(calls) > 0 {
		top := &calls[len(calls)-1]
		switch {
		case top.verdict != unknown:
			pop(&calls)
		case top.won:
			top.verdict = canWin
		case top.tried == len(top.moves):
			top.verdict = cannotWin
		default:
			next, err := s.follow(top.state, &top.moves[top.tried])
			if err != nil {
				return false, err
			}
			switch next.verdict {
			case canWin:
				top.verdict = canWin
			case cannotWin:
				top.tried++
			default:
				calls = append(calls, call{state: next})
			}
		}
	}
	return start.verdict == canWin, nil
}

// winsFrom is wins for a player who has done these things and now enters a room.
func (s *search) winsFrom(room int, done set) (bool, error) {
	found, err := s.stateAt(room, done)
	if err != nil {
		return false, err
	}
	return s.wins(found)
}
