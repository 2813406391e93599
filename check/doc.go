// Package check finds the faults in game levels: holes in the walls, things
// that cannot be reached, gates that can be walked round, and breaches of a
// format's own rules.
//
// [Read] checks one file, [Levels] checks levels that are already in memory,
// [NewWorld] checks several files as one game, and [Fix] seals a text map. Package
// [github.com/gridkit/gridkit/check/project] does the same for whole
// folders, on all cores.
package check
