package cdcl

import "github.com/gridkit/gridkit/pack/internal/cover"

// A literal says that an option is chosen, or that it is rejected.
type literal int32

func chosen(o cover.Option) literal   { return literal(2 * o) }
func rejected(o cover.Option) literal { return literal(2*o + 1) }

func (l literal) not() literal         { return l ^ 1 }
func (l literal) option() cover.Option { return cover.Option(l >> 1) }
func (l literal) chooses() bool        { return l&1 == 0 }

type truth int8

const (
	open truth = iota
	holds
	fails
)

// A reason says what forced a literal: a clause, by its place in the arena, or
// one of the negative values below.
type reason int32

const (
	given      reason = -1 // a choice, or a fact
	outOfStock reason = -2 // the option's kind is used up
	overlaps   reason = -3 // and downwards: overlaps-o is an overlap with option o
)

// imply makes a literal hold. If it already fails, imply notes the conflict and
// returns false.
func (s *Search) imply(l literal, why reason) bool {
	switch s.truth[l] {
	case open:
		s.assign(l, why)
	case fails:
		s.conflict = s.appendCauses(append(s.conflict[:0], l), l, why)
		return false
	case holds:
	}
	return true
}

func (s *Search) assign(l literal, why reason) {
	s.truth[l], s.truth[l.not()] = holds, fails
	s.level[l.option()], s.reason[l.option()] = int32(len(s.levels)), why
	s.trail = append(s.trail, l)
}

// appendCauses appends the literals whose failing forced l.
func (s *Search) appendCauses(to []literal, l literal, why reason) []literal {
	switch {
	case why >= 0:
		for _, cause := range s.literals(why) {
			if cause != l {
				to = append(to, cause)
			}
		}
	case why == outOfStock:
		kind := s.KindOf(l.option())
		for _, o := range s.placed[kind][:s.kinds[kind].Max] {
			to = append(to, rejected(o))
		}
	case why <= overlaps:
		to = append(to, rejected(cover.Option(overlaps-why)))
	}
	return to
}

// propagate draws the consequences of the trail, and reports whether they are
// free of conflict.
func (s *Search) propagate() bool {
	for s.head < len(s.trail) {
		l := s.trail[s.head]
		s.head++
		if l.chooses() && !s.place(l.option()) {
			return false
		}
		if len(s.watches[l.not()]) > 0 && !s.visitWatches(l.not()) {
			return false
		}
	}
	return true
}

// place rejects whatever a chosen option rules out.
func (s *Search) place(o cover.Option) bool {
	kind := s.KindOf(o)
	k := s.kinds[kind]
	s.placed[kind] = append(s.placed[kind], o)
	if len(s.placed[kind]) > k.Min {
		s.surplus -= k.Area
	}
	for _, cell := range s.CellsOf(o) {
		s.covered[cell] = true
		s.work += len(s.through[cell])
		for _, other := range s.through[cell] {
			if s.truth[rejected(other)] != holds && other != o && !s.imply(rejected(other), overlaps-reason(o)) {
				return false
			}
		}
	}
	if s.surplus < 0 {
		s.blameSurplus()
		return false
	}
	return len(s.placed[kind]) < k.Max || s.exhaust(kind)
}

// exhaust rejects the options of a kind that is used up.
func (s *Search) exhaust(kind int) bool {
	s.work += len(s.ofKind[kind])
	for _, o := range s.placed[kind] {
		s.seen[o] = true
	}
	ok := true
	for _, o := range s.ofKind[kind] {
		ok = ok && (s.seen[o] || s.imply(rejected(o), outOfStock))
	}
	for _, o := range s.placed[kind] {
		s.seen[o] = false
	}
	return ok
}

// blameSurplus notes the conflict that optional pieces have taken room that
// compulsory ones need.
func (s *Search) blameSurplus() {
	s.conflict = s.conflict[:0]
	for kind, options := range s.placed {
		if len(options) > s.kinds[kind].Min {
			for _, o := range options {
				s.conflict = append(s.conflict, rejected(o))
			}
		}
	}
}

// backtrack takes back every choice after the first so many.
func (s *Search) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	keep := s.levels[level]
	s.work += len(s.trail) - keep
	for i := len(s.trail) - 1; i >= keep; i-- {
		l := s.trail[i]
		s.truth[l], s.truth[l.not()] = open, open
		if l.chooses() && i < s.head {
			s.lift(l.option())
		}
	}
	s.trail, s.levels, s.head = s.trail[:keep], s.levels[:level], keep
}

func (s *Search) lift(o cover.Option) {
	kind := s.KindOf(o)
	if len(s.placed[kind]) > s.kinds[kind].Min {
		s.surplus += s.kinds[kind].Area
	}
	s.placed[kind] = s.placed[kind][:len(s.placed[kind])-1]
	for _, cell := range s.CellsOf(o) {
		s.covered[cell] = false
		s.front = min(s.front, int(s.rankOf[cell]))
	}
}
