package grid

import (
	"image"
	"slices"
	"testing"
)

func TestCountsEqualOracle(t *testing.T) {
	for s := range samples(t) {
		counts := Counts(s.set, s.n)
		for p := range everyCell(s.set.Size()) {
			neighbors, _ := slowNeighbors(p, s.n, s.set.Size())
			want := len(slices.DeleteFunc(neighbors, func(q image.Point) bool { return !s.set.At(q) }))
			if got := int(counts.At(p)); got != want {
				t.Fatalf("count at %v is %d, want %d, with %s", p, got, want, s)
			}
		}
	}
}

func TestCountsReachTheLargestNeighborhood(t *testing.T) {
	size := image.Pt(16, 16)
	n, err := NewNeighborhood(slices.Collect(everyCell(size))[1:]...)
	if err != nil {
		t.Fatal(err)
	}
	if got := Counts(newBits(size.X, size.Y).Not(), n).At(image.Point{}); got != 255 {
		t.Errorf("count is %d, want 255", got)
	}
}

func TestEnclosureEqualsOracle(t *testing.T) {
	for s := range samples(t) {
		size := s.set.Size()
		cells := noise(s.random, size, 0.8)
		touching := cellsWhere(size, func(p image.Point) bool {
			neighbors, _ := slowNeighbors(p, s.n, size)
			return cells.At(p) && slices.ContainsFunc(neighbors, s.set.At)
		})
		if got := Touching(cells, s.set, s.n); !got.Equal(touching) {
			t.Fatalf("Touching is\n%swant\n%swith %s", got, touching, s)
		}
		exposed := cellsWhere(size, func(p image.Point) bool {
			neighbors, offGrid := slowNeighbors(p, s.n, size)
			return cells.At(p) && (offGrid || len(slices.DeleteFunc(neighbors, s.set.At)) > 0)
		})
		if got := Exposed(cells, s.set, s.n); !got.Equal(exposed) {
			t.Fatalf("Exposed is\n%swant\n%swith %s", got, exposed, s)
		}
	}
}

func TestGridsWithoutCells(t *testing.T) {
	for _, n := range sampleNeighborhoods(t) {
		for _, set := range []*Bits{newBits(0, 0), newBits(0, 4), newBits(70, 0)} {
			found := Touching(set, set, n).Count() + Exposed(set, set, n).Count() +
				Flood(set, image.Point{}, n).Count() + FloodFrom(set, set, n).Count() + int(Counts(set, n).At(image.Point{}))
			if regions, err := FindRegions(set, RegionOptions{Neighbors: n}); err == nil {
				found += regions.Len() + len(regions.Stats(nil)) + len(regions.Labels(nil).cells)
			}
			if found != 0 {
				t.Errorf("found %d things in a grid of size %v under %s", found, set.Size(), n)
			}
		}
	}
}
