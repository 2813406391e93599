// Package textio reads and writes text for every job. It turns bytes into lines,
// keeps track of places, words messages, and makes users' text safe to print. What a
// grid looks like within those lines is the business of package gridtext.
//
// [Reader] streams lines. [ReadText] and [ParseJSON] serve formats that are read
// whole. [ToUTF8], [Lines] and [EncodeLike] serve a program that edits a file
// and must keep its other bytes.
package textio
