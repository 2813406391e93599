package level

import (
	"image"
	"iter"
	"math"
	"slices"
)

// A Vector is a position or a shift, in pixels unless it is said to be in cells.
type Vector struct{ X, Y float64 }

// VectorOf returns a point as a vector.
func VectorOf(p image.Point) Vector { return Vector{float64(p.X), float64(p.Y)} }

// Add returns v+w.
func (v Vector) Add(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vector) Sub(w Vector) Vector { return Vector{v.X - w.X, v.Y - w.Y} }

// Mul multiplies each coordinate by that of w. The conversions keep a product
// apart from a later sum, which some processors would fuse and round differently.
func (v Vector) Mul(w Vector) Vector { return Vector{float64(v.X * w.X), float64(v.Y * w.Y)} }

// Div divides each coordinate by that of w.
func (v Vector) Div(w Vector) Vector { return Vector{v.X / w.X, v.Y / w.Y} }

// Floor rounds both coordinates down, and keeps them within [MaxCoordinate].
func (v Vector) Floor() image.Point { return image.Pt(floor(v.X), floor(v.Y)) }

// Round is like [Vector.Floor], but gives the nearest point.
func (v Vector) Round() image.Point { return v.Add(Vector{0.5, 0.5}).Floor() }

// A Box is an upright rectangle whose edges need not be whole numbers.
type Box struct{ Min, Max Vector }

// BoxOf returns the pixels that some cells cover.
func BoxOf(cells image.Rectangle, cellSize image.Point) Box {
	size := VectorOf(cellSize)
	return Box{VectorOf(cells.Min).Mul(size), VectorOf(cells.Max).Mul(size)}
}

// Size returns the width and height.
func (b Box) Size() Vector { return b.Max.Sub(b.Min) }

// Middle returns the center.
func (b Box) Middle() Vector { return b.Min.Add(b.Max).Mul(Vector{0.5, 0.5}) }

// Add returns the box moved by v.
func (b Box) Add(v Vector) Box { return Box{b.Min.Add(v), b.Max.Add(v)} }

// Contains reports whether v is in the box. Its right and bottom edges are not.
func (b Box) Contains(v Vector) bool {
	return b.Min.X <= v.X && v.X < b.Max.X && b.Min.Y <= v.Y && v.Y < b.Max.Y
}

// Shape returns the box as a rectangle.
func (b Box) Shape() Shape {
	return Shape{Kind: Rectangle, Points: []Vector{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}}}
}

// A ShapeKind is the tool with which a shape was drawn.
type ShapeKind string

// The kinds of shape.
const (
	Rectangle ShapeKind = "rectangle"
	Ellipse   ShapeKind = "ellipse"
	Capsule   ShapeKind = "capsule"
	Polygon   ShapeKind = "polygon"
	Polyline  ShapeKind = "polyline"
	Point     ShapeKind = "point"
	Label     ShapeKind = "text"
)

// A Shape is an outline. All but a polyline and a point are closed, and a curve
// is given as many corners.
type Shape struct {
	Kind   ShapeKind
	Points []Vector // at least one
}

// Bounds returns the upright box round the shape.
func (s Shape) Bounds() Box {
	box := Box{s.Points[0], s.Points[0]}
	for _, p := range s.Points[1:] {
		box.Min = Vector{min(box.Min.X, p.X), min(box.Min.Y, p.Y)}
		box.Max = Vector{max(box.Max.X, p.X), max(box.Max.Y, p.Y)}
	}
	return box
}

// Transform returns the shape with each of its points moved.
func (s Shape) Transform(move func(Vector) Vector) Shape {
	moved := Shape{Kind: s.Kind, Points: make([]Vector, len(s.Points))}
	for i, p := range s.Points {
		moved.Points[i] = move(p)
	}
	return moved
}

// IsBox reports whether the shape is an upright rectangle, and so fills its bounds.
func (s Shape) IsBox() bool {
	if s.Kind != Rectangle || len(s.Points) != 4 {
		return false
	}
	a, b, c := s.Points[0], s.Points[1], s.Points[2]
	same := func(u, v float64) bool { return math.Abs(u-v) < 1e-6 }
	return same(a.Y, b.Y) && same(b.X, c.X) || same(a.X, b.X) && same(b.Y, c.Y)
}

// Blocks reports whether the shape can be in the way. Points and labels cannot.
func (s Shape) Blocks() bool {
	return s.Kind != Point && s.Kind != Label && s.Bounds().Size() != Vector{}
}

// Edges yields the ends of each edge of the outline.
func (s Shape) Edges() iter.Seq2[Vector, Vector] {
	return func(yield func(Vector, Vector) bool) {
		for i := 1; i < len(s.Points); i++ {
			if !yield(s.Points[i-1], s.Points[i]) {
				return
			}
		}
		if s.Kind != Polyline {
			yield(s.Points[len(s.Points)-1], s.Points[0])
		}
	}
}

// Inside yields the left and right ends of each stretch of the horizontal line at y
// that lies inside the shape. A polyline has no inside.
func (s Shape) Inside(y float64) iter.Seq2[float64, float64] {
	return func(yield func(left, right float64) bool) {
		if s.Kind == Polyline {
			return
		}
		var crossings []float64
		for from, to := range s.Edges() {
			if (from.Y <= y) != (to.Y <= y) {
				crossings = append(crossings, xAt(from, to, y))
			}
		}
		slices.Sort(crossings)
		for pair := range slices.Chunk(crossings, 2) {
			if !yield(pair[0], pair[1]) {
				return
			}
		}
	}
}

// Crossings yields how far left and right each edge reaches strictly between
// two horizontal lines.
func (s Shape) Crossings(top, bottom float64) iter.Seq2[float64, float64] {
	return func(yield func(left, right float64) bool) {
		for from, to := range s.Edges() {
			if from.Y > to.Y {
				from, to = to, from
			}
			if to.Y <= top || from.Y >= bottom {
				continue
			}
			upper, lower := from.X, to.X
			if from.Y < top {
				upper = xAt(from, to, top)
			}
			if to.Y > bottom {
				lower = xAt(from, to, bottom)
			}
			if !yield(min(upper, lower), max(upper, lower)) {
				return
			}
		}
	}
}

// xAt returns where an edge that is not horizontal meets the line at y.
func xAt(from, to Vector, y float64) float64 {
	return from.X + (to.X-from.X)*(y-from.Y)/(to.Y-from.Y)
}
