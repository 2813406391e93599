package level

import (
	"cmp"
	"image"
	"slices"
)

// rim returns the parts of the areas that lie in the ring of cells just outside
// bounds, merged. Only those bear on leaks, and a fence of thousands of
// rectangles becomes a few.
//
//	aabb..      a and b become one rectangle;
//	.mmmm.      m is the map;
//	.mmmmcc     the outer c is cut off
//	......
func rim(bounds image.Rectangle, areas []image.Rectangle) (merged []image.Rectangle) {
	for _, side := range ring(bounds) {
		var parts []image.Rectangle
		for _, area := range areas {
			if part := area.Intersect(side); !part.Empty() {
				parts = append(parts, part)
			}
		}
		merged = append(merged, mergeInLine(parts)...)
	}
	return merged
}

// ring returns the rows and columns just outside bounds. The rows hold the corners.
func ring(bounds image.Rectangle) []image.Rectangle {
	outer := bounds.Inset(-1)
	return []image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, bounds.Min.Y),
		image.Rect(outer.Min.X, bounds.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, bounds.Min.Y, bounds.Min.X, bounds.Max.Y),
		image.Rect(bounds.Max.X, bounds.Min.Y, outer.Max.X, bounds.Max.Y),
	}
}

// mergeInLine joins the parts of one row or column that touch.
func mergeInLine(parts []image.Rectangle) (merged []image.Rectangle) {
	slices.SortFunc(parts, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.X+a.Min.Y, b.Min.X+b.Min.Y) })
	for _, part := range parts {
		if last := len(merged) - 1; last >= 0 && merged[last].Inset(-1).Overlaps(part) {
			merged[last] = merged[last].Union(part)
		} else {
			merged = append(merged, part)
		}
	}
	return merged
}
