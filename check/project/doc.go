// Package project checks the level files of a project on disk: it walks
// folders, applies gridkit.toml, and spreads the files over all cores.
package project
