package textio

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"
	"github.com/gridkit/gridkit/internal/lists"
)

// Suggest returns the choice that word most likely misspells, or "". It never
// returns word itself.
func Suggest(word string, choices []string) string {
	const longestTypo = 100
	if len(word) > longestTypo || slices.Contains(choices, word) {
		return ""
	}
	best := ""
	bestDistance := max(2, len(word)/3) + 1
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
	likely := Suggest(word, choices)
	if likely == "" {
		return fmt.Errorf("unknown %s %q: use %s", kind, word, List(choices, "or"))
	}
	return fmt.Errorf("unknown %s %q: did you mean %q? Use %s", kind, word, likely, List(choices, "or"))
}

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	return english.WordSeries(words, conjunction)
}

// Some words the first few items and counts the rest, as in "a", "b", "7 more".
func Some[T any](items []T, most int, word func(T) string) []string {
	words := lists.Map(items[:min(len(items), most)], word)
	if len(items) > most {
		words = append(words, fmt.Sprintf("%d more", len(items)-most))
	}
	return words
}

// Count returns "1 box" or "2000 boxes", with no comma in the number, since
// scripts read it. Give the plural of a phrase, such as "mines are".
func Count(n int, singular string, plural ...string) string {
	return strconv.Itoa(n) + " " + english.PluralWord(n, singular, strings.Join(plural, ""))
}

// ParsePair reads two whole numbers with a separator between them, such as "3,4"
// or "30 X 16" for the separators "," and "x".
func ParsePair(text, separator string) (pair image.Point, ok bool) {
	left, right, _ := strings.Cut(strings.ToLower(Fold([]byte(text))), separator)
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	return image.Pt(x, y), errX == nil && errY == nil
}
