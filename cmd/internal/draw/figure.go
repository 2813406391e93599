package draw

import (
	"image"
	"image/color"
	"slices"

	"github.com/gridkit/gridkit/internal/lists"
)

// A Figure is a free drawing, for what is no grid of squares.
type Figure struct {
	Size image.Point // in pixels
	// Paint draws the figure, with 0,0 at its top left. Later strokes cover
	// earlier ones.
	Paint func(Canvas)
}

// A Canvas is what SVG and PNG have in common. Lengths are in pixels.
type Canvas interface {
	Rectangle(r image.Rectangle, fill color.RGBA)
	Polygon(corners []Vector, fill color.RGBA)
	Line(points []Vector, width float64, stroke color.RGBA)
	// Text centres the text on at.Y. Align is how much of it lies left of at.X:
	// 0, 0.5 or 1.
	Text(text string, at Vector, size, align float64, ink color.RGBA)
	// bitmap stretches pixels over r without smoothing.
	bitmap(r image.Rectangle, pixels *image.RGBA)
}

// Outline draws the closed line around a polygon.
func Outline(c Canvas, corners []Vector, width float64, stroke color.RGBA) {
	c.Line(append(slices.Clip(corners), corners[0]), width, stroke)
}

// Arrow draws a line through at least two points, with a head at the last. A
// pale edge lifts it off what lies below.
func Arrow(c Canvas, points []Vector, width float64, stroke color.RGBA) {
	shaft := slices.Clone(points)
	last := len(points) - 1
	tip := points[last]
	back := points[last-1].Sub(tip).unit().Scale(3 * width)
	wing := back.turned().Scale(0.6)
	shaft[last] = tip.Add(back.Scale(0.5))
	c.Line(shaft, width+halo, Paper)
	c.Line(shaft, width, stroke)
	c.Polygon([]Vector{tip, tip.Add(back).Add(wing), tip.Add(back).Sub(wing)}, stroke)
}

// A shiftedCanvas puts a figure at its place on a sheet.
type shiftedCanvas struct {
	sheet  Canvas
	origin image.Point
}

func (c shiftedCanvas) shifted(points []Vector) []Vector {
	return lists.Map(points, vectorOf(c.origin).Add)
}

func (c shiftedCanvas) Rectangle(r image.Rectangle, fill color.RGBA) {
	c.sheet.Rectangle(r.Add(c.origin), fill)
}

func (c shiftedCanvas) Polygon(corners []Vector, fill color.RGBA) {
	c.sheet.Polygon(c.shifted(corners), fill)
}

func (c shiftedCanvas) Line(points []Vector, width float64, stroke color.RGBA) {
	c.sheet.Line(c.shifted(points), width, stroke)
}

func (c shiftedCanvas) Text(text string, at Vector, size, align float64, ink color.RGBA) {
	c.sheet.Text(text, at.Add(vectorOf(c.origin)), size, align, ink)
}

func (c shiftedCanvas) bitmap(r image.Rectangle, pixels *image.RGBA) {
	c.sheet.bitmap(r.Add(c.origin), pixels)
}
