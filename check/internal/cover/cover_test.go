package cover

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// bruteForce tries every set of left vertices; the right ones then follow.
func bruteForce(g Graph) (size, mostLefts int) {
	size = len(g.Edges) + 1
	for lefts := range uint(1) << len(g.Edges) {
		var rights uint
		for v, edges := range g.Edges {
			for _, w := range edges {
				rights |= (^lefts >> v & 1) << w
			}
		}
		n := bits.OnesCount(lefts)
		if total := n + bits.OnesCount(rights); total < size || total == size && n > mostLefts {
			size, mostLefts = total, n
		}
	}
	return size, mostLefts
}

func TestMinimumEqualsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		g := Graph{Edges: make([][]int32, random.IntN(10)), Rights: 1 + random.IntN(10)}
		for v := range g.Edges {
			for range random.IntN(4) {
				g.Edges[v] = append(g.Edges[v], random.Int32N(int32(g.Rights)))
			}
		}
		left, right, err := Minimum(t.Context(), g)
		if size, lefts := bruteForce(g); err != nil || len(left)+len(right) != size || len(left) != lefts {
			t.Fatalf("%v: cover %v %v, %v; want %d vertices, %d of them left", g, left, right, err, size, lefts)
		}
		for v, edges := range g.Edges {
			for _, w := range edges {
				if !slices.Contains(left, int32(v)) && !slices.Contains(right, w) {
					t.Fatalf("%v: cover %v %v misses edge %d-%d", g, left, right, v, w)
				}
			}
		}
	}
}

func TestMinimumStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Minimum(ctx, Graph{Edges: [][]int32{{0}}, Rights: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
