package grid

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// slowRegions returns each cell's region index, and each region's cells.
func slowRegions(set *Bits, n Neighborhood) (map[image.Point]int, [][]image.Point) {
	index := map[image.Point]int{}
	var cells [][]image.Point
	for p := range set.All() {
		if _, seen := index[p]; !seen {
			for q := range slowDistances(set, n, false, p) {
				index[q] = len(cells)
			}
			cells = append(cells, nil)
		}
		cells[index[p]] = append(cells[index[p]], p)
	}
	return index, cells
}

// regionBuffers are reused from case to case, so stale contents would show.
type regionBuffers struct {
	regions Regions
	labels  Dense[int32]
	stats   []Region
}

func (b *regionBuffers) check(t *testing.T, s sample, stripCounts ...int) {
	t.Helper()
	index, cells := slowRegions(s.set, s.n)
	for _, strips := range stripCounts {
		b.regions.find(s.set, s.n, strips)
		if got := b.regions.Cells(); b.regions.Len() != len(cells) || !slices.EqualFunc(got, cells, slices.Equal) {
			t.Fatalf("%d strips: regions are %v, want %v, with %s", strips, got, cells, s)
		}
		b.regions.Labels(&b.labels)
		for p := range everyCell(s.set.Size()) {
			want, in := index[p]
			if !in {
				want = -1
			}
			if got, label := b.regions.Index(p), b.labels.At(p); got != want || int(label) != want+1 {
				t.Fatalf("%d strips: %v has index %d and label %d, want index %d, with %s", strips, p, got, label, want, s)
			}
		}
		b.stats = b.regions.Stats(b.stats)
		if !slices.EqualFunc(b.stats, cells, measures) {
			t.Fatalf("%d strips: statistics are %+v for %v, with %s", strips, b.stats, cells, s)
		}
	}
}

func measures(region Region, cells []image.Point) bool {
	var box image.Rectangle
	var sum image.Point
	for _, p := range cells {
		box, sum = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1)), sum.Add(p)
	}
	x, y := region.Centroid()
	return region.Area() == len(cells) && region.First() == cells[0] && region.Bounds() == box &&
		x == float64(sum.X)/float64(len(cells)) && y == float64(sum.Y)/float64(len(cells))
}

func TestRegionsEqualOracle(t *testing.T) {
	var buffers regionBuffers
	for s := range samples(t) {
		if s.n.Equal(s.n.Reversed()) {
			buffers.check(t, s, 1)
		}
	}
}

func TestRegionsOfEveryTinySet(t *testing.T) {
	var buffers regionBuffers
	for _, n := range []Neighborhood{Four(), Eight()} {
		for _, size := range []image.Point{{4, 3}, {3, 4}} {
			for set := range everySet(size) {
				buffers.check(t, sample{set: set, n: n}, 1, 2)
			}
		}
	}
}

func TestRegionsAcrossStrips(t *testing.T) {
	var buffers regionBuffers
	random := rand.New(rand.NewPCG(3, 4))
	for _, n := range []Neighborhood{Four(), Eight()} {
		for _, width := range []int{1, 63, 64, 65, 129, 600} {
			size := image.Pt(width, 23)
			for _, density := range []float64{0, 0.1, 0.4, 0.6, 0.9, 1} {
				buffers.check(t, sample{set: noise(random, size, density), n: n}, 1, 2, 3, 7, 23)
			}
			for _, pattern := range []func(image.Point) bool{
				func(p image.Point) bool { return (p.X+p.Y)%2 == 0 },
				func(p image.Point) bool { return p.X%2 == 1 || p.Y == 22 },
				func(p image.Point) bool { return (p.X+p.Y)%3 == 0 },
			} {
				buffers.check(t, sample{set: cellsWhere(size, pattern), n: n}, 1, 2, 5)
			}
		}
	}
}

func TestThreadsChangeNoRegion(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	set := newBits(1024, 1601)
	for i := range set.words {
		set.words[i] = random.Uint64()
	}
	for _, n := range []Neighborhood{Four(), Eight()} {
		one, _ := FindRegions(set, RegionOptions{Neighbors: n, Threads: 1})
		three, _ := FindRegions(set, RegionOptions{Neighbors: n, Threads: 3})
		if len(one.strips) != 1 || len(three.strips) != 3 {
			t.Fatalf("used %d and %d strips, want 1 and 3", len(one.strips), len(three.strips))
		}
		if !slices.Equal(one.Labels(nil).cells, three.Labels(nil).cells) || !slices.Equal(one.Stats(nil), three.Stats(nil)) {
			t.Errorf("one thread and three disagree under %s neighbours", n)
		}
	}
}

func TestMinAreaDropsSmallRegions(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, density := range []float64{0.3, 0.6, 0.99} {
		set := noise(random, image.Pt(200, 9), density)
		_, want := slowRegions(set, Four())
		want = slices.DeleteFunc(want, func(cells []image.Point) bool { return len(cells) < 4 })
		regions, err := FindRegions(set, RegionOptions{MinArea: 4})
		if err != nil || !slices.EqualFunc(regions.Cells(), want, slices.Equal) {
			t.Errorf("wrong regions, error %v, in\n%s", err, set)
		}
	}
}

func TestRegionOptionsAreChecked(t *testing.T) {
	oneWay, _ := NewNeighborhood(image.Pt(1, 0))
	for _, opts := range []RegionOptions{{Threads: -1}, {MinArea: -1}, {Neighbors: oneWay}, {Neighbors: Hex().Wrapped()}} {
		if _, err := FindRegions(newBits(3, 3), opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
}

func TestZeroRegionsIsEmpty(t *testing.T) {
	var r Regions
	if r.Len() != 0 || r.Index(image.Point{}) != -1 || r.Cells() != nil || r.Stats(nil) != nil || r.Labels(nil).Size() != (image.Point{}) {
		t.Error("the zero Regions is not empty")
	}
}
