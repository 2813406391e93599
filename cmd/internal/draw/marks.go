package draw

import (
	"cmp"
	"image"
	"image/color"
	"math"
)

// halo is the width of the pale edge that lifts a line or a symbol off any fill.
const halo = 2.5

func (p panel) paintRoutes(c canvas) {
	width := max(2, float64(p.cell)/7, float64(p.side())/400)
	for _, route := range p.Routes {
		points := p.corners(route.Cells)
		if len(points) < 2 {
			continue
		}
		tip := points[len(points)-1]
		back := points[len(points)-2].sub(tip).unit().scale(3 * width)
		wing := back.turned().scale(0.6)
		points[len(points)-1] = tip.add(back.scale(0.5))
		c.line(points, width+halo, Paper)
		c.line(points, width, route.Color)
		c.polygon([]vector{tip, tip.add(back).add(wing), tip.add(back).sub(wing)}, route.Color)
	}
}

// paintCrossedText lifts the text of the cells that a route passes above it.
func (p panel) paintCrossedText(c canvas) {
	if p.cell < smallestLettered {
		return
	}
	for _, route := range p.Routes {
		for i := 1; i+1 < len(route.Cells); i++ {
			at := route.Cells[i]
			if cell := p.Cell(at); cell.Text != "" {
				c.rectangle(p.box(at).Inset(p.cell/5), cmp.Or(cell.Fill, Paper))
				p.paintText(c, at, cell)
			}
		}
	}
}

// corners returns the centres of a route's ends and of the cells where it turns.
func (p panel) corners(cells []image.Point) []vector {
	var points []vector
	for i, cell := range cells {
		straight := i > 0 && i+1 < len(cells) && cell.Sub(cells[i-1]) == cells[i+1].Sub(cell) && !p.Staggered
		if !straight && (i == 0 || cell != cells[i-1]) {
			points = append(points, p.center(cell))
		}
	}
	return points
}

func (p panel) paintMarks(c canvas) {
	radius := max(7, float64(p.cell)/3, float64(p.side())/90)
	// Where marks are larger than cells, one stands for all that it would cover.
	type spot struct {
		image.Point
		Symbol
	}
	taken := map[spot]bool{}
	for _, mark := range p.Marks {
		center := p.center(mark.At)
		s := spot{image.Pt(int(center.x/radius), int(center.y/radius)), mark.Symbol}
		if taken[s] {
			continue
		}
		taken[s] = true
		paintSymbol(c, mark.Symbol, center, radius, mark.Color)
		if mark.Label != "" {
			p.paintLabel(c, mark.Label, center.add(vector{0, radius + labelSize - 2}))
		}
	}
}

// paintLabel writes text on a pale plate, kept inside the panel.
func (p panel) paintLabel(c canvas, text string, center vector) {
	const size = labelSize - 2
	half := image.Pt(textWidth(text, size)/2+3, size/2+3)
	at := image.Pt(
		max(p.area.Min.X+half.X, min(int(center.x), p.area.Max.X-half.X)),
		min(int(center.y), p.area.Max.Y+margin-half.Y))
	c.rectangle(image.Rectangle{Min: at.Sub(half), Max: at.Add(half)}, Paper)
	c.text(text, vectorOf(at), size, 0.5, Ink)
}

func paintSymbol(c canvas, symbol Symbol, center vector, radius float64, fill color.RGBA) {
	const round = 24
	width := radius / 2.5
	strokes := func(lines ...[]vector) {
		for _, points := range lines {
			c.line(points, width+halo, Paper)
		}
		for _, points := range lines {
			c.line(points, width, fill)
		}
	}
	solid := func(sides int, radius float64) {
		c.polygon(regular(center, radius+halo/2, sides), Paper)
		c.polygon(regular(center, radius, sides), fill)
	}
	switch symbol {
	case Swatch:
		box := image.Rect(int(center.x-radius), int(center.y-radius), int(center.x+radius), int(center.y+radius))
		c.rectangle(box, Gray)
		c.rectangle(box.Inset(1), fill)
	case Line:
		strokes([]vector{center.sub(vector{radius, 0}), center.add(vector{radius, 0})})
	case Dot:
		solid(round, radius*0.8)
	case Ring:
		circle := regular(center, radius, round)
		strokes(append(circle, circle[0]))
	case Cross:
		arm := vector{radius, radius}.scale(0.7)
		strokes([]vector{center.sub(arm), center.add(arm)}, []vector{center.sub(arm.turned()), center.add(arm.turned())})
	case Diamond:
		solid(4, radius)
	case Triangle:
		solid(3, radius)
	}
}

// regular returns the corners of a regular polygon, the first at the top.
func regular(center vector, radius float64, sides int) []vector {
	corners := make([]vector, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = center.add(vector{sin, -cos}.scale(radius))
	}
	return corners
}
