package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
)

// A Draft is a proposed gridkit.toml.
type Draft struct {
	Maps    int // how many editors' maps it was drawn from
	Choices []Choice
	// Errors and Warnings count what a check with the draft finds.
	Errors, Warnings int

	// The settings must leave a project's text maps alone. So if it has any,
	// they go in a section for the editors' files, which these globs match.
	hasTextMaps bool
	mapGlobs    []string
}

// A Choice is one decision, with its evidence.
type Choice struct {
	Topic  string // such as "Walls"
	Reason string // in whole sentences
	// Unsure reports that the maps do not settle it, so that a person should look.
	Unsure bool

	table    string    // the TOML header that the settings go under, if any
	settings []setting // in force
	offers   []setting // written as comments
}

// A setting is a key and a string, a bool, a list of strings or an inline table.
type setting struct {
	key   string
	value any
}

const (
	commentWidth = 98
	preamble     = "# How \"gridkit check\" reads this project. \"gridkit init\" drafted it from the maps; edit it freely.\n"
)

// TOML returns the text of the file.
func (d *Draft) TOML() []byte {
	var text strings.Builder
	text.WriteString(preamble)
	// TOML needs plain keys before any table. Those of the whole project lead.
	d.write(&text, func(c Choice) bool { return c.Topic == excludeTopic })
	if d.isSection() {
		fmt.Fprintf(&text, "\n[[levels]]\n%v\n", setting{"files", d.mapGlobs})
	}
	d.write(&text, func(c Choice) bool { return c.Topic != excludeTopic && c.table == "" })
	d.write(&text, func(c Choice) bool { return c.table != "" })
	return []byte(text.String())
}

func (d *Draft) isSection() bool { return d.hasTextMaps && d.Maps > 0 }

func (d *Draft) write(text *strings.Builder, wanted func(Choice) bool) {
	for _, c := range d.Choices {
		if !wanted(c) {
			continue
		}
		text.WriteString("\n")
		for line := range strings.Lines(ansi.Wordwrap(c.String(), commentWidth, "")) {
			fmt.Fprintf(text, "# %s\n", strings.TrimSpace(line))
		}
		if c.table != "" && c.settings == nil {
			text.WriteString("# ")
		}
		if c.table != "" {
			fmt.Fprintln(text, d.header(c.table))
		}
		for _, s := range c.settings {
			fmt.Fprintln(text, s)
		}
		for _, s := range c.offers {
			fmt.Fprintln(text, "#", s)
		}
	}
}

func (d *Draft) header(table string) string {
	if !d.isSection() || table == worldTable {
		return table
	}
	name := strings.Trim(table, "[]")
	return strings.Replace(table, name, "levels."+name, 1)
}

// String returns the topic and the reason, on one line that is safe to print.
func (c Choice) String() string {
	if c.Unsure {
		return c.Topic + " (unsure): " + textio.Printable(c.Reason)
	}
	return c.Topic + ": " + textio.Printable(c.Reason)
}

func (c *Choice) set(key string, value any)   { c.settings = append(c.settings, setting{key, value}) }
func (c *Choice) offer(key string, value any) { c.offers = append(c.offers, setting{key, value}) }

// say adds a sentence to the reason.
func (c *Choice) say(format string, args ...any) {
	c.Reason = strings.TrimSpace(c.Reason + " " + fmt.Sprintf(format, args...))
}

// doubt adds a sentence that a person should act on.
func (c *Choice) doubt(format string, args ...any) {
	c.say(format, args...)
	c.Unsure = true
}

// withdraw turns the settings into offers.
func (c *Choice) withdraw() {
	c.offers = slices.Concat(c.settings, c.offers)
	c.settings = nil
}

var bareKey = textio.LazyRegexp(`^[\w-]+$`)

// String writes the setting by hand, since no TOML encoder keeps a comment or
// writes a line that is commented out.
func (s setting) String() string {
	key := s.key
	if !bareKey().MatchString(key) {
		key = quote(key)
	}
	switch value := s.value.(type) {
	case string:
		return key + " = " + quote(value)
	case []string:
		return key + " = [" + strings.Join(lists.Map(value, quote), ", ") + "]"
	case []setting:
		return key + " = { " + strings.Join(lists.Map(value, setting.String), ", ") + " }"
	}
	return fmt.Sprintf("%s = %v", key, s.value)
}

// quote returns a TOML string. JSON's escapes are valid there, and Go's are not.
func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // it mends the invalid UTF-8 that it reports
	return string(textio.EscapeJSON(quoted))
}

// oneOrAll returns a lone item by itself, as a person would write it.
func oneOrAll(items []string) any {
	if len(items) == 1 {
		return items[0]
	}
	return items
}

// listSome lists a few of the items, in quotes.
func listSome(items []string) string {
	const most = 5
	return textio.List(textio.Some(items, most, quote), "and")
}
