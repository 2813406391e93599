package scene

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/draw"
)

// place gives each node its centre, and returns the size of the picture.
func (g *worldGraph) place() image.Point {
	neighbors := make([][]int, len(g.nodes))
	for _, edge := range g.edges {
		if edge.from != edge.to && (!edge.twoWay || edge.from < edge.to) {
			neighbors[edge.from] = append(neighbors[edge.from], edge.to)
			neighbors[edge.to] = append(neighbors[edge.to], edge.from)
		}
	}
	g.size = image.Pt(nodeHeight*3/2, nodeHeight)
	for _, node := range g.nodes {
		g.size.X = min(maxNodeWidth, max(g.size.X, draw.TextWidth(node.name, nodeTextSize)+16))
	}
	pitch := g.size.Add(image.Pt(slotGap, slotGap))
	var size image.Point
	for i, slot := range LayOut(neighbors) {
		g.nodes[i].center = draw.Vec((float64(slot.X)+0.5)*float64(pitch.X), (float64(slot.Y)+0.5)*float64(pitch.Y))
		size = image.Pt(max(size.X, (slot.X+1)*pitch.X), max(size.Y, (slot.Y+1)*pitch.Y))
	}
	return size
}

func (e worldEdge) key() draw.Key {
	switch {
	case e.broken > 0:
		return brokenKey
	case e.seam:
		return seamKey
	}
	return warpKey
}

func (g *worldGraph) paint(c draw.Canvas) {
	for _, edge := range g.edges {
		switch {
		case edge.from == edge.to || edge.broken > 0:
		case !edge.twoWay:
			draw.Arrow(c, g.course(edge, false), 2, edge.key().Color)
		case edge.from < edge.to:
			c.Line(g.course(edge, false), 2, edge.key().Color)
		}
	}
	for _, node := range g.nodes {
		g.paintNode(c, node)
	}
	for _, edge := range g.edges {
		if edge.broken == 0 {
			continue
		}
		// A warp that leaves for nowhere, or stays in its map, marks the map's corner.
		at := g.nodes[edge.from].center.Add(draw.Vec(float64(g.size.X)/2, -nodeHeight/2))
		if edge.from != edge.to {
			course := g.course(edge, true)
			draw.Arrow(c, course, 3, draw.Vermilion)
			at = course[0]
		}
		draw.PaintSymbol(c, draw.Cross, at, 7, draw.Vermilion)
	}
}

// course returns the points of an edge, between the rims of its nodes. One that
// passes other slots is bent, so that it does not seem to end at them; so is one
// that runs beside the way back.
func (g *worldGraph) course(edge worldEdge, beside bool) []draw.Vector {
	const steps = 64
	from, to := g.nodes[edge.from].center, g.nodes[edge.to].center
	span := to.Sub(from)
	length := math.Hypot(span.X, span.Y)
	bend := 0.0
	switch {
	case span.X == 0 && math.Abs(span.Y) > nodeHeight+slotGap:
		bend = float64(g.size.X+slotGap) / 2
	case math.Abs(span.X) > float64(g.size.X+slotGap) || math.Abs(span.Y) > nodeHeight+slotGap:
		bend = float64(nodeHeight+slotGap) / 2
	case beside && edge.twoWay:
		bend = nodeHeight / 3
	}
	aside := draw.Vec(-span.Y, span.X).Scale(bend / length)
	var points []draw.Vector
	for i := range steps {
		along := float64(i) / steps
		point := from.Add(span.Scale(along)).Add(aside.Scale(4 * along * (1 - along)))
		if !g.covers(from, point) && !g.covers(to, point) {
			points = append(points, point)
		}
	}
	if bend == 0 && !beside {
		return []draw.Vector{points[0], points[len(points)-1]}
	}
	// An arrow's head needs a last stretch as long as itself.
	tip := points[len(points)-1]
	points = slices.DeleteFunc(points, func(p draw.Vector) bool { return math.Hypot(p.X-tip.X, p.Y-tip.Y) < 8 })
	return append(points, tip)
}

func (g *worldGraph) covers(center, point draw.Vector) bool {
	return math.Abs(point.X-center.X) < float64(g.size.X)/2 && math.Abs(point.Y-center.Y) < nodeHeight/2
}

func (g *worldGraph) paintNode(c draw.Canvas, node worldNode) {
	corner := image.Pt(int(node.center.X), int(node.center.Y)).Sub(g.size.Div(2))
	box := image.Rectangle{Min: corner, Max: corner.Add(g.size)}
	c.Rectangle(box, draw.Mix(node.key.Color, draw.Ink, 0.4))
	c.Rectangle(box.Inset(1), node.key.Color)
	paintName(c, node.name, node.center, g.size.X-8, draw.InkOn(node.key.Color))
}

// paintName writes a name on one line or two. If that is not enough it keeps
// both ends, since the names of a game's maps often begin alike.
func paintName(c draw.Canvas, name string, center draw.Vector, width int, ink color.RGBA) {
	fits := func(letters []rune) bool { return draw.TextWidth(string(letters), nodeTextSize) <= width }
	letters := []rune(name)
	if fits(letters) {
		c.Text(name, center, nodeTextSize, 0.5, ink)
		return
	}
	end := 1
	for fits(letters[:end+1]) {
		end++
	}
	for i := end; i > 0; i-- {
		if strings.ContainsRune("_-/ ", letters[i-1]) && fits(letters[i:]) {
			end = i
			break
		}
	}
	second := letters[end:]
	if !fits(second) {
		start := len(second)
		for fits(append([]rune("…"), second[start-1:]...)) {
			start--
		}
		second = append([]rune("…"), second[start:]...)
	}
	c.Text(string(letters[:end]), center.Sub(draw.Vec(0, 7)), nodeTextSize, 0.5, ink)
	c.Text(string(second), center.Add(draw.Vec(0, 7)), nodeTextSize, 0.5, ink)
}
