package infer

import (
	"cmp"
	"image"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// The fields of an object that are not properties, as a configuration names them.
const (
	nameField  = "@name"
	classField = "@class"
	layerField = "@layer"
	idField    = "@id"
)

func isBuiltIn(field string) bool { return strings.HasPrefix(field, "@") }

// A game is the editors' maps of a project, and all that stands on them.
type game struct {
	maps   []*gameMap
	things []*thing
	player level.Size // zero unless colliders count as they are drawn

	// world finds a map by name, as a check would.
	world *check.World
	mapOf map[*check.Map]*gameMap
}

type gameMap struct {
	*level.Map
	inWorld *check.Map
	file    string // from the project's folder
	things  []*thing
	// level is the map with the walls that were chosen. It may be nil.
	level *level.Level
}

// A thing is an object, or a tile that has properties or lies on a layer that has.
type thing struct {
	home               *gameMap
	name, class, layer string
	properties         level.Properties
	box                level.Box // in pixels; for a tile, the first cell that holds it
	object             *level.Object
}

// A spot is a point of a map, in pixels.
type spot struct {
	home *gameMap
	at   level.Vector
}

func newGame(folder string, files []check.File) *game {
	g := &game{world: check.NewWorld(files), mapOf: map[*check.Map]*gameMap{}}
	for _, inWorld := range g.world.Maps {
		m := &gameMap{Map: inWorld.Level.Map, inWorld: inWorld, file: relative(folder, inWorld.Path)}
		m.things = thingsOf(m)
		g.maps = append(g.maps, m)
		g.things = append(g.things, m.things...)
		g.mapOf[inWorld] = m
	}
	return g
}

func relative(folder, file string) string {
	if inside, err := filepath.Rel(folder, file); err == nil {
		file = inside
	}
	return filepath.ToSlash(file)
}

// find returns the map that a name means in another map, or nil.
func (g *game) find(name string, from *gameMap) *gameMap {
	return g.mapOf[g.world.Find(name, from.inWorld)]
}

// shortName is what other maps call this one.
func (m *gameMap) shortName() string {
	return cmp.Or(m.Name, strings.TrimSuffix(path.Base(m.file), path.Ext(m.file)))
}

// pixels returns the area of the map.
func (m *gameMap) pixels() image.Rectangle {
	if m.PixelSize != (image.Point{}) {
		return image.Rectangle{Max: m.PixelSize}
	}
	cells, size := m.Bounds, m.CellSize
	return image.Rect(cells.Min.X*size.X, cells.Min.Y*size.Y, cells.Max.X*size.X, cells.Max.Y*size.Y)
}

func thingsOf(m *gameMap) []*thing {
	var things []*thing
	for _, layer := range m.Layers {
		for _, o := range layer.Objects {
			things = append(things, &thing{
				home: m, name: o.Name, class: cmp.Or(o.Class, layer.Class), layer: layer.Name,
				properties: o.Properties.Over(layer.Properties), box: o.Shape.Bounds(), object: o,
			})
		}
		if layer.Tiles == nil || layer.Dressing {
			continue
		}
		uses := layer.Tiles.Uses()
		seen := make([]bool, len(uses))
		for run, i := range layer.Tiles.Runs() {
			if seen[i] || len(uses[i].Properties)+len(layer.Properties)+len(uses[i].Class) == 0 {
				continue
			}
			seen[i] = true
			things = append(things, &thing{
				home: m, class: uses[i].Class, layer: layer.Name,
				properties: uses[i].Properties.Over(layer.Properties), box: layer.Box(grid.CellRect(run.Min)),
			})
		}
	}
	return things
}

// spot returns the middle of a thing.
func (t *thing) spot() spot { return spot{t.home, t.box.Middle()} }

// isBuried reports whether the player cannot stand on a thing: all its cells are
// walls or, where colliders count as they are drawn, its middle and its corners.
func (t *thing) isBuried() bool {
	if lv := t.home.level; lv != nil && lv.Colliders == nil {
		cells := lv.CellsOf(t.box)
		return cells.Overlaps(lv.Walls.Bounds()) && !boxes.Any(lv.Floor, cells)
	}
	const inset = 0.45 // of its size, from the middle
	for _, toward := range []level.Vector{{}, {X: -inset, Y: -inset}, {X: inset, Y: -inset}, {X: -inset, Y: inset}, {X: inset, Y: inset}} {
		if !(spot{t.home, t.box.Middle().Add(t.box.Size().Mul(toward))}).inWall() {
			return false
		}
	}
	return true
}

// field returns the value of a property, or of a field such as "@name".
func (t *thing) field(name string) string {
	switch name {
	case nameField:
		return t.name
	case classField:
		return t.class
	case layerField:
		return t.layer
	}
	return strings.TrimSpace(t.properties.Text(name))
}

// fields yields the name and value of each field that holds more than yes or no.
func (t *thing) fields() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, name := range []string{nameField, classField} {
			if t.field(name) != "" && !yield(name, t.field(name)) {
				return
			}
		}
		yieldProperties("", t.properties, yield)
	}
}

func yieldProperties(prefix string, properties level.Properties, yield func(name, value string) bool) bool {
	for _, p := range properties {
		value := strings.TrimSpace(p.Value)
		switch {
		case p.Type == level.ClassProperty:
			if !yieldProperties(prefix+p.Name+".", p.Members, yield) {
				return false
			}
		case p.Name == "" || value == "" || value == "true" || value == "false":
		case !yield(prefix+p.Name, value):
			return false
		}
	}
	return true
}

// inWall reports whether the spot is in one of the walls that were chosen.
func (s spot) inWall() bool { return s.inWallOf(s.home.level) }

// inWallOf is exact for boxes, and goes by the middle of the cell for other
// shapes. The level may be nil.
func (s spot) inWallOf(lv *level.Level) bool {
	if lv == nil {
		return false
	}
	cell := lv.CellAt(s.at)
	if lv.Colliders == nil {
		return lv.Walls.At(cell)
	}
	at := s.at.Sub(lv.Corner)
	return lv.Colliders.Cells.At(cell) || slices.ContainsFunc(lv.Colliders.Shapes, func(shape level.Shape) bool {
		return shape.Bounds().Contains(at) && (shape.IsBox() || lv.Walls.At(cell))
	})
}

func (s spot) onMap() bool { return s.at.Floor().In(s.home.pixels()) }
