package domino

import (
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/internal/sweep"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

func TestSolveAgreesWithNaiveSearch(t *testing.T) {
	tried := 0
	enginetest.Each(t, 2, func(c enginetest.Case) {
		if !Applies(c.Task) || int(c.Task.Owed()) > len(c.Task.Cells) {
			return
		}
		tried++
		most := 0
		for _, tiles := range c.Solutions {
			most = max(most, tiling.Covered(tiles))
		}
		tiles, _, _ := Solve(t.Context(), c.Task, c.Task.Required)
		if (tiles != nil) != (len(c.Solutions) > 0) || tiles != nil && (!c.Has(tiles) || tiling.Covered(tiles) != most) {
			t.Errorf("got %v, but of %d solutions the best covers %d", tiles, len(c.Solutions), most)
		}
	})
	if tried < 30 {
		t.Errorf("only %d puzzles were tried", tried)
	}
}

// Holes are what the signs of the matrix must get right, and they need larger boards than
// a naive search can count.
func TestDeterminantAgreesWithSweep(t *testing.T) {
	random, tileable := rand.New(rand.NewPCG(3, 4)), 0
	for range 150 {
		width, height := 2+random.IntN(7), 2*(2+random.IntN(8))
		var solid []lattice.Cell
		for range 2 * random.IntN(3) {
			solid = append(solid, lattice.Cell{X: random.IntN(width), Y: random.IntN(height)})
		}
		task, l := enginetest.Box(t, width, height, 2, 0, cover.Unlimited, solid...)
		want, _ := sweep.Count(t.Context(), l.Problem, []cover.Job{{}}, sweep.Options{Threads: 1, Memory: 1 << 30, Progress: func(float64) {}})
		if got, _ := Count(t.Context(), task, l.Spots(), 2, func(float64) {}); got.Cmp(want) != 0 {
			t.Fatalf("%dx%d less %v: determinant %v, sweep %v", width, height, solid, got, want)
		}
		tileable += want.Sign()
	}
	if tileable < 50 {
		t.Errorf("only %d boards had a tiling", tileable)
	}
}
