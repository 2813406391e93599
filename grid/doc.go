// Package grid is a bit-packed engine for square grids.
//
// A [Bits] holds one bit per cell, and a [Neighborhood] says which cells touch.
// A cell is an [image.Point], from 0,0 at the top left; so is a size.
//
// A [Charset] turns rows of text or pixels into Bits, through [Bits.SetRow], a
// [Builder] or [ParseBits]; package gridfile reads whole files. The jobs are:
//
//   - [Counts]: how many of each cell's neighbours are in a set.
//   - [Exposed] and [Touching]: the cells at the edge of a set.
//   - [Flood] and [FloodFrom]: the cells that can be reached.
//   - [FindRegions]: connected regions, with their measures and label image.
//   - [Search]: shortest routes, by steps or slides.
//
// None of them recurses per cell. They use AVX2 or AVX-512 where the processor
// has it, and pure Go elsewhere or under the purego build tag, with the same
// results.
package grid
