package level

import (
	"image"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
)

// Pick returns the objects that any of the selectors picks, from the bottom up.
func (m *Map) Pick(selectors ...Selector) []*Object {
	picks := m.matcher(selectors...)
	return lists.Filter(slices.Collect(m.Objects()), func(o *Object) bool { return picks(objectThing(o)) })
}

// matches reports whether the selector picks anything in the map, or names a
// layer or a property that is there and happens to hold nothing.
func (m *Map) matches(s Selector) bool {
	picks := m.matcher(s)
	for _, layer := range m.Layers {
		if s.Layer != "" && s.And == nil && picks(thing{layer: layer}) || layer.hasPicked(picks) {
			return true
		}
	}
	for _, set := range m.Tilesets {
		for _, tile := range set.Tiles {
			if s.And == nil && !s.Not && s.Tile == "" && s.Is == "" && picks(thing{tile: tile}) {
				return true
			}
		}
	}
	if s.Property != "" && s.And == nil && anyFits(s.Property, m.propertyNames()) {
		return true
	}
	return len(m.Pick(s)) > 0
}

// hasPicked reports whether the layer holds a tile that is picked.
func (l *Layer) hasPicked(picks matcher) bool {
	return l.Tiles != nil && slices.ContainsFunc(l.Tiles.uses, func(use TileUse) bool { return picks(tileThing(l, &use)) })
}

// pickedRuns yields the stretches of the layer's rows whose tile is picked.
func (l *Layer) pickedRuns(picks matcher) iter.Seq2[image.Rectangle, *Tile] {
	return func(yield func(image.Rectangle, *Tile) bool) {
		if !l.hasPicked(picks) {
			return
		}
		uses := l.Tiles.uses
		picked := lists.Map(uses, func(use TileUse) bool { return picks(tileThing(l, &use)) })
		for run, i := range l.Tiles.Runs() {
			if picked[i] && !yield(run, uses[i].Tile) {
				return
			}
		}
	}
}

// Select returns a marker for each object that any of the selectors picks, and
// for each cell of a layer whose tile it picks. In a text format, "name:" and
// "class:" pick from [Level.Markers].
func (l *Level) Select(selectors ...Selector) []Marker {
	if l.Map == nil {
		picks := new(Map).matcher(selectors...)
		return lists.Filter(l.Markers, func(m Marker) bool { return picks(objectThing(&Object{Name: m.Name, Class: m.Class})) })
	}
	var found []Marker
	picks := l.Map.matcher(selectors...)
	for _, layer := range l.Map.Layers {
		for run, tile := range layer.pickedRuns(picks) {
			for cell := range cellsOf(run) {
				found = append(found, Marker{
					Name: layer.Name, Class: tile.Class, Layer: layer, Tile: tile,
					Cells: l.CellsOf(layer.Box(grid.CellRect(cell))), Place: layer.placeOf(cell),
				})
			}
		}
		for _, object := range layer.Objects {
			if picks(objectThing(object)) {
				found = append(found, l.Marker(object))
			}
		}
	}
	return found
}

// Cells returns a new plane of the cells that [Level.Select] would cover. The
// level must have a map.
func (l *Level) Cells(selectors ...Selector) *grid.Bits {
	cells := l.Walls.Blank()
	if l.Map == nil {
		for _, marker := range l.Select(selectors...) {
			cells.Fill(marker.Cells, true)
		}
		return cells
	}
	picks := l.Map.matcher(selectors...)
	for _, layer := range l.Map.Layers {
		for run := range layer.pickedRuns(picks) {
			cells.Fill(l.CellsOf(layer.Box(run)), true)
		}
		for _, object := range layer.Objects {
			if picks(objectThing(object)) {
				l.fillShape(cells, object.Shape)
			}
		}
	}
	return cells
}

// fillShape adds the cells whose centers lie in a shape, and at least one.
func (l *Level) fillShape(cells *grid.Bits, shape Shape) {
	inside := 0
	if !shape.IsBox() {
		for run := range l.inCells(shape).centersInside(cells.Bounds()) {
			cells.Fill(run, true)
			inside++
		}
	}
	if inside == 0 {
		cells.Fill(l.CellsOf(shape.Bounds()), true)
	}
}

// Marker returns an object of the level's map as a marker.
func (l *Level) Marker(o *Object) Marker {
	return Marker{
		Name: o.Name, Class: o.Class, Cells: l.CellsOf(o.Shape.Bounds()), Place: o.Place, End: o.End,
		ID: o.ID, Layer: o.Layer, Object: o, Tile: o.Tile,
	}
}

// Box returns where some of the layer's cells are, in the map's pixels.
func (l *Layer) Box(cells image.Rectangle) Box { return BoxOf(cells, l.CellSize).Add(l.Offset) }

func (l *Layer) placeOf(cell image.Point) Place {
	if l.Tiles.Locate != nil {
		if place := l.Tiles.Locate(cell); place.Line > 0 {
			return place
		}
	}
	return l.Place
}
