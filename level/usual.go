package level

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
)

// usualNames are what people call a layer or a property that marks walls.
var usualNames = []string{"collision", "collisions", "collides", "solid", "walls"}

// openWords name what is on a collision layer and yet lets the player through.
var openWords = []string{"ladder", "stairs", "vine", "rope", "oneway", "one_way", "empty", "walkable", "passable", "air"}

// solidWords name the values that are walls, in a layer with no usual name.
var solidWords = []string{"wall", "solid", "collision", "collider", "obstacle", "block", "rock", "stone"}

func isUsualSolid(name string) bool { return isAnyOf(usualNames, name) }

// isAnyOf reports whether a name is one of the words, in any letter case.
func isAnyOf(words []string, name string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, name) })
}

// endsInAny reports whether a name such as "Stone_walls" ends in one of the words,
// or in its plural, and does not deny it as "not_walkable" does.
func endsInAny(words []string, name string) bool {
	name = "_" + strings.ToLower(name)
	if strings.HasPrefix(name, "_no_") || strings.HasPrefix(name, "_not_") || strings.HasPrefix(name, "_non_") {
		return false
	}
	return slices.ContainsFunc(words, func(word string) bool {
		return strings.HasSuffix(name, "_"+word) || strings.HasSuffix(name, "_"+word+"s")
	})
}

// UsualSolid returns the selectors that apply where the options give none: the
// layers and properties with a usual name for walls. It returns none if the map
// has no such name.
func (m *Map) UsualSolid() []Selector {
	if m.Engine != nil {
		return nil
	}
	if selectors := m.usualValues(); selectors != nil {
		return selectors // beside these, a layer called Walls is scenery
	}
	layers := lists.Filter(m.layerNames(), isUsualSolid)
	properties := lists.Filter(m.propertyNames(), isUsualSolid)
	if named := m.namedValues(); named != nil && len(layers) == 0 {
		return named
	}
	var selectors []Selector
	for _, name := range layers {
		selectors = append(selectors, m.withoutOpenThings(Selector{Layer: name}, properties))
	}
	for _, name := range properties {
		selectors = append(selectors, Selector{Property: name})
	}
	return selectors
}

// withoutOpenThings narrows a layer's selector, so that it leaves out ladders and
// the like, and whatever says in one of the properties that it is not solid:
//
//	layer:Walls and not property:solid=false and not class:ladder
func (m *Map) withoutOpenThings(layer Selector, properties []string) Selector {
	onLayer := m.matcher(layer)
	var openTests, classes []string
	for _, t := range lists.Filter(m.things(), onLayer) {
		for _, name := range properties {
			if p, found := t.property(name); found && !p.On() {
				openTests = append(openTests, p.offTest(name))
			}
		}
		for _, p := range t.ownProperties() {
			if p.On() && endsInAny(openWords, p.Name) {
				openTests = append(openTests, p.Name)
			}
		}
		if endsInAny(openWords, t.class()) {
			classes = append(classes, t.class())
		}
	}
	for _, class := range slices.Backward(distinct(classes)) {
		layer.And = &Selector{Class: class, Not: true, And: layer.And}
	}
	return excluding(layer, distinct(openTests))
}

// offTest returns the argument of "property:" that picks what has this value.
func (p Property) offTest(name string) string {
	if p.Type == ClassProperty && len(p.Members) > 0 {
		member := p.Members[max(0, p.switchIndex())]
		return member.offTest(name + "." + member.Name)
	}
	return name + "=" + p.Value
}

// excluding returns "SELECTOR and not property:A and not property:B".
func excluding(selector Selector, properties []string) Selector {
	for _, property := range slices.Backward(properties) {
		selector.And = &Selector{Property: property, Not: true, And: selector.And}
	}
	return selector
}

// usualValues selects the layers of values that have a usual name, less their
// ladders and the like.
func (m *Map) usualValues() []Selector {
	var selectors []Selector
	for _, layer := range m.Layers {
		if layer.Values && isUsualSolid(layer.Name) {
			selectors = append(selectors, excluding(Selector{Layer: layer.Name}, m.valueNames(layer.Name, openWords)))
		}
	}
	return selectors
}

// namedValues selects the values whose own names say that they are walls.
func (m *Map) namedValues() []Selector {
	var selectors []Selector
	for _, layer := range lists.Filter(m.Layers, func(l *Layer) bool { return l.Values }) {
		for _, name := range m.valueNames(layer.Name, solidWords) {
			selectors = append(selectors, Selector{Layer: layer.Name, And: &Selector{Property: name}})
		}
	}
	return selectors
}

// valueNames returns the names of a layer's values that are among the words.
// The values are the tileset of the layer's name.
func (m *Map) valueNames(layer string, words []string) []string {
	var names []string
	for _, set := range m.Tilesets {
		if set.Name == layer {
			names = set.appendPropertyNames(names)
		}
	}
	return lists.Filter(distinct(names), func(name string) bool { return endsInAny(words, name) })
}
