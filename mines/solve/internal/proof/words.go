package proof

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// mostNamed is how many cells or numbers a sentence names before it counts the rest.
const mostNamed = cellgraph.MaxNeighbors

// list names some cells in reading order, and counts those past the first few.
func list(cells []field.Cell, noun string, name func(field.Cell) string) string {
	var words []string
	for i, c := range slices.Sorted(slices.Values(cells)) {
		if i == mostNamed-1 && len(cells) > mostNamed {
			words = append(words, textio.Count(len(cells)-i, "more "+noun))
			break
		}
		words = append(words, name(c))
	}
	return textio.List(words, "and")
}

// places returns "(0,1) and (2,1)". The brackets keep a list readable.
func (b board) places(cells ...field.Cell) string {
	return list(cells, "cell", func(c field.Cell) string { return b.Point(c).String() })
}

// names returns "the 1 at (0,0) and the 2 at (1,0)".
func (b board) names(numbers ...field.Cell) string {
	return list(numbers, "number", func(c field.Cell) string { return fmt.Sprintf("the %d at %s", b.Number(c), b.Point(c)) })
}

// are returns "(0,1) is safe" or "(0,1) and (2,1) are mines".
func (b board) are(cells []field.Cell, state field.State) string {
	return b.places(cells...) + english.PluralWord(len(cells), " is ", " are ") + called(state, len(cells))
}

// called returns "safe", "a mine" or "mines".
func called(state field.State, count int) string {
	if state == field.Safe {
		return "safe"
	}
	return english.PluralWord(count, "a mine", "mines")
}

// sentence formats a text that may start with a phrase in lower case.
func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	return strings.ToUpper(text[:1]) + text[1:]
}

// needs returns "the 2 at (1,0) needs 1 more mine", and the like for several
// numbers. A qualifier such as "at least " goes before the count.
func (b board) needs(numbers []field.Cell, qualifier string, count int) string {
	noun := "mine"
	if slices.ContainsFunc(numbers, func(c field.Cell) bool { return len(b.seen(c, field.Mine)) > 0 }) {
		noun = "more mine"
	}
	amount := qualifier + textio.Count(count, noun)
	return b.names(numbers...) + english.PluralWord(len(numbers), " needs "+amount, " need "+amount+" between them")
}
