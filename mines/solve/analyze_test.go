package solve_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// viewOf returns the position that rows of digits, "?" and "F" show.
func viewOf(total int, neighbors grid.Neighborhood, rows ...string) *mines.View {
	view := must(mines.NewView(mines.Spec{Size: image.Pt(len(rows[0]), len(rows)), Mines: total, Neighbors: neighbors}))
	for y, row := range rows {
		for x, char := range row {
			switch char {
			case '?':
			case 'F':
				view.Set(image.Pt(x, y), mines.Flag)
			default:
				view.Set(image.Pt(x, y), mines.Cell(char-'0'))
			}
		}
	}
	return view
}

func pointsOf(size image.Point) []image.Point {
	var points []image.Point
	for i := range size.X * size.Y {
		points = append(points, image.Pt(i%size.X, i/size.X))
	}
	return points
}

// scattered deals a board, and reveals each safe cell with the given chance.
func scattered(rng *rand.Rand, spec mines.Spec, chance float64) (*mines.View, *mines.Board) {
	board := must(mines.Deal(spec, mines.DealOptions{Seed: rng.Uint64()}))
	view := must(mines.NewView(spec))
	for _, p := range pointsOf(spec.Size) {
		if !board.Mines.At(p) && rng.Float64() < chance {
			view.Set(p, mines.Cell(board.Hint(p)))
		}
	}
	return view, board
}

// everyNeighborhood includes a lopsided one, one of nine offsets, and tori.
func everyNeighborhood() []grid.Neighborhood {
	all := []grid.Neighborhood{
		grid.Eight(), grid.Four(), grid.Knight(), grid.Hex(),
		must(grid.ParseNeighborhood("1,0 2,0 0,1 -1,2")),
		must(grid.ParseNeighborhood("-1,-1 0,-1 1,-1 -1,0 1,0 -1,1 0,1 1,1 2,0")),
	}
	for _, n := range slices.Clone(all) {
		all = append(all, n.Wrapped())
	}
	return all
}

// A layout has a bit for each mine, in reading order.
type layout uint64

// layoutsOf tries every way to place the mines of a view of up to 64 cells.
func layoutsOf(view *mines.View) []layout {
	var covered []int
	points := pointsOf(view.Size())
	for i, p := range points {
		if !view.At(p).Revealed() {
			covered = append(covered, i)
		}
	}
	var found []layout
	var place func(l layout, from, left int)
	place = func(l layout, from, left int) {
		if left > 0 {
			for i := from; i < len(covered); i++ {
				place(l|1<<covered[i], i+1, left-1)
			}
			return
		}
		for _, p := range points {
			if view.At(p).Revealed() && l.hint(view, p) != int(view.At(p)) {
				return
			}
		}
		found = append(found, l)
	}
	place(0, 0, view.Spec().Mines)
	return found
}

func (l layout) has(view *mines.View, p image.Point) bool {
	return l>>(p.Y*view.Size().X+p.X)&1 == 1
}

func (l layout) hint(view *mines.View, p image.Point) (hint int) {
	for _, q := range view.Spec().Neighbors.AppendNeighbors(make([]image.Point, 0, 9), p, view.Size()) {
		if l.has(view, q) {
			hint++
		}
	}
	return hint
}

func TestAnalyzeEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	statuses := map[solve.Status]int{}
	for _, neighbors := range everyNeighborhood() {
		for round := range 150 {
			size := image.Pt(1+rng.IntN(5), 2+2*rng.IntN(2))
			spec := mines.Spec{Size: size, Mines: rng.IntN(size.X * size.Y), Neighbors: neighbors}
			view, _ := scattered(rng, spec, 0.2+0.6*rng.Float64())
			if round%4 == 0 {
				view.Set(image.Pt(0, 0), mines.Cell(rng.IntN(3))) // often a lie
			}
			a := must(solve.Analyze(t.Context(), view, solve.Options{SkipBest: true}))
			statuses[a.Status]++
			if err := compareWithBruteForce(view, a); err != nil {
				t.Fatalf("%v, %d mines: %v\n%v", neighbors, spec.Mines, err, view)
			}
		}
	}
	if statuses[solve.Solved] < 1000 || statuses[solve.Impossible] < 100 {
		t.Errorf("the cases are too one-sided: %v", statuses)
	}
}

