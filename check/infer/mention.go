package infer

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A mention is a field of a thing whose value names a map, as in
// "teleport cave.tmx,4,7,0.3".
type mention struct {
	*thing
	from   string // the field
	target *gameMap
	// pattern is the value with its parts as placeholders, up to the last of
	// them: "teleport {map},{x},{y}". Next is the character after that, if any.
	pattern string
	next    string
	// parts holds the text of {x}, {y} and {place}.
	parts  map[string]string
	naming naming
}

// wholeValue is the pattern of a field that holds a map's name and no more.
const wholeValue = "{map}"

// A longer value is prose or a script, and trying each stretch of it would be slow.
const (
	maxMentionBytes = 200
	maxMentionWords = 12
)

var (
	// A token is a run of the characters that names and numbers are made of.
	token = textio.LazyRegexp(`[\pL\pN_./\\-]+`)
	// A piece is a word or a number within a token.
	piece        = textio.LazyRegexp(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+|\pN+`)
	leadingWord  = textio.LazyRegexp(`^\pL\p{Ll}+[_-]?|^\p{Lu}+[_-]`)
	positionTail = textio.LazyRegexp(`^[_./-]\d+[_./-]\d+$`)
	looseComma   = textio.LazyRegexp(`\s*,\s*`)
)

// mentions returns every field that names a map.
//
// A loose reading, such as 3 for level3 or "cave" within "CaveScene", also fits
// by chance and fits misspellings. So it counts only in a field that has more
// of them than of plain names.
func (g *game) mentions() []mention {
	var plain, loose []mention
	surplus := tally[string]{} // by field, the loose ones less the plain
	namings := g.namings()
	for _, t := range g.things {
		for field, value := range t.fields() {
			property, _ := t.properties.Get(field)
			if property.Type == level.ReferenceProperty || len(value) > maxMentionBytes || strings.ContainsAny(value, "{}\n") {
				continue
			}
			m := mention{thing: t, from: field, pattern: wholeValue}
			if g.readPlainly(&m, value) {
				plain = append(plain, m)
				surplus[family(field)]--
			} else if g.readByNaming(&m, value, namings) || g.readInPieces(&m, value) {
				loose = append(loose, m)
				surplus[family(field)]++
			}
		}
	}
	return append(plain, lists.Filter(loose, func(m mention) bool { return surplus[family(m.from)] > 0 })...)
}

// readPlainly looks for a map's name in the whole value, or in whole tokens of it.
func (g *game) readPlainly(m *mention, value string) bool {
	if isNumber(value) && !targetWords.in(m.from) {
		return false // or every count would name the map "1.tmx"
	}
	m.target = g.find(value, m.home)
	if m.target != nil {
		return true
	}
	before, after, found := g.findStretch(m, value, token())
	if found {
		m.takeApart(before, after, token())
	}
	return found
}

// readInPieces looks for a map's name within a token: "cave.entrance",
// "warp_cave_4_7" or "CaveScene".
func (g *game) readInPieces(m *mention, value string) bool {
	if !targetWords.in(m.from) && !warpWords.in(m.from, m.class, m.name, m.layer) {
		return false
	}
	before, after, found := g.findStretch(m, value, piece())
	isProperty := !isBuiltIn(m.from)
	switch {
	case !found:
		return false
	case positionTail().MatchString(after) && !strings.ContainsAny(before, "0123456789"):
		m.takeApart(before, after, piece())
	case isProperty && len(after) > 1 && (after[0] == '.' || after[0] == '/'):
		m.pattern = before + "{map}" + after[:1] + "{place}"
		m.parts = map[string]string{"place": after[1:]}
	case isProperty && (after == "" || mapWords.allOf(after, nil)):
		m.pattern = before + "{map}" + after
	default:
		return false
	}
	return true
}

// findStretch sets the target to the first and longest run of a few units that
// names a map, and returns the text around it.
func (g *game) findStretch(m *mention, value string, unit *regexp.Regexp) (before, after string, found bool) {
	if strings.ContainsAny(value, "[]") {
		return "", "", false // a pattern cannot hold these as text
	}
	units := unit.FindAllStringIndex(value, maxMentionWords)
	for first := range units {
		for last := min(first+3, len(units)-1); last >= first; last-- {
			end := units[last][1]
			for _, start := range startsOf(value, units[first][0]) {
				if start >= end || isNumber(value[start:end]) {
					continue
				}
				m.target = g.find(value[start:end], m.home)
				if m.target != nil {
					return value[:start], value[end:], true
				}
			}
		}
	}
	return "", "", false
}

// startsOf returns where a name may begin in the token at start: there, or after
// a word that says "this way", as in "to_cave" and "toCave".
func startsOf(value string, start int) []int {
	word := leadingWord().FindString(value[start:])
	isFolder := strings.HasPrefix(value[start+len(word):], "/")
	if (targetWords.in(word) || warpWords.in(word)) && !isFolder {
		return []int{start, start + len(word)}
	}
	return []int{start}
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && !strings.ContainsAny(text, "nN") // not Inf or NaN
}

// takeApart sets the pattern from the text before and after the map's name. The
// first two numbers are a position. Without them, the next word is a place.
//
//	"warp cave 4, 7 fade"   gives   "warp {map} {x},{y}"
//	"cave#gate"             gives   "{map}#{place}"
func (m *mention) takeApart(before, after string, unit *regexp.Regexp) {
	m.parts = map[string]string{}
	axes := []string{"x", "y"}
	if count(unit.FindAllString(before+" "+after, -1), isNumber) < len(axes) {
		axes = nil
	}
	hasPosition := axes != nil
	replace := func(word string) string {
		if len(axes) == 0 || !isNumber(word) {
			return word
		}
		axis := axes[0]
		axes = axes[1:]
		m.parts[axis] = word
		return "{" + axis + "}"
	}
	whole := unit.ReplaceAllStringFunc(before, replace) + "{map}"
	after = unit.ReplaceAllStringFunc(after, replace)
	if place := unit.FindString(after); place != "" && !hasPosition {
		m.parts["place"] = place
		after = strings.Replace(after, place, "{place}", 1)
	}
	whole += looseComma().ReplaceAllString(after, ",")
	end := strings.LastIndex(whole, "}") + 1
	m.pattern = whole[:end]
	if end < len(whole) {
		next, _ := utf8.DecodeRuneInString(whole[end:])
		m.next = string(next)
	}
}

// lead returns the fixed text with which the mention begins.
func (m mention) lead() string {
	lead, _, _ := strings.Cut(m.pattern, "{")
	return lead
}

func (m mention) namesPlace() bool { return m.parts["place"] != "" }

// family returns a glob for a numbered field such as "act10", or else the field.
func family(field string) string {
	if stem := strings.TrimRight(field, "0123456789"); stem != field && stem != "" {
		return stem + "*"
	}
	return field
}
