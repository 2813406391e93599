package solve_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
	"github.com/gridkit/gridkit/mines/solve/internal/endgame"
)

// A gameTree is package endgame on a whole board, with none of the guesser's
// shortcuts: no parts, closed or not, and layouts that are listed by brute force.
type gameTree struct {
	view *mines.View
	sees []uint64
}

func newGameTree(view *mines.View) gameTree {
	points := pointsOf(view.Size())
	g := gameTree{view, make([]uint64, len(points))}
	for i, p := range points {
		for bit := range points {
			g.sees[i] |= uint64(layout(1<<bit).hint(view, p)) << bit
		}
	}
	return g
}

// wins returns the most of the layouts that one strategy wins.
func (g gameTree) wins(layouts []layout) int {
	words := make([]uint64, len(layouts))
	for i, l := range layouts {
		words[i] = uint64(l)
	}
	wins, _, _ := new(endgame.Solver).Solve(g.sees, words, math.MaxInt)
	return wins
}

func (g gameTree) winsAfter(layouts []layout, p image.Point) (wins int) {
	for _, set := range g.split(layouts, p) {
		wins += g.wins(set)
	}
	return wins
}

// split groups the layouts in which p is safe by the number that it shows.
func (g gameTree) split(layouts []layout, p image.Point) [][]layout {
	sets := make([][]layout, 10)
	for _, l := range layouts {
		if !l.has(g.view, p) {
			hint := l.hint(g.view, p)
			sets[hint] = append(sets[hint], l)
		}
	}
	return slices.DeleteFunc(sets, func(set []layout) bool { return len(set) == 0 })
}

func TestEndgameEqualsGameTree(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, neighbors := range everyNeighborhood() {
		for guesses := 0; guesses < 15; {
			size := image.Pt(3+rng.IntN(4), 2+2*rng.IntN(2))
			view, _ := scattered(rng, mines.Spec{Size: size, Mines: 2 + rng.IntN(4), Neighbors: neighbors}, 0.3+0.5*rng.Float64())
			count := must(solve.Analyze(t.Context(), view, solve.Options{SkipBest: true}))
			// Positions with a safe cell are far more common, so most of those are passed over.
			if n := count.Layouts.Int64(); n < 2 || n > 60 || isCovered(view) || len(count.Safe) > 0 && rng.IntN(8) > 0 {
				continue
			}
			a := must(solve.Analyze(t.Context(), view, solve.Options{}))
			if len(a.Safe) == 0 {
				guesses++
			}
			layouts, tree := layoutsOf(view), newGameTree(view)
			want := tree.wins(layouts)
			if a.WinChance == nil || math.Abs(*a.WinChance*float64(len(layouts))-float64(want)) > 1e-9 {
				t.Fatalf("%v, %d mines: wrong chance; %d of %d layouts can be won in\n%v", neighbors, view.Spec().Mines, want, len(layouts), view)
			}
			if got := tree.winsAfter(layouts, *a.Best); got != want || view.At(*a.Best).Revealed() {
				t.Fatalf("%v, %d mines: %v wins %d layouts, want %d, in\n%v", neighbors, view.Spec().Mines, a.Best, got, want, view)
			}
		}
	}
}

func isCovered(view *mines.View) bool {
	return !slices.ContainsFunc(pointsOf(view.Size()), func(p image.Point) bool { return view.At(p).Revealed() })
}

// One of the two cells in the corner is a mine. Only the flagged cells could
// tell which, so that guess cannot be avoided, though others are far safer.
func TestUnavoidableTossIsTakenAtOnce(t *testing.T) {
	view := viewOf(16, grid.Eight(),
		"?4F?????????",
		"?FF?????????",
		"FF??????????",
		"????????????",
		"????????????",
		"??????????1?",
	)
	for _, corner := range []mines.Cell{mines.Flag, mines.Covered} {
		view.Set(image.Pt(0, 2), corner)
		a := must(solve.Analyze(t.Context(), view, solve.Options{TrustFlags: true}))
		if tossed := a.Best.X == 0 && a.Best.Y <= 1; tossed != (corner == mines.Flag) {
			t.Errorf("best is %v in\n%v", a.Best, view)
		}
	}
}

// At effort 2 this endgame is past the search's budget, and has a forced 50/50.
// To weigh that must not leave a smaller endgame to be solved in its place.
func TestWinChanceIsExactAtAnyEffort(t *testing.T) {
	view := viewOf(17, grid.Eight(),
		"??????1?1",
		"?????????",
		"???4?????",
		"??3236???",
		"3?201??5?",
		"1?101223?",
	)
	const want = 64.0 / 150
	for effort := 1; effort <= 3; effort++ {
		a := must(solve.Analyze(t.Context(), view, solve.Options{Effort: effort}))
		if a.WinChance != nil && math.Abs(*a.WinChance-want) > 1e-9 {
			t.Errorf("effort %d gives the chance %v, want %v", effort, *a.WinChance, want)
		}
	}
}

func TestFirstClickFollowsTheRule(t *testing.T) {
	for _, test := range []struct {
		spec mines.Spec
		rule solve.Rule
		want image.Point
	}{
		{mines.Expert(), "", image.Pt(0, 0)},
		{mines.Expert(), solve.Modern, image.Pt(3, 3)},
		{mines.Intermediate(), solve.Modern, image.Pt(2, 2)},
		{mines.Spec{Size: image.Pt(40, 1), Mines: 9}, solve.Modern, image.Pt(2, 0)},
	} {
		view := must(mines.NewView(test.spec))
		if a := must(solve.Analyze(t.Context(), view, solve.Options{Rule: test.rule})); *a.Best != test.want {
			t.Errorf("%v, %s: starts at %v, want %v", test.spec.Size, test.rule, a.Best, test.want)
		}
	}
}

func TestWonGameHasNoMove(t *testing.T) {
	a := must(solve.Analyze(t.Context(), viewOf(1, grid.Eight(), "?10"), solve.Options{}))
	if a.Best != nil || a.WinChance == nil || *a.WinChance != 1 {
		t.Errorf("best %v, chance %v", a.Best, a.WinChance)
	}
}
