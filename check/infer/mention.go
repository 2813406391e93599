package infer

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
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
	parts map[string]string
}

// A longer value is prose or a script, and trying each stretch of it would be slow.
const (
	maxMentionBytes = 200
	maxMentionWords = 12
)

// A token is a run of the characters that names and numbers are made of.
var token = regexp.MustCompile(`[\pL\pN_./\\-]+`)

// mentionIn returns the longest stretch of a value that names a map, if any does.
func (g *game) mentionIn(t *thing, field, value string) (mention, bool) {
	found := mention{thing: t, from: field, pattern: "{map}"}
	if isNumber(value) && !targetWords.in(field) {
		return found, false // or every count would name the map "1.tmx"
	}
	if len(value) > maxMentionBytes || strings.ContainsAny(value, "{}\n") {
		return found, false
	}
	found.target = g.find(value, t.home)
	if found.target != nil {
		return found, true
	}
	if strings.ContainsAny(value, "[]") {
		return found, false // a pattern cannot hold these as text
	}
	tokens := token.FindAllStringIndex(value, maxMentionWords)
	for first := range tokens {
		for last := min(first+3, len(tokens)-1); last >= first; last-- {
			end := tokens[last][1]
			for _, start := range startsOf(value, tokens[first][0]) {
				if start >= end || isNumber(value[start:end]) {
					continue
				}
				found.target = g.find(value[start:end], t.home)
				if found.target != nil {
					found.takeApart(value[:start], value[end:])
					return found, true
				}
			}
		}
	}
	return found, false
}

var leadingWord = regexp.MustCompile(`^\pL\p{Ll}+[_-]?|^\p{Lu}+[_-]`)

// startsOf returns where a name may begin in the token at start: there, or after
// a word that says "this way", as in "to_cave" and "toCave".
func startsOf(value string, start int) []int {
	word := leadingWord.FindString(value[start:])
	if targetWords.in(word) || warpWords.in(word) {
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
func (m *mention) takeApart(before, after string) {
	m.parts = map[string]string{}
	axes := []string{"x", "y"}
	if count(token.FindAllString(before+" "+after, -1), isNumber) < len(axes) {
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
	whole := token.ReplaceAllStringFunc(before, replace) + "{map}"
	after = token.ReplaceAllStringFunc(after, replace)
	if place := token.FindString(after); place != "" && !hasPosition {
		m.parts["place"] = place
		after = strings.Replace(after, place, "{place}", 1)
	}
	whole += after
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

// family returns a glob for a numbered field such as "act10", or else the field.
func family(field string) string {
	if stem := strings.TrimRight(field, "0123456789"); stem != field && stem != "" {
		return stem + "*"
	}
	return field
}
