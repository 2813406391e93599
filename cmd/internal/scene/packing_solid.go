package scene

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// project returns where a corner of a cube is on a page on which an edge is
// about 1. The eye is in front, to the right and above, and on no diagonal, so
// that no corner hides another.
func project(c pack.Cell) draw.Vector {
	x, y, z := float64(c.X), float64(c.Y), float64(c.Z)
	return draw.Vec(0.9*x+0.46*y, 0.24*x-0.44*y-0.9*z)
}

// A face is one of the three sides of a cube that the eye sees.
type face struct {
	outward, along, up pack.Cell
	shade              float64
}

func visibleFaces() []face {
	x, y, z := pack.Cell{X: 1}, pack.Cell{Y: 1}, pack.Cell{Z: 1}
	return []face{{z, x, y, 0}, {pack.Cell{Y: -1}, x, z, 0.14}, {x, y, z, 0.3}}
}

func projectedExtent(box lattice.Box) extent {
	e, size := emptyExtent(), box.Size()
	for corner := range 8 {
		e.include(project(box.Min.Add(pack.Cell{X: corner & 1 * size.X, Y: corner >> 1 & 1 * size.Y, Z: corner >> 2 * size.Z})))
	}
	return e
}

// A solidPainter draws some of the placed pieces.
type solidPainter struct {
	*packingView
	canvas draw.Canvas
	origin draw.Vector // of the lattice
	scale  float64
	// fill returns the colour of a piece, from 1, or zero if it is not shown.
	fill func(owner int) color.RGBA
}

func (s solidPainter) shown(c pack.Cell) bool { return s.owner(c) > 0 && s.fill(s.owner(c)).A != 0 }

func (s solidPainter) at(c pack.Cell) draw.Vector { return s.origin.Add(project(c).Scale(s.scale)) }

// paint draws cubes from the farthest to the nearest.
func (s solidPainter) paint(cubes []pack.Cell) {
	cubes = slices.DeleteFunc(slices.Clone(cubes), func(c pack.Cell) bool { return !s.shown(c) })
	slices.SortFunc(cubes, func(a, b pack.Cell) int { return cmp.Or(b.Y-a.Y, a.Z-b.Z, a.X-b.X) })
	faces := visibleFaces()
	for _, c := range cubes {
		for _, f := range faces {
			if !s.shown(c.Add(f.outward)) {
				s.paintFace(c, f)
			}
		}
	}
}

// paintFace draws a side boldly unless the same piece goes on flat beyond it.
func (s solidPainter) paintFace(c pack.Cell, f face) {
	first := c.Add(pack.Cell{X: max(f.outward.X, 0), Z: f.outward.Z})
	corners := []draw.Vector{s.at(first), s.at(first.Add(f.along)), s.at(first.Add(f.along).Add(f.up)), s.at(first.Add(f.up))}
	fill := draw.Mix(s.fill(s.owner(c)), draw.Ink, f.shade)
	s.canvas.Polygon(corners, fill)
	draw.Outline(s.canvas, corners, min(0.8, s.scale/10), draw.Mix(fill, draw.Ink, 0.18))
	for i, beyond := range []pack.Cell{c.Sub(f.up), c.Add(f.along), c.Add(f.up), c.Sub(f.along)} {
		if s.owner(beyond) != s.owner(c) || s.shown(beyond.Add(f.outward)) {
			s.canvas.Line([]draw.Vector{corners[i], corners[(i+1)%4]}, min(1.4, s.scale/8), draw.Ink)
		}
	}
}

// paintGround draws the board's lowest cells flat, to show where a piece goes.
func (s solidPainter) paintGround() {
	for _, c := range layersOf(s.lattice, s.cells)[0] {
		corners := []draw.Vector{s.at(c), s.at(c.Add(pack.Cell{X: 1})), s.at(c.Add(pack.Cell{X: 1, Y: 1})), s.at(c.Add(pack.Cell{Y: 1}))}
		s.canvas.Polygon(corners, draw.Floor)
		draw.Outline(s.canvas, corners, 0.8, draw.Cover)
	}
}

