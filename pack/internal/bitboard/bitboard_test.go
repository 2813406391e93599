package bitboard

import (
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
)

func TestCountAndEachAgreeWithNaiveSearch(t *testing.T) {
	solvable := 0
	enginetest.Each(t, 5, func(c enginetest.Case) {
		tables := New(c.Listing.Problem, c.Listing.Neighbors)
		if tables == nil {
			return
		}
		search, counted, listed := tables.NewSearch(), 0, make(map[string]bool)
		for _, job := range tables.Divide(t.Context(), nil, 4) {
			found, _ := search.Count(t.Context(), job.Options)
			counted += int(found)
			search.Each(t.Context(), job.Options, func(solution []cover.Option) bool {
				tiles := c.Listing.Tiles(solution)
				listed[enginetest.Key(tiles)] = true
				return c.Has(tiles)
			})
		}
		if counted != len(c.Solutions) || len(listed) != len(c.Solutions) {
			t.Errorf("counted %d and listed %d, want %d", counted, len(listed), len(c.Solutions))
		}
		solvable += min(counted, 1)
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
