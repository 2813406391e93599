package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// chooseLocks returns a table for each way in which doors are tied to what opens
// them. A table is in force only if every door's key is on some map: otherwise
// scripts hand keys out, and the maps cannot tell what is possible.
func (g *game) chooseLocks(isWarp set[*thing]) []Choice {
	choices := slices.Concat(g.buttonLocks(isWarp), g.commandLocks())
	keys := g.kindsCalled(func(name string) bool { return keyWords.in(name) && !doorWords.in(name) })
	seen := set[*thing]{}
	for _, doors := range g.kindsCalled(func(name string) bool { return doorWords.in(name) && !keyWords.in(name) }) {
		if seen[doors.members[0]] {
			continue
		}
		seen.add(doors.members...)
		c, found := g.keyLock(doors)
		switch {
		case found:
			choices = append(choices, c)
		case len(keys) > 0 && len(choices) == 0 && !slices.ContainsFunc(doors.members, isWarp.has):
			c = Choice{Topic: "Locks", table: locksTable}
			c.doubt("Nothing says which key fits which door, among %v and %v.", doors, keys[0])
			c.offer("doors", doors.selectors()[0])
			c.offer("keys", keys[0].selectors()[0])
			c.offer("spent", true)
			choices = append(choices, c)
		}
	}
	return choices
}

// A keyMatch is a field of doors whose values are those of a field of some keys.
type keyMatch struct {
	needs, gives string
	keys         group
}

// keyLock finds the field in which doors name their keys.
func (g *game) keyLock(doors group) (Choice, bool) {
	wanted := grouping[string]{} // the values of each field of the doors, in lower case
	for _, door := range doors.members {
		for field, value := range door.fields() {
			wanted.add(field, strings.ToLower(value))
		}
	}
	var best keyMatch
	most := 0
	for _, needs := range wanted.ranked() {
		if isBuiltIn(needs) || bystanderWords.in(needs) || measureWords.in(needs) {
			continue
		}
		m := g.keysFor(doors, needs, wanted[needs])
		if served := m.countServed(doors); served > most {
			best, most = m, served
		}
	}
	if most == 0 {
		return Choice{}, false
	}

	locked := len(wanted[best.needs])
	c := Choice{Topic: "Locks", table: locksTable}
	c.say("The property %s ties %s to %s.", quote(best.needs), doors.describe(locked), best.keys.String())
	c.set("doors", doors.selectors()[0])
	c.set("keys", oneOrAll(best.keys.selectors()))
	if best.needs == best.gives && locked == len(doors.members) {
		c.set("match", best.needs)
	} else {
		c.set("needs", best.needs)
		c.set("gives", best.gives)
	}
	c.doubt("No map shows whether a door uses up its key.")
	c.offer("spent", true)
	if keyless := locked - most; keyless > 0 {
		c.say("The table is off, since the key of %d of them is on no map: a script may give it.", keyless)
		c.withdraw()
	}
	return c, true
}

// keysFor finds the things that hold the values which doors need. It may find none.
func (g *game) keysFor(doors group, needs string, values []string) keyMatch {
	isNeeded := set[string]{}
	isNeeded.add(values...)
	holders := grouping[*thing]{} // by their field that has the value
	for _, t := range g.things {
		if t.object == nil || doors.has(t) || doorWords.in(t.class, t.name) && !keyWords.in(t.class, t.name) {
			continue
		}
		for field, value := range t.fields() {
			// Equal values prove little, so the door's field or the key must say what it is.
			if isNeeded[strings.ToLower(value)] && (needWords.in(needs) || field == needs && keyWords.in(t.class, t.name)) {
				holders.add(field, t)
			}
		}
	}
	if len(holders) == 0 {
		return keyMatch{}
	}
	gives := holders.ranked()[0]
	keys, found := kindOf(holders[gives], nil, kindFields...)
	if !found {
		return keyMatch{}
	}
	return keyMatch{needs: needs, gives: gives, keys: group{keys, lists.Filter(holders[gives], keys.has)}}
}

