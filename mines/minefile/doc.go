// Package minefile reads and writes Minesweeper boards, and reads positions.
//
// A board is rows of '*' and '.', with or without their hints, an MBF file, or a
// game ID of Simon Tatham's Mines. A position is rows of digits, '?' and 'F', or a
// .mine file of JSMinesweeper. Either may also be a .board file of ms-toollib, or
// JSON as gridkit prints it. The readers tell which from the content, and take
// rows in every form that package gridtext knows.
//
// Text is UTF-8, or UTF-16 with a byte order mark. Only a position in JSON can
// store a neighbourhood, and only a Tatham ID and a board in JSON a start.
package minefile
