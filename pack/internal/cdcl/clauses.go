package cdcl

import (
	"cmp"
	"slices"
)

// clauses holds lists of literals of which at least one must hold. Only the
// first two of each are watched: until one of them fails, it forces nothing.
type clauses struct {
	arena    []literal // for each clause its length, its glue and its literals
	watches  [][]watch // by literal
	given    int       // the arena up to here states the problem
	learned  int
	reduceAt int
}

// A watch leads from a literal to a clause, unless another of its literals, the
// blocker, holds.
type watch struct {
	clause  reason
	blocker literal
}

const (
	header         = 2 // a clause's length and glue
	firstReduction = 1000
	reductionStep  = 100
	// mostLearned caps the memory of a long search.
	mostLearned = 30000
)

func (c *clauses) literals(clause reason) []literal {
	return c.arena[clause+header:][:c.arena[clause]]
}

// glue returns the number of choices that a clause tied together when it was
// learned. The fewer, the more often it is of use.
func (c *clauses) glue(clause reason) int { return int(c.arena[clause+1]) }

func (c *clauses) addClause(literals []literal, glue int) reason {
	clause := reason(len(c.arena))
	c.arena = append(append(c.arena, literal(len(literals)), literal(glue)), literals...)
	c.watches[literals[0]] = append(c.watches[literals[0]], watch{clause, literals[1]})
	c.watches[literals[1]] = append(c.watches[literals[1]], watch{clause, literals[0]})
	if glue > 0 {
		c.learned++
	}
	return clause
}

// visitWatches finds each clause that watches a failed literal another to
// watch, or else makes its last literal hold.
func (s *Search) visitWatches(failed literal) bool {
	watches, truth := s.watches[failed], s.truth
	s.work += 2 * len(watches)
	kept := watches[:0]
	for i, w := range watches {
		if truth[w.blocker] == holds {
			kept = append(kept, w)
			continue
		}
		literals := s.literals(w.clause)
		w.blocker = literals[0] ^ literals[1] ^ failed // the other of the two watched
		if truth[w.blocker] == holds {
			kept = append(kept, w)
			continue
		}
		spare := 2
		for spare < len(literals) && truth[literals[spare]] == fails {
			spare++
		}
		s.work += 4 + spare/2
		if spare < len(literals) {
			literals[0], literals[1], literals[spare] = w.blocker, literals[spare], failed
			s.watches[literals[1]] = append(s.watches[literals[1]], w)
			continue
		}
		kept = append(kept, w)
		if !s.imply(w.blocker, w.clause) {
			s.watches[failed] = append(kept, watches[i+1:]...)
			return false
		}
	}
	s.watches[failed] = kept
	return true
}

// forget drops the worse half of the learned clauses. No choice may be open.
func (c *clauses) forget() {
	old := clauses{arena: slices.Clone(c.arena[c.given:])}
	var order []reason
	for clause := reason(0); int(clause) < len(old.arena); clause += header + reason(old.arena[clause]) {
		order = append(order, clause)
		for _, l := range old.literals(clause)[:2] {
			c.watches[l] = slices.DeleteFunc(c.watches[l], func(w watch) bool { return int(w.clause) >= c.given })
		}
	}
	slices.SortFunc(order, func(a, b reason) int { return cmp.Or(cmp.Compare(old.glue(a), old.glue(b)), cmp.Compare(b, a)) })
	c.arena, c.learned = c.arena[:c.given], 0
	c.reduceAt = min(c.reduceAt+reductionStep, mostLearned)
	for _, clause := range order[:len(order)/2] {
		c.addClause(old.literals(clause), old.glue(clause))
	}
}
