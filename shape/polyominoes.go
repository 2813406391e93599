package shape

import (
	"fmt"
	"image"
	"maps"
	"slices"
)

// maxListedArea keeps the longest list to half a million shapes.
const maxListedArea = 12

// Polyominoes returns the canonical form of every polyomino of the given area,
// from 1 to 12, in the order of [Compare]. Those with holes are included.
func Polyominoes(area int, e Equivalence) ([]Shape, error) {
	if area < 1 || area > maxListedArea {
		return nil, fmt.Errorf("area is %d; polyominoes are listed for areas from 1 to %d", area, maxListedArea)
	}
	free := []Shape{New(image.Point{})}
	for range area - 1 {
		free = grown(free)
	}
	if e == Free {
		return free, nil
	}
	var all []Shape
	for _, s := range free {
		for _, turned := range s.Orientations(Free) {
			if canonical, _ := turned.Canonical(e); canonical == turned {
				all = append(all, turned)
			}
		}
	}
	slices.SortFunc(all, Compare)
	return all, nil
}

// grown returns the free polyominoes that are one of shapes and one more cell.
func grown(shapes []Shape) []Shape {
	found := make(map[Shape]bool)
	for _, s := range shapes {
		cells := slices.Collect(s.Cells())
		for _, c := range cells {
			for _, extra := range [...]image.Point{{c.X, c.Y - 1}, {c.X - 1, c.Y}, {c.X + 1, c.Y}, {c.X, c.Y + 1}} {
				if !slices.Contains(cells, extra) {
					canonical, _ := New(append(cells, extra)...).Canonical(Free)
					found[canonical] = true
				}
			}
		}
	}
	return slices.SortedFunc(maps.Keys(found), Compare)
}
