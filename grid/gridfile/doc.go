// Package gridfile reads a set of cells from a text grid, a PNG or a PBM.
package gridfile
