package shape

import (
	"cmp"
	"image"
	"slices"
)

// A Class is the sets of cells, among several, that have one shape.
type Class struct {
	Shape   Shape // canonical
	Members []int // the indexes of the sets, rising
}

// Classify groups sets of cells, such as the regions of a grid, by their shape
// under e. The commonest class comes first, and then the one that is met first.
func Classify(sets [][]image.Point, e Equivalence) []Class {
	var classes []Class
	index := map[Shape]int{}
	for i, cells := range sets {
		canonical, _ := New(cells...).Canonical(e)
		if _, seen := index[canonical]; !seen {
			index[canonical] = len(classes)
			classes = append(classes, Class{Shape: canonical})
		}
		class := &classes[index[canonical]]
		class.Members = append(class.Members, i)
	}
	slices.SortStableFunc(classes, func(a, b Class) int { return cmp.Compare(len(b.Members), len(a.Members)) })
	return classes
}
