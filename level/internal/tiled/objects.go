package tiled

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/level"
)

func (c *converter) addObjects(written *layer, l *level.Layer) error {
	l.Objects = make([]*level.Object, len(written.Objects))
	for i := range written.Objects {
		o, err := c.convertObject(&written.Objects[i], l)
		if err != nil {
			return c.source.Errorf(written.Objects[i].At, "%w", err)
		}
		l.Objects[i] = o
	}
	return nil
}

// convertObject completes an object from its template, its tile and its class,
// in that order.
func (c *converter) convertObject(written *object, l *level.Layer) (*level.Object, error) {
	tile := c.palette.find(written.GID)
	properties := c.project.convert(c.source, written.Properties)
	value := int(written.GID & gidMask)
	if written.Template != "" {
		base, err := c.template(c.source.Resolve(written.Template))
		if err != nil {
			return nil, err
		}
		written.inherit(base.object)
		properties = properties.Over(base.properties)
		if tile.Tile == nil && base.tile.Tile != nil {
			tile = base.tile
			value = c.gidOf(tile)
		}
	}
	shown := orZero(tile.Tile)
	o := &level.Object{
		Name:     orZero(written.Name),
		Class:    cmp.Or(orZero(written.Type), orZero(written.Class), shown.Class),
		Hidden:   written.Visible != nil && !*written.Visible,
		Layer:    l,
		Place:    c.source.Place(written.At),
		End:      c.source.End(written.End.At),
		Position: written.position(),
		Tile:     tile.Tile,
		Value:    value,
	}
	if written.ID != nil {
		o.ID = strconv.FormatInt(*written.ID, 10)
	}
	o.Properties = properties.Over(shown.Properties).Over(c.project.defaults[o.Class])
	copies := len(o.Properties) + len(written.Polygon) + len(written.Polyline)
	if err := cmp.Or(c.budget.Spend(image.Pt(copies, copyCost)), c.spendOnShapes(tile)); err != nil {
		return nil, err
	}
	o.Shape, o.Colliders = c.placeObject(written, tile, l.Offset)
	if !isFinite(o.Shape) {
		return nil, errors.New("the object's position, size and rotation need numbers within the limits")
	}
	return o, nil
}

// gidOf returns the global ID that a template's tile has in this map, or 0.
func (c *converter) gidOf(tile placedTile) int {
	i := slices.IndexFunc(c.palette, func(entry paletteEntry) bool { return entry.set == tile.set })
	if i < 0 {
		return 0
	}
	return int(c.palette[i].first) + tile.Index
}

func (o *object) inherit(base *object) {
	o.Name = cmp.Or(o.Name, base.Name)
	o.Type = cmp.Or(o.Type, o.Class, base.Type, base.Class)
	o.Width = cmp.Or(o.Width, base.Width)
	o.Height = cmp.Or(o.Height, base.Height)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.Visible = cmp.Or(o.Visible, base.Visible)
	if o.kind() == level.Rectangle {
		o.figure = base.figure
	}
}

func (o *object) position() level.Vector { return level.Vector{X: o.X, Y: o.Y} }

func (o *object) size() level.Vector { return level.Vector{X: orZero(o.Width), Y: orZero(o.Height)} }

func (f figure) kind() level.ShapeKind {
	switch {
	case bool(f.Point):
		return level.Point
	case bool(f.Ellipse):
		return level.Ellipse
	case bool(f.Capsule):
		return level.Capsule
	case bool(f.Text):
		return level.Label
	case len(f.Polygon) > 0:
		return level.Polygon
	case len(f.Polyline) > 0:
		return level.Polyline
	}
	return level.Rectangle
}

// outline returns the shape in pixels from the object's position, unrotated.
func (o *object) outline() level.Shape {
	shape := level.Shape{Kind: o.kind()}
	size := o.size()
	switch shape.Kind {
	case level.Point:
		shape.Points = []level.Vector{{}}
	case level.Polygon, level.Polyline:
		for _, p := range slices.Concat(o.Polygon, o.Polyline) {
			shape.Points = append(shape.Points, level.Vector(p))
		}
	case level.Ellipse:
		shape.Points = roundedBox(size, size.Mul(level.Vector{X: 0.5, Y: 0.5}))
	case level.Capsule:
		radius := min(size.X, size.Y) / 2
		shape.Points = roundedBox(size, level.Vector{X: radius, Y: radius})
	default:
		shape.Points = level.Box{Max: size}.Shape().Points
	}
	return shape
}
