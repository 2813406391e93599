package matching

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// smallestCover tries every set of left vertices; the right ones then follow.
func smallestCover(g Graph) (size, mostLefts int) {
	size = len(g.Edges) + 1
	for lefts := range uint(1) << len(g.Edges) {
		var rights uint
		for left, edges := range g.Edges {
			for _, right := range edges {
				rights |= (^lefts >> left & 1) << right
			}
		}
		n := bits.OnesCount(lefts)
		if total := n + bits.OnesCount(rights); total < size || total == size && n > mostLefts {
			size, mostLefts = total, n
		}
	}
	return size, mostLefts
}

func TestMatchingAndCoverAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		g := Graph{Edges: make([][]int32, random.IntN(10)), Rights: 1 + random.IntN(10)}
		for left := range g.Edges {
			for range random.IntN(4) {
				g.Edges[left] = append(g.Edges[left], random.Int32N(int32(g.Rights)))
			}
		}
		m, err := Maximum(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		lefts, rights := m.Cover()
		matched := make(map[int32]bool)
		for left, edges := range g.Edges {
			if slices.Contains(edges, m.RightOf[left]) {
				matched[m.RightOf[left]] = true
			}
			for _, right := range edges {
				if !slices.Contains(lefts, int32(left)) && !slices.Contains(rights, right) {
					t.Fatalf("%v: cover %v %v misses edge %d-%d", g, lefts, rights, left, right)
				}
			}
		}
		size, mostLefts := smallestCover(g)
		if m.Size != size || len(matched) != size || len(lefts) != mostLefts || len(rights) != size-mostLefts {
			t.Fatalf("%v: matching %v, cover %v %v; want %d vertices, %d of them left", g, m.RightOf, lefts, rights, size, mostLefts)
		}
	}
}

func TestMaximumStopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Maximum(ctx, Graph{Edges: [][]int32{{0}}, Rights: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
