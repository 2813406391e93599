package draw

import (
	"cmp"
	"image"
	"image/color"
)

// The smallest cells, in pixels, that get each kind of detail.
const (
	smallestDetailed = 6
	smallestRuled    = 10
	smallestLettered = 12
)

func (p panel) detailed() bool { return p.cell >= smallestDetailed }

// paintCells draws each cell with its rule, outline and text.
func (p panel) paintCells(c Canvas) {
	for _, layer := range []func(Canvas, image.Point, Cell){p.paintFill, p.paintOutline, p.paintText} {
		for y := range p.Size.Y {
			for x := range p.Size.X {
				layer(c, image.Pt(x, y), p.Cell(image.Pt(x, y)))
			}
		}
	}
}

func (p panel) paintFill(c Canvas, at image.Point, cell Cell) {
	if cell.Fill.A == 0 {
		return
	}
	box := p.box(at)
	if p.cell >= smallestRuled {
		c.Rectangle(box, Mix(cell.Fill, Ink, 0.12))
		box.Max = box.Max.Sub(image.Pt(1, 1))
	}
	c.Rectangle(box, cell.Fill)
}

func (p panel) paintOutline(c Canvas, at image.Point, cell Cell) {
	// A staggered cell has no one neighbour above or below.
	if cell.Group == 0 || p.Staggered {
		return
	}
	box := p.box(at)
	for _, side := range []image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
		if next := at.Add(side); next.In(image.Rectangle{Max: p.Size}) && p.Cell(next).Group == cell.Group {
			continue
		}
		// The line is where this cell and the next overlap, once each has grown by a pixel.
		c.Rectangle(box.Inset(-1).Intersect(box.Add(side.Mul(p.cell)).Inset(-1)), Ink)
	}
}

func (p panel) paintText(c Canvas, at image.Point, cell Cell) {
	if cell.Text == "" || p.cell < smallestLettered {
		return
	}
	const probe = 100
	size := min(p.cell*11/20, p.cell*probe*5/6/max(1, TextWidth(cell.Text, probe)))
	if size >= smallestDetailed {
		c.Text(cell.Text, p.center(at), float64(size), 0.5, cell.ink())
	}
}

// overview returns the fills at one pixel per cell, or per block of cells.
func (p panel) overview() *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Max: p.area.Size().Div(p.cell)})
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			pixels.SetRGBA(x, y, p.blockFill(image.Pt(x, y).Mul(p.block)))
		}
	}
	return pixels
}

// blockFill averages the block's diagonal, which every straight wall through
// the block crosses.
func (p panel) blockFill(corner image.Point) color.RGBA {
	var r, g, b int
	for i := range p.block {
		at := image.Pt(min(corner.X+i, p.Size.X-1), min(corner.Y+i, p.Size.Y-1))
		fill := cmp.Or(p.Cell(at).Fill, Paper)
		r, g, b = r+int(fill.R), g+int(fill.G), b+int(fill.B)
	}
	return color.RGBA{R: uint8(r / p.block), G: uint8(g / p.block), B: uint8(b / p.block), A: 0xff}
}
