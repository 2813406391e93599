package check

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

var builtInFields = []string{"@name", "@class", "@layer", "@id"}

func validateFields(fields ...string) error {
	for _, field := range fields {
		if strings.HasPrefix(field, "@") && !slices.Contains(builtInFields, field) {
			return textio.Unknown("field", field, builtInFields)
		}
	}
	return nil
}

// fieldOf returns a field of a marker. Its Value is empty if there is none.
func fieldOf(m level.Marker, field string) level.Property {
	p := level.Property{Name: field}
	switch field {
	case "":
	case "@name":
		p.Value = m.Name
	case "@class":
		p.Value = m.Class
	case "@id":
		p.Value = m.ID
	case "@layer":
		if m.Layer != nil {
			p.Value = m.Layer.Name
		}
	default:
		p, _ = m.Properties().Get(field)
	}
	p.Value = strings.TrimSpace(p.Value)
	return p
}

// textsOf returns the values of a marker's fields whose names fit a wildcard.
func textsOf(m level.Marker, field string) []string {
	if !strings.Contains(field, "*") {
		return []string{fieldOf(m, field).Value}
	}
	var texts []string
	for _, p := range m.Properties() {
		if level.Fits(field, p.Name) {
			texts = append(texts, strings.TrimSpace(p.Value))
		}
	}
	return texts
}

// A pattern takes values out of a text such as "teleport town,4,7". In its
// source, {NAME} captures a value, {*} passes over anything, and what stands in
// square brackets may be left out. The nil pattern fits nothing.
type pattern struct {
	whole *regexp.Regexp
	// opening matches the words before the first value, such as "teleport ". A text
	// that has them is meant to fit, and one that lacks them is about something else.
	opening *regexp.Regexp
}

// patternToken matches a {NAME}, a comma with its blanks, blanks, or one character.
var patternToken = textio.LazyRegexp(`(?s)\{[^{}]*\}|\s*,\s*|\s+|.`)

// patterns holds those of a world by their source, since all its maps have the same.
type patterns map[string]*pattern

// get returns a pattern of valid options, or nil for none.
func (ps patterns) get(source string) *pattern {
	if source != "" && ps[source] == nil {
		ps[source], _ = compilePattern(source, []string{"map", "x", "y", "place", "key"})
	}
	return ps[source]
}

// parsePattern parses the pattern of a field, which may capture the names given.
func parsePattern(field, source string, names ...string) (*pattern, error) {
	if (field == "") != (source == "") {
		return nil, errors.New("text and pattern go together: one names a field, and the other says what it holds")
	}
	if source == "" {
		return nil, nil
	}
	p, err := compilePattern(source, names)
	if err != nil {
		return nil, fmt.Errorf("pattern %q: %w", source, err)
	}
	return p, nil
}

// compilePattern turns each token of a pattern into a piece of a regular expression.
func compilePattern(source string, names []string) (*pattern, error) {
	var parts []string
	opening := -1
	tokens := patternToken().FindAllString(strings.TrimSpace(source), -1)
	for i, token := range tokens {
		name := strings.Trim(token, "{}")
		if opening < 0 && (token[0] == '{' || token == "[") {
			opening = i
		}
		switch {
		case token == "[":
			parts = append(parts, "(?:")
		case token == "]":
			parts = append(parts, ")?")
		case token == "{*}":
			parts = append(parts, ".*?")
		case token[0] == '{' && !slices.Contains(names, name):
			return nil, textio.Unknown("value", name, names)
		case token == "{x}" || token == "{y}":
			parts = append(parts, `(?P<`+name+`>[^\s,;)_]+)`)
		case token[0] == '{' && i+1 < len(tokens) && tokens[i+1] == "{*}":
			parts = append(parts, `(?P<`+name+`>[^\s,;)]+)`)
		case token[0] == '{':
			parts = append(parts, `(?P<`+name+`>.*?)`)
		case strings.TrimSpace(token) == ",":
			parts = append(parts, `\s*,\s*`)
		case strings.TrimSpace(token) == "":
			parts = append(parts, `\s+`)
		default:
			parts = append(parts, regexp.QuoteMeta(token))
		}
	}
	whole, err := regexp.Compile(`(?is)^` + strings.Join(parts, "") + `$`)
	if err != nil {
		return nil, errors.New("its square brackets do not pair up")
	}
	if whole.NumSubexp() == 0 {
		return nil, fmt.Errorf("it has no value, such as {%s}", names[0])
	}
	return &pattern{whole, regexp.MustCompile(`(?is)^` + strings.Join(parts[:opening], ""))}, nil
}

func (p *pattern) captures(name string) bool { return p != nil && p.whole.SubexpIndex(name) >= 0 }

// isMeantFor reports whether a text begins as the pattern does.
func (p *pattern) isMeantFor(text string) bool {
	return p != nil && text != "" && p.opening.MatchString(text+" ")
}

// read returns the values in a text, or nil if it does not fit.
func (p *pattern) read(text string) map[string]string {
	match := p.whole.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	values := map[string]string{}
	for i, name := range p.whole.SubexpNames()[1:] {
		values[name] = strings.TrimSpace(match[i+1])
	}
	return values
}

// expand replaces each {NAME} in a template.
func expand(template string, valueOf func(name string) string) string {
	return patternToken().ReplaceAllStringFunc(template, func(token string) string {
		if len(token) > 1 && token[0] == '{' {
			return valueOf(token[1 : len(token)-1])
		}
		return token
	})
}
