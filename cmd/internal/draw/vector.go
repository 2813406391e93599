package draw

import (
	"image"
	"math"
)

// A Vector is a place or a displacement on a canvas, in pixels.
type Vector struct{ X, Y float64 }

// Vec returns the vector x,y.
func Vec(x, y float64) Vector { return Vector{x, y} }

func vectorOf(p image.Point) Vector { return Vector{float64(p.X), float64(p.Y)} }

// Add returns v+w.
func (v Vector) Add(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vector) Sub(w Vector) Vector { return Vector{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k. The conversions keep a processor from fusing the
// product with a later sum, so a picture is the same on every machine.
func (v Vector) Scale(k float64) Vector { return Vector{float64(v.X * k), float64(v.Y * k)} }

func (v Vector) turned() Vector { return Vector{-v.Y, v.X} }

func (v Vector) unit() Vector {
	if v == (Vector{}) {
		return v
	}
	return v.Scale(1 / math.Hypot(v.X, v.Y))
}
