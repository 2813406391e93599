package gridtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file tells words from rows that are drawn in letters.

// isLetter takes a byte that is not UTF-8 for a letter of some code page.
func isLetter(char rune) bool { return unicode.IsLetter(char) || char == utf8.RuneError }

// isProse reports whether text is several words, of which one reads as a word.
func isProse(text string) bool {
	return hasWord(text) && strings.Contains(trimTitle(text), " ")
}

// hasWord reports whether text holds a run of letters that reads as a word.
func hasWord(text string) bool {
	if len(text) > longestTitle || !mayHaveLetter(text) {
		return false
	}
	for run := range strings.FieldsFuncSeq(text, func(char rune) bool { return !isLetter(char) }) {
		letters := []rune(strings.ToLower(run))
		hasVowel := slices.ContainsFunc(letters, isVowel)
		varied := len(slices.Compact(slices.Clone(letters))) > 1 || letters[0] == utf8.RuneError
		if hasVowel && varied && len(letters) <= longestWord && !isCell(run) {
			return true
		}
	}
	return false
}

// mayHaveLetter is a quick look that most rows fail: digits, '#' and '.' all come before 'A'.
func mayHaveLetter(text string) bool {
	for i := range len(text) {
		if text[i] >= 'A' {
			return true
		}
	}
	return false
}

// isVowel takes any letter outside ASCII for one.
func isVowel(letter rune) bool {
	return letter >= utf8.RuneSelf || strings.ContainsRune("aeiouy", letter)
}

// isCapitalized reports whether a word is written as "Cellar" is.
func isCapitalized(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	rest := word[size:]
	second, _ := utf8.DecodeRuneInString(rest)
	return unicode.IsUpper(first) && unicode.IsLower(second) && rest == strings.ToLower(rest)
}

// isPronounceable tells "cellar" and "MAZE" from "abcdef" and "XOXOXO".
func isPronounceable(word string) bool {
	distinct := map[rune]bool{}
	letters, consonants := 0, 0
	for _, char := range strings.ToLower(word) {
		consonants++
		if !isLetter(char) || isVowel(char) {
			consonants = 0
		}
		if consonants == 3 && !isCapitalized(word) {
			return false
		}
		if isLetter(char) && char != utf8.RuneError {
			distinct[char] = true
			letters++
		}
	}
	return 2*len(distinct) > letters || isCapitalized(word) || letters == 0
}
