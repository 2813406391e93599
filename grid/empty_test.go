package grid_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

func TestJobsOnGridsWithoutCells(t *testing.T) {
	sets := []*grid.Bits{new(grid.Bits), new(grid.Builder).Bits()}
	for _, size := range []image.Point{{0, 4}, {70, 0}} {
		set, err := grid.NewBits(size.X, size.Y)
		if err != nil {
			t.Fatal(err)
		}
		sets = append(sets, set.Not())
	}
	for _, set := range sets {
		for _, n := range []grid.Neighborhood{{}, grid.Eight(), grid.Knight(), grid.Hex(), grid.Four().Wrapped(), grid.Hex().Wrapped()} {
			t.Run(fmt.Sprint(set.Size(), n, n.Wraps()), func(t *testing.T) { checkNothingFound(t, set, n) })
		}
	}
}

func checkNothingFound(t *testing.T, set *grid.Bits, n grid.Neighborhood) {
	for job, got := range map[string]*grid.Bits{
		"Exposed":   grid.Exposed(set, set, n),
		"Touching":  grid.Touching(set, set, n),
		"Flood":     grid.Flood(set, image.Point{}, n),
		"FloodFrom": grid.FloodFrom(set, set, n),
	} {
		if !got.Equal(set) {
			t.Errorf("%s has size %v and %d cells", job, got.Size(), got.Count())
		}
	}
	if got := grid.Counts(set, n).Size(); got != set.Size() {
		t.Errorf("Counts has size %v", got)
	}
	regions, err := grid.FindRegions(set, grid.RegionOptions{Neighbors: n, MinArea: 2})
	if err != nil || regions.Len() != 0 || len(regions.Stats(nil)) != 0 || regions.Labels(nil).Size() != set.Size() {
		t.Errorf("FindRegions gave %v, %v", regions, err)
	}
	routes, err := grid.Search(t.Context(), set, nil, grid.SearchOptions{Neighbors: n, Slide: true})
	if err != nil || routes.To(image.Point{}) != nil {
		t.Errorf("Search gave %v, %v", routes, err)
	}
}
