package repair

import (
	"testing"

	"github.com/gridkit/gridkit/pack/internal/enginetest"
)

// Local search proves nothing, so it need only be right, and mostly succeed.
func TestFindsOnlySolutions(t *testing.T) {
	solvable, solved := 0, 0
	enginetest.Each(t, 4, func(c enginetest.Case) {
		if len(c.Task.Forms) == 0 || int(c.Task.Owed()) > len(c.Task.Cells) {
			return
		}
		target := max(len(c.Task.Cells)-c.Task.Slack, 1)
		solvable += min(len(c.Solutions), 1)
		for _, strategy := range []Strategy{Insist, Settle} {
			search := New(c.Task, strategy, 1)
			search.Run(1<<17, target)
			if search.Covered() < target {
				continue
			}
			if !c.Has(search.Tiles()) {
				t.Errorf("strategy %d: %v is no solution", strategy, search.Tiles())
			}
			if strategy == Insist {
				solved++
			}
		}
	})
	if 10*solved < 9*solvable {
		t.Errorf("only %d of %d puzzles were solved", solved, solvable)
	}
}

func TestGreedyLeavesRoomForNothing(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		if !c.Task.AllOptional || c.Task.Owed() > 0 {
			return
		}
		tiles := Greedy(t.Context(), c.Task)
		if !c.Has(tiles) {
			t.Errorf("%v is no packing", tiles)
		}
		for _, other := range c.Solutions {
			if len(other) == 1 && c.Has(append(other[:1:1], tiles...)) {
				t.Errorf("%v has room for %v", tiles, other)
			}
		}
	})
}
