package odds

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/exact"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

func randomField(rng *rand.Rand, size image.Point, neighbors grid.Neighborhood) *field.Field {
	f := field.New(cellgraph.New(size, neighbors), size.X*size.Y/5)
	order := rng.Perm(f.Len())
	mined := order[:f.Mines]
	for _, c := range order[f.Mines:][:1+rng.IntN(f.Len()/5)] {
		number := 0
		for _, seen := range f.Sees(field.Cell(c)) {
			if slices.Contains(mined, int(seen)) {
				number++
			}
		}
		f.Reveal(field.Cell(c), number)
	}
	f.Deduce()
	return f
}

func countExactly(t *testing.T, f *field.Field, change func(*field.Field)) *exact.Result {
	copied := field.New(f.Graph, 0)
	copied.CopyFrom(f)
	change(copied)
	result, err := exact.Count(t.Context(), copied, 1<<24)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func unknownAmong(f *field.Field, cells []field.Cell) []field.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c field.Cell) bool { return f.State[c] != field.Unknown })
}

func compare(t *testing.T, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-12) || (got == 0) != (want == 0) {
		t.Fatalf("got a chance of %v, want %v", got, want)
	}
}

func TestCountAndSuppositionsEqualExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var counter Counter
	for round := range 300 {
		f := randomField(rng, image.Pt(5+rng.IntN(8), 8), []grid.Neighborhood{grid.Eight(), grid.Four(), grid.Hex().Wrapped()}[round%3])
		if !counter.Count(f) {
			t.Fatal("the position was declined")
		}
		whole := countExactly(t, f, func(*field.Field) {})
		for i, state := range f.State {
			c := field.Cell(i)
			if state != field.Unknown {
				continue
			}
			compare(t, counter.At(c), whole.Odds[c])
			if rng.IntN(15) == 0 && f.Room[c] > 0 {
				checkGuess(t, &counter, f, c, whole)
			}
		}
	}
}

func checkGuess(t *testing.T, counter *Counter, f *field.Field, c field.Cell, whole *exact.Result) {
	s, total := counter.Suppose(nil, []field.Cell{c}, unknownAmong(f, f.Sees(c))), 0.0
	for outcome := range s.Outcomes() {
		chance := s.Select(outcome)
		if total += chance; chance == 0 {
			continue
		}
		after := countExactly(t, f, func(f *field.Field) { f.Reveal(c, s.Found(outcome)-int(f.Need[c])) })
		want, _ := new(big.Rat).SetFrac(after.Layouts, whole.Layouts).Float64()
		compare(t, chance, want)
		for _, p := range s.Updated() {
			for _, cell := range p.Cells {
				compare(t, s.At(cell), after.Odds[cell])
			}
		}
	}
	compare(t, total, 1-whole.Odds[c])
}

func TestDrawIsUniform(t *testing.T) {
	const draws = 20_000
	f := field.New(cellgraph.New(image.Pt(5, 2), grid.Eight()), 3)
	f.Reveal(0, 1)
	f.Reveal(2, 1)
	var counter Counter
	counter.Count(f)
	rng, mined, seen := rand.New(rand.NewPCG(2, 2)), make([]bool, f.Len()), map[string]float64{}
	for range draws {
		counter.Draw(rng, mined)
		seen[fmt.Sprint(mined)]++
	}
	if math.Round(counter.Layouts()) != float64(len(seen)) {
		t.Fatalf("drew %d of %v layouts", len(seen), counter.Layouts())
	}
	for layout, count := range seen {
		if want := draws / counter.Layouts(); math.Abs(count-want) > 4*math.Sqrt(want) {
			t.Errorf("drew %s %v times, want about %v", layout, count, want)
		}
	}
}

func TestDeclinesCountsOutOfRange(t *testing.T) {
	const pairs = 500
	f := field.New(cellgraph.New(image.Pt(3*pairs, 1), grid.Eight()), pairs)
	for i := range pairs {
		f.Reveal(field.Cell(3*i+1), 1)
	}
	if new(Counter).Count(f) {
		t.Error("2^500 ways were accepted")
	}
}

func TestSubsets(t *testing.T) {
	for n := range 8 {
		for k := range n + 1 {
			var want []uint64
			for set := range uint64(1) << n {
				if bits.OnesCount64(set) == k {
					want = append(want, set)
				}
			}
			if got := slices.Collect(Subsets(n, k)); !slices.Equal(got, want) {
				t.Errorf("%d of %d: got %b, want %b", k, n, got, want)
			}
		}
	}
}
