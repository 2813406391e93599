package tiling

import (
	"cmp"
	"slices"

	"github.com/gridkit/gridkit/pack/lattice"
)

// Inward returns the spots region by region, each from its far ends towards its
// first cell. Filling in this order never cuts the empty part in two, and ends
// in a corner.
func (t *Task) Inward() []Spot {
	order, seen := make([]Spot, 0, len(t.Cells)), make([]bool, len(t.Open))
	for _, region := range t.smallestFirst() {
		order = t.flood(order, region[0], seen)
		slices.Reverse(order[len(order)-len(region):])
	}
	return order
}

// smallestFirst returns the regions with the fewest ways to be filled first.
func (t *Task) smallestFirst() [][]lattice.Cell {
	return slices.SortedStableFunc(slices.Values(t.Regions), func(a, b []lattice.Cell) int { return cmp.Compare(len(a), len(b)) })
}

// These weigh the length of a front. A slanted one is ragged, so it has to be
// clearly shorter to win.
const straight, slanted = 3, 4

// A scan is a way to go through a region: line by line in its last direction,
// and within a line by the direction before.
type scan struct {
	directions []lattice.Cell
	handicap   int
}

func scansOf(l lattice.Lattice) []scan {
	x, y, z := lattice.Cell{X: 1}, lattice.Cell{Y: 1}, lattice.Cell{Z: 1}
	by := func(handicap int, directions ...lattice.Cell) scan { return scan{directions, handicap} }
	switch l {
	case lattice.Cube:
		return []scan{by(straight, z), by(straight, x, z), by(straight, y), by(straight, x, y), by(straight, x), by(straight, y, x)}
	case lattice.Hex, lattice.Triangle:
		return []scan{by(straight, y), by(straight, x), by(straight, x.Add(y).Add(z))}
	}
	return []scan{by(straight, y), by(straight, x), by(slanted, x.Add(y)), by(slanted, y.Sub(x))}
}

// scanOrder returns the spots in the order in which to fill them: region by
// region, each in the direction that keeps the front between filled and empty
// cells short. The work grows exponentially with that front:
//
//	# # # # # #     # # # f . .     By rows, the front f has 6 cells,
//	f f f f f f     # # # f . .     and by columns 2.
func (t *Task) scanOrder() []Spot {
	seen, rank := make([]bool, len(t.Open)), make([]int32, len(t.Open))
	order := make([]Spot, 0, len(t.Cells))
	scans := scansOf(t.Lattice)
	for _, region := range t.smallestFirst() {
		var best []Spot
		least := 0
		consider := func(candidate []Spot, handicap int) {
			cost := handicap * t.longestFront(candidate, rank)
			if best == nil || cost < least {
				best, least = candidate, cost
			}
		}
		for _, scan := range scans {
			consider(t.scanned(region, scan), scan.handicap)
		}
		consider(t.flood(make([]Spot, 0, len(region)), region[0], seen), slanted)
		order = append(order, best...)
	}
	return order
}

func (t *Task) scanned(cells []lattice.Cell, s scan) []Spot {
	for _, direction := range s.directions {
		cells = inLines(cells, direction)
	}
	spots := make([]Spot, len(cells))
	for i, c := range cells {
		spots[i] = t.Spot(c)
	}
	return spots
}

// inLines returns cells sorted by how far they lie in a direction, and otherwise
// as they came. It is a counting sort, since a board may have a million.
func inLines(cells []lattice.Cell, direction lattice.Cell) []lattice.Cell {
	first, last := cells[0].Dot(direction), cells[0].Dot(direction)
	for _, c := range cells {
		first, last = min(first, c.Dot(direction)), max(last, c.Dot(direction))
	}
	next := make([]int, last-first+2)
	for _, c := range cells {
		next[c.Dot(direction)-first+1]++
	}
	for i := range last - first {
		next[i+1] += next[i]
	}
	sorted := make([]lattice.Cell, len(cells))
	for _, c := range cells {
		line := c.Dot(direction) - first
		sorted[next[line]] = c
		next[line]++
	}
	return sorted
}

// longestFront returns the most empty cells that touch filled ones while a
// region is filled in the given order. It uses rank as scratch space.
func (t *Task) longestFront(order []Spot, rank []int32) int {
	for i, spot := range order {
		rank[spot] = int32(i)
	}
	// A cell joins the front when its first neighbour is filled, and leaves in its turn.
	change := make([]int, len(order))
	for i, spot := range order {
		joins := int32(i)
		for _, step := range t.Steps(spot) {
			if t.Open[spot+step] {
				joins = min(joins, rank[spot+step])
			}
		}
		change[joins]++
		change[i]--
	}
	front, longest := 0, 0
	for _, by := range change {
		front += by
		longest = max(longest, front)
	}
	return longest
}
