package fewest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
)

func TestListKernelsAgreeWithPlainLoops(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sparse := func() uint64 { return random.Uint64() & random.Uint64() & random.Uint64() }
	for _, size := range []int{0, 1, 7, 8, 9, 31, 100, 301, longestList} {
		var from, to, twin wordList
		for i := range size {
			from[i] = sparse()
		}
		words, taken := from[:size], sparse()&random.Uint64()
		want := slices.DeleteFunc(slices.Clone(words), func(word uint64) bool { return word&taken != 0 })
		kept := sift(&to, &from, size, taken)
		if !slices.Equal(to[:kept+padding], append(want, make([]uint64, padding)...)) || siftGo(&twin, &from, size, taken) != kept {
			t.Errorf("size %d: sift keeps %d words, want %d", size, kept, len(want))
		}
		var fast, plain counters
		count(&fast, from[:], size)
		countGo(&plain, from[:], size)
		fewest, rarestBit := size+1, 0
		for bit := range wordBits {
			has := func(word uint64) bool { return word>>bit&1 != 0 }
			with := size - len(slices.DeleteFunc(slices.Clone(words), has))
			if fast != plain || (with > 15) != has(fast.many) || with <= 15 && fast.at(bit) != with {
				t.Fatalf("size %d: %d words have bit %d, but the counters are %v and %v", size, with, bit, fast, plain)
			}
			first := slices.IndexFunc(append(slices.Clip(words), 1<<bit), has)
			if min(find(&from, 0, size, 1<<bit), size) != first || findGo(&from, 0, size, 1<<bit) != first {
				t.Errorf("size %d: the first word with bit %d is not found at %d", size, bit, first)
			}
			if with < fewest {
				fewest, rarestBit = with, bit
			}
		}
		if got := rarest(&from, size, ^uint64(0)); got != uint64(min(fewest, 1))<<rarestBit {
			t.Errorf("size %d: the rarest is %x, want bit %d with %d", size, got, rarestBit, fewest)
		}
	}
}

// strip is the problem of covering a row with any number of bars of some lengths.
func strip(cells int, lengths ...int) *cover.Problem {
	var kinds []cover.Kind
	for _, length := range lengths {
		kinds = append(kinds, cover.Kind{Area: length, Max: cover.Unlimited})
	}
	b := cover.NewBuilder(cells, kinds, -1)
	for kind, length := range lengths {
		for first := range int32(cells - length + 1) {
			bar := make([]int32, length)
			for i := range bar {
				bar[i] = first + int32(i)
			}
			b.Add(cover.Piece{Kind: kind}, 1, bar)
		}
	}
	return b.Finish()
}

// A row of 200 takes 4 bars of 20 and 4 of 30, 7 and 2, 1 and 6, or 10 and none.
func TestReducedAndDividedSearchMissesNothing(t *testing.T) {
	const want = 70 + 36 + 7 + 1
	tables := New(strip(200, 20, 30))
	before := len(tables.options)
	tables.Reduce(t.Context(), 1<<30)
	jobs, total := tables.Divide(t.Context(), nil, 10), uint64(0)
	for _, job := range jobs {
		found, _ := tables.NewSearch().Count(t.Context(), job.Options)
		total += found
	}
	if total != want || len(jobs) < 10 || len(tables.options) > before/5 {
		t.Errorf("%d solutions in %d jobs from %d of %d options; want %d", total, len(jobs), len(tables.options), before, want)
	}
}

func TestAgreesWithNaiveSearch(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		tables := New(c.Listing.Problem)
		tables.Reduce(t.Context(), 1<<30)
		search := tables.NewSearch()
		c.CheckJobs(t, search, tables.Divide(t.Context(), nil, 4))
		solution, outcome := search.Try(t.Context(), 1<<40, c.Task.Slack, rand.New(rand.NewPCG(1, 1)))
		if found := outcome == cover.Found; found != (len(c.Solutions) > 0) || found && !c.Has(c.Listing.Tiles(solution)) {
			t.Errorf("a try ends with %v and %v", outcome, solution)
		}
	})
}
