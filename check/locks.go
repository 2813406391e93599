package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A mapMarker is a marker together with its map.
type mapMarker struct {
	in *Map
	level.Marker
}

type door struct {
	mapMarker
	item, count int // what it needs
	spent       bool
	all         bool // it needs every key that fits
	hasKey      bool
	wants       string // the value that its key must have, if it names one
}

type key struct {
	mapMarker
	items   []int
	button  bool     // it is pressed from the next cell
	unknown []string // the doors that it names, and that do not exist
}

// A lockTag is a value, such as "red", by which keys and doors find each other.
type lockTag struct {
	table string // which kind of lock
	scope *Map   // the map within which it counts, or nil for all
	value string
}

// A lockIndex turns every kind of lock into the one that the search knows: a door
// needs a count of a numbered item, and a key gives items. All red doors need one
// item, which each red key gives. Where buttons name their doors, each door has an
// item of its own, and a button gives those of all that it names.
type lockIndex struct {
	doors []door
	keys  []key
	items map[lockTag][]int
	count int // of items
}

// findLocks returns the doors of some maps, and the keys that fit any of them.
func findLocks(maps []*Map) ([]door, []key) {
	s := &lockIndex{items: map[lockTag][]int{}}
	for _, m := range maps {
		locked := map[level.Marker]bool{}
		for _, table := range m.opts.Locks {
			for _, marker := range m.Level.Select(table.Doors...) {
				if !locked[marker] { // the first table to lock a door has it
					locked[marker] = s.addDoor(table, mapMarker{m, marker})
				}
			}
		}
	}
	for _, m := range maps {
		for _, table := range m.opts.Locks {
			for _, marker := range m.Level.Select(table.Keys...) {
				s.addKey(table, mapMarker{m, marker})
			}
		}
	}
	supply := make([]int, s.count)
	for _, k := range s.keys {
		for _, item := range k.items {
			supply[item]++
		}
	}
	for i, d := range s.doors {
		s.doors[i].hasKey = supply[d.item] > 0
		if d.all {
			s.doors[i].count = max(1, supply[d.item])
		}
	}
	return s.doors, s.keys
}

// tag returns the tag for a value on a door or key of this table. Tables that pick
// the same keys share their tags, so that a key is spent once whichever door it opens.
func (t Locks) tag(in *Map, value string) lockTag {
	tag := lockTag{value: strings.ToLower(value)}
	for _, selector := range t.Keys {
		tag.table += selector.String() + "\n"
	}
	if t.Spent {
		tag.table += "spent"
	}
	if t.Local {
		tag.scope = in
	}
	return tag
}

// localTag is tag for a value that counts only within its map.
func (t Locks) localTag(in *Map, value string) lockTag {
	t.Local = true
	return t.tag(in, value)
}

// referenceTo returns the value that stands for an object, as a reference in a map names it.
func referenceTo(from *Map, ref level.Ref) string {
	return from.Path + "#" + cmp.Or(ref.Map, from.Name) + "#" + ref.Object
}

func (t mapMarker) reference() string { return referenceTo(t.in, level.Ref{Object: t.ID}) }

// addDoor adds a door if the table locks it, and reports whether it does.
func (s *lockIndex) addDoor(table Locks, t mapMarker) bool {
	d := door{mapMarker: t, count: 1, spent: table.Spent, all: table.All}
	if table.Opens != "" {
		d.item = s.count
		s.count++
		for _, tag := range []lockTag{table.localTag(t.in, t.Name), table.tag(t.in, t.Name), table.tag(t.in, t.reference())} {
			if !slices.Contains(s.items[tag], d.item) {
				s.items[tag] = append(s.items[tag], d.item)
			}
		}
		s.doors = append(s.doors, d)
		return true
	}

	field := fieldOf(t.Marker, table.Match+table.Needs)
	if table.Needs != "" && !field.On() {
		return false
	}
	d.wants = field.Value
	tag := table.tag(t.in, field.Value)
	if table.Needs != "" && len(field.Refs) > 0 {
		tag = table.tag(t.in, referenceTo(t.in, field.Refs[0]))
	}
	if s.items[tag] == nil {
		s.items[tag] = []int{s.count}
		s.count++
	}
	d.item = s.items[tag][0]
	s.doors = append(s.doors, d)
	return true
}

func (s *lockIndex) addKey(table Locks, t mapMarker) {
	k := key{mapMarker: t, button: table.Bump}
	if table.Opens != "" {
		s.findNamedDoors(table, &k)
	}
	for _, value := range table.valuesGiven(t) {
		k.items = append(k.items, s.items[table.tag(t.in, value)]...)
	}
	if table.Spent && table.Opens == "" {
		k.items = k.items[:min(1, len(k.items))] // it can be spent only once
	}
	// Another table may have picked the same object, and given it the same items.
	for _, other := range slices.Backward(s.keys) {
		if other.in != t.in || len(t.in.opts.Locks) == 1 {
			break
		}
		if other.mapMarker == t {
			k.items = lists.Filter(k.items, func(item int) bool { return !slices.Contains(other.items, item) })
		}
	}
	slices.Sort(k.items)
	k.items = slices.Compact(k.items)
	if len(k.items)+len(k.unknown) > 0 {
		s.keys = append(s.keys, k)
	}
}

// valuesGiven returns the values by which a key may be asked for.
func (t Locks) valuesGiven(k mapMarker) []string {
	switch {
	case t.Opens != "":
		return nil
	case t.Needs == "" || t.Gives != "":
		return []string{fieldOf(k.Marker, t.Match+t.Gives).Value}
	case t.Pattern == "":
		return []string{k.reference(), k.Name, k.Class}
	}
	p := k.in.game.world.patterns.get(t.Pattern)
	var values []string
	for _, text := range textsOf(k.Marker, t.Text) {
		if captured := p.read(text); captured != nil {
			values = append(values, captured["key"])
		}
	}
	return values
}

// findNamedDoors gives a button the items of the doors that it lists. A name
// means the doors of its own map, if that has any.
func (s *lockIndex) findNamedDoors(table Locks, k *key) {
	open := func(name string, tags ...lockTag) {
		for _, tag := range tags {
			if items := s.items[tag]; len(items) > 0 {
				k.items = append(k.items, items...)
				return
			}
		}
		k.unknown = append(k.unknown, name)
	}
	field := fieldOf(k.Marker, table.Opens)
	for _, ref := range field.Refs {
		open(ref.Object, table.tag(k.in, referenceTo(k.in, ref)))
	}
	if len(field.Refs) > 0 || !field.On() {
		return
	}
	for name := range strings.FieldsFuncSeq(field.Value, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		name = strings.TrimSpace(name)
		open(name, table.localTag(k.in, name), table.tag(k.in, referenceTo(k.in, level.Ref{Object: name})), table.tag(k.in, name))
	}
}
