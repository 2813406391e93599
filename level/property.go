package level

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A PropertyType is the kind of value that a property holds.
type PropertyType string

// The types of property. An editor's other types, such as colors, are text.
const (
	TextProperty      PropertyType = "text"
	NumberProperty    PropertyType = "number"
	BoolProperty      PropertyType = "bool"
	EnumProperty      PropertyType = "enum"
	FileProperty      PropertyType = "file"
	PointProperty     PropertyType = "point"     // a cell, as "X,Y"
	ReferenceProperty PropertyType = "reference" // see Refs
	ClassProperty     PropertyType = "class"     // see Members
	ListProperty      PropertyType = "list"      // see Members, which have no names
)

// A Property is a custom property or field.
type Property struct {
	Name  string
	Type  PropertyType
	Value string // as text; the items of a list are joined by commas
	// Members holds the parts of a class or a list.
	Members Properties
	// Refs holds the objects that a reference, or a list of them, names.
	Refs  []Ref
	Place Place
}

// A Ref names an object, which may not exist.
type Ref struct {
	Map    string // the Name of its map; empty in a format whose references stay in one map
	Object string // its ID
}

// offValues are the ways in which people write that a property does not apply.
var offValues = []string{"", "0", "0.0", "false", "no", "none", "off", "null", "nil"}

// On reports whether the property says yes: it is anything but false, 0, None
// or empty. A class says what a member such as "solid" or "enabled" says; without
// one it is on unless all its members are off.
func (p Property) On() bool {
	if p.Type != ClassProperty {
		return !isAnyOf(offValues, strings.TrimSpace(p.Value))
	}
	if i := p.switchIndex(); i >= 0 {
		return p.Members[i].On()
	}
	return len(p.Members) == 0 || slices.ContainsFunc(p.Members, Property.On)
}

// switchIndex returns which member of a class turns it on and off, or -1.
func (p Property) switchIndex() int {
	return slices.IndexFunc(p.Members, func(member Property) bool {
		return isUsualSolid(member.Name) || strings.EqualFold(member.Name, "enabled")
	})
}

// Number returns the value as a number, also if it was typed as text.
func (p Property) Number() (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(p.Value), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, false
	}
	return number, true
}

// Properties is a list of properties with different names.
type Properties []Property

// Get returns the property of this name, or else one whose name differs only in
// letter case. A member of a class is named as in "body.solid".
func (ps Properties) Get(name string) (Property, bool) {
	i := slices.IndexFunc(ps, func(p Property) bool { return p.Name == name })
	if i < 0 {
		i = slices.IndexFunc(ps, func(p Property) bool { return strings.EqualFold(p.Name, name) })
	}
	if i >= 0 {
		return ps[i], true
	}
	class, member, dotted := strings.Cut(name, ".")
	if !dotted {
		return Property{}, false
	}
	outer, _ := ps.Get(class)
	return outer.Members.Get(member)
}

// Text returns the value of a property, or "" if there is none.
func (ps Properties) Text(name string) string {
	p, _ := ps.Get(name)
	return p.Value
}

// Over returns the properties, followed by the defaults that they do not
// override. It changes neither list, and may return one of them.
func (ps Properties) Over(defaults Properties) Properties {
	if len(ps) == 0 {
		return defaults
	}
	if len(defaults) == 0 {
		return ps
	}
	own := make(map[string]int, len(ps))
	for i, p := range ps {
		own[p.Name] = i
	}
	merged := slices.Clone(ps)
	for _, p := range defaults {
		if i, overridden := own[p.Name]; !overridden {
			merged = append(merged, p)
		} else if p.Type == ClassProperty {
			merged[i].Members = merged[i].Members.Over(p.Members)
		}
	}
	return merged
}
