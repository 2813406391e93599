// Package shape holds polyominoes and other finite sets of cells as values.
//
// A [Shape] has no position, cannot be changed and compares with ==, so it can
// key a map. Two shapes are the same piece when their [Shape.Canonical] forms
// are equal under an [Equivalence], which says whether pieces may turn and
// flip. Turning, flipping and canonical forms take time linear in the area,
// however large the bounding box is.
//
// [Polyominoes] lists every shape of an area, and [Set] gives the usual sets
// with their letters.
package shape
