package cellgraph

import (
	"image"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

func TestNeighborsAreThoseOfTheNeighborhood(t *testing.T) {
	oneWay, err := grid.ParseNeighborhood("1,0 -2,1")
	if err != nil {
		t.Fatal(err)
	}
	size := image.Pt(7, 6)
	for _, neighbors := range []grid.Neighborhood{grid.Eight(), grid.Hex(), grid.Hex().Wrapped(), grid.Knight().Wrapped(), oneWay} {
		graph := New(size, neighbors)
		columns := NewImplicit(size, neighbors, ByColumns)
		for c := range Cell(graph.Len()) {
			p := graph.Point(c)
			want := neighbors.AppendNeighbors(nil, p, size)
			for numbering, got := range map[*Implicit][]Cell{&graph.Implicit: graph.Sees(c), columns: columns.Around(columns.Cell(p), new([MaxNeighbors]Cell))} {
				if !slices.EqualFunc(got, want, func(c Cell, p image.Point) bool { return numbering.Point(c) == p }) {
					t.Fatalf("%v: %v sees %v, want %v", neighbors, p, got, want)
				}
			}
			for other := range Cell(graph.Len()) {
				if slices.Contains(graph.Sees(c), other) != slices.Contains(graph.SeenBy(other), c) {
					t.Fatalf("%v: the two directions disagree on %v and %v", neighbors, p, graph.Point(other))
				}
			}
		}
	}
}
