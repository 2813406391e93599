package draw

import (
	"image"
	"math"
)

// A vector is a place or a displacement on a canvas.
type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) add(w vector) vector    { return vector{v.x + w.x, v.y + w.y} }
func (v vector) sub(w vector) vector    { return vector{v.x - w.x, v.y - w.y} }
func (v vector) scale(k float64) vector { return vector{float64(v.x * k), float64(v.y * k)} }
func (v vector) turned() vector         { return vector{-v.y, v.x} }

func (v vector) unit() vector {
	if v == (vector{}) {
		return v
	}
	return v.scale(1 / math.Hypot(v.x, v.y))
}
