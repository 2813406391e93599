package grid

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func slowFlood(open, seeds *Bits, n Neighborhood) *Bits {
	flooded := open.Blank()
	for p := range slowDistances(open, n, false, slices.Collect(seeds.Intersect(open).All())...) {
		flooded.Set(p, true)
	}
	return flooded
}

func TestFloodEqualsOracle(t *testing.T) {
	for s := range samples(t) {
		start, seeds := s.anyCell(), s.set.Blank()
		seeds.Set(start, true)
		if got, want := Flood(s.set, start, s.n), slowFlood(s.set, seeds, s.n); !got.Equal(want) {
			t.Fatalf("Flood from %v is\n%swant\n%swith %s", start, got, want, s)
		}
		seeds = noise(s.random, s.set.Size(), 0.05)
		if got, want := FloodFrom(s.set, seeds, s.n), slowFlood(s.set, seeds, s.n); !got.Equal(want) {
			t.Fatalf("FloodFrom\n%sis\n%swant\n%swith %s", seeds, got, want, s)
		}
	}
}

func TestFloodAcrossManyTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, size := range []image.Point{{8, 64}, {57, 33}, {64, 24}, {130, 41}} {
		for _, density := range []float64{0.45, 0.62, 0.99} {
			open, seeds := noise(random, size, density), noise(random, size, 0.003)
			for _, n := range []Neighborhood{Four(), Eight()} {
				if got, want := FloodFrom(open, seeds, n), slowFlood(open, seeds, n); !got.Equal(want) {
					t.Fatalf("%s neighbours in\n%sgive\n%swant\n%s", n, open, got, want)
				}
			}
		}
	}
}

func TestFloodFromOutsideIsEmpty(t *testing.T) {
	for _, start := range []image.Point{{-1, 0}, {3, 0}, {0, 3}, {0, -1}} {
		if got := Flood(newBits(3, 3).Not(), start, Four()).Count(); got != 0 {
			t.Errorf("flood from %v has %d cells", start, got)
		}
	}
}
