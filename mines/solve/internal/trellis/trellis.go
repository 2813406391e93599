// Package trellis lays out all the ways to satisfy some numbers as a layered
// graph, whose size follows the frontier's width and not its length.
//
// Cells that the same numbers see are interchangeable, and form a group. Each
// step decides how many mines one group holds. A node stands for what the
// half-decided numbers still need, so histories that need the same share it.
//
//	a b c d e    The left 1 sees a, b and c, and the right 1 sees c, d and e.
//	  1   1      So the groups are ab, c and de.
//
//	        ab                   c                    de
//	start --0--> left needs 1 --1--> right needs 0 --0--> end
//	      \-1--> left needs 0 --0--> right needs 1 --1--/
//
// Each path is a kind of layout. An edge that puts m mines in n cells can be taken
// in n choose m [Ways], so the upper path is 1 layout with one mine, and the lower
// 2 × 1 × 2 = 4 layouts with two.
//
// To count layouts by mines used, a caller keeps a table with a row for each node,
// and an entry in it for each number of mines placed so far. It sets the first
// entry to 1, and goes through the edges in order, adding Ways times the entries at
// From to those at To. Here the row of the end becomes [1, 4], with Least 1.
package trellis

import (
	"slices"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A Trellis is the graph. Nodes and edges are in the order of the steps.
type Trellis struct {
	Cells   []field.Cell // the groups' cells, end to end
	Steps   []Step
	Nodes   []Node
	Edges   []Edge
	Ends    []End // none if the numbers conflict; several only with a probe
	Entries int   // the length of a table with a row for each node
}

// A Span is a half-open range of indices.
type Span struct{ Start, End int32 }

// Len returns the number of indices.
func (s Span) Len() int { return int(s.End - s.Start) }

// A Step decides one group. Nodes are those that its edges lead to.
type Step struct{ Cells, Edges, Nodes Span }

// A Node is reached with Least to Least+Width-1 mines placed. Its row of a
// table starts at Row.
type Node struct{ Least, Width, Row int32 }

// An Edge puts Mines mines in its step's group. It carries the Width table
// entries at From to those at To.
type Edge struct{ From, To, Width, Mines int32 }

// An End is a last node. Found is the mines that the probe sees on the way to it.
type End struct {
	Node
	Found int
}

// Group returns the cells that a step decides.
func (t *Trellis) Group(s Step) []field.Cell { return t.Cells[s.Cells.Start:s.Cells.End] }

// Work returns the trellis's size, in the units of a budget.
func (t *Trellis) Work() int { return t.Entries + len(t.Edges) + len(t.Nodes) }

// Sure calls prove for each group that is all safe, or all mines, on every
// path through a trellis that has an end. It takes no mine total into account.
func (t *Trellis) Sure(prove func(cells []field.Cell, state field.State)) {
	alive := make([]bool, t.Entries)
	for _, end := range t.Ends {
		for k := range end.Width {
			alive[end.Row+k] = true
		}
	}
	for _, step := range slices.Backward(t.Steps) {
		var anyMine, anySafe bool
		for _, e := range t.Edges[step.Edges.Start:step.Edges.End] {
			if !alive[e.To] {
				continue
			}
			anyMine = anyMine || e.Mines > 0
			anySafe = anySafe || int(e.Mines) < step.Cells.Len()
			for k := range e.Width {
				alive[e.From+k] = true
			}
		}
		switch {
		case !anyMine:
			prove(t.Group(step), field.Safe)
		case !anySafe:
			prove(t.Group(step), field.Mine)
		}
	}
}

// Ways returns the number of ways to put each number of mines in a group of
// the given size.
func Ways(size int) *[cellgraph.MaxNeighbors + 1]uint8 { return &pascal[size] }

var pascal = [cellgraph.MaxNeighbors + 1][cellgraph.MaxNeighbors + 1]uint8{
	{1},
	{1, 1},
	{1, 2, 1},
	{1, 3, 3, 1},
	{1, 4, 6, 4, 1},
	{1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1},
	{1, 7, 21, 35, 35, 21, 7, 1},
	{1, 8, 28, 56, 70, 56, 28, 8, 1},
	{1, 9, 36, 84, 126, 126, 84, 36, 9, 1},
}
