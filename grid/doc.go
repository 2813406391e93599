// Package grid is a bit-packed engine for square grids.
//
// A [Bits] holds one bit per cell, and a [Neighborhood] says which cells touch.
// A cell is an [image.Point], from 0,0 at the top left; so is a size.
package grid
