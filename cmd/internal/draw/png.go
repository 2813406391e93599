package draw

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	raster "golang.org/x/image/vector"
)

// PNG writes a picture of the scenes. Its font covers Latin, Greek and Cyrillic.
func PNG(w io.Writer, scenes ...*Scene) error {
	s, err := newSheet(scenes)
	if err != nil {
		return err
	}
	c := &pngCanvas{pixels: image.NewRGBA(image.Rectangle{Max: s.size}), faces: map[float64]font.Face{}}
	s.paint(c)
	if c.err != nil {
		return c.err
	}
	return png.Encode(w, c.pixels)
}

type pngCanvas struct {
	pixels     *image.RGBA
	rasterizer raster.Rasterizer
	faces      map[float64]font.Face
	err        error
}

func (c *pngCanvas) Rectangle(r image.Rectangle, fill color.RGBA) {
	xdraw.Draw(c.pixels, r, image.NewUniform(fill), image.Point{}, xdraw.Src)
}

func (c *pngCanvas) Polygon(corners []Vector, fill color.RGBA) {
	// Rasterising costs the whole area, so use the polygon's own box.
	var box image.Rectangle
	for _, p := range corners {
		x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	box = box.Intersect(c.pixels.Rect)
	if box.Empty() {
		return
	}
	c.rasterizer.Reset(box.Dx(), box.Dy())
	for i, p := range corners {
		p = p.Sub(vectorOf(box.Min))
		if i == 0 {
			c.rasterizer.MoveTo(float32(p.X), float32(p.Y))
		} else {
			c.rasterizer.LineTo(float32(p.X), float32(p.Y))
		}
	}
	c.rasterizer.ClosePath()
	c.rasterizer.Draw(c.pixels, box, image.NewUniform(fill), image.Point{})
}

// Line draws each segment with pointed ends, which fill the joins.
func (c *pngCanvas) Line(points []Vector, width float64, stroke color.RGBA) {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		ahead := to.Sub(from).unit().Scale(width / 2)
		side := ahead.turned()
		c.Polygon([]Vector{from.Sub(ahead), from.Add(side), to.Add(side), to.Add(ahead), to.Sub(side), from.Sub(side)}, stroke)
	}
}

func (c *pngCanvas) bitmap(r image.Rectangle, pixels *image.RGBA) {
	xdraw.NearestNeighbor.Scale(c.pixels, r, pixels, pixels.Rect, xdraw.Src, nil)
}

func (c *pngCanvas) Text(text string, at Vector, size, align float64, ink color.RGBA) {
	face, ok := c.faces[size]
	if !ok {
		var err error
		face, err = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72})
		if err != nil {
			c.err = err
			return
		}
		c.faces[size] = face
	}
	text = shown(text)
	drawer := font.Drawer{Dst: c.pixels, Src: image.NewUniform(ink), Face: face}
	drawer.Dot = fixed.Point26_6{
		X: fixed.Int26_6(64*at.X) - fixed.Int26_6(align*float64(drawer.MeasureString(text))),
		Y: fixed.I(int(math.Round(at.Y + float64(baseline*size)))),
	}
	drawer.DrawString(text)
}
