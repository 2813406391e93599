package ldtk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A naming lists the numbers that go by each name.
type naming map[string]map[uint32]bool

func (n naming) add(name string, numbers ...uint32) {
	if n[name] == nil {
		n[name] = map[uint32]bool{}
	}
	for _, number := range numbers {
		n[name][number] = true
	}
}

// definitions holds what stands for properties in a project.
type definitions struct {
	values     map[string]naming // by layer: IntGrid values and their groups
	tags       map[int]naming    // by tileset: the tiles with each enum tag
	valueNames []string
	tagNames   []string
}

func (d defs) index() definitions {
	index := definitions{values: map[string]naming{}, tags: map[int]naming{}}
	for _, l := range d.Layers {
		groups, names := map[int]string{}, naming{}
		for _, group := range l.Groups {
			groups[group.UID] = group.Identifier
		}
		for i, v := range l.Values {
			for _, name := range []string{v.Identifier, groups[v.GroupUID]} {
				names.add(name, cmp.Or(v.Value, uint32(i+1))) // old files number them by position
				index.valueNames = append(index.valueNames, name)
			}
		}
		index.values[l.Identifier] = names
	}
	for _, set := range d.Tilesets {
		names := naming{}
		for _, tag := range set.EnumTags {
			names.add(tag.Name, tag.TileIDs...)
			index.tagNames = append(index.tagNames, tag.Name)
		}
		index.tags[set.UID] = names
	}
	return index
}

func (p *project) selectSolid(selectors []level.Selector) (err error) {
	var all, intGrids, others editor.Choices
	all.Properties.Add(slices.Concat(p.valueNames, p.tagNames)...)
	others.Properties.Add(p.tagNames...)
	for _, r := range p.rooms {
		for _, l := range r.Layers {
			all.Layers.Add(l.Identifier.Value)
			if l.Type == intGridLayer {
				intGrids.Layers.Add(l.Identifier.Value)
			} else {
				others.Layers.Add(l.Identifier.Value)
			}
			for _, e := range l.Entities {
				all.Properties.Add(e.Tags...)
				all.Properties.Add(e.switches(true)...)
				all.Properties.Add(e.switches(false)...)
			}
		}
	}
	if len(selectors) == 0 {
		selectors = intGrids.Usual()
	}
	// Beside an IntGrid layer for collisions, a layer called Walls is scenery.
	if len(selectors) == 0 {
		selectors = others.Usual()
	}
	p.solid, err = all.Select(selectors)
	return err
}

// switches returns the names of the entity's boolean fields that have this value.
func (e *entity) switches(value bool) (names []string) {
	for _, field := range e.Fields {
		if on, ok := field.Value.(bool); ok && on == value {
			names = append(names, field.Identifier)
		}
	}
	return names
}

// labels returns the other words that an entity goes by: its tags, and the
// text of a field called name or id.
func (e *entity) labels() []string {
	labels := slices.Clone(e.Tags)
	for _, field := range e.Fields {
		name := strings.ToLower(field.Identifier)
		if text, ok := field.Value.(string); ok && (name == "name" || name == "id") {
			labels = append(labels, text)
		}
	}
	return labels
}

func (p *project) isWhollySolid(l *layer) bool { return p.solid.Layer(l.Identifier.Value) }

func (p *project) selects(names naming) bool {
	return p.solid.AnyProperty(func(name string) bool { return len(names[name]) > 0 })
}

func (p *project) isNamedSolid(names naming, number uint32) bool {
	return p.solid.AnyProperty(func(name string) bool { return names[name][number] })
}

// hasSolidValues reports whether any IntGrid value can be a wall on the layer.
func (p *project) hasSolidValues(l *layer) bool {
	return l.Type == intGridLayer && (p.isWhollySolid(l) || p.solid.AnyValue() || p.selects(p.values[l.Identifier.Value]))
}

// hasSolidTiles reports whether any tile can be a wall on the layer. The tiles
// of an IntGrid layer only dress its values, so they need a tag.
func (p *project) hasSolidTiles(l *layer) bool {
	return l.Type != entitiesLayer && (l.Type != intGridLayer && p.isWhollySolid(l) || p.selects(p.tags[l.TilesetUID]))
}

func (p *project) isSolidEntity(e *entity, l *layer) bool {
	return p.isWhollySolid(l) || p.solid.AnyProperty(func(name string) bool {
		return slices.Contains(e.Tags, name) || slices.Contains(e.switches(true), name)
	})
}
