package level

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// Pick returns the objects that any of the selectors picks, from the bottom up.
func (m *Map) Pick(selectors ...Selector) []*Object {
	picks := m.matcher(selectors...)
	var picked []*Object
	for object := range m.Objects() {
		if picks(objectThing(object)) {
			picked = append(picked, object)
		}
	}
	return picked
}

// Matches reports whether the selector picks anything in the map, or names a
// layer or a property that is there and happens to hold nothing.
func (m *Map) Matches(s Selector) bool {
	picks := m.matcher(s)
	for _, layer := range m.Layers {
		if s.Layer != "" && s.And == nil && picks(thing{layer: layer}) || layer.picked(picks) != nil {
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
	if s.Property != "" && s.And == nil && m.propertyNames().fitting(s.Property) != nil {
		return true
	}
	return len(m.Pick(s)) > 0
}

// picked reports, for each of the layer's tile uses, whether it is picked. It
// returns nil if none is.
func (l *Layer) picked(picks matcher) []bool {
	if l.Tiles == nil {
		return nil
	}
	uses := l.Tiles.Uses()
	picked := make([]bool, len(uses))
	for i := range uses {
		picked[i] = picks(tileThing(l, &uses[i]))
	}
	if !slices.Contains(picked, true) {
		return nil
	}
	return picked
}

// Select returns a marker for each object that any of the selectors picks, and
// for each cell of a layer whose tile it picks. In a text format, "name:" and
// "class:" pick from [Level.Markers].
func (l *Level) Select(selectors ...Selector) []Marker {
	var found []Marker
	if l.Map == nil {
		picks := new(Map).matcher(selectors...)
		for _, marker := range l.Markers {
			if picks(objectThing(&Object{Name: marker.Name, Class: marker.Class})) {
				found = append(found, marker)
			}
		}
		return found
	}
	picks := l.Map.matcher(selectors...)
	for _, layer := range l.Map.Layers {
		found = l.appendTiles(found, layer, layer.picked(picks))
		for _, object := range layer.Objects {
			if picks(objectThing(object)) {
				found = append(found, l.Marker(object))
			}
		}
	}
	return found
}

func (l *Level) appendTiles(found []Marker, layer *Layer, picked []bool) []Marker {
	if picked == nil {
		return found
	}
	for run, use := range layer.Tiles.Runs() {
		if !picked[use] {
			continue
		}
		tile := tileThing(layer, &layer.Tiles.Uses()[use])
		marker := Marker{Name: layer.Name, Class: tile.class(), Layer: layer, Tile: tile.tile}
		for cell := range cellsOf(run) {
			marker.Cells = l.CellsOf(layer.box(cellArea(cell)))
			marker.Place = layer.placeOf(cell)
			found = append(found, marker)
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
			Fill(cells, marker.Cells)
		}
		return cells
	}
	picks := l.Map.matcher(selectors...)
	for _, layer := range l.Map.Layers {
		if picked := layer.picked(picks); picked != nil {
			for run, use := range layer.Tiles.Runs() {
				if picked[use] {
					Fill(cells, l.CellsOf(layer.box(run)))
				}
			}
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
			Fill(cells, run)
			inside++
		}
	}
	if inside == 0 {
		Fill(cells, l.CellsOf(shape.Bounds()))
	}
}

// Marker returns an object of the level's map as a marker.
func (l *Level) Marker(o *Object) Marker {
	return Marker{
		Name: o.Name, Class: o.Class, Cells: l.CellsOf(o.Shape.Bounds()), Place: o.Place, End: o.End,
		ID: o.ID, Layer: o.Layer, Object: o, Tile: o.Tile,
	}
}

// box returns where some of the layer's cells are, in the map's pixels.
func (l *Layer) box(cells image.Rectangle) Box {
	size := VectorOf(l.CellSize)
	return Box{VectorOf(cells.Min).Mul(size).Add(l.Offset), VectorOf(cells.Max).Mul(size).Add(l.Offset)}
}

func (l *Layer) placeOf(cell image.Point) Place {
	if l.Tiles.Locate != nil {
		if place := l.Tiles.Locate(cell); place.Line > 0 {
			return place
		}
	}
	return l.Place
}
