package cdcl

import (
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// analysis is the working memory for learning from a conflict.
type analysis struct {
	conflict  []literal // all of which fail
	newClause []literal
	seen      []bool // by option
	marked    []cover.Option
	causes    []literal
	choices   []int32
}

// analyze replaces the literals of a conflict by their causes, the latest first,
// until only one is of the last level: the first unique implication point. Say
// that a was chosen earlier and b last, and that a cell has lost its options p and
// q, both of which overlap b, and r, which overlaps a:
//
//	the cell's clause     p or q or r
//	b rejected q          p or not b or r
//	b rejected p          not b or r          back at a's level, this rejects b
//
// It leaves that clause in s.newClause, with the one literal first, and returns the
// level at which the clause forces it, and the clause's glue.
func (s *Search) analyze() (level, glue int) {
	s.newClause = append(s.newClause[:0], 0)
	s.marked = s.marked[:0]
	pending := s.mark(s.conflict)
	for i := len(s.trail) - 1; ; i-- {
		l := s.trail[i]
		if !s.seen[l.option()] {
			continue
		}
		pending--
		if pending == 0 {
			s.newClause[0] = l.not()
			break
		}
		s.causes = s.appendCauses(s.causes[:0], l, s.reason[l.option()])
		pending += s.mark(s.causes)
	}
	needed := slices.DeleteFunc(s.newClause[1:], s.redundant)
	s.newClause = s.newClause[:1+len(needed)]
	for _, o := range s.marked {
		s.seen[o] = false
	}
	s.work += 8 * len(s.marked)
	return s.rank()
}

// mark takes failed literals into the analysis, and returns how many of them
// are new and of the last level. Those of earlier levels join the new clause.
func (s *Search) mark(failed []literal) (pending int) {
	for _, l := range failed {
		o := l.option()
		if s.seen[o] || s.level[o] == 0 {
			continue
		}
		s.seen[o] = true
		s.marked = append(s.marked, o)
		if int(s.level[o]) == len(s.levels) {
			pending++
		} else {
			s.newClause = append(s.newClause, l)
		}
	}
	return pending
}

// redundant reports whether the rest of the new clause implies that l fails.
func (s *Search) redundant(l literal) bool {
	why := s.reason[l.option()]
	if why == given {
		return false
	}
	s.causes = s.appendCauses(s.causes[:0], l.not(), why)
	return !slices.ContainsFunc(s.causes, func(cause literal) bool {
		return !s.seen[cause.option()] && s.level[cause.option()] > 0
	})
}

// rank moves the new clause's latest other literal to second place, to be watched,
// and returns its level and the number of levels in the new clause.
func (s *Search) rank() (level, glue int) {
	s.choices = s.choices[:0]
	for i := 1; i < len(s.newClause); i++ {
		at := s.level[s.newClause[i].option()]
		if !slices.Contains(s.choices, at) {
			s.choices = append(s.choices, at)
		}
		if int(at) > level {
			level = int(at)
			s.newClause[1], s.newClause[i] = s.newClause[i], s.newClause[1]
		}
	}
	return level, 1 + len(s.choices)
}
