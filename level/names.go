package level

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxListed is how many names of one kind a message lists.
const maxListed = 40

// distinct drops repeated and empty names, and keeps the order.
func distinct(names []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}

func anyFits(pattern string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return Fits(pattern, name) })
}

// quoted returns the names for a message, each after a prefix.
func quoted(prefix string, names []string) []string {
	return textio.Some(names, maxListed, func(name string) string { return strconv.Quote(prefix + name) })
}

func (ps Properties) appendNames(names []string) []string {
	for i := range ps {
		names = append(names, ps[i].Name)
	}
	return names
}

// appendPropertyNames appends those of the set's tiles, in the order of the tiles.
func (t *Tileset) appendPropertyNames(names []string) []string {
	for _, index := range slices.Sorted(maps.Keys(t.Tiles)) {
		names = t.Tiles[index].Properties.appendNames(names)
		if len(t.Tiles[index].Shapes) > 0 {
			names = append(names, ShapeProperty)
		}
	}
	return names
}

// things returns each different tile of each layer, and each object.
func (m *Map) things() []thing {
	var all []thing
	for _, layer := range m.Layers {
		for i := 0; layer.Tiles != nil && i < len(layer.Tiles.uses); i++ {
			all = append(all, tileThing(layer, &layer.Tiles.uses[i]))
		}
		all = append(all, lists.Map(layer.Objects, objectThing)...)
	}
	return all
}

func (m *Map) layerNames() []string {
	var names []string
	for _, layer := range m.Layers {
		for ; layer != nil; layer = layer.Group {
			names = append(names, layer.Name)
		}
	}
	return distinct(names)
}

func (m *Map) propertyNames() []string {
	var names []string
	for _, layer := range m.Layers {
		for _, object := range layer.Objects {
			names = object.Properties.appendNames(names)
		}
		for ; layer != nil; layer = layer.Group {
			names = layer.Properties.appendNames(names)
		}
	}
	for _, set := range m.Tilesets {
		names = set.appendPropertyNames(names)
	}
	return distinct(names)
}

// namesIn returns what the maps offer for one kind of test.
func namesIn(all []*Map, kind string) []string {
	var names []string
	for _, m := range all {
		switch kind {
		case "layer":
			names = append(names, m.layerNames()...)
		case "property":
			names = append(names, m.propertyNames()...)
		}
		for _, t := range m.things() {
			switch {
			case kind == "class":
				names = append(names, t.class())
			case kind == "name" && t.object != nil:
				names = append(names, t.object.Name)
			case kind == "tileset" && t.tile != nil:
				names = append(names, t.tile.Tileset.Name)
			}
		}
	}
	return distinct(names)
}

// CheckSelector returns an error if the selector matches nothing in any of the
// maps. The message lists what they have.
func CheckSelector(s Selector, all []*Map) error {
	if slices.ContainsFunc(all, func(m *Map) bool { return m.matches(s) }) {
		return nil
	}
	kind, name, _ := strings.Cut(strings.Join(s.ownTests(), " "), ":")
	names := namesIn(all, kind)
	hasNames := slices.Contains([]string{"layer", "property", "class", "name", "tileset"}, kind)
	if !hasNames || s.Not || anyFits(name, names) {
		return fmt.Errorf("%q matches no tile or object", s)
	}
	message := fmt.Sprintf("there is no %s %q", kind, name)
	if likely := textio.Suggest(name, names); likely != "" {
		message += fmt.Sprintf(" (did you mean %q?)", likely)
	}
	if len(names) == 0 {
		return fmt.Errorf("%s, nor any other", message)
	}
	owner := "the maps have"
	if !slices.ContainsFunc(all, func(m *Map) bool { return m.Path != all[0].Path }) {
		owner = "the file has"
	}
	return fmt.Errorf("%s: %s %s", message, owner, textio.List(quoted("", names), "and"))
}

// CheckSolid returns a [*SolidError] if one of the selectors matches nothing in
// any of the maps, or if there are none and no map shows what its walls are.
func CheckSolid(selectors []Selector, all []*Map) error {
	for _, selector := range selectors {
		if err := CheckSelector(selector, all); err != nil {
			return &SolidError{Message: help.Textf("%v", err), Choices: choicesIn(all)}
		}
	}
	showsWalls := func(m *Map) bool { return m.Engine != nil || m.UsualSolid() != nil }
	if len(selectors) > 0 || len(all) == 0 || slices.ContainsFunc(all, showsWalls) {
		return nil
	}
	choices := slices.Concat(quoted("layer:", namesIn(all, "layer")), quoted("property:", namesIn(all, "property")), []string{"value:N"})
	return &SolidError{
		Message: help.Textf("cannot tell what is a wall, since no layer or property is called %s: set %v to %s",
			textio.List(usualNames, "or"), help.Option("solid"), textio.List(choices, "or")),
		Choices: choicesIn(all),
	}
}

func choicesIn(all []*Map) []Selector {
	var choices []Selector
	for _, name := range namesIn(all, "layer") {
		choices = append(choices, Selector{Layer: name})
	}
	for _, name := range namesIn(all, "property") {
		choices = append(choices, Selector{Property: name})
	}
	return choices
}
