package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
)

// An encoding is one way in which a game may write its warps: a kind of object,
// and the field that names the target.
type encoding struct {
	kind
	from     string // the field, or a glob of fields
	lead     string // the text before the map's name
	mentions []mention
	// strays are the things of the kind whose field names no map.
	strays  []*thing
	landing landing
	score   int
}

// minScore is the score from which an encoding is believed.
const minScore = 2

// findWarps returns the encodings that the game uses, and those that it might.
//
// A field whose values keep naming other maps need not be a warp's target:
//
//	town.tmx   door    to = "cave"      the target
//	town.tmx   door    music = "cave"   a bystander
//	cave.tmx   entry   from = "town"    the door's arrival
//
// So each such field is scored. The best, here "to", claims its objects and their
// arrivals, and a later field is dropped if most of its objects are claimed.
func (g *game) findWarps() (believed, doubted []*encoding) {
	claimed := set[*thing]{}
	for _, e := range g.encodings() {
		linked := linkedBy(believed)
		isClaimed := func(m mention) bool { return claimed[m.thing] }
		isLinked := func(m mention) bool { return linked[[2]*gameMap{m.home, m.target}] }
		isSignpost := fraction(e.mentions, isLinked) > 0.5 && !warpWords.in(e.values...) && e.landing.spots == nil
		// A script may hold two commands, each with its own position.
		isSecondCommand := e.landing.position != nil && e.landing.fields == nil
		switch {
		case fraction(e.mentions, isClaimed) > 0.5 && !isSecondCommand, isSignpost, e.score <= 0:
			continue
		case e.score < minScore:
			doubted = append(doubted, e)
			continue
		}
		believed = append(believed, e)
		claimed.add(thingsIn(e.mentions)...)
		claimed.add(e.landing.arrivals...)
	}
	return believed, doubted
}

// encodings returns each field that names maps on some kind of object, the most
// likely target first.
func (g *game) encodings() []*encoding {
	byField := grouping[mention]{}
	for _, m := range g.mentions() {
		byField.add(strings.ToLower(family(m.from)+"\x00"+m.lead()), m)
	}
	var encodings []*encoding
	for _, key := range atMost(maxCandidates, byField.ranked()) {
		if e := g.newEncoding(byField[key]); e != nil {
			encodings = append(encodings, e)
		}
	}
	// A warp is often named after its target too, but the engine reads the property.
	hasProperty := set[*thing]{}
	for _, e := range encodings {
		if e.score >= minScore && !isBuiltIn(e.from) {
			hasProperty.add(thingsIn(e.mentions)...)
		}
	}
	encodings = lists.Filter(encodings, func(e *encoding) bool {
		return !isBuiltIn(e.from) || fraction(e.mentions, func(m mention) bool { return hasProperty[m.thing] }) <= 0.5
	})
	slices.SortStableFunc(encodings, func(a, b *encoding) int {
		return cmp.Or(b.score-a.score, len(b.mentions)-len(a.mentions))
	})
	return encodings
}

// newEncoding returns nil if the mentions are chance ones, on no kind of object.
func (g *game) newEncoding(mentions []mention) *encoding {
	e := &encoding{from: mentions[0].from, lead: mentions[0].lead()}
	if mentions[0].pattern != wholeValue {
		e.from = family(e.from)
	}
	members := thingsIn(mentions)
	isNamedWarp := func(t *thing) bool { return warpWords.in(t.class, t.layer) }
	if isBuiltIn(e.from) && slices.ContainsFunc(members, isNamedWarp) {
		members = lists.Filter(members, isNamedWarp) // many things are named after a map
	}
	crowd := lists.Filter(g.things, func(t *thing) bool { return e.valueIn(t) != "" })
	fields := lists.Filter(kindFields, func(field string) bool { return field != e.from })
	if !isBuiltIn(e.from) && !strings.Contains(e.from, "*") {
		fields = []string{classField, nameField, e.from, layerField}
	}
	var found bool
	e.kind, found = kindOf(members, crowd, fields...)
	if !found {
		return nil
	}
	e.mentions = lists.Filter(mentions, func(m mention) bool { return e.has(m.thing) })
	isMember := set[*thing]{}
	isMember.add(thingsIn(e.mentions)...)
	e.strays = lists.Filter(crowd, func(t *thing) bool { return e.has(t) && !isMember[t] })
	e.landing = g.findLanding(e)
	e.score = e.sumSigns()
	return e
}

