package coach

import (
	"cmp"
	"slices"
	"time"
)

// A wait is a pause if it is long both by the clock and for this player.
const (
	shortestPause = 500 * time.Millisecond
	pauseInPaces  = 3 // times the median wait
	mostPauses    = 3
)

// longestPauses returns the indices of the moves that end the longest pauses,
// and the player's pace: the median time between moves.
func longestPauses(moves []Move) (pauses []int, pace time.Duration) {
	wait := func(i int) time.Duration { return moves[i].Time - moves[i-1].Time }
	first := slices.IndexFunc(moves, func(move Move) bool { return len(move.Waves) > 0 })
	if first < 0 || first == len(moves)-1 {
		return nil, 0
	}
	var longestFirst []int
	for i := first + 1; i < len(moves); i++ {
		longestFirst = append(longestFirst, i)
	}
	slices.SortStableFunc(longestFirst, func(i, j int) int { return cmp.Compare(wait(j), wait(i)) })
	pace = wait(longestFirst[len(longestFirst)/2])
	for _, i := range longestFirst[:min(mostPauses, len(longestFirst))] {
		if wait(i) >= max(shortestPause, pauseInPaces*pace) {
			pauses = append(pauses, i)
		}
	}
	return pauses, pace
}
