package cdcl

import (
	"math"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

const (
	// frontCells is how many empty cells compete to be the most constrained.
	// Picking among all of them scatters the pieces, and teaches less.
	frontCells = 6
	// restartConflicts and restartDepth are multiplied by the terms of luby.
	restartConflicts = 100
	restartDepth     = 32
)

// choose returns an option to try next, or false if every cell is covered.
func (s *Search) choose() (cover.Option, bool) {
	for len(s.replay) > 0 {
		o := s.replay[0]
		s.replay = s.replay[1:]
		if s.truth[chosen(o)] == open {
			return o, true
		}
	}
	for s.front < len(s.order) && s.covered[s.order[s.front]] {
		s.front++
	}
	s.fewest = s.fewest[:0]
	for i, seen := s.front, 0; i < len(s.order) && seen < frontCells; i++ {
		if s.covered[s.order[i]] {
			continue
		}
		s.options = s.appendOpen(s.options[:0], s.order[i])
		seen++
		if seen == 1 || len(s.options) < len(s.fewest) {
			s.fewest, s.options = s.options, s.fewest
		}
	}
	if len(s.fewest) == 0 {
		return 0, false
	}
	return s.favorite(s.fewest), true
}

// favorite picks an option at random, but leans to the pieces that are owed and
// to the earlier kinds, which are the more awkward. That saves the easy pieces
// for the last corner.
func (s *Search) favorite(options []cover.Option) cover.Option {
	const grain = 64 // makes ties rare
	best, least := options[0], math.MaxInt
	for _, o := range options {
		kind := s.KindOf(o)
		if len(s.placed[kind]) >= s.kinds[kind].Min {
			kind = len(s.kinds)
		}
		if score := 2*grain*kind + s.random.IntN(grain*len(s.kinds)); score < least {
			best, least = o, score
		}
	}
	return best
}

// appendOpen appends the options left for a cell. A gap is the last resort.
func (s *Search) appendOpen(to []cover.Option, cell int32) []cover.Option {
	s.work += len(s.through[cell]) / 2
	for _, o := range s.through[cell] {
		if s.truth[chosen(o)] == open && (s.Gap < 0 || s.KindOf(o) != s.Gap) {
			to = append(to, o)
		}
	}
	return to
}

// restart takes back the latest choices. On a small board that is all of them;
// on a large one, what lies far behind the front is kept.
func (s *Search) restart() {
	s.restarts++
	s.restartAt = s.conflicts + restartConflicts*luby(s.restarts)
	s.backtrack(max(len(s.levels)-restartDepth*luby(s.restarts), 0))
	if s.learned < s.reduceAt {
		return
	}
	s.replay = nil
	for _, at := range s.levels {
		s.replay = append(s.replay, s.trail[at].option())
	}
	s.backtrack(0)
	s.forget()
}

// luby returns the nth term of 1 1 2 1 1 2 4 1 1 2 …, the schedule of restarts
// that is within a logarithm of the best for any search.
func luby(n int) int {
	for {
		size := 1
		for size < n {
			size = 2*size + 1
		}
		if size == n {
			return (size + 1) / 2
		}
		n -= size / 2
	}
}
