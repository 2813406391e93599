package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// maxListed is how many names of one kind a message lists.
const maxListed = 40

func usualNames() []string {
	return []string{"collision", "collisions", "collides", "solid", "walls"}
}

// Names is a set of names that keeps their order. The zero value is empty.
type Names struct {
	list []string
	seen map[string]bool
}

// Add adds the names that are new and not empty.
func (n *Names) Add(names ...string) {
	if n.seen == nil {
		n.seen = map[string]bool{}
	}
	for _, name := range names {
		if name != "" && !n.seen[name] {
			n.seen[name], n.list = true, append(n.list, name)
		}
	}
}

// match returns the name itself if it is in the set, or else those that differ
// from it only in letter case.
func (n *Names) match(name string) []string {
	if n.seen[name] {
		return []string{name}
	}
	return n.filter(func(other string) bool { return strings.EqualFold(name, other) })
}

func (n *Names) usual() []string {
	return n.filter(func(name string) bool { return slices.Contains(usualNames(), strings.ToLower(name)) })
}

func (n *Names) filter(keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(n.list), func(name string) bool { return !keep(name) })
}

// Choices are the names in a file that a selector can pick.
type Choices struct {
	Layers, Properties Names
}

// Solid says what is a wall.
type Solid struct {
	layers, properties Names
	values             []uint32
}

// Usual returns the layers and properties that have a usual name for walls.
func (c *Choices) Usual() []level.Selector {
	return selectorsOf(c.Layers.usual(), c.Properties.usual())
}

func selectorsOf(layers, properties []string) (selectors []level.Selector) {
	for _, name := range layers {
		selectors = append(selectors, level.Selector{Layer: name})
	}
	for _, name := range properties {
		selectors = append(selectors, level.Selector{Property: name})
	}
	return selectors
}

// Select resolves the selectors. It is an error if there are none, or if one
// names something that the file does not have.
func (c *Choices) Select(selectors []level.Selector) (*Solid, error) {
	if len(selectors) == 0 {
		return nil, c.refusal(c.noWalls())
	}
	solid := &Solid{}
	for _, selector := range selectors {
		problem := ""
		switch {
		case selector.Layer != "":
			problem = solid.layers.pick("layer", selector.Layer, &c.Layers)
		case selector.Property != "":
			problem = solid.properties.pick("property", selector.Property, &c.Properties)
		default:
			solid.values = append(solid.values, uint32(selector.Value))
		}
		if problem != "" {
			return nil, c.refusal(problem)
		}
	}
	return solid, nil
}

func (c *Choices) refusal(message string) error {
	return &level.SolidError{Message: help.Textf("%s", message), Choices: selectorsOf(c.Layers.list, c.Properties.list)}
}

// pick adds what a name stands for, or says why it cannot.
func (n *Names) pick(kind, name string, from *Names) (problem string) {
	if found := from.match(name); len(found) > 0 {
		n.Add(found...)
		return ""
	}
	message := fmt.Sprintf("there is no %s %q", kind, name)
	if likely := textio.Suggest(name, from.list); likely != "" {
		message += fmt.Sprintf(" (did you mean %q?)", likely)
	}
	if len(from.list) == 0 {
		return message + ", nor any other"
	}
	return message + ": the file has " + textio.List(from.quoted(""), "and")
}

func (c *Choices) noWalls() string {
	choices := slices.Concat(c.Layers.quoted("layer:"), c.Properties.quoted("property:"), []string{"value:N"})
	return fmt.Sprintf("cannot tell what is a wall, since no layer or tile property is called %s: choose with --solid %s",
		textio.List(usualNames(), "or"), textio.List(choices, "or"))
}

func (n *Names) quoted(prefix string) (quoted []string) {
	for _, name := range n.list[:min(len(n.list), maxListed)] {
		quoted = append(quoted, strconv.Quote(prefix+name))
	}
	if rest := len(n.list) - maxListed; rest > 0 {
		quoted = append(quoted, fmt.Sprintf("%d more", rest))
	}
	return quoted
}

// Layer reports whether all that is on the layer of this name is solid.
func (s *Solid) Layer(name string) bool { return s.layers.seen[name] }

// AnyProperty reports whether has is true of any selected property.
func (s *Solid) AnyProperty(has func(name string) bool) bool {
	return slices.ContainsFunc(s.properties.list, has)
}

// Value reports whether the cells that hold this number are solid.
func (s *Solid) Value(value uint32) bool { return slices.Contains(s.values, value) }

// AnyValue reports whether any number is selected.
func (s *Solid) AnyValue() bool { return len(s.values) > 0 }
