package gridtext

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
)

// peek returns the next character, or 0 at the end.
func (a *arrayScanner) peek() rune {
	if a.at == len(a.text) {
		return 0
	}
	char, _ := utf8.DecodeRune(a.text[a.at:])
	return char
}

// ahead returns as much of the text to come as a piece of code can take.
func (a *arrayScanner) ahead() []byte {
	const longestCode = 200
	return a.text[a.at:min(len(a.text), a.at+longestCode)]
}

func (a *arrayScanner) match(pattern func() *regexp.Regexp) [][]byte {
	return pattern().FindSubmatch(a.ahead())
}

func (a *arrayScanner) skipPast(end string) {
	_, rest, _ := bytes.Cut(a.text[a.at:], []byte(end))
	a.at = len(a.text) - len(rest)
}

// skipFiller passes what stands between rows.
func (a *arrayScanner) skipFiller() {
	if a.isInFlatList() {
		a.skipSpaceAnd(",;\n")
	} else {
		a.skipSpaceAnd(",;\n+\\") // with the signs that join strings and lines
	}
}

func (a *arrayScanner) skipSpaceAnd(chars string) {
	for skipped := true; skipped; {
		skipped = a.skipAny(chars) || a.skipSpace()
	}
}

func (a *arrayScanner) skipAny(chars string) bool {
	found := a.at < len(a.text) && strings.IndexByte(chars, a.text[a.at]) >= 0
	if found {
		a.at++
	}
	return found
}

// skipSpace passes one blank or comment, but no line end.
func (a *arrayScanner) skipSpace() bool {
	char, size := utf8.DecodeRune(a.text[a.at:])
	ascii, looksAlike := textio.LookAlike(char)
	switch {
	case char == ' ', char == '\t', looksAlike && strings.TrimSpace(ascii) == "":
		a.at += size
	case bytes.HasPrefix(a.ahead(), []byte("/*")):
		a.skipPast("*/")
	case bytes.HasPrefix(a.ahead(), []byte("//")), (char == '#' || char == '%') && a.isComment():
		comment, _, _ := bytes.Cut(a.text[a.at:], []byte("\n"))
		a.at += len(comment)
	default:
		return false
	}
	return true
}

// isComment tells a comment from a cell that is '#' or '%'.
func (a *arrayScanner) isComment() bool {
	line, _, _ := bytes.Cut(a.ahead(), []byte("\n"))
	before := bytes.TrimRight(a.text[max(0, a.at-longestQuote):a.at], blanks+",;")
	followsRow := len(before) > 0 && strings.IndexByte(closers+`"'`, before[len(before)-1]) >= 0
	return followsRow || hasWord(string(line))
}

// endsWord holds the bytes that end an item without quotes.
var endsWord = [256]bool{' ': true, '\t': true, '\n': true, ',': true, ';': true, '[': true, ']': true, '{': true, '}': true, '(': true, ')': true}

func (a *arrayScanner) wordLength() int {
	text := a.ahead()
	for i, char := range text {
		if endsWord[char] || bytes.HasPrefix(text[i:], []byte("\u00a0")) {
			return i
		}
	}
	return len(text)
}

// What a pair of brackets holds.
type contents int

const (
	holdsRows  contents = iota // brackets or strings, or nothing
	holdsCells                 // the cells of one row
	holdsLines                 // cells, in which each line is a row, as in MATLAB
)

// contents looks at the first items inside the bracket that was just opened.
func (a *arrayScanner) contents(isOutermost bool) contents {
	start := a.at
	defer func() { a.at = start }()
	a.skipSpaceAnd("\n")
	char := a.peek()
	switch {
	case char == ']' && !isOutermost:
		return holdsCells // an empty row
	case a.at == len(a.text), strings.ContainsRune(openers+closers, char):
		return holdsRows
	case strings.ContainsRune(quotes, char):
		return a.stringContents(isOutermost)
	case isLetter(char) && (a.match(typeName) != nil || a.match(declaration) != nil && isOutermost):
		return holdsRows
	case isOutermost:
		return holdsLines
	}
	return holdsCells
}

// stringContents tells ["10", "01"], which holds rows, from ["1", "0"].
func (a *arrayScanner) stringContents(isOutermost bool) contents {
	for strings.ContainsRune(quotes, a.peek()) {
		a.startRow()
		if a.appendString() != nil || len(a.row.cells) > 1 {
			return holdsRows
		}
		a.skipFiller()
	}
	if !isOutermost {
		return holdsCells
	}
	a.skipAny(closers)
	a.skipFiller()
	isOneOfSeveral := a.rows > 0 || strings.ContainsRune(openers, a.peek())
	if isOneOfSeveral && !a.isJSON {
		return holdsCells
	}
	return holdsRows
}

