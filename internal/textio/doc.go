// Package textio is the one door for text. It hides how a file was saved
// (encoding, line ends, spreadsheet separators, characters pasted from a web
// page), keeps track of places, and makes users' text safe to print.
//
// [Reader] streams lines, and [Rows] turns them into the rows of a grid.
// [ReadText] and [DecodeJSON] serve formats that are read whole. [Decode] and
// [Lines] serve a program that edits a file and must keep its other bytes.
package textio
