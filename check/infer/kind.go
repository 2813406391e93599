package infer

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A kind is a set of things that selectors can pick: those whose class, name or
// layer is one of a few values, or those that have a property.
type kind struct {
	field  string   // classField, nameField, layerField, or the property
	values []string // nil for a property
}

// kindFields are the fields that can make a kind, the most telling first.
var kindFields = []string{classField, nameField, layerField}

func (k kind) has(t *thing) bool {
	value := t.field(k.field)
	if k.values == nil {
		return value != ""
	}
	return slices.ContainsFunc(k.values, func(own string) bool { return strings.EqualFold(own, value) })
}

// selectors returns the kind as a configuration writes it. Each selector ends
// with the further tests, if any.
func (k kind) selectors(tests ...string) []string {
	var heads []string
	if k.values == nil {
		heads = []string{"property:" + k.field}
	}
	for _, value := range k.values {
		heads = append(heads, strings.TrimPrefix(k.field, "@")+":"+value)
	}
	for i := range heads {
		heads[i] = strings.Join(append([]string{heads[i]}, tests...), " and ")
	}
	return heads
}

// describe returns a phrase such as `12 objects of class "door"`.
func (k kind) describe(n int) string {
	objects := textio.Count(n, "object")
	switch k.field {
	case classField:
		return objects + " of class " + listSome(k.values)
	case nameField:
		return objects + " named " + listSome(k.values)
	case layerField:
		return objects + " on the layer " + listSome(k.values)
	}
	return objects + " with the property " + quote(k.field)
}

// kindOf returns a kind that holds most of the members, and in which they
// outnumber the other things of the crowd. It tries the fields in order, and a
// later one must hold clearly more. It reports false if there is no such kind.
//
// Say that the crowd is the 12 objects with a property "to", and the members are
// the 10 on which it names a map. If those have the class "door", that is the kind.
func kindOf(members, crowd []*thing, fields ...string) (best kind, found bool) {
	most := 0
	for _, field := range fields {
		k := kind{field: field}
		if isBuiltIn(field) {
			k.values = typicalValues(field, members, crowd)
			if k.values == nil {
				continue
			}
		} else if 2*len(members) < count(crowd, k.has) {
			continue
		}
		if held := count(members, k.has); held > most+most/8 {
			best, most = k, held
		}
	}
	return best, most > 0
}

// typicalValues returns the few commonest values of a field among the members,
// leaving out those that mostly belong to others of the crowd.
func typicalValues(field string, members, crowd []*thing) []string {
	const most = 3
	lowerCase := func(t *thing) string { return strings.ToLower(t.field(field)) }
	ofMembers, ofCrowd := tallyOf(members, lowerCase), tallyOf(crowd, lowerCase)
	spellings := tallyOf(members, func(t *thing) string { return t.field(field) })
	var values []string
	for _, value := range spellings.ranked() {
		folded := strings.ToLower(value)
		if value != "" && len(values) < most && ofMembers[folded] > 0 && 2*ofMembers[folded] >= ofCrowd[folded] {
			values = append(values, value)
			delete(ofMembers, folded) // selectors ignore letter case
		}
	}
	if len(values) > 1 && field == nameField && 2*len(spellings) > len(members) {
		return nil // each has a name of its own, so the next would be missed
	}
	return values
}

// kindsCalled returns a kind for each class, name and layer of objects that
// passes a test, the largest first, each with its members.
func (g *game) kindsCalled(is func(name string) bool) []group {
	var groups []group
	for _, field := range kindFields {
		members := grouping[*thing]{}
		for _, t := range g.things {
			if t.object != nil {
				members.add(strings.ToLower(t.field(field)), t)
			}
		}
		for _, folded := range members.ranked() {
			if value := members[folded][0].field(field); is(value) {
				groups = append(groups, group{kind{field, []string{value}}, members[folded]})
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return len(b.members) - len(a.members) })
	return atMost(maxCandidates, groups)
}

// A group is a kind and its things.
type group struct {
	kind
	members []*thing
}

func (g group) String() string { return g.describe(len(g.members)) }

// homes returns the maps in which the things are.
func homes(things []*thing) set[*gameMap] {
	found := set[*gameMap]{}
	for _, t := range things {
		found.add(t.home)
	}
	return found
}