// buildingSteps returns the pieces, from 1, in an order in which to build. Each
// rests on earlier ones where that can be, and those at the back come first. With
// many pieces, a step has several.
func (v *packingView) buildingSteps() [][]int {
	const mostSteps, mostOrdered, mostCubesDrawn = 36, 1 << 10, 1 << 18
	left := make([]int, len(v.placements))
	for i := range left {
		left[i] = i + 1
	}
	cells := func(owner int) []pack.Cell { return v.placements[owner-1].Cells }
	slices.SortStableFunc(left, func(a, b int) int {
		lowA, lowB := cells(a)[0], cells(b)[0]
		return cmp.Or(lowA.Z-lowB.Z, (lowB.Y-lowB.X)-(lowA.Y-lowA.X))
	})
	order := left
	if len(left) <= mostOrdered {
		order = nil
		supports := v.supports()
		for len(left) > 0 {
			next := slices.IndexFunc(left, func(owner int) bool { return len(supports[owner]) == 0 })
			if next < 0 { // they interlock; a frame would hide the rest, so start small
				next = slices.Index(left, slices.MinFunc(left, func(a, b int) int { return len(cells(a)) - len(cells(b)) }))
			}
			for _, below := range supports {
				delete(below, left[next])
			}
			order = append(order, left[next])
			left = slices.Delete(left, next, next+1)
		}
	}
	steps := max(1, min(mostSteps, mostCubesDrawn/len(v.cells)))
	return slices.Collect(slices.Chunk(order, max(1, (len(order)+steps-1)/steps)))
}

// supports returns, for each piece, the others that it lies directly on.
func (v *packingView) supports() []map[int]bool {
	supports := make([]map[int]bool, len(v.placements)+1)
	for i, placed := range v.placements {
		supports[i+1] = make(map[int]bool)
		for _, c := range placed.Cells {
			if below := v.owner(c.Sub(pack.Cell{Z: 1})); below > 0 && below != i+1 {
				supports[i+1][below] = true
			}
		}
	}
	return supports
}

// instructions shows the layers, and below them how to build the solid. Each step
// has its piece alone, held as it goes in, and then in place among pale ones.
func (v *packingView) instructions(width float64) *draw.Figure {
	const largestEdge, stepSide = 30, 190
	layers, steps := v.newPlan(width), v.buildingSteps()
	whole := projectedExtent(v.box)
	scale := min(largestEdge, stepSide/max(whole.size().X, whole.size().Y))
	alone := 0.0 // the width of the widest piece
	for _, step := range steps {
		if len(step) == 1 {
			alone = max(alone, projectedExtent(v.lattice.Bounds(v.placements[step[0]-1].Cells)).size().X)
		}
	}
	const aloneScale = 0.6
	alone = alone*scale*aloneScale + panelGap/2
	pitch := pixels(whole.size().Scale(scale)).Add(image.Pt(int(alone)+2*panelGap, captionHeight+panelGap))
	across := max(1, min(len(steps)+1, int(width)/pitch.X))
	top := layers.size().Y + panelGap

	paint := func(canvas draw.Canvas) {
		layers.paint(canvas)
		stepOf := make([]int, len(v.placements)+1)
		for i, step := range steps {
			for _, owner := range step {
				stepOf[owner] = i
			}
		}
		for i := range len(steps) + 1 {
			corner := draw.Vec(float64(i%across*pitch.X+rimWidth), float64(top+i/across*pitch.Y))
			canvas.Text(v.stepCaption(steps, i), corner.Add(draw.Vec(0, captionHeight/2)), captionSize, 0, draw.Ink)
			corner.Y += captionHeight
			s := solidPainter{v, canvas, corner.Add(draw.Vec(alone, 0)).Sub(whole.least.Scale(scale)), scale, func(owner int) color.RGBA {
				switch {
				case stepOf[owner] > i:
					return color.RGBA{}
				case stepOf[owner] < i && i < len(steps):
					return draw.Mix(v.fill(owner), draw.Paper, 0.82)
				}
				return v.fill(owner)
			}}
			s.paintGround()
			s.paint(v.cells)
			if i < len(steps) && len(steps[i]) == 1 {
				v.paintAlone(canvas, steps[i][0], corner, scale*aloneScale)
			}
		}
	}
	size := image.Pt(max(layers.size().X, across*pitch.X), top+(len(steps)/across+1)*pitch.Y)
	return &draw.Figure{Size: size, Paint: paint}
}

func (v *packingView) paintAlone(canvas draw.Canvas, piece int, corner draw.Vector, scale float64) {
	cells := v.placements[piece-1].Cells
	origin := corner.Sub(projectedExtent(v.lattice.Bounds(cells)).least.Scale(scale))
	solidPainter{v, canvas, origin, scale, func(owner int) color.RGBA {
		if owner != piece {
			return color.RGBA{}
		}
		return v.fill(owner)
	}}.paint(cells)
}

func (v *packingView) stepCaption(steps [][]int, i int) string {
	switch {
	case i == len(steps):
		return "all together"
	case len(steps[i]) > 1:
		return fmt.Sprintf("%d. add %d pieces", i+1, len(steps[i]))
	}
	return fmt.Sprintf("%d. add %c", i+1, v.letters[steps[i][0]])
}