func compareWithBruteForce(view *mines.View, a *solve.Analysis) error {
	layouts := layoutsOf(view)
	if a.Layouts.Cmp(big.NewInt(int64(len(layouts)))) != 0 || (a.Status == solve.Impossible) != (len(layouts) == 0) {
		return fmt.Errorf("%s with %v layouts, want %d", a.Status, a.Layouts, len(layouts))
	}
	for _, p := range pointsOf(view.Size()) {
		count := 0
		for _, l := range layouts {
			if l.has(view, p) {
				count++
			}
		}
		known := !view.At(p).Revealed() && len(layouts) > 0
		got, ok := a.Probability(p)
		if want := float64(count) / float64(len(layouts)); ok != known || ok && math.Abs(got-want) > 1e-15 {
			return fmt.Errorf("probability at %v is %v, %v; want %v", p, got, ok, want)
		}
		if slices.Contains(a.Safe, p) != (known && count == 0) || slices.Contains(a.Certain, p) != (known && count == len(layouts)) {
			return fmt.Errorf("%v is a mine in %d layouts; safe %v, certain %v", p, count, a.Safe, a.Certain)
		}
	}
	return nil
}

func TestMineTotalProvesACellSafe(t *testing.T) {
	a := must(solve.Analyze(t.Context(), viewOf(1, grid.Eight(), "?1??"), solve.Options{}))
	if want := image.Pt(3, 0); !slices.Equal(a.Safe, []image.Point{want}) || *a.Best != want {
		t.Errorf("safe %v, best %v; want %v", a.Safe, a.Best, want)
	}
}

func TestFlagsCountOnlyIfTrusted(t *testing.T) {
	for _, test := range []struct {
		row     string
		trust   bool
		layouts int64
	}{{"F1??", false, 2}, {"F1??", true, 1}, {"F1F?", true, 0}, {"?1?F", true, 0}} {
		a := must(solve.Analyze(t.Context(), viewOf(1, grid.Eight(), test.row), solve.Options{TrustFlags: test.trust}))
		if a.Layouts.Int64() != test.layouts {
			t.Errorf("%s, trust %v: %v layouts, want %d", test.row, test.trust, a.Layouts, test.layouts)
		}
	}
}

// Each "?1?" holds one mine in two ways, so the count has a closed form.
func TestCountsPastTheRangeOfFloats(t *testing.T) {
	const pairs, interior, inside = 1500, 5000, 1000
	view := viewOf(pairs+inside, grid.Eight(), strings.Repeat("?1?", pairs)+strings.Repeat("?", interior))
	a := must(solve.Analyze(t.Context(), view, solve.Options{}))
	want := new(big.Int).Binomial(interior, inside)
	if want.Lsh(want, pairs); a.Layouts.Cmp(want) != 0 {
		t.Errorf("got %v layouts, want %v", a.Layouts, want)
	}
	if got, _ := a.Probability(image.Pt(3*pairs, 0)); math.Abs(got-0.2) > 1e-15 || a.Best == nil {
		t.Errorf("the interior's probability is %v, want 0.2; best is %v", got, a.Best)
	}
}

// The chain holds 400 mines or 401. The first has a chance near 1 in 300,000.
func TestLongChainIsWeighedByTheInterior(t *testing.T) {
	const links, interior = 800, 300_000
	view := viewOf(links/2+1, grid.Eight(), strings.Repeat("?1", links)+"?"+strings.Repeat("?", interior))
	a := must(solve.Analyze(t.Context(), view, solve.Options{SkipBest: true}))
	got, _ := a.Probability(image.Pt(0, 0))
	if a.Layouts.Int64() != interior+1 || math.Abs(got*(interior+1)-1) > 1e-12 || len(a.Safe) > 0 {
		t.Errorf("%v layouts, probability %v, %d safe cells", a.Layouts, got, len(a.Safe))
	}
}

