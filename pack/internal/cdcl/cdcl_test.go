package cdcl

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/lattice"
)

func TestAgreesWithNaiveSearch(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		search := New(c.Listing.Problem, c.Listing.Inward(), c.Task.Slack, 1)
		outcome := cover.Paused
		for outcome == cover.Paused {
			outcome = search.Run(1)
		}
		if found := outcome == cover.Found; found != (len(c.Solutions) > 0) || found && !c.Has(c.Listing.Tiles(search.Solution())) {
			t.Errorf("outcome %v with %v, but there are %d solutions", outcome, search.Solution(), len(c.Solutions))
		}
	})
}

// These take enough conflicts for the search to restart and to forget clauses.
func TestLongSearchesEndRightly(t *testing.T) {
	_, mutilated := enginetest.Box(t, 10, 10, 2, 0, cover.Unlimited, lattice.Cell{}, lattice.Cell{X: 9, Y: 9})
	_, pentominoes := enginetest.Box(t, 20, 3, 5, 1, 1)
	search := New(mutilated.Problem, mutilated.Inward(), 0, 1)
	if outcome := search.Run(1 << 30); outcome != cover.Exhausted || search.reduceAt == firstReduction {
		t.Errorf("the mutilated chessboard: outcome %v after %d conflicts", outcome, search.conflicts)
	}
	search = New(pentominoes.Problem, pentominoes.Inward(), 0, 1)
	outcome := search.Run(1 << 30)
	var cells []int32
	kinds := make(map[int]bool)
	for _, o := range search.Solution() {
		cells = append(cells, search.CellsOf(o)...)
		kinds[search.KindOf(o)] = true
	}
	slices.Sort(cells)
	if outcome != cover.Found || len(cells) != 60 || len(slices.Compact(cells)) != 60 || len(kinds) != 12 {
		t.Errorf("pentominoes: outcome %v with %v", outcome, search.Solution())
	}
}

func TestLuby(t *testing.T) {
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		if got := luby(i + 1); got != want {
			t.Errorf("term %d is %d, want %d", i+1, got, want)
		}
	}
}
