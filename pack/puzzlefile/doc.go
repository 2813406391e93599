// Package puzzlefile reads and writes the puzzles of package pack, and reads
// the grids for [pack.Fit].
//
// A puzzle is JSON, a .xmpuzzle file from BurrTools, or text in which the board
// and the pieces are drawn:
//
//	board
//	....
//	....
//	##..
//
//	piece L
//	#.
//	#.
//	##
//
//	piece D any
//	##
//
// The readers take any usual encoding and line ends, and rows exported from a
// spreadsheet. Their errors name the place or the field.
package puzzlefile
