package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// define makes a tileset of each of the project's, and of each IntGrid layer's
// values. A value's name and group, and a tile's enum tags, become properties.
func (p *project) define(d defs) {
	p.values = map[string]*level.Tileset{}
	for _, l := range d.Layers {
		groups := map[int]string{}
		for _, group := range l.Groups {
			groups[group.UID] = group.Identifier
		}
		set := p.newSet(l.Identifier)
		for i, v := range l.Values {
			number := cmp.Or(v.Value, uint32(i+1)) // old files number them by position
			tag(set, number-1, v.Identifier).Class = v.Identifier
			tag(set, number-1, groups[v.GroupUID])
		}
		p.values[l.Identifier] = set
	}
	p.tilesets = map[int]*level.Tileset{}
	for _, written := range d.Tilesets {
		p.files.Mention(p.source, written.Path)
		set := p.newSet(written.Identifier)
		for _, enum := range written.EnumTags {
			for _, id := range enum.TileIDs {
				tag(set, id, enum.Name)
			}
		}
		p.tilesets[written.UID] = set
	}
}

func (p *project) newSet(name string) *level.Tileset {
	set := &level.Tileset{Name: name, Tiles: map[int]*level.Tile{}}
	p.allSets = append(p.allSets, set)
	return set
}

// tag gives a tile a property that is turned on, unless the name is empty.
func tag(set *level.Tileset, index uint32, name string) *level.Tile {
	tile := set.Tile(int(index))
	set.Tiles[tile.Index] = tile
	if name != "" {
		tile.Properties = append(tile.Properties, switchedOn(name))
	}
	return tile
}

func switchedOn(name string) level.Property {
	return level.Property{Name: name, Type: level.BoolProperty, Value: "true"}
}

func (p *project) convert(r *room) (*level.Map, error) {
	m := &level.Map{
		Name:       r.name,
		ID:         r.IID,
		Path:       p.source.Path,
		Format:     level.LDtk,
		Place:      r.source.Place(r.Identifier.At),
		Properties: p.propertiesOf(r, r.Fields),
		PixelSize:  image.Pt(int(r.Width), int(r.Height)),
		Tilesets:   p.allSets,
		Placement:  r.placement,
	}
	if err := p.measure(r, m); err != nil {
		return nil, err
	}
	for i := range slices.Backward(r.Layers) { // the file lists the top layer first
		layers, err := p.convertLayer(r, &r.Layers[i])
		if err != nil {
			return nil, r.layerError(&r.Layers[i], err)
		}
		m.Layers = append(m.Layers, layers...)
	}
	return m, nil
}

// measure gives the map the grid of its first IntGrid layer, or else of its first layer.
func (p *project) measure(r *room, m *level.Map) error {
	if len(r.Layers) == 0 {
		return r.errorf("it has no layer")
	}
	for i, l := range r.Layers {
		if l.GridSize < 1 {
			return r.layerError(&r.Layers[i], fmt.Errorf("grid size %d: want at least 1", l.GridSize))
		}
	}
	first := max(0, slices.IndexFunc(r.Layers, func(l layer) bool { return l.Type == intGridLayer }))
	side := int(r.Layers[first].GridSize)
	cells := func(pixels int32) int { return int(math.Ceil(float64(pixels) / float64(side))) }
	m.CellSize = image.Pt(side, side)
	m.Bounds.Max = image.Pt(cells(r.Width), cells(r.Height))
	if err := p.budget.AdmitLevel(m.Bounds.Max); err != nil {
		return r.errorf("%w", err)
	}
	return nil
}

func (r *room) errorf(format string, args ...any) error {
	return r.source.Errorf(r.Identifier.At, "level %q: %w", r.name, fmt.Errorf(format, args...))
}

// layerError places an error at the text at fault, or else at the layer.
func (r *room) layerError(l *layer, err error) error {
	return r.source.Errorf(cmp.Or(editor.SpanOf(err), l.Identifier.At), "level %q, layer %q: %w", r.name, l.Identifier.Value, err)
}

// convertLayer returns two layers for an IntGrid whose auto-layer rules also draw tiles.
func (p *project) convertLayer(r *room, written *layer) (layers []*level.Layer, err error) {
	l := &level.Layer{
		Name:     written.Identifier.Value,
		Hidden:   written.Visible != nil && !*written.Visible,
		Place:    r.source.Place(written.Identifier.At),
		CellSize: image.Pt(int(written.GridSize), int(written.GridSize)),
		Offset:   level.Vector{X: written.OffsetX, Y: written.OffsetY},
	}
	switch written.Type {
	case entitiesLayer:
		for i := range written.Entities {
			l.Objects = append(l.Objects, p.convertEntity(r, &written.Entities[i], l))
		}
		return []*level.Layer{l}, nil
	case intGridLayer:
		dressing := *l
		dressing.Dressing = true
		l.Values = true
		l.Tiles, err = p.valuesOf(r, written)
		if err != nil || len(written.AutoTiles) == 0 {
			return []*level.Layer{l}, err
		}
		dressing.Tiles, err = p.tilesOf(written)
		return []*level.Layer{l, &dressing}, err
	}
	l.Tiles, err = p.tilesOf(written)
	return []*level.Layer{l}, err
}

func (p *project) valuesOf(r *room, l *layer) (*level.TileGrid, error) {
	size := image.Pt(l.Columns, l.Rows)
	if err := p.budget.AdmitCells(size); err != nil {
		return nil, err
	}
	set := cmp.Or(p.values[l.Identifier.Value], &level.Tileset{Name: l.Identifier.Value})
	filler := editor.NewFiller(func(value uint32) level.TileUse {
		return level.TileUse{Tile: set.Tile(int(value - 1)), Value: int(value)}
	})
	if l.IntGrid == (editor.Span{}) {
		return filler.Grid, l.fillSparse(filler)
	}
	filler.Begin(image.Rectangle{Max: size})
	return filler.Grid, filler.Scan(r.source, l.IntGrid)
}

func (l *layer) fillSparse(filler *editor.Filler) error {
	if l.SparseIntGrid == nil {
		return errors.New(`it has no "intGridCsv"`)
	}
	for _, cell := range l.SparseIntGrid {
		if cell.Index < 0 || cell.Index >= l.Columns*l.Rows {
			return fmt.Errorf("cell %d is outside its %dx%d cells", cell.Index, l.Columns, l.Rows)
		}
		if err := filler.PutAt(image.Pt(cell.Index%l.Columns, cell.Index/l.Columns), cell.Value+1); err != nil {
			return err
		}
	}
	return nil
}

// tilesOf puts each tile into its nearest cell, since a rule may nudge it by a few pixels.
func (p *project) tilesOf(l *layer) (*level.TileGrid, error) {
	set := cmp.Or(p.tilesets[l.TilesetUID], &level.Tileset{})
	filler := editor.NewFiller(func(number uint32) level.TileUse { return level.TileUse{Tile: set.Tile(int(number - 1))} })
	cellSize := level.Vector{X: float64(l.GridSize), Y: float64(l.GridSize)}
	for _, t := range slices.Concat(l.Tiles, l.AutoTiles) {
		if err := filler.PutAt(vector(t.Position).Div(cellSize).Round(), t.ID+1); err != nil {
			return nil, err
		}
	}
	return filler.Grid, nil
}
