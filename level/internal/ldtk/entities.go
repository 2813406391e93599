package ldtk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// convertEntity gives an entity its identifier as both name and class. Its tags,
// and the text of a field called name or id, are other words for it.
func (p *project) convertEntity(r *room, e *entity, l *level.Layer) *level.Object {
	o := &level.Object{
		ID:      e.IID,
		Name:    e.Identifier.Value,
		Class:   e.Identifier.Value,
		Aliases: slices.Clone(e.Tags),
		Layer:   l,
		Place:   r.source.Place(cmp.Or(e.Identifier.At, e.at)),
		End:     r.source.End(e.at),
	}
	o.Properties = p.propertiesOf(r, e.Fields).Over(lists.Map(e.Tags, switchedOn))
	for _, f := range e.Fields {
		name := strings.ToLower(f.Identifier.Value)
		if text, ok := f.Value.(string); ok && (name == "name" || name == "id") {
			o.Aliases = append(o.Aliases, text)
		}
	}
	if e.Position != nil {
		o.Position = vector(*e.Position)
	}
	o.Shape = e.box(level.VectorOf(l.CellSize)).Shape().Transform(l.Offset.Add)
	return o
}

func vector(pair [2]float64) level.Vector { return level.Vector{X: pair[0], Y: pair[1]} }

// box places an entity, whose position is that of its pivot.
func (e *entity) box(cellSize level.Vector) level.Box {
	size := level.Vector{X: e.Width, Y: e.Height}
	if e.Position == nil || size.X <= 0 || size.Y <= 0 { // before LDtk 0.8 it has no size
		corner := vector(e.Cell).Mul(cellSize)
		return level.Box{Min: corner, Max: corner.Add(cellSize)}
	}
	corner := vector(*e.Position).Sub(vector(e.Pivot).Mul(size))
	return level.Box{Min: corner, Max: corner.Add(size)}
}

func (p *project) propertiesOf(r *room, fields []field) level.Properties {
	var properties level.Properties
	for _, f := range fields {
		property := p.propertyOf(f.Type, f.Value)
		property.Name = f.Identifier.Value
		property.Place = r.source.Place(f.Identifier.At)
		properties = append(properties, property)
	}
	return properties
}

// propertyOf converts a value whose type is written as in "Array<LocalEnum.Item>".
func (p *project) propertyOf(kind string, value any) level.Property {
	if list, ok := value.([]any); ok {
		return editor.ListOf(lists.Map(list, func(item any) level.Property { return p.propertyOf(kind, item) }))
	}
	property := editor.PropertyOf(value)
	switch {
	case strings.Contains(kind, "Enum."):
		property.Type = level.EnumProperty
	case strings.Contains(kind, "FilePath"):
		property.Type = level.FileProperty
	case strings.Contains(kind, "Point") && value != nil:
		cell := fmt.Sprintf("%s,%s", property.Members.Text("cx"), property.Members.Text("cy"))
		return level.Property{Type: level.PointProperty, Value: cell}
	case strings.Contains(kind, "EntityRef"):
		entity, room := property.Members.Text("entityIid"), property.Members.Text("levelIid")
		property = level.Property{Type: level.ReferenceProperty, Value: entity}
		if entity != "" {
			property.Refs = []level.Ref{{Map: cmp.Or(p.names[room], room), Object: entity}}
		}
	}
	return property
}
