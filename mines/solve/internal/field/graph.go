// Package field is the solver's working copy of a position: what is known of each
// cell, and all that follows from one number at a time.
package field

import "github.com/gridkit/gridkit/mines/internal/cellgraph"

// A Cell is a cell's index in reading order.
type Cell = cellgraph.Cell

// None stands for no cell.
const None Cell = -1
