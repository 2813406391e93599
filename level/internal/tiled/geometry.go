package tiled

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/level"
)

// A projection relates the screen, on which pictures are placed and objects are
// turned, to the map's own pixels. They differ only in an isometric map, whose
// axes run diagonally and whose cells are a tile's height long on both. With tiles
// of 64×32, the map's 32,0 is the screen's 32,16, and its 0,32 is -32,16.
type projection struct {
	tile      level.Vector
	isometric bool
}

func (p projection) toMap(screen level.Vector) level.Vector {
	if !p.isometric {
		return screen
	}
	across := screen.X * p.tile.Y / p.tile.X
	return level.Vector{X: screen.Y + across, Y: screen.Y - across}
}

func (p projection) toScreen(v level.Vector) level.Vector {
	if !p.isometric {
		return v
	}
	return level.Vector{X: (v.X - v.Y) * p.tile.X / p.tile.Y / 2, Y: (v.X + v.Y) / 2}
}

// placeObject returns where an object is in the map, and its tile's colliders.
func (p projection) placeObject(o *object, tile placedTile, offset level.Vector) (level.Shape, []level.Shape) {
	turn := turning(orZero(o.Rotation))
	position := o.position().Add(offset)
	fromScreen := func(v level.Vector) level.Vector { return p.toMap(turn(v)).Add(position) }
	if tile.Tile == nil {
		return o.outline().Transform(func(v level.Vector) level.Vector { return fromScreen(p.toScreen(v)) }), nil
	}
	natural := p.sizeOf(tile)
	size := level.Vector{X: cmp.Or(o.size().X, natural.X), Y: cmp.Or(o.size().Y, natural.Y)}
	corner := tile.set.offset.Mul(size.Div(natural)).Sub(p.anchorOf(tile.set).Mul(size))
	picture := level.Box{Min: corner, Max: corner.Add(size)}
	colliders := p.collidersIn(picture, tile, fromScreen)
	if !p.isometric {
		return picture.Shape().Transform(fromScreen), colliders
	}
	// The picture stands upright on the bottom corner of one cell.
	foot := fromScreen(level.Vector{X: picture.Middle().X, Y: picture.Max.Y})
	return level.Box{Min: foot.Sub(level.Vector{X: p.tile.Y, Y: p.tile.Y}), Max: foot}.Shape(), colliders
}

// collidersInCell returns the shapes of a tile on a layer, from its cell's corner.
// The picture's bottom left corner is at that of the box round the cell.
func (p projection) collidersInCell(tile placedTile) []level.Shape {
	size := p.sizeOf(tile)
	offset := tile.set.offset
	if tile.set.fitsGrid {
		offset = offset.Mul(p.tile.Div(size))
		size = p.tile
	} else if tile.gid&flipDiagonal != 0 {
		size = level.Vector{X: size.Y, Y: size.X}
	}
	corner := level.Vector{Y: p.tile.Y - size.Y}.Add(offset)
	if p.isometric {
		corner.X -= p.tile.X / 2
	}
	return p.collidersIn(level.Box{Min: corner, Max: corner.Add(size)}, tile, p.toMap)
}

// collidersIn returns a tile's shapes when it is flipped and drawn into a box on the screen.
func (p projection) collidersIn(picture level.Box, tile placedTile, fromScreen func(level.Vector) level.Vector) []level.Shape {
	natural := p.sizeOf(tile)
	if tile.set.keepsShape && tile.gid&flipDiagonal == 0 {
		scale := picture.Size().Div(natural)
		half := min(scale.X, scale.Y) / 2
		reach := natural.Mul(level.Vector{X: half, Y: half})
		picture = level.Box{Min: picture.Middle().Sub(reach), Max: picture.Middle().Add(reach)}
	}
	var colliders []level.Shape
	for _, shape := range tile.Shapes {
		placed := shape.Transform(func(v level.Vector) level.Vector {
			fraction := flip(tile.set.onPicture(v, natural).Div(natural), tile.gid)
			return fromScreen(picture.Min.Add(fraction.Mul(picture.Size())))
		})
		if isFinite(placed) {
			colliders = append(colliders, placed)
		}
	}
	return colliders
}

