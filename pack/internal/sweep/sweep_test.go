package sweep

import (
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
)

func options(threads int, memory int64) Options {
	return Options{Threads: threads, Memory: memory, Progress: func(float64) {}}
}

// With one byte of memory, every state that can be is put on a shelf.
func TestCountAgreesWithNaiveSearch(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		for memory, want := range map[int64]int{1: 1, 1 << 30: 5} {
			jobs := cover.Split(t.Context(), []cover.Job{{}}, want, c.Listing.Divide)
			got, done := Count(t.Context(), c.Listing.Problem, jobs, options(2, memory))
			if !done || got.Int64() != int64(len(c.Solutions)) {
				t.Errorf("with %d bytes: %v, want %d", memory, got, len(c.Solutions))
			}
		}
	})
}

// Dominoes tile 2×n in as many ways as the Fibonacci number n+1.
func TestCountsOfSeveralWords(t *testing.T) {
	_, l := enginetest.Box(t, 299, 2, 2, 0, cover.Unlimited)
	const want = "222232244629420445529739893461909967206666939096499764990979600"
	if got, _ := Count(t.Context(), l.Problem, []cover.Job{{}}, options(1, 1<<30)); got.String() != want {
		t.Errorf("%v, want %s", got, want)
	}
}

func TestSlideAgreesWithShiftingBitByBit(t *testing.T) {
	const full = ^uint64(0)
	for _, window := range [][2]uint64{{0, 5}, {0b1011, 7}, {full >> 1, 3}, {full, 0b10111}, {full, full}} {
		want, filled := window, 0
		for ; want[0]&1 == 1; filled++ {
			want = [2]uint64{want[0]>>1 | want[1]<<63, want[1] >> 1}
		}
		if got := slide(window[:]); got != filled || window != want {
			t.Errorf("slid %d to %x, want %d to %x", got, window, filled, want)
		}
	}
}
