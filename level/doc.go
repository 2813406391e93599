// Package level is the model of a game level: which cells are wall, floor or
// void, what stands on them, and where each of them is in its file.
//
// Package [github.com/gridkit/gridkit/level/formats] reads files into
// this model, and package [github.com/gridkit/gridkit/check] judges it.
// A program with a format of its own fills in a [Level] and checks that.
//
// Every cell in this package is an index into the level's planes, from 0,0 at
// the top left. Add [Level.Origin] for the coordinates that an editor shows.
package level
