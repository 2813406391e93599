package grid

import "image"

// Flood returns the cells of open that can be reached from start by steps
// within open. It is empty if start is not in open. The default neighbourhood
// is [Four].
func Flood(open *Bits, start image.Point, n Neighborhood) *Bits {
	f := newFlood(open, n.Or(four))
	if open.At(start) {
		f.seed(start.Y, start.X/wordBits, 1<<(start.X%wordBits))
	}
	return f.run()
}

// FloodFrom is [Flood] from every cell of seeds at once. It panics if the sizes
// differ.
func FloodFrom(open, seeds *Bits, n Neighborhood) *Bits {
	mustMatch(open, seeds)
	f := newFlood(open, n.Or(four))
	for y := range open.height {
		for i, cells := range seeds.Row(y) {
			cells &= open.Row(y)[i]
			if cells != 0 {
				f.seed(y, i, cells)
			}
		}
	}
	return f.run()
}

// A flood is seeded with open cells, word i of row y at a time, and then run.
type flood interface {
	seed(y, i int, cells uint64)
	run() *Bits
}

func newFlood(open *Bits, n Neighborhood) flood {
	if n.adjacent() {
		return newTileFlood(open, n.Equal(eight))
	}
	return &cellFlood{open: open, neighbors: n, reached: open.Blank(), frontier: newFrontier(open)}
}

// A cellFlood steps from cell to cell, under any neighbourhood.
type cellFlood struct {
	open, reached *Bits
	neighbors     Neighborhood
	frontier      *frontier
}

func (f *cellFlood) seed(y, i int, cells uint64) {
	f.reached.Row(y)[i] |= cells
	f.frontier.add(y*f.open.stride+i, cells)
}

func (f *cellFlood) run() *Bits {
	var neighbors []image.Point
	for !f.frontier.empty() {
		for p := range f.frontier.nextWave() {
			neighbors = f.neighbors.AppendNeighbors(neighbors[:0], p, f.open.Size())
			for _, q := range neighbors {
				if f.open.At(q) && !f.reached.At(q) {
					f.reached.Set(q, true)
					f.frontier.add(f.open.locate(q))
				}
			}
		}
	}
	return f.reached
}
