package scene

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"
)

// How long LayOut works: so many moves for each node, within a total.
const (
	movesPerNode = 6000
	maxMoves     = 6_000_000
)

// LayOut gives each node of a graph a slot of its own in a table, from 0,0, so
// that linked nodes lie close together. Neighbors lists each node's links, in
// both directions. The same graph always gets the same slots.
func LayOut(neighbors [][]int) []image.Point {
	slots := make([]image.Point, len(neighbors))
	groups := connectedGroups(neighbors)
	moves := min(movesPerNode, maxMoves/max(len(neighbors), 1))
	for _, group := range groups {
		anneal(group, neighbors, slots, moves*len(group))
	}
	shelve(groups, slots)
	return slots
}

// connectedGroups returns the sets of linked nodes, the largest first.
func connectedGroups(neighbors [][]int) [][]int {
	var groups [][]int
	seen := make([]bool, len(neighbors))
	for first := range neighbors {
		if seen[first] {
			continue
		}
		seen[first] = true
		group := []int{first}
		for i := 0; i < len(group); i++ {
			for _, next := range neighbors[group[i]] {
				if !seen[next] {
					seen[next] = true
					group = append(group, next)
				}
			}
		}
		groups = append(groups, group)
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return cmp.Compare(len(b), len(a)) })
	return groups
}

// anneal shortens the links of one group by simulated annealing. A move takes
// a node to a slot near one of its neighbors, and swaps it with the node there.
// A move that lengthens the links is kept less and less often, so that knots
// can come undone early on and the layout settles later.
func anneal(group []int, neighbors [][]int, slots []image.Point, moves int) {
	side := int(math.Ceil(math.Sqrt(float64(len(group)))))
	occupant := map[image.Point]int{}
	for i, node := range group {
		slots[node] = image.Pt(i%side, i/side)
		occupant[slots[node]] = node
	}
	if len(group) < 2 {
		return
	}
	strain := func(node int) (sum float64) {
		for _, other := range neighbors[node] {
			sum += linkCost(slots[other].Sub(slots[node]))
		}
		return sum
	}
	random := rand.New(rand.NewPCG(1, 2))
	for move := range moves {
		node := group[random.IntN(len(group))]
		neighbor := neighbors[node][random.IntN(len(neighbors[node]))]
		from := slots[node]
		to := slots[neighbor].Add(image.Pt(random.IntN(5)-2, random.IntN(5)-2))
		other, taken := occupant[to]
		if !taken {
			other = node
		}
		weight := 1.0
		if other == node {
			weight = 0.5 // the node is counted twice
		}

		before := strain(node) + strain(other)
		slots[other] = from
		slots[node] = to
		growth := weight * (strain(node) + strain(other) - before)
		left := 1 - float64(move)/float64(moves)
		temperature := 0.05 + float64(side)/3*left*left
		if growth > temperature*random.ExpFloat64() {
			slots[other] = to
			slots[node] = from
			continue
		}
		delete(occupant, from)
		occupant[slots[other]] = other
		occupant[to] = node
	}
}

// linkCost is the length of a link on the page, where a slot is wider than it
// is high, with a surcharge on long links, which are hard to follow.
func linkCost(step image.Point) float64 {
	squared := float64(2*step.X*step.X + step.Y*step.Y)
	return math.Sqrt(squared) + squared/8
}

// shelve moves the groups apart, into rows.
func shelve(groups [][]int, slots []image.Point) {
	width := int(math.Sqrt(float64(len(slots)))) + 1
	var next image.Point
	bottom := 0
	for _, group := range groups {
		var bounds image.Rectangle
		for _, node := range group {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(slots[node]))
		}
		width = max(width, bounds.Dx())
		if next.X+bounds.Dx() > width {
			next = image.Pt(0, bottom)
		}
		for _, node := range group {
			slots[node] = slots[node].Sub(bounds.Min).Add(next)
		}
		next.X += bounds.Dx()
		bottom = max(bottom, next.Y+bounds.Dy())
	}
}
