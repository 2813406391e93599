package neural

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestVectorCodeEqualsPlainCode(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func() (l Layer) {
		for i := range l {
			l[i] = float32(rng.NormFloat64())
		}
		return l
	}
	for n := range Width + 1 {
		inputs, got := random(), random()
		inputs.Rectify()
		rows := make([]Layer, n+1) // the last must stay as it is
		for i := range rows {
			rows[i] = random()
		}
		want, wantRows := got, slices.Clone(rows)
		got.Add(inputs[:n], rows)
		addPlain(&want, inputs[:n], rows)
		got.AddTo(rows, inputs[:n])
		addToPlain(&want, inputs[:n], wantRows)
		if got != want || !slices.Equal(rows, wantRows) {
			t.Fatalf("the results differ for %d inputs", n)
		}
	}
}

func TestRectifyAndDot(t *testing.T) {
	l := Layer{2, -3, 0, 0.5, Width - 1: 4}
	if l.Rectify(); l != (Layer{2, 0, 0, 0.5, Width - 1: 4}) || l.Dot(&l) != 20.25 {
		t.Errorf("got %v, whose square is %v", l, l.Dot(&l))
	}
}
