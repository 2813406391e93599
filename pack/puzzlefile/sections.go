package puzzlefile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/textpos"
)

// A section is a heading and the drawing below it, if there is one.
type section struct {
	textpos.Place
	keyword string
	words   []string
	drawing
}

// keywords start the headings that a title cannot be mistaken for.
func keywords() []string { return []string{"board", "piece", "pieces", "place", "flip"} }

// settingKeywords start the other headings. A title may start with one too.
func settingKeywords() []string { return []string{"grid", "goal", "turn", "max-empty", "label"} }

// isHeading reports whether a line is one. At the top, where a title may stand,
// a setting must be sound, or be two words with the first in lower case.
func isHeading(words []string, top bool) bool {
	keyword := keywordOf(words[0])
	if !slices.Contains(settingKeywords(), keyword) {
		return slices.Contains(keywords(), keyword)
	}
	return !top || len(words) == 2 && words[0] == keyword || newTextParser().set(keyword, words[1:]) == nil
}

// eachSection splits a text at its headings. A drawing ends at an empty line.
func eachSection(text []byte, visit func(*section) error) error {
	var current *section
	finish := func() error {
		if current == nil {
			return nil
		}
		return visit(current)
	}
	number, ended := 0, false
	for line := range bytes.Lines(text) {
		number++
		line, comment, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte("//"))
		here := textpos.Place{Line: number, Column: 1}
		words := textio.Fields(line[:min(len(line), longestHeading)])
		switch {
		case len(words) == 0:
			ended = ended || comment == nil && current != nil && current.lines != nil
		case isHeading(words, current == nil):
			if len(line) > longestHeading {
				return here.Errorf("this heading passes the limit of %d bytes; use JSON for so large a placed piece", longestHeading)
			}
			if err := finish(); err != nil {
				return err
			}
			current = &section{Place: here, keyword: keywordOf(words[0]), words: words[1:]}
			ended = false
		case current != nil && !ended && !isMisspelt(words) && !isRemark(words, current.lines == nil):
			current.add(number, line)
		default:
			if err := strayLine(here, words, current == nil); err != nil {
				return err
			}
		}
	}
	return finish()
}

const (
	longestPlaced  = 1 << 12 // cells in a heading
	longestHeading = 32 * longestPlaced
)

func keywordOf(word string) string { return strings.ToLower(strings.TrimSuffix(word, ":")) }

// isMisspelt reports whether a line looks like a heading with a typo.
func isMisspelt(words []string) bool {
	keyword := keywordOf(words[0])
	if len(words) == 2 && slices.Contains(lattice.Names(), words[1]) && textio.Suggest(keyword, settingKeywords()) == "grid" {
		return true
	}
	return len(words) <= 3 && isWord(words[0]) && textio.Suggest(keyword, keywords()) != ""
}

// isRemark reports whether a line between drawings is a comment after a #.
func isRemark(words []string, between bool) bool {
	return between && words[0] == "#" && slices.ContainsFunc(words, isWord)
}

// isWord tells prose from a row of letters that each stand for a piece.
func isWord(word string) bool {
	letters := slices.Compact([]rune(word))
	return len(letters) > 1 && unicode.IsLetter(letters[0]) && slices.ContainsFunc(letters[1:], unicode.IsLower)
}

// strayLine returns the error for a line outside any section, unless it is a
// comment or, at the top, a title.
func strayLine(here textpos.Place, words []string, top bool) error {
	worded := strings.ContainsFunc(strings.Join(words, ""), unicode.IsLetter)
	switch {
	case strings.HasPrefix(words[0], "{"):
		return here.Errorf("JSON starts here, but a JSON puzzle may have nothing before it")
	case worded && strings.HasPrefix(words[0], "#") && slices.ContainsFunc(words, isWord), worded && top && !isMisspelt(words):
		return nil
	case !worded:
		return here.Errorf(`this row belongs to no drawing: put "board" or "piece" above it, or remove the empty line that splits its drawing`)
	}
	return &textpos.Error{Place: here, Err: textio.Unknown("heading", words[0], append(keywords(), settingKeywords()...))}
}
