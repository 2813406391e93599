package cub

import (
	"fmt"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

// maxSetting is how many characters of a header line are read. No system has
// longer paths.
const maxSetting = 1 << 15

// A line is a line of the header. It has at least one word.
type line struct {
	number int
	chars  []rune
	words  []span
	cut    bool // it is longer than maxSetting
}

// A span is a stretch of a line, from its index start up to end.
type span struct {
	text       string
	start, end int
}

func newLine(row gridtext.Row) line {
	l := line{number: row.Line}
	for rest := row.Text; len(rest) > 0 && !l.cut; {
		r, size := utf8.DecodeRune(rest)
		l.chars = append(l.chars, r)
		rest = rest[size:]
		l.cut = len(l.chars) >= maxSetting && !isBlank(r)
	}
	for start := 0; start < len(l.chars); start++ {
		end := start
		for end < len(l.chars) && !isBlank(l.chars[end]) {
			end++
		}
		if end > start {
			l.words = append(l.words, l.span(start, end))
		}
		start = end
	}
	return l
}

func isBlank(r rune) bool { return r == ' ' || r == '\t' }

// span returns the characters from start up to end, without blanks around them.
func (l line) span(start, end int) span {
	for start < end && isBlank(l.chars[start]) {
		start++
	}
	for start < end && isBlank(l.chars[end-1]) {
		end--
	}
	return span{text: string(l.chars[start:end]), start: start, end: end}
}

// whole returns the line without the blanks around it.
func (l line) whole() span { return l.span(0, len(l.chars)) }

// after returns all that follows a span.
func (l line) after(s span) span { return l.span(s.end, len(l.chars)) }

func (l line) place(s span) level.Place { return level.Place{Line: l.number, Column: s.start + 1} }

func (l line) fault(at span, message, advice string) level.Fault {
	return level.Fault{Message: message, Help: help.Textf("%s", advice), Place: l.place(at), Line: string(l.chars), Span: at.end - at.start}
}

// String quotes a span for a message, shortened if it is long.
func (s span) String() string {
	const longest = 40
	if chars := []rune(s.text); len(chars) > longest {
		return fmt.Sprintf("%q", string(chars[:longest])+"...")
	}
	return fmt.Sprintf("%q", s.text)
}
