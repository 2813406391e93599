package noguess

import (
	"image"

	"github.com/gridkit/gridkit/mines"
)

// A place is a cell's number in reading order.
type place int32

// places holds a cell's neighbours without a pointer, so that a board's lists
// lie side by side in memory.
type places struct {
	count int32
	items [9]place // a spec has at most 9 offsets
}

func (l *places) all() []place { return l.items[:l.count] }

func (l *places) add(p place) {
	l.items[l.count] = p
	l.count++
}

// A graph is a neighbourhood worked out for each cell of a board. Its two
// directions differ only when the neighbourhood is asymmetric.
type graph struct {
	size   image.Point
	sees   []places // the cells that a cell's number counts
	seenBy []places // the cells whose numbers count a cell
}

func newGraph(spec mines.Spec) *graph {
	cells := spec.Size.X * spec.Size.Y
	g := &graph{size: spec.Size, sees: make([]places, cells), seenBy: make([]places, cells)}
	var around []image.Point
	for p := range place(cells) {
		around = spec.Neighbors.AppendNeighbors(around[:0], g.point(p), spec.Size)
		for _, neighbor := range around {
			q := g.place(neighbor)
			g.sees[p].add(q)
			g.seenBy[q].add(p)
		}
	}
	return g
}

func (g *graph) place(p image.Point) place { return place(p.Y*g.size.X + p.X) }

func (g *graph) point(p place) image.Point { return image.Pt(int(p)%g.size.X, int(p)/g.size.X) }

// bestStart returns the centre, unless play can spread further from a corner,
// or only a corner's opening leaves room for the mines.
func (g *graph) bestStart(mineTotal int) image.Point {
	center, last := g.size.Div(2), g.size.Sub(image.Pt(1, 1))
	best, most := image.Point{}, 0
	for _, start := range []image.Point{center, {0, 0}, {last.X, 0}, {0, last.Y}, last} {
		room := len(g.sees) - 1 - len(g.sees[g.place(start)].all())
		if most == len(g.sees) || room < mineTotal {
			continue
		}
		if reach := g.reach(start); reach > most {
			best, most = start, reach
		}
	}
	return best
}

// reach counts the cells that steps from neighbour to neighbour lead to.
func (g *graph) reach(from image.Point) int {
	found, queue := make([]bool, len(g.sees)), make([]place, 1, len(g.sees))
	queue[0], found[g.place(from)] = g.place(from), true
	for i := 0; i < len(queue); i++ {
		for _, p := range g.sees[queue[i]].all() {
			if !found[p] {
				found[p], queue = true, append(queue, p)
			}
		}
	}
	return len(queue)
}
