package endgame

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// A gameTree tries every cell in every position, with no pruning and no notion
// of safe or dead cells.
type gameTree struct {
	sees []uint64
	memo map[string]int
}

// wins returns the most of the layouts that one strategy wins.
func (g gameTree) wins(layouts []uint64) int {
	key := fmt.Sprint(layouts)
	if _, known := g.memo[key]; !known {
		g.memo[key] = 0 // so that a move which changes nothing wins nothing
		best := 1
		for cell := range g.sees {
			best = max(best, g.winsAfter(layouts, cell))
		}
		g.memo[key] = best
	}
	return g.memo[key]
}

func (g gameTree) winsAfter(layouts []uint64, cell int) (wins int) {
	byNumber := map[int][]uint64{}
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			number := bits.OnesCount64(layout & g.sees[cell])
			byNumber[number] = append(byNumber[number], layout)
		}
	}
	for _, set := range byNumber {
		wins += g.wins(set)
	}
	return wins
}

// randomGame returns cells that each see a few others, and up to count layouts of them.
func randomGame(rng *rand.Rand, cells, mines, count int) (sees, layouts []uint64) {
	pick := func(n int) (set uint64) {
		for _, cell := range rng.Perm(cells)[:n] {
			set |= 1 << cell
		}
		return set
	}
	for cell := range cells {
		sees = append(sees, pick(rng.IntN(4))&^(1<<cell))
	}
	for range count {
		layouts = append(layouts, pick(mines))
	}
	slices.Sort(layouts)
	return sees, slices.Compact(layouts)
}

func TestSolveEqualsGameTree(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var solver Solver // shared, so that a search which trusts an earlier one's table fails
	for range 300 {
		sees, layouts := randomGame(rng, 5+rng.IntN(4), 1+rng.IntN(4), 1+rng.IntN(50))
		tree := gameTree{sees, map[string]int{}}
		want := tree.wins(layouts)
		wins, cell, ok := solver.Solve(sees, layouts, math.MaxInt)
		if !ok || wins != want || tree.winsAfter(layouts, cell) != want {
			t.Fatalf("sees %b, layouts %b: got %d wins by cell %d (%v), want %d", sees, layouts, wins, cell, ok, want)
		}
	}
}

func TestAnEndOfARowBeatsItsMiddle(t *testing.T) {
	sees, layouts := []uint64{0b010, 0b101, 0b010}, []uint64{0b001, 0b010, 0b100}
	if wins, cell, ok := new(Solver).Solve(sees, layouts, 100); !ok || wins != 2 || cell == 1 {
		t.Errorf("got %d wins by cell %d (%v)", wins, cell, ok)
	}
}

func TestASearchThatIsCutShortSaysSo(t *testing.T) {
	sees, layouts := randomGame(rand.New(rand.NewPCG(2, 2)), 12, 4, 200)
	var solver Solver
	if _, _, ok := solver.Solve(sees, layouts, len(layouts)); ok {
		t.Error("one visit to each layout was enough")
	}
	solver.Stop = func() bool { return true }
	if _, _, ok := solver.Solve(sees, layouts, math.MaxInt); ok {
		t.Error("Stop was ignored")
	}
}
