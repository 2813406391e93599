package gridtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
)

// Longer lines and words than these are cells.
const (
	longestTitle = 1000
	longestWord  = 24
)

// skipTitles passes the titles, comments and "sep=" line above the grid.
func (s *sample) skipTitles() error {
	for len(s.lines) > 1 {
		separator, isHint := strings.CutPrefix(unquoted(s.lines[0].text), "sep=")
		if isHint && separator != "" && strings.IndexByte(blanks+",;", separator[0]) >= 0 {
			s.separator = separator[0]
			s.skip(1)
			continue
		}
		switch s.classifyFirstLine() {
		case rowLine:
			return nil
		case doubtfulLine:
			return s.firstLineDoubt("a title")
		}
		s.skip(1)
	}
	return nil
}

// firstLineDoubt returns the error for a first line that may be a row or not.
func (s *sample) firstLineDoubt(otherReading string) error {
	first := s.lines[0]
	return doubt(first.place(), "%.*q may be %s or a row of the grid: give %v to pass over it, or %v to read it as a row",
		longestQuote, first.text, otherReading, help.Set(skipLinesOption, first.number), help.Set(skipLinesOption, first.number-1))
}

type lineKind int

const (
	rowLine lineKind = iota
	titleLine
	doubtfulLine
)

// classifyFirstLine tells a title from a row. A title is words, in characters
// that the grid below is not drawn in. Above a map of '#' and '.' that is 5 wide:
//
//	The cellar   Cellar   # made by hand      titles
//	#.key        WW..W    abcde               rows, however broken
//	Caves        map.v2   ## Level ##         in doubt
func (s *sample) classifyFirstLine() lineKind {
	first := s.lines[0]
	text := trimTitle(first.text)
	if !hasWord(text) {
		return rowLine
	}
	below := s.lines[1:]
	next := slices.IndexFunc(below, func(l line) bool { return !isProse(l.text) && (s.lettered || !hasWord(l.text)) })
	if next < 0 {
		return rowLine
	}
	asWide := first.length == below[next].length && !strings.ContainsAny(below[next].text, "\t,;")
	setApart := below[next].number > first.number+next+1 // by an empty line
	cells, others := s.countCells(text)

	switch {
	case isColumnNames(first, below[0]):
		return rowLine // skipLabels will see to it
	case isRowWithWord(first, below[0]):
		return rowLine
	case s.lettered && !isProse(text):
		if asWide || !isCapitalized(text) || !sameLengths(below) {
			return rowLine
		}
		return choose(setApart, titleLine, doubtfulLine)
	case others <= cells && s.lettered:
		return choose(!asWide && s.frequency[' '] == 0, doubtfulLine, rowLine)
	case others <= cells:
		return choose(!asWide && isProse(text), doubtfulLine, rowLine)
	case setApart:
		return titleLine
	case isProse(text):
		return choose(asWide && s.beginsWithCell(text), doubtfulLine, titleLine)
	case asWide:
		return choose(isCapitalized(text), doubtfulLine, rowLine)
	}
	stem := strings.TrimRight(text, "0123456789.:!?")
	cells, _ = s.countCells(stem)
	return choose(cells == 0 && isPronounceable(stem), titleLine, doubtfulLine)
}

func choose(condition bool, ifSo, ifNot lineKind) lineKind {
	if condition {
		return ifSo
	}
	return ifNot
}

// trimTitle removes what a spreadsheet puts around a title.
func trimTitle(text string) string { return strings.Trim(text, blanks+`,;"`) }

func sameLengths(lines []line) bool {
	return all(lines, func(l line) bool { return l.length == lines[0].length })
}

// isDrawnIn reports whether the grid is known to use a character.
func (s *sample) isDrawnIn(char rune) bool {
	return char < utf8.RuneSelf && s.frequency[char] > 0 || s.syntax.claims(string(char))
}

func (s *sample) beginsWithCell(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return s.isDrawnIn(first) && !unicode.IsLetter(first)
}

// countCells counts the characters of text that the grid uses, and the others.
// Digits count as cells only if all of them do, since titles hold dates.
func (s *sample) countCells(text string) (cells, others int) {
	hasNumber := strings.ContainsFunc(text, func(char rune) bool { return unicode.IsDigit(char) && s.frequency[byte(char)] == 0 })
	for _, char := range text {
		switch {
		case strings.ContainsRune(blanks+",;", char), hasNumber && unicode.IsDigit(char):
		case s.isDrawnIn(char):
			cells++
		default:
			others++
		}
	}
	return cells, others
}
