package grid

import "image"

// Flood returns the cells of open that can be reached from start by steps
// within open. It is empty if start is not in open. The default neighbourhood
// is [Four].
func Flood(open *Bits, start image.Point, n Neighborhood) *Bits {
	f := newFlood(open)
	f.reach(start)
	return f.run(n.Or(four))
}

// FloodFrom is [Flood] from every cell of seeds at once. It panics if the sizes
// differ.
func FloodFrom(open, seeds *Bits, n Neighborhood) *Bits {
	f := newFlood(open)
	for word, cells := range open.sameSize(seeds) {
		f.reachWord(word, cells)
	}
	return f.run(n.Or(four))
}

type flood struct {
	open     *Bits
	dry      *Bits // open, and not yet reached
	frontier *frontier
}

func newFlood(open *Bits) *flood {
	return &flood{open: open, dry: open.Clone(), frontier: newFrontier(open)}
}

func (f *flood) reach(p image.Point) {
	if f.dry.At(p) {
		f.dry.Set(p, false)
		f.frontier.addCell(p)
	}
}

func (f *flood) reachWord(word int, cells uint64) {
	if cells &= f.dry.words[word]; cells != 0 {
		f.dry.words[word] &^= cells
		f.frontier.add(word, cells)
	}
}

func (f *flood) run(n Neighborhood) *Bits {
	var neighbors []image.Point
	for !f.frontier.empty() {
		for p := range f.frontier.nextWave() {
			neighbors = n.AppendNeighbors(neighbors[:0], p, f.open.Size())
			for _, q := range neighbors {
				f.reach(q)
			}
		}
	}
	return f.dry.Not().And(f.open)
}
