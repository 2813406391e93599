package bitboard

import (
	"testing"

	"github.com/gridkit/gridkit/pack/internal/enginetest"
)

func TestCountAndEachAgreeWithNaiveSearch(t *testing.T) {
	solvable := 0
	enginetest.Each(t, 5, func(c enginetest.Case) {
		tables := New(c.Listing.Problem, c.Listing.Neighbors)
		if tables == nil {
			return
		}
		c.CheckJobs(t, tables.NewSearch(), tables.Divide(t.Context(), nil, 4))
		solvable += min(len(c.Solutions), 1)
	})
	if solvable < 10 {
		t.Errorf("only %d puzzles had a solution", solvable)
	}
}

// With no piece under five cells, the sieve strikes pockets of every size. The count is
// the published one.
func TestPocketSieveLosesNoSolution(t *testing.T) {
	_, l := enginetest.Box(t, 15, 4, 5, 1, 1)
	for _, neighbors := range []func() [][]int32{l.Neighbors, func() [][]int32 { return nil }} {
		if got, _ := New(l.Problem, neighbors).NewSearch().Count(t.Context(), nil); got != 1472 {
			t.Errorf("with the sieve %v: %d solutions, want 1472", neighbors() != nil, got)
		}
	}
}
