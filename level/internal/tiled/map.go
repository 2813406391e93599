package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A tiledMap is a document with the files that it refers to.
type tiledMap struct {
	*document
	source   *editor.Source
	library  *library
	palette  palette
	leaves   []*leaf // the tile and object layers, out of their groups
	choices  editor.Choices
	budget   *editor.Budget
	unpacker unpacker

	solid   *editor.Solid
	guessed bool // the user did not say what is solid
	canvas  *editor.Canvas
	noted   map[tileRef]bool
}

// A leaf is a layer, with what it inherits from the groups around it.
type leaf struct {
	*layer
	parent *leaf
	shift  editor.Vector
}

func load(source *editor.Source, budget *editor.Budget) (*tiledMap, error) {
	d, err := parseFile(source, mapFile, (*element).asMap)
	if err != nil {
		return nil, err
	}
	if err := d.check(budget); err != nil {
		return nil, err
	}
	m := &tiledMap{document: d, source: source, budget: budget, library: newLibrary(), noted: map[tileRef]bool{}}
	if m.palette, err = m.library.palette(source, d.Tilesets...); err != nil {
		return nil, err
	}
	if err := m.addLayers(d.Layers, nil); err != nil {
		return nil, err
	}
	for _, set := range m.library.all {
		for _, id := range slices.Sorted(maps.Keys(set.Tiles)) {
			m.offer(set.Tiles[id].Properties)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(m.library.templates)) {
		m.offer(m.library.templates[path].Properties)
	}
	return m, nil
}

func (d *document) check(budget *editor.Budget) error {
	if d.Layers == nil && d.TileWidth == 0 && d.TileHeight == 0 {
		return errors.New("this is not a Tiled map: it has neither layers nor a tile size")
	}
	switch d.Orientation {
	case "", "orthogonal", "isometric":
	default:
		return fmt.Errorf("a map with %s orientation cannot be judged: gridkit knows the neighbours of a cell only in orthogonal and isometric maps", d.Orientation)
	}
	if d.TileWidth < 1 || d.TileHeight < 1 {
		return fmt.Errorf("tile size %dx%d: tilewidth and tileheight are at least 1", d.TileWidth, d.TileHeight)
	}
	if d.Infinite {
		return nil // its declared size means nothing
	}
	return budget.Check(image.Pt(d.Width, d.Height))
}

func (d *document) isometric() bool { return d.Orientation == "isometric" }

func (m *tiledMap) addLayers(layers []layer, parent *leaf) error {
	for i := range layers {
		l := &leaf{layer: &layers[i], parent: parent}
		l.shift = m.shiftOf(l.layer).Add(valueOf(parent).shift)
		var err error
		switch l.Type {
		case groupLayer:
			err = m.addLayers(l.Layers, l)
		case tileLayer:
			err, m.leaves = m.prepareTiles(l), append(m.leaves, l)
		case objectLayer:
			err, m.leaves = m.prepareObjects(l), append(m.leaves, l)
		default:
			continue
		}
		if err != nil {
			return err
		}
		m.choices.Layers.Add(l.Name.Value)
		m.offer(l.Properties)
	}
	return nil
}

// shiftOf returns a layer's offset in cells. The file gives it in pixels on
// the screen, where the axes of an isometric map run diagonally.
func (d *document) shiftOf(l *layer) editor.Vector {
	across, down := l.OffsetX/float64(d.TileWidth), l.OffsetY/float64(d.TileHeight)
	if d.isometric() {
		return editor.Vector{X: down + across, Y: down - across}
	}
	return editor.Vector{X: across, Y: down}
}

func (m *tiledMap) offer(p properties) { m.choices.Properties.Add(slices.Sorted(maps.Keys(p))...) }

// hasSolid reports whether a selected property is on. Earlier sets override later ones.
func (m *tiledMap) hasSolid(sets ...properties) bool {
	return m.solid.AnyProperty(func(name string) bool {
		for _, set := range sets {
			if on, ok := set[name]; ok {
				return on
			}
		}
		return false
	})
}

// isSolid reports whether all that is on a layer is solid.
func (m *tiledMap) isSolid(l *leaf) bool {
	return l != nil && (m.solid.Layer(l.Name.Value) || m.hasSolid(l.Properties) || m.isSolid(l.parent))
}

func (m *tiledMap) build(selectors []level.Selector) (_ *level.Level, err error) {
	if m.guessed = len(selectors) == 0; m.guessed {
		selectors = m.choices.Usual()
	}
	if m.solid, err = m.choices.Select(selectors); err != nil {
		// A damaged layer is the more urgent news.
		return nil, cmp.Or(m.verify(), err)
	}
	bounds, err := m.bounds()
	if err != nil {
		return nil, err
	}
	if err := m.budget.AdmitLevel(bounds.Size()); err != nil {
		return nil, fmt.Errorf("its cells run from %d,%d to %d,%d: %w", bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1, err)
	}
	built := &level.Level{Format: level.Tiled}
	if m.canvas, err = editor.NewCanvas(built, bounds, m.budget); err != nil {
		return nil, err
	}
	for _, l := range m.leaves {
		if err := cmp.Or(m.paintTiles(l), m.paintObjects(l)); err != nil {
			return nil, err
		}
	}
	m.canvas.Finish()
	return built, nil
}

// verify decodes every tile layer for its errors alone.
func (m *tiledMap) verify() error {
	for _, l := range m.leaves {
		if err := m.scan(l, func(image.Point, uint32) {}); err != nil {
			return err
		}
	}
	return nil
}

// bounds returns the cells that the level covers. For an infinite map that is
// the box round all that is drawn, wherever its chunks happen to end. A finite
// map grows to hold the walls that a layer's offset pushes over its edge.
func (m *tiledMap) bounds() (bounds image.Rectangle, err error) {
	if !m.Infinite {
		bounds = image.Rect(0, 0, m.Width, m.Height)
	}
	for _, l := range m.leaves {
		if !m.Infinite && l.shift.Round() == (image.Point{}) {
			continue
		}
		isWall := m.wallTest(l)
		err := m.scan(l, func(cell image.Point, gid uint32) {
			if !cell.In(bounds) && (m.Infinite || isWall(gid)) {
				bounds = bounds.Union(editor.Cell(cell))
			}
		})
		if err != nil {
			return bounds, err
		}
		for i := range l.Objects {
			if o := &l.Objects[i]; m.Infinite && m.isCollider(o, l) && o.oddShape() == "" {
				bounds = bounds.Union(m.boxOf(o, l).Cells())
			}
		}
	}
	if bounds.Empty() {
		return bounds, errors.New("the map is infinite and nothing is drawn on it")
	}
	return bounds, nil
}
