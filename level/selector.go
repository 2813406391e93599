package level

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Selector picks tiles and objects out of an editor's map. It is one test,
// for which exactly one of the fields up to Is is set, and any further tests
// that must hold too. In names, * stands for any text.
type Selector struct {
	Layer    string // all that is on the layer, or in the group, of this name
	Property string // whatever has this property turned on; or NAME=VALUE
	Value    int    // the tiles that have this number in the layer's data, from 1
	Class    string // the objects and tiles of this class, or on a layer of it
	Name     string // the objects of this name
	Tileset  string // the tiles of the tileset of this name
	Tile     string // the tiles with these indexes in their tileset, such as "0-25,78"
	ID       string // the object with this ID
	Is       string // "hidden", "tile" or "object"

	Not bool      // the test must fail
	And *Selector // the next test, or nil
}

const selectorForms = "layer:NAME, class:NAME, name:NAME, property:NAME[=VALUE], value:N, " +
	"tileset:NAME, tile:N[-M], id:ID or is:hidden|tile|object"

// ParseSelector parses a test such as "layer:Walls", or several, as in
// "layer:Collision and not tile:0".
func ParseSelector(text string) (Selector, error) {
	var chain *Selector
	for _, part := range slices.Backward(splitTests(text)) {
		test, err := parseTest(part)
		if err != nil {
			return Selector{}, fmt.Errorf("selector %q: %w", text, err)
		}
		test.And = chain
		chain = &test
	}
	return *chain, nil
}

// splitTests cuts at each "and" that a test follows, so that "layer:Rock and
// roll" stays whole.
func splitTests(text string) []string {
	const joint = " and "
	var tests []string
	for i, part := range strings.Split(text, joint) {
		kind, _, found := strings.Cut(strings.TrimPrefix(part, "not "), ":")
		if i == 0 || found && !strings.Contains(kind, " ") {
			tests = append(tests, part)
		} else {
			tests[len(tests)-1] += joint + part
		}
	}
	return tests
}

// textTests returns the fields that hold text, each with its kind of test.
func (s *Selector) textTests() map[string]*string {
	return map[string]*string{
		"layer": &s.Layer, "property": &s.Property, "class": &s.Class, "name": &s.Name,
		"tileset": &s.Tileset, "tile": &s.Tile, "id": &s.ID, "is": &s.Is,
	}
}

func parseTest(text string) (s Selector, err error) {
	text, s.Not = strings.CutPrefix(text, "not ")
	kind, argument, _ := strings.Cut(text, ":")
	if kind == "value" {
		value, err := strconv.ParseInt(argument, 10, 32)
		if err != nil || value < 1 {
			return s, errors.New("want value:N with N from 1")
		}
		s.Value = int(value)
		return s, nil
	}
	field, known := s.textTests()[kind]
	if !known || argument == "" {
		return s, errors.New("want " + selectorForms)
	}
	*field = argument
	switch {
	case kind == "tile" && parseRanges(argument) == nil:
		return s, errors.New("want indexes from 0, as in tile:0-25,78")
	case kind == "is" && argument != "hidden" && argument != "tile" && argument != "object":
		return s, errors.New("want is:hidden, is:tile or is:object")
	case kind == "property" && argument[0] == '=':
		return s, errors.New("want property:NAME or property:NAME=VALUE")
	}
	return s, nil
}

// An indexRange includes both its ends.
type indexRange struct{ first, last int }

// parseRanges parses "0-25,78". It returns nil for anything else.
func parseRanges(text string) []indexRange {
	var ranges []indexRange
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.ParseUint(strings.TrimSpace(from), 10, 31)
		last, errLast := strconv.ParseUint(strings.TrimSpace(to), 10, 31)
		if errFirst != nil || errLast != nil || last < first {
			return nil
		}
		ranges = append(ranges, indexRange{int(first), int(last)})
	}
	return ranges
}

// ownTests returns each field that is set, in the form "layer:Walls". A valid
// selector has exactly one.
func (s Selector) ownTests() []string {
	var tests []string
	if s.Value != 0 {
		tests = append(tests, "value:"+strconv.Itoa(s.Value))
	}
	for kind, field := range s.textTests() {
		if *field != "" {
			tests = append(tests, kind+":"+*field)
		}
	}
	slices.Sort(tests)
	return tests
}

// String returns the form that [ParseSelector] reads.
func (s Selector) String() string {
	text := strings.Join(s.ownTests(), " ")
	if s.Not {
		text = "not " + text
	}
	if s.And != nil {
		text += " and " + s.And.String()
	}
	return text
}

// Validate reports what is wrong with a selector that was not parsed.
func (s Selector) Validate() error {
	for next := &s; next != nil; next = next.And {
		tests := next.ownTests()
		if len(tests) != 1 {
			return fmt.Errorf("selector %q: want exactly one of its kinds of test, and it has %d", s, len(tests))
		}
		if _, err := parseTest(tests[0]); err != nil {
			return fmt.Errorf("selector %q: %w", s, err)
		}
	}
	return nil
}

// MarshalText implements [encoding.TextMarshaler].
func (s Selector) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Selector) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSelector(string(text))
	return err
}
