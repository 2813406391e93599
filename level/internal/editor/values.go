package editor

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/level"
)

// PropertyOf returns a decoded JSON value as a property with no name.
func PropertyOf(value any) level.Property {
	switch value := value.(type) {
	case bool:
		return level.Property{Type: level.BoolProperty, Value: strconv.FormatBool(value)}
	case float64:
		return level.Property{Type: level.NumberProperty, Value: strconv.FormatFloat(value, 'f', -1, 64)}
	case string:
		return level.Property{Type: level.TextProperty, Value: value}
	case []any:
		items := make(level.Properties, len(value))
		for i, item := range value {
			items[i] = PropertyOf(item)
		}
		return ListOf(items)
	case map[string]any:
		class := level.Property{Type: level.ClassProperty}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			member := PropertyOf(value[name])
			member.Name = name
			class.Members = append(class.Members, member)
		}
		return class
	}
	return level.Property{Type: level.TextProperty}
}

// ListOf returns a property with no name that holds these items.
func ListOf(items level.Properties) level.Property {
	list := level.Property{Type: level.ListProperty, Members: items}
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = item.Value
		list.Refs = append(list.Refs, item.Refs...)
	}
	list.Value = strings.Join(values, ",")
	return list
}

// sideOnWords occur in the names of a game with gravity, and seldom in others.
var sideOnWords = []string{"gravity", "jump", "ladder", "oneway", "one_way", "one-way", "platform", "slope", "parallax"}

// SideOnSigns lists the names in a map that suggest a view from the side.
func SideOnSigns(m *level.Map) []string {
	var signs []string
	seen := map[string]bool{}
	look := func(kind, name string) {
		if name == "" || seen[name] {
			return
		}
		seen[name] = true
		lower := strings.ToLower(name)
		if slices.ContainsFunc(sideOnWords, func(word string) bool { return strings.Contains(lower, word) }) {
			signs = append(signs, fmt.Sprintf("the %s %q", kind, name))
		}
	}
	lookAt := func(class string, properties level.Properties) {
		look("class", class)
		for i := range properties {
			look("property", properties[i].Name)
		}
	}
	lookAt(m.Class, m.Properties)
	for _, layer := range m.Layers {
		look("layer", layer.Name)
		lookAt(layer.Class, layer.Properties)
		for _, object := range layer.Objects {
			lookAt(object.Class, object.Properties)
		}
		if layer.Tiles != nil {
			for _, use := range layer.Tiles.Uses() {
				lookAt(use.Class, use.Properties)
			}
		}
	}
	return signs
}
