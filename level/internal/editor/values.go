package editor

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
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
		return ListOf(lists.Map(value, PropertyOf))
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