func (a *arrayScanner) startRow() {
	a.row.reset()
	a.offsets = a.offsets[:0]
}

// addChar adds the cells that a character at this offset stands for.
func (a *arrayScanner) addChar(char rune, offset int) {
	a.row.cells = a.reader.appendCodes(a.row.cells, char)
	for len(a.offsets) < len(a.row.cells) {
		a.offsets = append(a.offsets, offset)
	}
}

// readCells reads a row up to its closing bracket or, byLine, up to a line end
// or a semicolon.
func (a *arrayScanner) readCells(byLine bool) error {
	a.startRow()
	for expectsCell := true; a.at < len(a.text); {
		char := a.text[a.at]
		switch {
		case len(a.row.cells) > grid.MaxWidth:
			return a.errorf(a.at, "%w", errLongRow)
		case isDigit(char) && a.at+1 < len(a.text) && endsWord[a.text[a.at+1]]: // the usual cell
			a.row.cells = append(a.row.cells, char)
			a.offsets = append(a.offsets, a.at)
			a.at++
			expectsCell = a.text[a.at] == ','
			if expectsCell {
				a.at++
			}
		case char == ',' && expectsCell:
			a.addChar(' ', a.at)
			a.at++
		case char == ',', char == ';' && !byLine:
			expectsCell = true
			a.at++
		case strings.IndexByte(closers, char) >= 0, byLine && (char == '\n' || char == ';'):
			return nil
		case char == ' ', char == '\n':
			a.at++
		case a.skipSpace():
		default:
			if err := a.readCell(); err != nil {
				return err
			}
			expectsCell = false
		}
	}
	return a.finish()
}

// readCell reads one item of a row, in quotes or not.
func (a *arrayScanner) readCell() error {
	start := a.at
	count := len(a.row.cells)
	if strings.ContainsRune(quotes, a.peek()) {
		if err := a.appendString(); err != nil {
			return err
		}
		if len(a.row.cells) == count {
			a.addChar(' ', start+1)
		}
	} else {
		word := string(a.ahead()[:a.wordLength()])
		a.at += max(1, len(word))
		if digit, ok := digitOf(word); ok {
			word = string(digit)
		}
		for _, char := range word {
			a.addChar(char, start)
		}
	}
	item := a.text[start:a.at]
	switch {
	case string(item) == "...":
		return a.errorf(start, "%w", errShortened)
	case !utf8.Valid(item):
		return a.errorf(start, "found %s", textio.Describe(utf8.RuneError))
	case len(a.row.cells) != count+1:
		return a.errorf(start, "found %.*q, but a cell is one character", longestQuote, item)
	}
	return nil
}

var closingQuotes = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’'}

// appendString adds the characters of the string that comes next to the row. A
// "\n" may end it.
func (a *arrayScanner) appendString() error {
	start := a.at
	opening := a.peek()
	closing := closingQuotes[opening]
	a.at += utf8.RuneLen(opening)
	for a.at < len(a.text) && a.text[a.at] != '\n' {
		offset := a.at
		char, size := utf8.DecodeRune(a.text[offset:])
		switch {
		case char == closing:
			a.at += size
			return nil
		case len(a.row.cells) > grid.MaxWidth:
			return a.errorf(offset, "%w", errLongRow)
		case char == utf8.RuneError:
			return a.errorf(offset, "found %s", textio.Describe(char))
		case char == '\\':
			char, size = unescape(a.ahead())
		}
		a.at += size
		switch {
		case char == '\n' && a.peek() == closing:
		case char < ' ' && char != '\t':
			return a.errorf(offset, "found an escape that is no cell: write each row as a string of its own")
		default:
			a.addChar(char, offset)
		}
	}
	return a.errorf(start, "this string is never closed")
}

// unescape reads the escape that text begins with. It returns 0 for a bad one.
func unescape(text []byte) (char rune, size int) {
	if len(text) > 1 && strings.IndexByte(`"'/`, text[1]) >= 0 {
		return rune(text[1]), 2
	}
	char, _, rest, err := strconv.UnquoteChar(string(text), 0)
	if err != nil {
		return 0, 1
	}
	return char, len(text) - len(rest)
}
