package draw

import (
	"bufio"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
)

// SVG writes a picture of the scenes.
func SVG(w io.Writer, scenes ...*Scene) error {
	s, err := newSheet(scenes)
	if err != nil {
		return err
	}
	c := &svgCanvas{out: bufio.NewWriter(w)}
	fmt.Fprintf(c.out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d"`+
		` font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">`+"\n", s.size.X, s.size.Y)
	s.paint(c)
	c.out.WriteString("</svg>\n")
	return errors.Join(c.err, c.out.Flush())
}

type svgCanvas struct {
	out *bufio.Writer
	err error
}

func (c *svgCanvas) Rectangle(r image.Rectangle, fill color.RGBA) {
	fmt.Fprintf(c.out, `<path d="M%d %dh%dv%dH%[1]dz" fill="%[5]s"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), cssColor(fill))
}

func (c *svgCanvas) Polygon(corners []Vector, fill color.RGBA) {
	fmt.Fprintf(c.out, `<polygon points="%s" fill="%s"/>`+"\n", pointList(corners), cssColor(fill))
}

func (c *svgCanvas) Line(points []Vector, width float64, stroke color.RGBA) {
	fmt.Fprintf(c.out, `<polyline points="%s" fill="none" stroke="%s" stroke-width="%.1f"/>`+"\n", pointList(points), cssColor(stroke), width)
}

func (c *svgCanvas) bitmap(r image.Rectangle, pixels *image.RGBA) {
	if r.Empty() {
		return
	}
	fmt.Fprintf(c.out, `<image x="%d" y="%d" width="%d" height="%d" style="image-rendering:pixelated" href="data:image/png;base64,`,
		r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	encoder := base64.NewEncoder(base64.StdEncoding, c.out)
	c.err = errors.Join(c.err, png.Encode(encoder, pixels), encoder.Close())
	c.out.WriteString("\"/>\n")
}

func (c *svgCanvas) Text(text string, at Vector, size, align float64, ink color.RGBA) {
	anchor := [...]string{"start", "middle", "end"}[int(2*align)]
	fmt.Fprintf(c.out, `<text x="%.1f" y="%.1f" font-size="%g" text-anchor="%s" fill="%s">`,
		at.X, at.Y+float64(baseline*size), size, anchor, cssColor(ink))
	c.err = errors.Join(c.err, xml.EscapeText(c.out, []byte(shown(text))))
	c.out.WriteString("</text>\n")
}

func cssColor(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func pointList(points []Vector) string {
	pairs := lists.Map(points, func(p Vector) string { return fmt.Sprintf("%.1f,%.1f", p.X, p.Y) })
	return strings.Join(pairs, " ")
}
