// Package order sorts cells.
package order

import (
	"cmp"
	"image"
)

// Reading compares cells row by row, and from left to right within a row.
func Reading(a, b image.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
