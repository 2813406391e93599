// Package level is the model of a game level: which cells are wall, floor or
// void, what stands on them, and where each of them is in its file.
//
// Package [github.com/gridkit/gridkit/level/formats] reads files into
// this model, and package [github.com/gridkit/gridkit/check] judges it.
// A program with a format of its own fills in a [Level] and checks that.
//
// An editor's file does not say what a wall is. It is read into a [Map], which
// keeps its layers, tiles and objects, and [Map.Level] makes a level of that
// with the help of each [Selector] in the options.
//
// A map's cells have the editor's coordinates. A level's are indexes into its
// planes, from 0,0 at the top left: add [Level.Origin] for the editor's.
package level