// A cell's probability is the share of the layouts that remain when it is flagged.
func TestLargeBoardsAgreeWithThemselves(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	view, _ := scattered(rng, mines.Spec{Size: image.Pt(90, 70), Mines: 1300}, 0.06)
	whole := must(solve.Analyze(t.Context(), view, solve.Options{SkipBest: true}))
	for checked := 0; checked < 8; {
		p := image.Pt(rng.IntN(90), rng.IntN(70))
		got, covered := whole.Probability(p)
		if !covered {
			continue
		}
		checked++
		view.Set(p, mines.Flag)
		flagged := must(solve.Analyze(t.Context(), view, solve.Options{SkipBest: true, TrustFlags: true}))
		view.Set(p, mines.Covered)
		if want, _ := new(big.Rat).SetFrac(flagged.Layouts, whole.Layouts).Float64(); math.Abs(got-want) > 1e-14 {
			t.Errorf("probability at %v is %v, want %v", p, got, want)
		}
	}
}

func TestStoppedGivesOnlyWhatIsProved(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	view, board := scattered(rand.New(rand.NewPCG(3, 3)), mines.Spec{Size: image.Pt(50, 50), Mines: 700}, 0.4)
	proved := 0
	for _, ctx := range []context.Context{cancelled, t.Context()} {
		a := must(solve.Analyze(ctx, view, solve.Options{Budget: 100_000}))
		if a.Status != solve.Stopped || a.Layouts != nil || a.WinChance != nil || len(a.Safe) <= proved {
			t.Fatalf("%s with %v layouts and %d safe cells", a.Status, a.Layouts, len(a.Safe))
		}
		proved = len(a.Safe) // the second run has time for more than single numbers
		for _, p := range pointsOf(view.Size()) {
			chance, ok := a.Probability(p)
			if ok && (chance != 0 && chance != 1 || board.Mines.At(p) != (chance == 1)) {
				t.Errorf("probability at %v is %v", p, chance)
			}
		}
	}
}

func TestAnalyzeRefusesBadInput(t *testing.T) {
	small := viewOf(1, grid.Eight(), "??")
	huge := must(mines.NewView(mines.Spec{Size: image.Pt(1025, 1024), Mines: 1}))
	for want, err := range map[string]error{
		"effort is 9":    errorOf(solve.Analyze(t.Context(), small, solve.Options{Effort: 9})),
		"budget is -1":   errorOf(solve.Analyze(t.Context(), small, solve.Options{Budget: -1})),
		`rule is "easy"`: errorOf(solve.Analyze(t.Context(), small, solve.Options{Rule: "easy"})),
		"1025x1024":      errorOf(solve.Analyze(t.Context(), huge, solve.Options{})),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

type corpusPosition struct {
	ID            string
	Mines         int
	Grid          []string
	Layouts       string
	Probabilities [][]*float64
}

func corpusPositions(tb testing.TB) []corpusPosition {
	var positions []corpusPosition
	decoder := json.NewDecoder(bytes.NewReader(must(os.ReadFile(corpus.Path(tb, "mines/positions.jsonl")))))
	for decoder.More() {
		var position corpusPosition
		if err := decoder.Decode(&position); err != nil {
			tb.Fatal(err)
		}
		positions = append(positions, position)
	}
	return positions
}

func TestCorpusPositions(t *testing.T) {
	for _, position := range corpusPositions(t) {
		view := viewOf(position.Mines, grid.Eight(), position.Grid...)
		a := must(solve.Analyze(t.Context(), view, solve.Options{}))
		if a.Layouts.String() != position.Layouts {
			t.Errorf("%s: %v layouts, want %s", position.ID, a.Layouts, position.Layouts)
		}
		for _, p := range pointsOf(view.Size()) {
			got, ok := a.Probability(p)
			if want := position.Probabilities[p.Y][p.X]; ok != (want != nil) || ok && math.Abs(got-*want) > 1e-12 {
				t.Errorf("%s: wrong probability %v at %v", position.ID, got, p)
			}
		}
	}
}

func BenchmarkAnalyze(b *testing.B) {
	for _, position := range corpusPositions(b) {
		view := viewOf(position.Mines, grid.Eight(), position.Grid...)
		b.Run(position.ID, func(b *testing.B) {
			for b.Loop() {
				must(solve.Analyze(b.Context(), view, solve.Options{SkipBest: true}))
			}
		})
	}
}