func (p projection) sizeOf(tile placedTile) level.Vector {
	return level.Vector{X: cmp.Or(tile.Size.X, p.tile.X), Y: cmp.Or(tile.Size.Y, p.tile.Y)}
}

// onPicture returns a point of a collision shape in the pixels of its tile's picture.
func (s *loadedSet) onPicture(v, pictureSize level.Vector) level.Vector {
	if s.diamond == (level.Vector{}) {
		return v
	}
	top := level.Vector{X: s.diamond.X / 2, Y: pictureSize.Y - s.diamond.Y}
	return projection{tile: s.diamond, isometric: true}.toScreen(v).Add(top)
}

// flip moves a point of the unit square as a global ID's flags move the picture.
func flip(v level.Vector, gid uint32) level.Vector {
	if gid&flipDiagonal != 0 {
		v.X, v.Y = v.Y, v.X
	}
	if gid&flipAcross != 0 {
		v.X = 1 - v.X
	}
	if gid&flipDown != 0 {
		v.Y = 1 - v.Y
	}
	return v
}

// anchorOf returns the point of a tile object that its position refers to, as a
// fraction of its size.
func (p projection) anchorOf(set *loadedSet) level.Vector {
	alignment := set.alignment
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
		if p.isometric {
			alignment = "bottom"
		}
	}
	fraction := func(atStart, atEnd bool) float64 {
		switch {
		case atStart:
			return 0
		case atEnd:
			return 1
		}
		return 0.5
	}
	return level.Vector{
		X: fraction(strings.HasSuffix(alignment, "left"), strings.HasSuffix(alignment, "right")),
		Y: fraction(strings.HasPrefix(alignment, "top"), strings.HasPrefix(alignment, "bottom")),
	}
}

// turning returns the function that turns a point clockwise about 0,0.
func turning(degrees float64) func(level.Vector) level.Vector {
	sin, cos := sincos(degrees)
	return func(v level.Vector) level.Vector {
		along := v.Mul(level.Vector{X: cos, Y: cos})
		across := v.Mul(level.Vector{X: sin, Y: sin})
		return level.Vector{X: along.X - across.Y, Y: along.Y + across.X}
	}
}

// sincos rounds its results, so that right angles are exact.
func sincos(degrees float64) (sin, cos float64) {
	const scale = 1 << 30
	sin, cos = math.Sincos(math.Mod(degrees, 360) * math.Pi / 180)
	return math.Round(sin*scale) / scale, math.Round(cos*scale) / scale
}

// roundedBox returns the outline of a box whose corners are quarters of an ellipse.
// It misses the curve by an eighth of a pixel at a radius of 100.
func roundedBox(size, radius level.Vector) []level.Vector {
	const stepsPerQuarter = 16
	far := size.Sub(radius)
	centers := []level.Vector{far, {X: radius.X, Y: far.Y}, radius, {X: far.X, Y: radius.Y}}
	var outline []level.Vector
	for quarter, center := range centers {
		for step := range stepsPerQuarter + 1 {
			sin, cos := sincos(90 * (float64(quarter) + float64(step)/stepsPerQuarter))
			outline = append(outline, center.Add(radius.Mul(level.Vector{X: cos, Y: sin})))
		}
	}
	return slices.Compact(outline)
}

// maxPixel keeps the sums and products of coordinates finite.
const maxPixel = 1 << 60

func isFinite(shape level.Shape) bool {
	return !slices.ContainsFunc(shape.Points, func(p level.Vector) bool {
		return !(math.Abs(p.X) <= maxPixel && math.Abs(p.Y) <= maxPixel) // true of NaN
	})
}
