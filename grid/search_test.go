package grid

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"
)

func TestSearchEqualsOracle(t *testing.T) {
	for s := range samples(t) {
		checkSearch(t, s, false)
		if s.set.width <= 65 { // the oracle's slides are quadratic
			checkSearch(t, s, true)
		}
	}
}

func checkSearch(t *testing.T, s sample, slide bool) {
	t.Helper()
	from := []image.Point{s.anyCell(), s.anyCell()}[s.random.IntN(2):]
	distances := slowDistances(s.set, s.n, slide, slices.Clone(from)...)
	var order []int
	routes, err := Search(t.Context(), s.set, from, SearchOptions{Neighbors: s.n, Slide: slide, Until: func(p image.Point) bool {
		order = append(order, distances[p])
		return false
	}})
	if err != nil {
		t.Fatal(err)
	}
	if len(order) != len(distances) || !slices.IsSorted(order) {
		t.Fatalf("from %v, slide %t: visited distances %v of %d cells, with %s", from, slide, order, len(distances), s)
	}
	for range 6 {
		to := s.anyCell()
		route := routes.To(to)
		distance, reachable := distances[to]
		if routes.Reached(to) != reachable || (route != nil) != reachable {
			t.Fatalf("from %v, slide %t: route to %v is %v, with %s", from, slide, to, route, s)
		}
		if reachable && (len(route) != distance+1 || !slices.Contains(from, route[0]) || route[distance] != to) {
			t.Fatalf("from %v, slide %t: route to %v is %v, want %d moves, with %s", from, slide, to, route, distance, s)
		}
		for i := 1; i < len(route); i++ {
			if !slices.Contains(slowMoves(s.set, route[i-1], s.n, slide), route[i]) {
				t.Fatalf("slide %t: move %d of %v is illegal, with %s", slide, i, route, s)
			}
		}
	}
}

func TestSearchWithManyMoves(t *testing.T) {
	n, err := NewNeighborhood(slices.Collect(everyCell(image.Pt(6, 6)))[1:]...)
	if err != nil {
		t.Fatal(err)
	}
	for s := range samples(t) {
		if !s.n.Equal(Four()) {
			break
		}
		s.n = n
		checkSearch(t, s, false)
	}
}

func TestSearchEndsWhenAsked(t *testing.T) {
	goal := image.Pt(2, 0)
	for _, slide := range []bool{false, true} {
		routes, err := Search(t.Context(), newBits(9, 1).Not(), []image.Point{{}}, SearchOptions{Slide: slide, Until: goal.Eq})
		if err != nil || !routes.Reached(goal) || routes.Reached(image.Pt(3, 0)) {
			t.Errorf("slide %t: the search did not end at %v: %v", slide, goal, err)
		}
	}
}

func TestSearchErrors(t *testing.T) {
	open := newBits(3, 3).Not()
	if _, err := Search(t.Context(), open, []image.Point{{3, 0}}, SearchOptions{}); err == nil {
		t.Error("a start outside the grid was accepted")
	}
	if _, err := Search(t.Context(), open, []image.Point{{}}, SearchOptions{Neighbors: Hex().Wrapped()}); err == nil {
		t.Error("hex wrapped at an odd height")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Search(ctx, open, []image.Point{{}}, SearchOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}
