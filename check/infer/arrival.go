package infer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
)

// A match is a rule that picks a warp's arrival in the target map: the arrival's
// field equals a template, such as "{to}" or "from {here}".
type match struct {
	field, template string
}

const hereMark = "{here}"

// source returns the warp's field that the template reads, or "".
func (m match) source() string {
	if strings.HasSuffix(m.template, hereMark) {
		return ""
	}
	return strings.Trim(m.template, "{}")
}

// picks holds the arrivals that a rule picks, for each warp in turn.
type picks [][]*thing

// found counts the warps that have an arrival.
func (p picks) found() int {
	return count(p, func(arrivals []*thing) bool { return len(arrivals) > 0 })
}

// certainty counts a warp as 1 if it has one arrival, as 1/2 if it has two, and so on.
func (p picks) certainty() (sum float64) {
	for _, arrivals := range p {
		if len(arrivals) > 0 {
			sum += 1 / float64(len(arrivals))
		}
	}
	return sum
}

func (p picks) without(is func(*thing) bool) picks {
	rest := make(picks, len(p))
	for i := range p {
		rest[i] = slices.DeleteFunc(slices.Clone(p[i]), is)
	}
	return rest
}

// and returns the arrivals that both rules pick.
func (p picks) and(other picks) picks {
	both := make(picks, len(p))
	for i := range p {
		both[i] = lists.Filter(p[i], func(t *thing) bool { return slices.Contains(other[i], t) })
	}
	return both
}

// findArrivals returns the rule under which most warps have exactly one arrival,
// with a second rule if that breaks ties. Take a warp in town with gate = "east",
// and these objects in its target:
//
//	a   from = "town"   gate = "west"
//	b   from = "town"   gate = "east"
//	c   from = "lake"   gate = "east"
//
// The rule from = "{here}" picks a and b, and gate = "{gate}" picks b and c. Each
// counts 1/2 for this warp, and both together leave b alone.
func (g *game) findArrivals(e *encoding) landing {
	picksOf := possibleMatches(e)
	rules := slices.SortedFunc(maps.Keys(picksOf), func(a, b match) int {
		return cmp.Or(cmp.Compare(a.field, b.field), cmp.Compare(a.template, b.template))
	})
	rules = lists.Filter(rules, func(rule match) bool { return 2*picksOf[rule].found() >= len(e.mentions) })
	worth := map[match]float64{}
	for _, rule := range rules {
		// Under a shared tag, other warps hold it too, and are no arrivals.
		others := picksOf[rule].without(e.isWarp)
		if rule.field == rule.source() && !isBuiltIn(rule.field) && 2*others.found() >= len(e.mentions) {
			picksOf[rule] = others
		}
		worth[rule] = picksOf[rule].certainty() * e.trust(rule, picksOf[rule])
	}
	slices.SortStableFunc(rules, func(a, b match) int { return cmp.Compare(worth[b], worth[a]) })
	if len(rules) == 0 || worth[rules[0]] == 0 {
		return landing{}
	}

	l := landing{matches: rules[:1:1]}
	best := picksOf[rules[0]]
	for _, rule := range rules[1:] {
		both := best.and(picksOf[rule])
		isNewField := !slices.ContainsFunc(l.matches, func(m match) bool { return m.field == rule.field })
		if isNewField && worth[rule] > 0 && both.found() == best.found() && both.certainty() > best.certainty() {
			l.matches = append(l.matches, rule)
			best = both
		}
	}
	for _, rule := range l.matches {
		if rule.source() != "" {
			l.fields = append(l.fields, rule.source())
		}
	}
	for i, arrivals := range best {
		if len(arrivals) == 0 {
			l.lost = append(l.lost, e.mentions[i])
			continue
		}
		l.arrivals = append(l.arrivals, arrivals[0])
		l.spots = append(l.spots, arrivals[0].spot())
	}
	l.atWarps = fraction(l.arrivals, e.isWarp) > 0.5
	l.kind = arrivalKind(best)
	isMereReturn := l.atWarps && l.fields == nil
	targetHasStart := func(m mention) bool { return slices.ContainsFunc(m.target.things, isStart) }
	if isMereReturn && fraction(e.mentions, targetHasStart) == 1 {
		return landing{} // every target has a start, which is as good a guess
	}
	return l
}

// arrivalKind returns a kind that holds an arrival of every warp that has one.
func arrivalKind(p picks) kind {
	all := slices.Concat(p...)
	for _, field := range kindFields {
		k := kind{field, typicalValues(field, all, nil)}
		if len(k.values) > 1 && field == nameField {
			continue
		}
		for n := range k.values {
			fewest := kind{field, k.values[:n+1]}
			if count(p, func(arrivals []*thing) bool { return slices.ContainsFunc(arrivals, fewest.has) }) == p.found() {
				return fewest
			}
		}
	}
	return kind{}
}

