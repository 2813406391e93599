package level

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// ShapeProperty stands among a tile's properties for its collision shapes, so
// that a selector can pick the tiles that have any.
const ShapeProperty = "collision-shape"

// A thing is what a selector is tried on: a tile or an object, on its layer.
// With neither, it stands for the layer as a whole.
type thing struct {
	layer  *Layer
	tile   *Tile
	value  int
	object *Object
}

func tileThing(layer *Layer, use *TileUse) thing {
	return thing{layer: layer, tile: use.Tile, value: use.Value}
}

func objectThing(o *Object) thing {
	return thing{layer: o.Layer, tile: o.Tile, value: o.Value, object: o}
}

// ownProperties leaves out those of the layer.
func (t thing) ownProperties() Properties {
	switch {
	case t.object != nil:
		return t.object.Properties
	case t.tile != nil:
		return t.tile.Properties
	}
	return nil
}

func (t thing) allProperties() Properties {
	all := t.ownProperties()
	for layer := t.layer; layer != nil; layer = layer.Group {
		all = all.Over(layer.Properties)
	}
	return all
}

// property returns the thing's own property, or else that of the nearest layer.
func (t thing) property(name string) (Property, bool) {
	p, found := t.ownProperties().Get(name)
	for layer := t.layer; layer != nil && !found; layer = layer.Group {
		p, found = layer.Properties.Get(name)
	}
	if !found && t.tile != nil && len(t.tile.Shapes) > 0 && strings.EqualFold(name, ShapeProperty) {
		return Property{Name: ShapeProperty, Type: BoolProperty, Value: "true"}, true
	}
	return p, found
}

func (t thing) anyLayer(is func(*Layer) bool) bool {
	for layer := t.layer; layer != nil; layer = layer.Group {
		if is(layer) {
			return true
		}
	}
	return false
}

func (t thing) hasAlias(pattern string) bool {
	return t.object != nil && slices.ContainsFunc(t.object.Aliases, func(alias string) bool { return Fits(pattern, alias) })
}

func (t thing) class() string {
	switch {
	case t.object != nil:
		return t.object.Class
	case t.tile != nil:
		return t.tile.Class
	}
	return ""
}

// A matcher reports whether selectors pick a thing of one map.
type matcher func(thing) bool

// matcher returns the test for whatever any of the selectors picks. A selector
// picks what passes all of its tests.
func (m *Map) matcher(selectors ...Selector) matcher {
	var choices [][]matcher
	for _, selector := range selectors {
		var tests []matcher
		for next := &selector; next != nil; next = next.And {
			test := m.test(*next)
			negated := next.Not
			tests = append(tests, func(t thing) bool { return test(t) != negated })
		}
		choices = append(choices, tests)
	}
	return func(t thing) bool {
		return slices.ContainsFunc(choices, func(tests []matcher) bool {
			return !slices.ContainsFunc(tests, func(test matcher) bool { return !test(t) })
		})
	}
}

// test returns a selector's first test, leaving aside its Not.
func (m *Map) test(s Selector) matcher {
	switch {
	case s.Layer != "":
		return m.layerTest(s.Layer)
	case s.Property != "":
		return m.propertyTest(s.Property)
	case s.Class != "":
		return func(t thing) bool {
			return Fits(s.Class, t.class()) || t.hasAlias(s.Class) ||
				t.class() == "" && t.anyLayer(func(l *Layer) bool { return Fits(s.Class, l.Class) })
		}
	case s.Name != "":
		return func(t thing) bool { return t.object != nil && Fits(s.Name, t.object.Name) || t.hasAlias(s.Name) }
	case s.Tileset != "":
		return func(t thing) bool { return t.tile != nil && Fits(s.Tileset, t.tile.Tileset.Name) }
	case s.Tile != "":
		return indexTest(parseRanges(s.Tile))
	case s.ID != "":
		return func(t thing) bool { return t.object != nil && t.object.ID == s.ID }
	case s.Is == "hidden":
		return func(t thing) bool { return t.layer != nil && t.layer.Hidden || t.object != nil && t.object.Hidden }
	case s.Is != "":
		return func(t thing) bool { return (t.object != nil) == (s.Is == "object") }
	}
	return func(t thing) bool { return t.value == s.Value }
}

func indexTest(ranges []indexRange) matcher {
	return func(t thing) bool {
		return t.tile != nil && slices.ContainsFunc(ranges, func(r indexRange) bool {
			return r.first <= t.tile.Index && t.tile.Index <= r.last
		})
	}
}

// layerTest ignores letter case, unless a layer has exactly that name.
func (m *Map) layerTest(pattern string) matcher {
	named := func(l *Layer) bool { return l.Name == pattern }
	if !slices.ContainsFunc(m.Layers, func(l *Layer) bool { return thing{layer: l}.anyLayer(named) }) {
		named = func(l *Layer) bool { return Fits(pattern, l.Name) }
	}
	return func(t thing) bool { return t.layer != nil && !t.layer.Dressing && t.anyLayer(named) }
}

// propertyTest ignores letter case, unless a property has exactly that name.
func (m *Map) propertyTest(text string) matcher {
	name, value, byValue := strings.Cut(text, "=")
	holds := Property.On
	if byValue {
		holds = func(p Property) bool { return p.equals(value) }
	}
	if strings.Contains(name, "*") {
		return func(t thing) bool {
			return slices.ContainsFunc(t.allProperties(), func(p Property) bool { return Fits(name, p.Name) && holds(p) })
		}
	}
	hasExactName := sync.OnceValue(func() bool { return slices.Contains(m.propertyNames(), name) })
	return func(t thing) bool {
		p, found := t.property(name)
		return found && holds(p) && (p.Name == name || !hasExactName())
	}
}

// equals reports whether the value, or an item of a list, is the one written.
func (p Property) equals(value string) bool {
	if p.Type == ListProperty && slices.ContainsFunc(p.Members, func(item Property) bool { return item.equals(value) }) {
		return true
	}
	if want, err := strconv.ParseFloat(value, 64); err == nil {
		if number, ok := p.Number(); ok {
			return number == want
		}
	}
	return p.Value == value || Fits(value, p.Value)
}

// Fits reports whether a text that is not empty fits a pattern, in any letter
// case. Unlike [path.Match] it takes brackets and slashes as they are, since
// names have them.
func Fits(pattern, text string) bool {
	if text == "" || !strings.Contains(pattern, "*") {
		return text != "" && strings.EqualFold(pattern, text)
	}
	parts := strings.Split(strings.ToLower(pattern), "*")
	rest, found := strings.CutPrefix(strings.ToLower(text), parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if found {
			_, rest, found = strings.Cut(rest, part)
		}
	}
	return found && strings.HasSuffix(rest, parts[len(parts)-1])
}
