package fewest

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// Try looks for one solution in which at most slack cells stay empty, and gives
// up after about so much work. It takes the options in a new order each time,
// since a search that starts badly seldom recovers. The earlier kinds, which are
// the awkward ones, tend to go first.
func (s *Search) Try(ctx context.Context, work int64, slack int, random *rand.Rand) (solution []cover.Option, outcome cover.Outcome) {
	live := s.start(nil)
	rank := make([]int, s.problem.Len())
	for _, o := range live {
		rank[o] = 2*s.problem.KindOf(o) + random.IntN(len(s.problem.Kinds)+2)
	}
	slices.SortStableFunc(live, func(a, b cover.Option) int { return cmp.Compare(rank[a], rank[b]) })

	s.ctx, s.maxGaps = ctx, slack
	s.work, s.nextCheck, s.budget = 0, 0, work
	s.visit = func(found []cover.Option) bool {
		solution, outcome = slices.Clone(found), cover.Found
		return false
	}
	if s.descend(live) {
		return nil, cover.Exhausted
	}
	return solution, outcome
}