// possibleMatches tries each field of each warp, and the name of its map,
// against each field of the objects in its target.
func possibleMatches(e *encoding) map[match]picks {
	picksOf := map[match]picks{}
	indexes := map[*gameMap]valueIndex{}
	for i, warp := range e.mentions {
		if indexes[warp.target] == nil {
			indexes[warp.target] = indexValues(warp.target.things)
		}
		add := func(template string, holders []holder) {
			for _, h := range holders {
				rule := match{h.field, template}
				if picksOf[rule] == nil {
					picksOf[rule] = make(picks, len(e.mentions))
				}
				if h.thing != warp.thing {
					picksOf[rule][i] = append(picksOf[rule][i], h.thing)
				}
			}
		}
		index := indexes[warp.target]
		if place, ok := warp.parts["place"]; ok {
			add("{place}", index[strings.ToLower(place)])
			continue
		}
		for field, value := range warp.fields() {
			if field != warp.from && field != classField && !strings.ContainsAny(field, "{}") {
				add("{"+field+"}", index[strings.ToLower(value)])
			}
		}
		here := strings.ToLower(warp.home.shortName())
		for value, holders := range index {
			lead, found := strings.CutSuffix(value, here)
			if found && len(wordsOf(lead)) <= 2 && !strings.ContainsAny(lead, "{}") {
				add(lead+hereMark, holders)
			}
		}
	}
	return picksOf
}

// A valueIndex finds objects by the value of any field, in lower case.
type valueIndex map[string][]holder

type holder struct {
	thing *thing
	field string
}

func indexValues(things []*thing) valueIndex {
	// A value that so many objects share picks out none of them.
	const crowded = 64
	index := valueIndex{}
	for _, t := range things {
		if t.object == nil {
			continue
		}
		// Any small number is the id of something, so only a doorway's counts.
		if warpWords.in(t.class, t.name, t.layer) || arrivalWords.in(t.class, t.name, t.layer) {
			index[t.object.ID] = append(index[t.object.ID], holder{t, idField})
		}
		for field, value := range t.fields() {
			value = strings.ToLower(value)
			if len(index[value]) < crowded {
				index[value] = append(index[value], holder{t, field})
			}
		}
	}
	return index
}

// trust weighs a rule by what it is made of. Two objects can agree by chance, as
// when every door has the same sound.
func (e *encoding) trust(rule match, p picks) float64 {
	source := rule.source()
	isSameKind := fraction(slices.Concat(p...), e.has) > 0.5
	values := tallyOf(e.mentions, func(m mention) string { return m.field(source) })
	switch {
	case source == "" && strings.EqualFold(rule.field, e.from) && strings.EqualFold(rule.template, e.lead+hereMark):
		return 0.35 // the warp that leads back, which yields to any field that half the warps use
	case source == "" && (isSameKind || arrivalWords.in(rule.field, rule.template) || bystanderWords.in(rule.template)):
		return 1
	case source == "":
		return 0.9
	case bystanderWords.in(source), measureWords.in(source), fraction(values.ranked(), listsSides) == 1 && !placeWords.in(source):
		return 0
	case rule.field == idField && !targetWords.in(source), destinationWords.in(rule.field):
		return 0 // the warp's own id, or where the arrival leads in its turn
	case placeWords.in(source) && source != rule.field:
		return 1.2
	case placeWords.in(source):
		return 1
	case len(values) > 1 && (rule.field == nameField || isSameKind && source == rule.field && 2*len(values) >= p.found()):
		return 0.8
	}
	return 0
}

func (l landing) explainArrivals(c *Choice, warps int) {
	first := l.matches[0]
	if len(l.matches) == 1 && first.field == nameField && first.source() != "" {
		c.say("%d of %d name an object there.", len(l.arrivals), warps)
		if first.template != "{place}" || !slices.ContainsFunc(c.settings, func(s setting) bool { return s.key == "pattern" }) {
			c.set("place", first.source())
		}
		return
	}
	c.say("%d of %d have a matching arrival there.", len(l.arrivals), warps)
	arrivals := []string{"is:object"}
	if l.kind.field != "" {
		arrivals = l.kind.selectors()
	}
	c.set("arrivals", oneOrAll(arrivals))
	rules := lists.Map(l.matches, func(rule match) setting { return setting{rule.field, rule.template} })
	c.set("match", rules)
}
