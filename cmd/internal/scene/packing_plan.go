package scene

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"unicode/utf8"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A plan draws a flat board, or the layers of a solid one, as seen from above.
type plan struct {
	*packingView
	extent extent
	scale  float64     // pixels along a cell's side
	pitch  image.Point // from one layer to the next
	across int         // layers in a row
	top    int         // room for a layer's caption
}

const (
	captionSize   = 12
	captionHeight = 20
	panelGap      = 18
	rimWidth      = 2 // room for the line around a drawing
)

// newPlan lays the board out to be about so many pixels wide.
func (v *packingView) newPlan(width float64) plan {
	p := plan{packingView: v, extent: extentOf(v.lattice, v.cells), across: 1}
	size, layers := p.extent.size(), v.layerCount()
	largest := map[lattice.Lattice]float64{lattice.Hex: 28, lattice.Triangle: 60}[v.lattice]
	largest = min(cmp.Or(largest, 40), width/7)
	p.scale = min(largest, width/max(size.X, size.Y))
	if v.lattice == lattice.Cube {
		// The layers take less than the width allows, unless that loses the letters.
		const lettered = 16
		roomy := width / math.Sqrt(size.X*size.Y*float64(layers))
		p.scale = min(p.scale, roomy, max(0.65*roomy, lettered))
		p.top = captionHeight
	}
	p.pitch = pixels(size.Scale(p.scale)).Add(image.Pt(2*rimWidth, 2*rimWidth+p.top))
	if v.lattice == lattice.Cube {
		p.pitch = image.Pt(max(p.pitch.X, draw.TextWidth(p.caption(0), captionSize)), p.pitch.Y).Add(image.Pt(panelGap, panelGap/2))
		p.across = min(layers, max(int(width)/p.pitch.X, int(math.Sqrt(float64(layers)))))
	}
	return p
}

func pixels(size draw.Vector) image.Point {
	return image.Pt(int(math.Ceil(size.X)), int(math.Ceil(size.Y)))
}

func (v *packingView) layerCount() int {
	if v.lattice != lattice.Cube {
		return 1
	}
	return v.box.Size().Z
}

func (p plan) size() image.Point {
	return image.Pt(p.across*p.pitch.X, (p.layerCount()+p.across-1)/p.across*p.pitch.Y)
}

func (p plan) caption(layer int) string {
	switch {
	case p.layerCount() == 1:
		return ""
	case layer == 0:
		return "bottom layer"
	case layer == p.layerCount()-1:
		return "top layer"
	}
	return fmt.Sprint("layer ", layer+1)
}

// corner returns the top left of a layer's panel.
func (p plan) corner(layer int) draw.Vector {
	return draw.Vec(float64(layer%p.across*p.pitch.X), float64(layer/p.across*p.pitch.Y))
}

// points returns where some vertices of a cell's layer are drawn.
func (p plan) points(c pack.Cell, vertices []vertex) []draw.Vector {
	origin := draw.Vec(rimWidth, float64(rimWidth+p.top))
	if p.lattice == lattice.Cube {
		origin = origin.Add(p.corner(c.Z - p.box.Min.Z))
	}
	points := make([]draw.Vector, len(vertices))
	for i, v := range vertices {
		points[i] = origin.Add(onPage(p.lattice, v).Sub(p.extent.least).Scale(p.scale))
	}
	return points
}

func (p plan) paint(canvas draw.Canvas) {
	const smallestRuled = 5
	for layer := range p.layerCount() {
		if caption := p.caption(layer); caption != "" {
			canvas.Text(caption, p.corner(layer).Add(draw.Vec(rimWidth, captionHeight/2)), captionSize, 0, draw.Ink)
			// A frame shows how the layers line up.
			low, high, z := p.box.Min, p.box.Max.Add(pack.Cell{X: 1, Y: 1}), pack.Cell{Z: p.box.Min.Z + layer}
			draw.Outline(canvas, p.points(z, []image.Point{{low.X, low.Y}, {high.X, low.Y}, {high.X, high.Y}, {low.X, high.Y}}), 1, draw.Cover)
		}
	}
	for _, c := range p.cells {
		corners, fill := p.points(c, cornersOf(p.lattice, c)), p.look(c).Fill
		canvas.Polygon(corners, fill)
		if p.scale >= smallestRuled {
			draw.Outline(canvas, corners, 1, draw.Mix(fill, draw.Ink, 0.15))
			p.paintMarks(canvas, c, middleOf(corners))
		}
	}
	for i := 0; i < len(p.placements) && p.scale >= smallestRuled; i++ {
		for _, layer := range layersOf(p.lattice, p.placements[i].Cells) {
			for _, outline := range outlinesOf(p.lattice, layer) {
				draw.Outline(canvas, p.points(layer[0], outline), min(2, p.scale/8), draw.Ink)
			}
		}
	}
}

// paintMarks writes a cell's letter or label, and dots it with its colour.
func (p plan) paintMarks(canvas draw.Canvas, c pack.Cell, middle draw.Vector) {
	const smallestText = 7
	room := p.scale * cmp.Or(map[lattice.Lattice]float64{lattice.Hex: 1.5, lattice.Triangle: 0.55}[p.lattice], 1)
	look := p.look(c)
	if paint := p.paintOn(c); paint != "" {
		draw.PaintSymbol(canvas, draw.Dot, middle.Sub(draw.Vec(0.3, 0.3).Scale(room)), room*0.17, p.paints[paint])
	}
	size := math.Floor(room / max(2, 0.7*float64(utf8.RuneCountInString(look.Text))))
	if look.Text != "" && size >= smallestText {
		canvas.Text(look.Text, middle, size, 0.5, draw.InkOn(look.Fill))
	}
}

func middleOf(corners []draw.Vector) draw.Vector {
	var sum draw.Vector
	for _, corner := range corners {
		sum = sum.Add(corner)
	}
	return sum.Scale(1 / float64(len(corners)))
}
