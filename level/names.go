package level

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxListed is how many names of one kind a message lists.
const maxListed = 40

// A nameList is a set of names that keeps their order. The zero value is empty.
type nameList struct {
	list []string
	seen map[string]bool
}

func (n *nameList) add(names ...string) {
	if n.seen == nil {
		n.seen = map[string]bool{}
	}
	for _, name := range names {
		if name != "" && !n.seen[name] {
			n.seen[name] = true
			n.list = append(n.list, name)
		}
	}
}

func (n *nameList) addNamesOf(properties Properties) {
	for i := range properties {
		n.add(properties[i].Name)
	}
}

func (n *nameList) addProperties(set *Tileset) {
	for _, index := range slices.Sorted(maps.Keys(set.Tiles)) {
		n.addNamesOf(set.Tiles[index].Properties)
		if len(set.Tiles[index].Shapes) > 0 {
			n.add(ShapeProperty)
		}
	}
}

func (n *nameList) filter(keep func(string) bool) []string {
	var kept []string
	for _, name := range n.list {
		if keep(name) {
			kept = append(kept, name)
		}
	}
	return kept
}

func (n *nameList) fitting(pattern string) []string {
	return n.filter(func(name string) bool { return Fits(pattern, name) })
}

func (n *nameList) quoted(prefix string) []string {
	var quoted []string
	for _, name := range n.list[:min(len(n.list), maxListed)] {
		quoted = append(quoted, strconv.Quote(prefix+name))
	}
	if rest := len(n.list) - maxListed; rest > 0 {
		quoted = append(quoted, fmt.Sprintf("%d more", rest))
	}
	return quoted
}

// things yields each different tile of each layer, and each object.
func (m *Map) things() iter.Seq[thing] {
	return func(yield func(thing) bool) {
		for _, layer := range m.Layers {
			for i := 0; layer.Tiles != nil && i < len(layer.Tiles.uses); i++ {
				if !yield(tileThing(layer, &layer.Tiles.uses[i])) {
					return
				}
			}
			for _, object := range layer.Objects {
				if !yield(objectThing(object)) {
					return
				}
			}
		}
	}
}

func (m *Map) layerNames() *nameList {
	names := &nameList{}
	for _, layer := range m.Layers {
		for ; layer != nil; layer = layer.Group {
			names.add(layer.Name)
		}
	}
	return names
}

func (m *Map) propertyNames() *nameList {
	names := &nameList{}
	for _, layer := range m.Layers {
		for _, object := range layer.Objects {
			names.addNamesOf(object.Properties)
		}
		for ; layer != nil; layer = layer.Group {
			names.addNamesOf(layer.Properties)
		}
	}
	for _, set := range m.Tilesets {
		names.addProperties(set)
	}
	return names
}

// namesOf returns what a map offers for one kind of test.
func (m *Map) namesOf(kind string) *nameList {
	switch kind {
	case "layer":
		return m.layerNames()
	case "property":
		return m.propertyNames()
	}
	names := &nameList{}
	for t := range m.things() {
		switch {
		case kind == "class":
			names.add(t.class())
		case kind == "name" && t.object != nil:
			names.add(t.object.Name)
		case kind == "tileset" && t.tile != nil:
			names.add(t.tile.Tileset.Name)
		}
	}
	return names
}

func namesIn(all []*Map, kind string) *nameList {
	names := &nameList{}
	for _, m := range all {
		names.add(m.namesOf(kind).list...)
	}
	return names
}

// CheckSelector returns an error if the selector matches nothing in any of the
// maps. The message lists what they have.
func CheckSelector(s Selector, all []*Map) error {
	if slices.ContainsFunc(all, func(m *Map) bool { return m.Matches(s) }) {
		return nil
	}
	kind, name, _ := strings.Cut(strings.Join(s.ownTests(), " "), ":")
	names := namesIn(all, kind)
	hasNames := slices.Contains([]string{"layer", "property", "class", "name", "tileset"}, kind)
	if !hasNames || s.Not || names.fitting(name) != nil {
		return fmt.Errorf("%q matches no tile or object", s)
	}
	message := fmt.Sprintf("there is no %s %q", kind, name)
	if likely := textio.Suggest(name, names.list); likely != "" {
		message += fmt.Sprintf(" (did you mean %q?)", likely)
	}
	if len(names.list) == 0 {
		return fmt.Errorf("%s, nor any other", message)
	}
	owner := "the maps have"
	if !slices.ContainsFunc(all, func(m *Map) bool { return m.Path != all[0].Path }) {
		owner = "the file has"
	}
	return fmt.Errorf("%s: %s %s", message, owner, textio.List(names.quoted(""), "and"))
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
	choices := slices.Concat(namesIn(all, "layer").quoted("layer:"), namesIn(all, "property").quoted("property:"), []string{"value:N"})
	return &SolidError{
		Message: help.Textf("cannot tell what is a wall, since no layer or property is called %s: set %v to %s",
			textio.List(usualNames, "or"), help.Option("solid"), textio.List(choices, "or")),
		Choices: choicesIn(all),
	}
}

func choicesIn(all []*Map) []Selector {
	var choices []Selector
	for _, name := range namesIn(all, "layer").list {
		choices = append(choices, Selector{Layer: name})
	}
	for _, name := range namesIn(all, "property").list {
		choices = append(choices, Selector{Property: name})
	}
	return choices
}
