package gridtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
)

// chooseBlanks settles whether blanks stand between the cells, or are cells:
//
//	1 1 0     1  1  0       1 1 1      111 111      # # #       o   x
//	0 1 0     0  1  0     1 1 0 1      101 101      # # #      x   o
//	   matrices          with a gap        drawings            in doubt
func (s *sample) chooseBlanks(rows []line) error {
	hasInnerBlank := func(l line) bool { return strings.Contains(strings.TrimLeft(l.text, blanks), " ") }
	if s.syntax.claims(" ") || !slices.ContainsFunc(rows, hasInnerBlank) {
		return nil
	}
	look := lookAtWords(rows)
	isMostlyCells := look.cells >= 2*look.otherCharacters
	isMatrix := false
	switch {
	case look.isNumberTable && look.sameCounts && len(rows) > 1:
		isMatrix = true // to be refused at its first number of several digits
	case !isMostlyCells: // a drawing
	case !s.syntax.Blank:
		isMatrix = true
	case len(look.kinds) == 1 && !strings.ContainsAny(look.kinds[0], "0123456789.*?eE"): // a drawing of one sign
	case len(look.kinds) == 1 && !look.even && look.kinds[0] != "0": // likewise, with uneven gaps
	case len(look.kinds) == 1 && len(rows) == 1 && s.complete:
		return s.blanksDoubt(rows)
	case look.otherCharacters > 0:
		isMatrix = look.spacedRows > 1 && 2*look.spacedRows > len(rows) // likewise at its first long word
	case look.even:
		isMatrix = true
	case look.alternate && look.sameCounts && look.singleGaps:
		return s.blanksDoubt(rows) // only the indents differ
	case look.alternate:
		isMatrix = true
		s.keepsGaps = true
		s.indent = look.indent
	case look.sameCounts && (look.singleGaps || all(look.kinds, isNumber)):
		isMatrix = true
	case 2*look.spacedRows > len(rows):
		return s.blanksDoubt(rows)
	}
	if isMatrix {
		s.separator = ' '
	}
	return nil
}

func (s *sample) blanksDoubt(rows []line) error {
	return doubt(rows[0].place(), "the blanks may stand between the cells, or be cells: give %v or %v",
		help.Set(separatorOption, Blank), help.Set(separatorOption, None))
}

// A wordLook describes the words of some rows.
type wordLook struct {
	cells           int      // the words that are one cell each
	otherCharacters int      // the characters of the other words
	kinds           []string // the first few different cells
	spacedRows      int      // the rows of several words, all cells
	indent          int      // the least of the rows'

	sameCounts    bool // each row has as many words
	singleGaps    bool // one blank stands between each two words
	even          bool // the words stand in evenly spaced columns
	alternate     bool // the words stand only in every second column
	isNumberTable bool // the words are short numbers, and not all made of 0 and 1
}

func lookAtWords(rows []line) wordLook {
	look := wordLook{sameCounts: true, singleGaps: true, even: true, alternate: true, indent: headLength}
	allNumbers := true
	hasLongNumber := false
	var firstColumns, columns []int
	for y, row := range rows {
		columns = columns[:0]
		others := look.otherCharacters
		column, end := 0, 0
		for start, word := range words(row.text) {
			look.singleGaps = look.singleGaps && (end == 0 || start == end+1)
			column += start - end
			columns = append(columns, column)
			length := utf8.RuneCountInString(word)
			column += length
			end = start + len(word)

			allNumbers = allNumbers && isNumber(word)
			if length == 1 || isCell(word) {
				look.addCell(word)
			} else {
				look.otherCharacters += length
				hasLongNumber = hasLongNumber || strings.Trim(word, "01") != ""
			}
		}
		if y == 0 {
			firstColumns = slices.Clone(columns)
		}
		if len(columns) > 1 && look.otherCharacters == others {
			look.spacedRows++
		}
		look.addColumns(columns, firstColumns)
	}
	look.isNumberTable = allNumbers && hasLongNumber
	// Words such as True and False differ in length, and so stand in no columns.
	hasLongCells := slices.ContainsFunc(look.kinds, func(kind string) bool { return utf8.RuneCountInString(kind) > 1 })
	look.even = look.even || hasLongCells
	return look
}

func (look *wordLook) addCell(word string) {
	const enough = 12
	look.cells++
	if len(look.kinds) < enough && !slices.Contains(look.kinds, word) {
		look.kinds = append(look.kinds, word)
	}
}

// addColumns compares the columns of a row's words with those of the first row's.
func (look *wordLook) addColumns(columns, first []int) {
	look.indent = min(look.indent, columns[0])
	look.sameCounts = look.sameCounts && len(columns) == len(first)
	look.even = look.even && slices.Equal(columns, first)
	for i, column := range columns {
		look.alternate = look.alternate && (column-first[0])%2 == 0
		look.even = look.even && (i < 2 || column-columns[i-1] == columns[1]-columns[0])
	}
}

// isNumber reports whether a word is a number that is too short to be part of a row.
func isNumber(word string) bool {
	const mostDigits = 3
	if len(word) == 1 {
		return isDigit(word[0])
	}
	whole, _, _ := strings.Cut(strings.TrimPrefix(word, "-"), ".")
	_, err := strconv.ParseFloat(word, 64)
	return err == nil && whole != "" && isDigit(whole[0]) && len(whole) <= mostDigits && (len(whole) == 1 || whole[0] != '0')
}
