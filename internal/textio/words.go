package textio

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the choice that word most likely misspells, or "".
func Suggest(word string, choices []string) string {
	const longestTypo = 100
	if len(word) > longestTypo {
		return ""
	}
	best, bestDistance := "", max(2, len(word)/3)+1
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice))
		if distance < min(bestDistance, len(choice)) {
			best, bestDistance = choice, distance
		}
	}
	return best
}

// Unknown returns the error for a word that is none of the choices, such as:
// unknown preset "exprt": did you mean "expert"? Use beginner or expert.
func Unknown(kind, word string, choices []string) error {
	if likely := Suggest(word, choices); likely != "" {
		return fmt.Errorf("unknown %s %q: did you mean %q? Use %s", kind, word, likely, List(choices, "or"))
	}
	return fmt.Errorf("unknown %s %q: use %s", kind, word, List(choices, "or"))
}

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Count returns "1 cell" or "2 cells". Give the plural where adding an s is
// wrong.
func Count(n int, singular string, plural ...string) string {
	switch {
	case n == 1:
		return "1 " + singular
	case len(plural) > 0:
		return fmt.Sprintf("%d %s", n, plural[0])
	}
	return fmt.Sprintf("%d %ss", n, singular)
}
