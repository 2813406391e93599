package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// prepareObjects completes each object from its template and its tile.
func (m *tiledMap) prepareObjects(l *leaf) error {
	for i := range l.Objects {
		o := &l.Objects[i]
		if o.at == nil {
			o.at = o.ID
		}
		o.tile = m.palette.find(o.GID)
		if o.Template != "" {
			base, err := m.library.template(m.source, o.Template)
			if err != nil {
				return m.source.Errorf(o.at, "%w", err)
			}
			o.inherit(base)
		}
		m.offer(o.Properties)
	}
	return nil
}

func (o *object) inherit(base *object) {
	o.Name = cmp.Or(o.Name, base.Name)
	o.Type = cmp.Or(o.Type, o.Class, base.Type, base.Class)
	o.Width, o.Height = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.GID, o.tile = cmp.Or(o.GID, base.GID), cmp.Or(o.tile, base.tile)
	o.inherited = base.Properties
	if o.kind() == "" {
		o.figure = base.figure
	}
}

func (o *object) class() string {
	tile := o.tile.tile()
	return cmp.Or(valueOf(o.Type), valueOf(o.Class), tile.Type, tile.Class)
}

// String names the object as the editor's list of objects shows it.
func (o *object) String() string {
	if name := valueOf(o.Name); name != "" {
		return "object " + strconv.Quote(name)
	}
	return strings.TrimSpace("object " + string(o.ID))
}

func (o *object) shapeName() string { return cmp.Or(o.oddShape(), "rectangle") }

// oddShape names the object's shape, unless it is a rectangle along the axes.
func (o *object) oddShape() string {
	if o.kind() == "" && math.Mod(valueOf(o.Rotation), 90) != 0 {
		return "rotated rectangle"
	}
	return o.kind()
}

// isCollider reports whether an object blocks the way. Points and labels never do.
func (m *tiledMap) isCollider(o *object, l *leaf) bool {
	sizeless := o.GID == 0 && valueOf(o.Width) == 0 && valueOf(o.Height) == 0
	if o.Point || o.Text != nil || (o.kind() == "" && sizeless) {
		return false
	}
	return m.isSolid(l) || m.solid.Value(o.GID&gidMask) || m.hasSolid(o.Properties, o.inherited, o.tile.tile().Properties)
}

func (m *tiledMap) paintObjects(l *leaf) error {
	for i := range l.Objects {
		o := &l.Objects[i]
		if err := m.budget.Spend(image.Pt(len(o.Polygon)+len(o.Polyline), 1)); err != nil {
			return err // a template's points count at each use
		}
		box, place := m.boxOf(o, l), m.source.Place(o.at)
		cells := box.Cells()
		m.canvas.Mark(level.Marker{Name: valueOf(o.Name), Class: o.class(), Cells: cells, Place: place})
		if !m.isCollider(o, l) {
			continue
		}
		subject := fmt.Sprintf("%v on layer %q", o, l.Name.Value)
		if shape := o.oddShape(); shape != "" {
			m.canvas.Note(level.Fault{
				Rule:    "unsupported-shape",
				Message: fmt.Sprintf("the %s collider, %s, cannot be judged on a grid and was left out", shape, subject),
				Help:    "cover it with rectangles or solid tiles; until then it counts as floor",
				Place:   place,
				Cell:    &cells.Min,
			})
			continue
		}
		if !box.OnGrid() {
			m.canvas.Note(editor.OffGrid(subject, place, &cells.Min))
		}
		m.noteTile(o.tile, true, cells.Min, o.at)
		if err := m.canvas.Fill(cells); err != nil {
			return err
		}
	}
	return nil
}

// boxOf returns the upright box round an object, in cells.
func (m *tiledMap) boxOf(o *object, l *leaf) editor.Box {
	cellWidth, cellHeight := float64(m.TileWidth), float64(m.TileHeight)
	if m.isometric() {
		cellWidth = cellHeight // the unit along both of its axes
	}
	outline := m.outlineOf(o)
	sin, cos := sincos(valueOf(o.Rotation))
	box := editor.Box{Min: editor.Vector{X: math.Inf(1), Y: math.Inf(1)}, Max: editor.Vector{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, p := range outline {
		// The conversions keep the products apart from the sums, which some
		// processors would otherwise fuse and round differently.
		x := (o.X+float64(p.X*cos)-float64(p.Y*sin))/cellWidth + l.shift.X
		y := (o.Y+float64(p.X*sin)+float64(p.Y*cos))/cellHeight + l.shift.Y
		box.Min = editor.Vector{X: min(box.Min.X, x), Y: min(box.Min.Y, y)}
		box.Max = editor.Vector{X: max(box.Max.X, x), Y: max(box.Max.Y, y)}
	}
	return box
}

// sincos rounds its results, so that right angles are exact.
func sincos(degrees float64) (sin, cos float64) {
	const scale = 1 << 30
	sin, cos = math.Sincos(math.Mod(degrees, 360) * math.Pi / 180)
	return math.Round(sin*scale) / scale, math.Round(cos*scale) / scale
}

// outlineOf returns an object's corners in pixels from its anchor, unrotated.
func (m *tiledMap) outlineOf(o *object) []editor.Vector {
	if len(o.Polygon) > 0 {
		return o.Polygon
	}
	if len(o.Polyline) > 0 {
		return o.Polyline
	}
	width, height := valueOf(o.Width), valueOf(o.Height)
	var anchor editor.Vector // as a share of the size
	if o.GID != 0 {
		set := valueOf(o.tile.set)
		width = cmp.Or(width, float64(set.TileWidth), float64(m.TileWidth))
		height = cmp.Or(height, float64(set.TileHeight), float64(m.TileHeight))
		anchor = anchorOf(set.ObjectAlignment)
	}
	if o.GID != 0 && m.isometric() {
		// The picture stands upright on the bottom corner of one cell.
		width, height, anchor = float64(m.TileHeight), float64(m.TileHeight), editor.Vector{X: 1, Y: 1}
	}
	left, top := -float64(anchor.X*width), -float64(anchor.Y*height)
	return []editor.Vector{{X: left, Y: top}, {X: left + width, Y: top}, {X: left, Y: top + height}, {X: left + width, Y: top + height}}
}

// anchorOf returns the point of a tile object that its position refers to.
func anchorOf(alignment string) editor.Vector {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	share := func(atStart, atEnd bool) float64 {
		switch {
		case atStart:
			return 0
		case atEnd:
			return 1
		}
		return 0.5
	}
	return editor.Vector{
		X: share(strings.HasSuffix(alignment, "left"), strings.HasSuffix(alignment, "right")),
		Y: share(strings.HasPrefix(alignment, "top"), strings.HasPrefix(alignment, "bottom")),
	}
}
