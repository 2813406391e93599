package cub

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

var channels = [...]string{"red", "green", "blue"}

// checkColor checks a line such as "F 220, 100, 0".
func (h *header) checkColor(l line) {
	id := l.words[0]
	what := settings[id.text].what
	report := func(at span, format string, args ...any) {
		h.report("bad-color", l, at, fmt.Sprintf(format, args...),
			"write three numbers from 0 to 255 with commas between them, as in "+example(id.text))
	}
	value := l.after(id)
	if value.text == "" {
		report(id, "%s has no colour", id.text)
		return
	}
	if parts := strings.Count(value.text, ",") + 1; parts != len(channels) {
		switch {
		case firstSpecial(value.text) != 0:
			report(value, "%s holds %s", what, textio.Describe(firstSpecial(value.text)))
		case parts == 1:
			report(value, "%s %v has no commas", what, value)
		case strings.HasSuffix(value.text, ","):
			report(l.span(value.end-1, value.end), "%s ends with a comma", what)
		default:
			report(value, "%s has %d parts, not 3", what, parts)
		}
		return
	}
	start := value.start
	for _, channel := range channels {
		end := start
		for end < value.end && l.chars[end] != ',' {
			end++
		}
		part := l.span(start, end)
		if problem := channelProblem(part); problem != "" {
			report(part, "the %s part of %s %s", channel, what, problem)
		}
		start = end + 1
	}
}

// channelProblem says what is wrong with a part of a colour, or returns "".
func channelProblem(part span) string {
	_, err := strconv.ParseUint(part.text, 10, 8)
	switch {
	case err == nil:
		return ""
	case part.text == "":
		return "is empty"
	case strings.Trim(part.text, "0123456789") == "":
		return fmt.Sprintf("is %s, which is above 255", strings.Trim(part.String(), `"`))
	case firstSpecial(part.text) != 0:
		return "holds " + textio.Describe(firstSpecial(part.text))
	case part.text[0] == '+' || part.text[0] == '-':
		return fmt.Sprintf("is %v, but it cannot have a sign", part)
	}
	return fmt.Sprintf("is %v, which is not a whole number", part)
}

// firstSpecial returns the first character that only looks like ASCII, such as
// a no-break space, or 0.
func firstSpecial(text string) rune {
	for _, r := range text {
		if textio.Fold([]byte(string(r))) != string(r) {
			return r
		}
	}
	return 0
}
