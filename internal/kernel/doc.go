// Package kernel holds the engine's innermost loops, each over one row.
package kernel
