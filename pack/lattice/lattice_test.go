package lattice

import (
	"slices"
	"testing"
)

// The figures are the OEIS's, for free pieces in the plane and for solids that turn.
func TestPolyformCensus(t *testing.T) {
	for l, want := range map[Lattice][]int{Square: {1, 1, 2, 5, 12}, Cube: {1, 1, 2, 8, 29}, Hex: {1, 1, 3, 7, 22}, Triangle: {1, 1, 1, 3, 4, 12, 24}} {
		for i := range want {
			if got := len(l.Polyforms(i+1, l != Cube)); got != want[i] {
				t.Errorf("%v: %d pieces of %d cells, want %d", l, got, i+1, want[i])
			}
		}
	}
}

func TestMotionsKeepNeighbors(t *testing.T) {
	for l, want := range map[Lattice]int{Square: 8, Cube: 48, Hex: 12, Triangle: 12} {
		motions := l.Motions(true, true)
		if len(motions) != want {
			t.Errorf("%v has %d motions, want %d", l, len(motions), want)
		}
		c := Cell{X: -2, Y: 5}
		for _, m := range motions {
			for _, step := range l.Steps(c) {
				if !slices.Contains(l.Steps(m.Apply(c)), m.Apply(c.Add(step)).Sub(m.Apply(c))) {
					t.Errorf("%v: %+v parts %v from its neighbour at %v", l, m, c, step)
				}
			}
		}
	}
}
