// Package gridtext reads a grid from text as people type, export and paste it.
// These are all the same grid:
//
//	110     1 1 0     c0,c1,c2     2 3     grid = [[1, 1, 0],
//	010     0 1 0     1,1,0        110             [0, 1, 0]]
//	                  0,1,0        010
//
// A [Reader] first surveys the start of the text to learn its form: what stands
// above the grid, and what stands between the cells. It then streams rows of
// that form, at one byte to a cell. The survey goes by the look of the text. Where
// it sees two likely readings it refuses, and the error names the setting of
// [Layout] that settles it.
package gridtext
