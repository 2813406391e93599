package draw

import (
	"image"
	"strconv"
)

const (
	usualSide   = 960  // pixels that a grid's longer side aims for
	longestSide = 2400 // pixels past which cells share a pixel
	largestCell = 44
)

// A panel is one scene at its place on a sheet.
type panel struct {
	*Scene
	bounds image.Rectangle // with title and rulers
	area   image.Rectangle // the cells alone
	// Each side of a cell takes cell pixels, or block cells share a pixel.
	// One of the two is 1.
	cell, block int
}

// newPanel lays a scene out from corner, on a sheet with so many columns.
func newPanel(scene *Scene, corner image.Point, columns int) panel {
	side := max(scene.Size.X, scene.Size.Y, 1)
	room := max(2*longestSide/(columns+1), 1)
	p := panel{Scene: scene, block: (side + room - 1) / room}
	p.cell = min(largestCell, 2*usualSide/(columns+1)/side)
	p.cell = max(p.cell, min(4, room*2/3/side), 1)
	if columns > 1 {
		p.cell = min(p.cell, largestCell/2)
	}

	top := corner
	if scene.Title != "" {
		top.Y += lineHeight + 4
	}
	if scene.Rulers {
		top = top.Add(image.Pt(p.rulerWidth(), lineHeight-4))
	}
	size := scene.Size.Mul(p.cell).Add(image.Pt(p.block-1, p.block-1)).Div(p.block)
	if scene.Figure != nil {
		size = scene.Figure.Size
	}
	p.area = image.Rectangle{Min: top, Max: top.Add(size).Add(image.Pt(p.shift(1), 0))}
	p.bounds = image.Rectangle{Min: corner, Max: p.area.Max}
	p.bounds.Max.X = max(p.bounds.Max.X, corner.X+TextWidth(scene.Title, titleSize))
	return p
}

// side returns the longer side of the cells' area. Marks and lines grow with
// it, since a large picture is mostly seen scaled down.
func (p panel) side() int { return max(p.area.Dx(), p.area.Dy()) }

// shift returns how many pixels row y is moved right.
func (p panel) shift(y int) int {
	if p.Staggered && p.detailed() && y%2 != 0 {
		return p.cell / 2
	}
	return 0
}

// box returns the pixels of a cell, where cells do not share pixels.
func (p panel) box(cell image.Point) image.Rectangle {
	corner := p.area.Min.Add(cell.Mul(p.cell)).Add(image.Pt(p.shift(cell.Y), 0))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(p.cell, p.cell))}
}

func (p panel) center(cell image.Point) Vector {
	inside := vectorOf(cell).Add(Vector{0.5, 0.5}).Scale(float64(p.cell) / float64(p.block))
	return vectorOf(p.area.Min).Add(inside).Add(Vector{float64(p.shift(cell.Y)), 0})
}

const (
	titleSize = 15
	rulerSize = 10
)

func (p panel) paint(c Canvas) {
	if p.Title != "" {
		c.Text(p.Title, vectorOf(p.bounds.Min).Add(Vector{0, lineHeight / 2}), titleSize, 0, Ink)
	}
	if p.Figure != nil {
		p.Figure.Paint(shiftedCanvas{c, p.area.Min})
		return
	}
	if p.Rulers {
		p.paintRulers(c)
	}
	if p.detailed() {
		p.paintCells(c)
	} else {
		c.bitmap(p.area, p.overview())
	}
	p.paintRoutes(c)
	p.paintCrossedText(c)
	p.paintMarks(c)
}

// rulerWidth returns the room that the longest coordinate needs.
func (p panel) rulerWidth() int {
	far := p.Origin.Add(p.Size)
	width := 0
	for _, n := range []int{p.Origin.X, p.Origin.Y, far.X, far.Y} {
		width = max(width, TextWidth(strconv.Itoa(n), rulerSize))
	}
	return width + 8
}

func (p panel) paintRulers(c Canvas) {
	// The step is 1, 2 or 5 times a power of ten.
	step := 1
	for i := 0; step*p.cell < max(p.rulerWidth(), p.side()/40)*p.block; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2
	}
	for x := (step - p.Origin.X%step) % step; x < p.Size.X; x += step {
		at := Vector{p.center(image.Pt(x, 0)).X, float64(p.area.Min.Y - rulerSize)}
		c.Text(strconv.Itoa(p.Origin.X+x), at, rulerSize, 0.5, Gray)
	}
	for y := (step - p.Origin.Y%step) % step; y < p.Size.Y; y += step {
		at := Vector{float64(p.area.Min.X - 6), p.center(image.Pt(0, y)).Y}
		c.Text(strconv.Itoa(p.Origin.Y+y), at, rulerSize, 1, Gray)
	}
}
