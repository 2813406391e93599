// Package minefile reads and writes Minesweeper boards, and reads positions.
//
// A board is rows of '*' and '.', with or without their hints, an MBF file, or a
// game ID of Simon Tatham's Mines. A position is rows of digits, '?' and 'F', or a
// .mine file of JSMinesweeper. Either may also be a .board file of ms-toollib, or
// JSON as gridkit prints it. The readers tell which from the content, and take
// rows in every form that package gridtext knows.
//
// No format stores a neighbourhood, so a board that is read has the default.
// Only a Tatham ID and JSON store a start.
package minefile
