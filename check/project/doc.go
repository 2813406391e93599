// Package project checks the level files of a project: it walks folders, applies
// gridkit.toml, gathers the maps of a game into one world, and spreads the work
// over all cores.
package project
