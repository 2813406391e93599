package refute

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/backtrack"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/shape"
)

func TestNoSolvablePuzzleIsRefuted(t *testing.T) {
	impossible, refuted := 0, 0
	enginetest.Each(t, 5, func(c enginetest.Case) {
		reason := ByArea(c.Task.Kinds, len(c.Task.Cells), c.Task.Slack)
		if reason == "" {
			reason, _ = Task(t.Context(), c.Task)
		}
		switch {
		case len(c.Solutions) == 0:
			impossible++
			refuted += min(len(reason), 1)
		case reason != "":
			t.Errorf("there are %d solutions, but: %s", len(c.Solutions), reason)
		}
	})
	if 2*refuted < impossible || impossible < 20 {
		t.Errorf("only %d of %d impossible puzzles were refuted", refuted, impossible)
	}
}

func TestBoundAndMisfitsAllowEverySolution(t *testing.T) {
	enginetest.Each(t, 5, func(c enginetest.Case) {
		bound, _ := NewBound(t.Context(), c.Task)
		misfits, _, _ := Misfits(t.Context(), c.Task)
		for _, tiles := range c.Solutions {
			covered := tiling.Covered(tiles)
			for _, tile := range tiles {
				for _, misfit := range misfits {
					if misfit.Kind == tile.Kind {
						t.Errorf("%v is a solution, but: %s", tiles, misfit.Reason)
					}
				}
			}
			if got := bound.AtMost(covered); got != covered {
				t.Errorf("%v covers %d, but the bound falls to %d", tiles, covered, got)
			}
		}
	})
}

func TestTetrominoesCoverAtMost16Of20(t *testing.T) {
	task, _ := enginetest.Box(t, 5, 4, 4, 0, 1)
	if bound, _ := NewBound(t.Context(), task); bound.AtMost(20) != 16 {
		t.Errorf("the bound is %d", bound.AtMost(20))
	}
}

// Pieces with holes and notches need larger boards, which plain backtracking decides.
func TestMisfitsAreInNoSolution(t *testing.T) {
	drawings := []string{"###/#.#/###", "##./#.#/###", "####/#..#/####", "#.#/###", "#", "##", "###", "#./##"}
	random, found := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		var kinds []tiling.Kind
		for _, drawing := range drawings {
			s, _ := shape.Parse(drawing)
			var cells []lattice.Cell
			for c := range s.Cells() {
				cells = append(cells, lattice.Cell{X: c.X, Y: c.Y})
			}
			k := cover.Kind{Area: s.Area(), Max: []int{0, 0, 1, 2, 9}[random.IntN(5)]}
			k.Min = min(k.Max, random.IntN(6)/3)
			kinds = append(kinds, tiling.Kind{Kind: k, Turns: true, Figures: lattice.Figure{Cells: cells}.Orientations(lattice.Square.Motions(true, true))})
		}
		cells := lattice.Box{Max: lattice.Cell{X: 3 + random.IntN(3), Y: 2 + random.IntN(2)}}.Cells()
		cells = slices.DeleteFunc(cells, func(lattice.Cell) bool { return random.IntN(20) == 0 })
		if ByArea(kinds, len(cells), 0) != "" {
			continue
		}
		solvable := func(kinds []tiling.Kind) bool {
			task, _ := tiling.New(t.Context(), cells, kinds, tiling.Rules{})
			return int(task.Owed()) <= len(cells) && backtrack.NewOnBoard(task, 0).Run(1<<20) == cover.Found
		}
		task, _ := tiling.New(t.Context(), cells, kinds, tiling.Rules{})
		misfits, reason, _ := Misfits(t.Context(), task)
		if reason != "" && solvable(kinds) {
			t.Fatalf("%v on %v is solvable, but: %s", kinds, cells, reason)
		}
		for _, misfit := range misfits {
			found++
			needed := slices.Clone(kinds)
			needed[misfit.Kind].Min = 1
			if solvable(needed) {
				t.Fatalf("%v on %v is solvable, but: %s", needed, cells, misfit.Reason)
			}
		}
	}
	if found < 20 {
		t.Errorf("only %d misfits were found", found)
	}
}