// countServed counts the doors that one of the keys fits.
func (m keyMatch) countServed(doors group) int {
	given := tallyOf(m.keys.members, func(key *thing) string { return strings.ToLower(key.field(m.gives)) })
	return count(doors.members, func(door *thing) bool { return given[strings.ToLower(door.field(m.needs))] > 0 })
}

// buttonLocks finds the buttons that name their doors, by name or by reference.
func (g *game) buttonLocks(isWarp set[*thing]) []Choice {
	for _, buttons := range g.kindsCalled(func(name string) bool { return buttonWords.in(name) }) {
		opened := map[string][]*thing{}
		fields := tally[string]{}
		for _, button := range lists.Filter(buttons.members, func(t *thing) bool { return !isWarp[t] }) {
			for _, p := range button.properties {
				doors := lists.Filter(button.home.things, func(t *thing) bool { return t != button && isDoorNamedBy(t, p) })
				if len(doors) > 0 {
					opened[p.Name] = append(opened[p.Name], doors...)
					fields[p.Name]++
				}
			}
		}
		if len(fields) == 0 {
			continue
		}
		field := fields.ranked()[0]
		doors, found := kindOf(opened[field], nil, kindFields...)
		if !found {
			continue
		}
		c := Choice{Topic: "Locks", table: locksTable}
		c.say("The property %s of %s names doors.", quote(field), buttons.describe(fields[field]))
		c.set("doors", oneOrAll(doors.selectors()))
		c.set("keys", buttons.selectors()[0])
		c.set("opens", field)
		if count(g.things, doors.has) > len(opened[field]) {
			c.doubt("The table is off, since it names only some of the doors.")
			c.withdraw()
		}
		return []Choice{c}
	}
	return nil
}

func isDoorNamedBy(t *thing, p level.Property) bool {
	if t.object == nil {
		return false
	}
	isNamed := t.name != "" && t.name == p.Value || slices.ContainsFunc(p.Refs, func(ref level.Ref) bool { return ref.Object == t.object.ID })
	return isNamed && doorWords.in(t.class, t.name)
}

// commandLocks finds the walls that have a key which a script's command names,
// as in "remove_collision boulder". It only offers them, since a script has
// conditions of its own.
func (g *game) commandLocks() []Choice {
	var doors []*thing
	lockField := map[string]string{} // by the key's value
	for _, t := range g.things {
		for field, value := range t.fields() {
			if t.object != nil && !isBuiltIn(field) && keyWords.allOf(field, nil) && strengthOf(cmp.Or(t.class, t.layer)) > noWall {
				doors = append(doors, t)
				lockField[value] = field
			}
		}
	}
	users := grouping[*thing]{} // by the field, the verb and the door's field, on three lines
	for _, t := range g.things {
		for field, value := range t.fields() {
			verb, argument, _ := strings.Cut(value, " ")
			if needs := lockField[argument]; needs != "" && openWords.in(verb) {
				users.add(strings.Join([]string{family(field), verb, needs}, "\n"), t)
			}
		}
	}
	if len(users) == 0 {
		return nil
	}
	command := users.ranked()[0]
	parts := strings.Split(command, "\n")
	field, verb, needs := parts[0], parts[1], parts[2]
	doorKind, hasDoors := kindOf(doors, nil, classField, layerField)
	keyKind, hasKeys := kindOf(users[command], nil, classField, layerField)
	if !hasDoors || !hasKeys {
		return nil
	}
	c := Choice{Topic: "Locks", table: locksTable}
	c.doubt("The command %s of %s names the %s of a wall. The table is off, since scripts have conditions of their own.",
		quote(verb), keyKind.describe(len(users[command])), quote(needs))
	c.offer("doors", oneOrAll(doorKind.selectors("property:"+needs)))
	c.offer("needs", needs)
	c.offer("keys", oneOrAll(keyKind.selectors()))
	c.offer("text", field)
	c.offer("pattern", verb+" {key}")
	return []Choice{c}
}
