package check

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/level"
)

// A mapMarker is a marker together with its map.
type mapMarker struct {
	in *Map
	level.Marker
}

type door struct {
	mapMarker
	item, count int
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

// A keyword is a value by which keys and doors find each other.
type keyword struct {
	table string // which kind of lock
	scope *Map   // the map within which it counts, or nil for all
	value string
}

// A locksmith numbers the items that doors need, and finds which keys give them.
type locksmith struct {
	doors []door
	keys  []key
	items map[keyword][]int
	count int // of items
}

// findLocks returns the doors of some maps, and the keys that fit any of them.
func findLocks(maps []*Map) ([]door, []key) {
	s := &locksmith{items: map[keyword][]int{}}
	for _, m := range maps {
		locked := map[level.Marker]bool{}
		for _, table := range m.opts.Locks {
			for _, marker := range m.Level.Select(table.Doors...) {
				locked[marker] = locked[marker] || s.addDoor(table, mapMarker{m, marker})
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

// keyword returns a value as a thing of this table means it. Tables that pick the
// same keys share them, so that a key is spent once whichever door it opens.
func (t Locks) keyword(in *Map, value string) keyword {
	word := keyword{value: strings.ToLower(value)}
	for _, selector := range t.Keys {
		word.table += selector.String() + "\n"
	}
	if t.Spent {
		word.table += "spent"
	}
	if t.Local {
		word.scope = in
	}
	return word
}

// referenceTo returns the value that stands for an object, as a reference in a map names it.
func referenceTo(from *Map, ref level.Ref) string {
	if ref.Map == "" {
		return from.Path + "#" + from.Name + "#" + ref.Object
	}
	return from.Path + "#" + ref.Map + "#" + ref.Object
}

func (t mapMarker) reference() string { return referenceTo(t.in, level.Ref{Object: t.ID}) }

// addDoor reports whether the thing is locked.
func (s *locksmith) addDoor(table Locks, t mapMarker) bool {
	d := door{mapMarker: t, count: 1, spent: table.Spent, all: table.All}
	if table.Opens != "" {
		d.item = s.count
		s.count++
		local := table.keyword(t.in, t.Name)
		local.scope = t.in
		for _, word := range []keyword{local, table.keyword(t.in, t.Name), table.keyword(t.in, t.reference())} {
			if !slices.Contains(s.items[word], d.item) {
				s.items[word] = append(s.items[word], d.item)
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
	word := table.keyword(t.in, field.Value)
	if table.Needs != "" && len(field.Refs) > 0 {
		word = table.keyword(t.in, referenceTo(t.in, field.Refs[0]))
	}
	if s.items[word] == nil {
		s.items[word] = []int{s.count}
		s.count++
	}
	d.item = s.items[word][0]
	s.doors = append(s.doors, d)
	return true
}

func (s *locksmith) addKey(table Locks, t mapMarker) {
	k := key{mapMarker: t, button: table.Bump}
	if table.Opens != "" {
		s.findNamedDoors(table, &k)
	}
	for _, value := range table.valuesGiven(t) {
		k.items = append(k.items, s.items[table.keyword(t.in, value)]...)
	}
	if table.Spent && table.Opens == "" {
		k.items = k.items[:min(1, len(k.items))]
	}
	// Another table may have picked the same object, and given it the same items.
	for _, other := range slices.Backward(s.keys) {
		if other.in != t.in || len(t.in.opts.Locks) == 1 {
			break
		}
		if other.mapMarker == t {
			k.items = filter(k.items, func(item int) bool { return !slices.Contains(other.items, item) })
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
func (s *locksmith) findNamedDoors(table Locks, k *key) {
	open := func(name string, words ...keyword) {
		for _, word := range words {
			if items := s.items[word]; len(items) > 0 {
				k.items = append(k.items, items...)
				return
			}
		}
		k.unknown = append(k.unknown, name)
	}
	field := fieldOf(k.Marker, table.Opens)
	for _, ref := range field.Refs {
		open(ref.Object, table.keyword(k.in, referenceTo(k.in, ref)))
	}
	if len(field.Refs) > 0 || !field.On() {
		return
	}
	for name := range strings.FieldsFuncSeq(field.Value, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		name = strings.TrimSpace(name)
		local := table.keyword(k.in, name)
		local.scope = k.in
		open(name, local, table.keyword(k.in, referenceTo(k.in, level.Ref{Object: name})), table.keyword(k.in, name))
	}
}
