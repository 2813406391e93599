package tiling

import (
	"cmp"
	"image"
	"slices"
)

// Inward returns the spots region by region, each from its far ends towards its
// first cell. Filling in this order never cuts the empty part in two, and ends
// in a corner.
func (t *Task) Inward() []Spot {
	order, seen := make([]Spot, 0, len(t.Cells)), make([]bool, len(t.Open))
	for _, region := range t.smallestFirst() {
		spots := t.outward(region, seen)
		slices.Reverse(spots)
		order = append(order, spots...)
	}
	return order
}

// smallestFirst returns the regions with the fewest ways to be filled first.
func (t *Task) smallestFirst() [][]image.Point {
	return slices.SortedStableFunc(slices.Values(t.Regions), func(a, b []image.Point) int { return cmp.Compare(len(a), len(b)) })
}

// outward returns the spots of a region by their distance from its first cell.
func (t *Task) outward(region []image.Point, seen []bool) []Spot {
	order := append(make([]Spot, 0, len(region)), t.Spot(region[0]))
	seen[order[0]] = true
	for i := 0; i < len(order); i++ {
		for _, step := range t.Steps() {
			if next := order[i] + step; t.Open[next] && !seen[next] {
				seen[next] = true
				order = append(order, next)
			}
		}
	}
	return order
}

// scanOrder returns the spots in the order in which to fill them: region by
// region, each in the direction that keeps the front
// between filled and empty cells short. The work grows exponentially with that
// front.
func (t *Task) scanOrder() []Spot {
	seen, rank := make([]bool, len(t.Open)), make([]int32, len(t.Open))
	order := make([]Spot, 0, len(t.Cells))
	for _, region := range t.smallestFirst() {
		// A slanted front is ragged, so it has to be clearly shorter to win.
		const straight, slanted = 3, 4
		var best []Spot
		least := 0
		consider := func(candidate []Spot, handicap int) {
			if cost := handicap * t.longestFront(candidate, rank); best == nil || cost < least {
				best, least = candidate, cost
			}
		}
		consider(t.inLines(region, image.Pt(0, 1)), straight)
		consider(t.inLines(region, image.Pt(1, 0)), straight)
		consider(t.inLines(region, image.Pt(1, 1)), slanted)
		consider(t.inLines(region, image.Pt(-1, 1)), slanted)
		consider(t.outward(region, seen), slanted)
		order = append(order, best...)
	}
	return order
}

// inLines returns a region's spots line by line, the lines following each
// other in the given direction.
func (t *Task) inLines(region []image.Point, direction image.Point) []Spot {
	line := func(p image.Point) int { return p.X*direction.X + p.Y*direction.Y }
	first, last := line(region[0]), line(region[0])
	for _, c := range region {
		first, last = min(first, line(c)), max(last, line(c))
	}
	next := make([]int, last-first+2)
	for _, c := range region {
		next[line(c)-first+1]++
	}
	for i := range last - first {
		next[i+1] += next[i]
	}
	order := make([]Spot, len(region))
	for _, c := range region {
		order[next[line(c)-first]] = t.Spot(c)
		next[line(c)-first]++
	}
	return order
}

// longestFront returns the most empty cells that touch filled ones while a
// region is filled in the given order. It uses rank as scratch space.
func (t *Task) longestFront(order []Spot, rank []int32) int {
	for i, spot := range order {
		rank[spot] = int32(i)
	}
	change := make([]int, len(order))
	for i, spot := range order {
		joins := int32(i)
		for _, step := range t.Steps() {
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
