package exact

import (
	"image"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// The example of the package comment: each 1 sees the three cells above it.
func TestCount(t *testing.T) {
	above, err := grid.ParseNeighborhood("-1,-1 0,-1 1,-1")
	if err != nil {
		t.Fatal(err)
	}
	f := field.New(cellgraph.New(image.Pt(5, 2), above), 2)
	f.Reveal(6, 1)
	f.Reveal(8, 1)
	result, err := Count(t.Context(), f, 1<<20)
	if err != nil || result.Layouts.Int64() != 7 {
		t.Fatalf("got %+v, %v", result, err)
	}
	for cell, layouts := range []float64{2, 2, 3, 2, 2, 1, 0, 1, 0, 1} {
		if math.Abs(result.Odds[cell]-layouts/7) > 1e-15 {
			t.Errorf("cell %d has the odds %v, want %v in 7", cell, result.Odds[cell], layouts)
		}
	}
}

func TestWideFollowsBigFloat(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	got, want := wideOf(1), new(big.Float).SetPrec(200).SetInt64(1)
	for step := range 3000 {
		n := 1 + rng.IntN(1<<(1+rng.IntN(30)))
		switch operand := big.NewFloat(float64(n)); rng.IntN(4) {
		case 0:
			got = got.plus(wideOf(n)).plus(got).plus(wideOf(0).times(got))
			want.Add(want.Add(want, want), operand)
		case 1:
			got = got.over(wideOf(n))
			want.Quo(want, operand)
		default:
			got = got.times(wideOf(n))
			want.Mul(want, operand)
		}
		scaled, _ := new(big.Float).SetMantExp(want, -int(got.exp)).Float64()
		if math.Abs(float64(got.digits)/scaled-1) > 1e-15 {
			t.Fatalf("step %d: got %v, want %v", step, got, want)
		}
	}
	if got.bitLen() < 2000 {
		t.Errorf("the value has only %d bits, so it never left a float's range", got.bitLen())
	}
}

func TestBinomial(t *testing.T) {
	for n := range 140 {
		for k := range n + 1 {
			if got, want := binomial(n, k), new(big.Int).Binomial(int64(n), int64(k)); got.Cmp(want) != 0 {
				t.Fatalf("%d choose %d: got %v, want %v", n, k, got, want)
			}
		}
	}
}

func TestMultiplyEqualsSchoolbook(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	// Coefficients of all ones carry the furthest.
	random := func() []*big.Int {
		poly := make([]*big.Int, 1+rng.IntN(9))
		for i := range poly {
			poly[i] = new(big.Int).Lsh(big.NewInt(1), uint(32*rng.IntN(4)))
			poly[i].Sub(poly[i], big.NewInt(1))
		}
		return poly
	}
	for range 300 {
		a, b := random(), random()
		for k, got := range multiply(a, b) {
			want := new(big.Int)
			for i := max(0, k-len(b)+1); i <= min(k, len(a)-1); i++ {
				want.Add(want, new(big.Int).Mul(a[i], b[k-i]))
			}
			if got.Cmp(want) != 0 {
				t.Fatalf("%v × %v: coefficient %d is %v, want %v", a, b, k, got, want)
			}
		}
	}
}
