// Package minefile reads and writes Minesweeper boards, and reads positions.
//
// A board is rows of '*' and '.', an MBF file, or a game ID of Simon Tatham's
// Mines; the readers tell which from the content. A position is rows of digits,
// '?' and 'F', or a .mine file of JSMinesweeper. Text may have any encoding and
// line ends.
//
// No format stores a neighbourhood, so a board that is read has the default.
// Only a Tatham ID stores a start.
package minefile
