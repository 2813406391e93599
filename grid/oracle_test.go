package grid

import (
	"fmt"
	"image"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
)

// The oracles work cell by cell, and know nothing of words.

func everyCell(size image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range size.X * size.Y {
			if !yield(image.Pt(i%size.X, i/size.X)) {
				return
			}
		}
	}
}

// slowStep follows one offset, and reports whether it stays on the grid.
func slowStep(p image.Point, move int, n Neighborhood, size image.Point) (image.Point, bool) {
	q, bounds := p.Add(n.offsets[p.Y%2][move]), image.Rectangle{Max: size}
	if n.Wraps() {
		q = q.Mod(bounds)
	}
	return q, q.In(bounds)
}

func slowNeighbors(p image.Point, n Neighborhood, size image.Point) (neighbors []image.Point, offGrid bool) {
	for move := range n.Len() {
		q, ok := slowStep(p, move, n, size)
		offGrid = offGrid || !ok
		if ok && q != p && !slices.Contains(neighbors, q) {
			neighbors = append(neighbors, q)
		}
	}
	return neighbors, offGrid
}

// slowMoves returns the cells that one move from p can end on.
func slowMoves(open *Bits, p image.Point, n Neighborhood, slide bool) (ends []image.Point) {
	for move := range n.Len() {
		q, _ := slowStep(p, move, n, open.Size())
		for ; open.At(q) && q != p; q, _ = slowStep(q, move, n, open.Size()) {
			ends = append(ends, q)
			if !slide {
				break
			}
		}
	}
	return ends
}

// slowDistances returns the fewest moves to each cell that can be reached.
func slowDistances(open *Bits, n Neighborhood, slide bool, queue ...image.Point) map[image.Point]int {
	distances := map[image.Point]int{}
	for _, p := range queue {
		distances[p] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, q := range slowMoves(open, queue[0], n, slide) {
			if _, seen := distances[q]; !seen {
				distances[q] = distances[queue[0]] + 1
				queue = append(queue, q)
			}
		}
	}
	return distances
}

func cellsWhere(size image.Point, in func(image.Point) bool) *Bits {
	set := newBits(size.X, size.Y)
	for p := range everyCell(size) {
		set.Set(p, in(p))
	}
	return set
}

func noise(random *rand.Rand, size image.Point, density float64) *Bits {
	return cellsWhere(size, func(image.Point) bool { return random.Float64() < density })
}

func sampleNeighborhoods(t *testing.T) (all []Neighborhood) {
	for _, text := range []string{
		"4", "8", "knight", "hex", "1,0 0,1 -2,-1", "1,0 -1,0", "1,1 -1,-1 1,-1 -1,1",
		"1,0 -1,0 65,1 -65,-1 0,3 0,-3", "64,0 -130,2 3,-1",
	} {
		n, err := ParseNeighborhood(text)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, n, n.Wrapped())
	}
	return all
}

// A sample is one case for a comparison with an oracle.
type sample struct {
	set    *Bits
	n      Neighborhood
	random *rand.Rand
}

func (s sample) String() string {
	return fmt.Sprintf("neighbours %s, wrap %t, on\n%s", s.n, s.n.Wraps(), s.set)
}

func (s sample) anyCell() image.Point {
	return image.Pt(s.random.IntN(s.set.width), s.random.IntN(s.set.height))
}

// samples yields, under each sample neighbourhood, every set of some tiny sizes
// and noise at widths around the word boundaries. A short run takes a sixth of them.
func samples(t *testing.T) iter.Seq[sample] {
	random := rand.New(rand.NewPCG(1, 2))
	var sets []*Bits
	for _, size := range []image.Point{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 2}, {2, 4}} {
		sets = slices.AppendSeq(sets, everySet(size))
	}
	for _, width := range []int{1, 7, 63, 64, 65, 128, 129, 200} {
		for _, height := range []int{1, 2, 5, 8} {
			for _, density := range []float64{0.15, 0.55, 0.95} {
				sets = append(sets, noise(random, image.Pt(width, height), density))
			}
		}
	}
	return func(yield func(sample) bool) {
		for _, n := range sampleNeighborhoods(t) {
			for _, set := range sets {
				if testing.Short() && random.IntN(6) > 0 {
					continue
				}
				if n.Check(set.Size()) == nil && !yield(sample{set, n, random}) {
					return
				}
			}
		}
	}
}

func everySet(size image.Point) iter.Seq[*Bits] {
	return func(yield func(*Bits) bool) {
		for pattern := range 1 << (size.X * size.Y) {
			if !yield(cellsWhere(size, func(p image.Point) bool { return pattern>>(p.Y*size.X+p.X)&1 != 0 })) {
				return
			}
		}
	}
}
