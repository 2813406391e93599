package region

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/shape"
)

func noise(random *rand.Rand, width, height int, density float64) *grid.Bits {
	set, _ := grid.NewBits(width, height)
	for i := range width * height {
		set.Set(image.Pt(i%width, i/width), random.Float64() < density)
	}
	return set
}

func TestAllAgreesWithFindRegions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{1, 63, 64, 65, 128, 200} {
		for _, density := range []float64{0, 0.3, 0.6, 0.99, 1} {
			set := noise(random, width, 12, density)
			regions, _ := grid.FindRegions(set, grid.RegionOptions{})
			cells, stats, found := regions.Cells(), regions.Stats(nil), 0
			for i, reg := range All(set) {
				if found++; reg.Shape() != shape.New(cells[i]...) || reg.Bounds != stats[i].Bounds() || reg.Area != stats[i].Area() {
					t.Fatalf("region %d is %v in %v, in\n%s", i, reg.Shape(), reg.Bounds, set)
				}
			}
			if found != len(cells) {
				t.Fatalf("found %d regions of %d in\n%s", found, len(cells), set)
			}
		}
	}
}

// transformed returns the whole set flipped and turned.
func transformed(set *grid.Bits, t shape.Transform) *grid.Bits {
	turned := set.Blank() // it is square
	for c := range set.All() {
		turned.Set(t.Apply(c, set.Size()), true)
	}
	return turned
}

func TestClassesAreThoseOfCanonicalForms(t *testing.T) {
	set := noise(rand.New(rand.NewPCG(3, 4)), 70, 70, 0.5)
	for _, e := range []shape.Equivalence{shape.Free, shape.OneSided} {
		catalog, colliding, classes := NewCatalog(e), NewCatalog(e), map[shape.Shape]int{}
		for _, transform := range shape.Free.Transforms() {
			for _, reg := range All(transformed(set, transform)) {
				canonical, _ := reg.Shape().Canonical(e)
				if _, met := classes[canonical]; !met {
					classes[canonical] = len(classes)
				}
				want := classes[canonical]
				if got, slowly := catalog.Class(reg), int(colliding.find(reg, 0)); got != want || slowly != want {
					t.Fatalf("%v has class %d, and %d if all fingerprints collide; want %d", reg.Shape(), got, slowly, want)
				}
			}
		}
	}
}

func TestACorridorIsFewBlocks(t *testing.T) {
	set, _ := grid.ParseBits("#.#\n#.#\n#.#\n#.#\n###", "#")
	for _, reg := range All(set) {
		if len(reg.blocks) != 3 {
			t.Errorf("a U is the blocks %v", reg.blocks)
		}
	}
}