func thingsIn(mentions []mention) []*thing {
	return lists.Map(mentions, func(m mention) *thing { return m.thing })
}

func (e *encoding) isWarp(t *thing) bool { return e.has(t) && e.valueIn(t) != "" }

// valueIn returns what follows the lead in a thing's field, or "" if the thing
// has no field that begins so.
func (e *encoding) valueIn(t *thing) string {
	for field, value := range t.fields() {
		isField := strings.EqualFold(field, e.from) || strings.EqualFold(family(field), e.from)
		if isField && len(value) > len(e.lead) && strings.EqualFold(value[:len(e.lead)], e.lead) {
			return value[len(e.lead):]
		}
	}
	return ""
}

// sumSigns adds up the signs that the field is a warp's target.
func (e *encoding) sumSigns() int {
	outward := lists.Filter(e.mentions, func(m mention) bool { return m.target != m.home })
	isLocal := mapWords.in(e.from) && e.landing.spots != nil
	if 2*len(outward) <= len(e.mentions) && e.landing.position == nil && !isLocal {
		return -1 // things are often named after their own map
	}
	leads := linkedBy([]*encoding{{mentions: outward}})
	twoWay := fraction(outward, func(m mention) bool { return leads[[2]*gameMap{m.target, m.home}] }) >= 0.5
	isCalledWarp := warpWords.in(e.from, e.lead) || fraction(e.mentions, func(m mention) bool {
		return warpWords.in(m.class, m.layer) || e.from != nameField && warpWords.in(m.name)
	}) >= 0.5

	score := 0
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{isCalledWarp, 2},
		{targetWords.in(e.from, e.lead), 1},
		{destinationWords.in(e.from, e.lead) && len(e.strays) == 0 && len(leads) >= 2, 1},
		{twoWay, 1},
		{twoWay && len(leads) >= 4, 1},
		{e.landing.position != nil, 2},
		{e.landing.position == nil && e.landing.arrivals != nil && !e.landing.atWarps, 1},
		{bystanderWords.in(e.from, e.lead), -5},
		{e.landing.spots == nil && e.namesPlaces(), -3}, // prose, such as "tower door"
		{e.landing.spots == nil && len(e.strays) >= len(e.mentions), -1},
		{!isCalledWarp && e.landing.position == nil && arrivalWords.in(e.values...), -2},
	} {
		if sign.holds {
			score += sign.weight
		}
	}
	return score
}

// namesPlaces reports whether most values go on from the map to a place in it.
func (e *encoding) namesPlaces() bool { return fraction(e.mentions, mention.namesPlace) > 0.5 }

// pattern returns the commonest form of the field's value. If several warps give
// a landing there and several give none, the landing is optional: "cave" and
// "cave#gate" give "{map}[#{place}]".
func (e *encoding) pattern() string {
	patterns := tallyOf(e.mentions, func(m mention) string { return m.pattern })
	pattern := patterns.ranked()[0]
	bare := e.lead + wholeValue
	longer := lists.Filter(patterns.ranked(), func(p string) bool { return p != bare && strings.HasPrefix(p, bare) && patterns[p] > 1 })
	hasOwnFields := slices.ContainsFunc(e.landing.fields, func(field string) bool { return field != "place" })
	if patterns[bare] > 1 && len(longer) > 0 && !isBuiltIn(e.from) && !hasOwnFields {
		return bare + "[" + strings.TrimPrefix(longer[0], bare) + e.ending(longer[0]) + "]"
	}
	return pattern + e.ending(pattern)
}

// ending returns a pattern for what follows the last part of the values that have this one.
func (e *encoding) ending(pattern string) string {
	endings := tally[string]{}
	for _, m := range e.mentions {
		if m.pattern == pattern {
			endings[m.next]++
		}
	}
	isOptional := endings[""] > 0
	delete(endings, "")
	switch {
	case len(endings) == 0:
		return ""
	case len(endings) > 1:
		return "{*}"
	case isOptional:
		return "[" + endings.ranked()[0] + "{*}]"
	}
	return endings.ranked()[0] + "{*}"
}
