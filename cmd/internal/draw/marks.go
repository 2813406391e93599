package draw

import (
	"cmp"
	"image"
	"image/color"
	"math"
)

// halo is the width of the pale edge that lifts a line or a symbol off any fill.
const halo = 2.5

func (p panel) paintRoutes(c Canvas) {
	width := max(2, float64(p.cell)/7, float64(p.side())/400)
	for _, route := range p.Routes {
		points := p.corners(route.Cells)
		if len(points) >= 2 {
			Arrow(c, points, width, route.Color)
		}
	}
}

// paintCrossedText lifts the text of the cells that a route passes above it.
func (p panel) paintCrossedText(c Canvas) {
	if p.cell < smallestLettered {
		return
	}
	for _, route := range p.Routes {
		for i := 1; i+1 < len(route.Cells); i++ {
			at := route.Cells[i]
			if cell := p.Cell(at); cell.Text != "" {
				c.Rectangle(p.box(at).Inset(p.cell/5), cmp.Or(cell.Fill, Paper))
				p.paintText(c, at, cell)
			}
		}
	}
}

// corners returns the centres of a route's ends and of the cells where it turns.
func (p panel) corners(cells []image.Point) []Vector {
	var points []Vector
	for i, cell := range cells {
		straight := i > 0 && i+1 < len(cells) && cell.Sub(cells[i-1]) == cells[i+1].Sub(cell) && !p.Staggered
		if !straight && (i == 0 || cell != cells[i-1]) {
			points = append(points, p.center(cell))
		}
	}
	return points
}

func (p panel) paintMarks(c Canvas) {
	radius := max(7, float64(p.cell)/3, float64(p.side())/90)
	// Where marks are larger than cells, one stands for all that it would cover.
	type spot struct {
		image.Point
		Symbol
	}
	taken := map[spot]bool{}
	for _, mark := range p.Marks {
		center := p.center(mark.At)
		s := spot{image.Pt(int(center.X/radius), int(center.Y/radius)), mark.Symbol}
		if taken[s] {
			continue
		}
		taken[s] = true
		PaintSymbol(c, mark.Symbol, center, radius, mark.Color)
		if mark.Label != "" {
			p.paintLabel(c, mark.Label, center.Add(Vector{0, radius + labelSize - 2}))
		}
	}
}

// paintLabel writes text on a pale plate, kept inside the panel.
func (p panel) paintLabel(c Canvas, text string, center Vector) {
	const size = labelSize - 2
	half := image.Pt(TextWidth(text, size)/2+3, size/2+3)
	at := image.Pt(
		max(p.area.Min.X+half.X, min(int(center.X), p.area.Max.X-half.X)),
		min(int(center.Y), p.area.Max.Y+margin-half.Y))
	c.Rectangle(image.Rectangle{Min: at.Sub(half), Max: at.Add(half)}, Paper)
	c.Text(text, vectorOf(at), size, 0.5, Ink)
}

// PaintSymbol draws a symbol as marks and legends show it.
func PaintSymbol(c Canvas, symbol Symbol, center Vector, radius float64, fill color.RGBA) {
	const round = 24
	width := radius / 2.5
	strokes := func(lines ...[]Vector) {
		for _, points := range lines {
			c.Line(points, width+halo, Paper)
		}
		for _, points := range lines {
			c.Line(points, width, fill)
		}
	}
	solid := func(sides int, radius float64) {
		c.Polygon(regular(center, radius+halo/2, sides), Paper)
		c.Polygon(regular(center, radius, sides), fill)
	}
	switch symbol {
	case Swatch:
		box := image.Rect(int(center.X-radius), int(center.Y-radius), int(center.X+radius), int(center.Y+radius))
		c.Rectangle(box, Gray)
		c.Rectangle(box.Inset(1), fill)
	case Line:
		strokes([]Vector{center.Sub(Vector{radius, 0}), center.Add(Vector{radius, 0})})
	case Dot:
		solid(round, radius*0.8)
	case Ring:
		circle := regular(center, radius, round)
		strokes(append(circle, circle[0]))
	case Cross:
		arm := Vector{radius, radius}.Scale(0.7)
		strokes([]Vector{center.Sub(arm), center.Add(arm)}, []Vector{center.Sub(arm.turned()), center.Add(arm.turned())})
	case Diamond:
		solid(4, radius)
	case Triangle:
		solid(3, radius)
	}
}

// regular returns the corners of a regular polygon, the first at the top.
func regular(center Vector, radius float64, sides int) []Vector {
	corners := make([]Vector, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = center.Add(Vector{sin, -cos}.Scale(radius))
	}
	return corners
}
