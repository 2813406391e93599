package noguess

import (
	"image"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// bestStart returns the centre, unless play can spread further from a corner,
// or only a corner's opening leaves room for the mines.
func bestStart(graph *cellgraph.Graph, mineTotal int) image.Point {
	last := graph.Size.Sub(image.Pt(1, 1))
	var best image.Point
	mostReached := 0
	for _, start := range []image.Point{graph.Size.Div(2), {0, 0}, {last.X, 0}, {0, last.Y}, last} {
		room := graph.Len() - 1 - len(graph.Sees(graph.Cell(start)))
		if mostReached == graph.Len() || room < mineTotal {
			continue
		}
		reached := countReachable(graph, graph.Cell(start))
		if reached > mostReached {
			best = start
			mostReached = reached
		}
	}
	return best
}

// countReachable counts the cells that steps from neighbour to neighbour lead to.
func countReachable(graph *cellgraph.Graph, from cellIndex) int {
	found := make([]bool, graph.Len())
	found[from] = true
	queue := []cellIndex{from}
	for i := 0; i < len(queue); i++ {
		for _, cell := range graph.Sees(queue[i]) {
			if !found[cell] {
				found[cell] = true
				queue = append(queue, cell)
			}
		}
	}
	return len(queue)
}
