package scene

import (
	"image"
	"strconv"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxNumberedMoves is more than fit on any map that is small enough to read.
const maxNumberedMoves = 1 << 16

// Path shows a route between two cells, in plain text with the last digit of each
// move's number. If the route is empty, it shows the cells that were reached.
func Path(open *grid.Bits, from, to image.Point, route []image.Point, reached func(image.Point) bool, moves grid.Neighborhood) *draw.Scene {
	s := &draw.Scene{
		Title: "no route", Size: open.Size(), Rulers: true, Staggered: moves.Staggered(),
		Legend: []draw.Key{{Label: "blocked", Color: draw.Wall}, {Label: "open", Color: draw.Floor}},
	}
	labels := map[image.Point]string{}
	for move, p := range route[:min(len(route), maxNumberedMoves)] {
		labels[p] = strconv.Itoa(move % 10)
	}
	s.Cell = func(p image.Point) draw.Cell {
		switch {
		case p == from:
			return draw.Cell{Fill: draw.Sky, Text: "A"}
		case p == to:
			return draw.Cell{Fill: draw.Orange, Text: "B"}
		case !open.At(p):
			return draw.Cell{Fill: draw.Wall, Plain: "#"}
		case labels[p] != "":
			return draw.Cell{Fill: draw.Sky, Plain: labels[p]}
		case len(route) == 0 && reached(p):
			return draw.Cell{Fill: reachableFill, Plain: "+"}
		}
		return draw.Cell{Fill: draw.Floor, Plain: "."}
	}
	if len(route) == 0 {
		s.Legend = append(s.Legend, draw.Key{Label: "reachable", Color: reachableFill})
	} else {
		s.Title = textio.Count(len(route)-1, "move")
		s.Routes = routeLines(route, open.Size(), moves.Wraps())
	}
	addMark(s, "from", draw.Mark{At: from, Symbol: draw.Ring, Color: draw.Blue})
	addMark(s, "to", draw.Mark{At: to, Symbol: draw.Ring, Color: draw.Vermilion})
	return s
}

// routeLines breaks a route on a torus where a move is shorter across the edge.
func routeLines(route []image.Point, size image.Point, wraps bool) (lines []draw.Route) {
	start := 0
	for i := 1; i < len(route) && wraps; i++ {
		move := image.Rectangle{Min: route[i-1], Max: route[i]}.Canon()
		if 2*move.Dx() > size.X || 2*move.Dy() > size.Y {
			lines = append(lines, draw.Route{Cells: route[start:i], Color: draw.Blue})
			start = i
		}
	}
	return append(lines, draw.Route{Cells: route[start:], Color: draw.Blue})
}
