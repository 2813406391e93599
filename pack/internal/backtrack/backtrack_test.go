package backtrack

import (
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

func TestSearchListsEachSolutionOnce(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		search := New(c.Listing.Problem, 1<<20) // its memo carries over between the jobs
		listed := make(map[string]bool)
		for _, job := range c.Listing.Divide(cover.Job{}) {
			search.Each(t.Context(), job.Options, func(solution []cover.Option) bool {
				tiles := c.Listing.Tiles(solution)
				if !c.Has(tiles) || listed[enginetest.Key(tiles)] {
					t.Errorf("%v is wrong or repeated", tiles)
				}
				listed[enginetest.Key(tiles)] = true
				return true
			})
		}
		if len(listed) != len(c.Solutions) {
			t.Errorf("listed %d, want %d", len(listed), len(c.Solutions))
		}
	})
}

// A state that fails with few gaps must not be taken to fail with more.
func TestBothSearchesHeedTheSlack(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		cells, fewestGaps := len(c.Task.Cells), c.Task.Slack+1
		for _, tiles := range c.Solutions {
			fewestGaps = min(fewestGaps, cells-tiling.Covered(tiles))
		}
		search := New(c.Listing.Problem, 1<<20)
		for slack := 0; slack <= c.Task.Slack && int(c.Task.Owed()) <= cells; slack++ {
			search.Start(nil, slack)
			onBoard := NewOnBoard(c.Task, slack)
			listedEnd, onBoardEnd := finish(search.Run), finish(onBoard.Run)
			want := slack >= fewestGaps
			if (listedEnd == cover.Found) != want || (onBoardEnd == cover.Found) != want {
				t.Errorf("slack %d: outcomes %v and %v, but the fewest gaps are %d", slack, listedEnd, onBoardEnd, fewestGaps)
			} else if want && (!c.Has(c.Listing.Tiles(search.Solution())) || !c.Has(onBoard.Tiles())) {
				t.Errorf("slack %d: %v or %v is wrong", slack, c.Listing.Tiles(search.Solution()), onBoard.Tiles())
			}
		}
	})
}

// finish pauses a search as often as it can.
func finish(run func(work int) cover.Outcome) cover.Outcome {
	for {
		if outcome := run(1); outcome != cover.Paused {
			return outcome
		}
	}
}
