package sokoban

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
)

// A line is a line of the file, with look-alike characters turned into ASCII.
type line struct {
	number int
	text   string
	runs   []run // set once the line is known to be a run-length row
}

// split cuts a file into its boards and the text around them. Gap i comes
// before board i, and the last gap ends the file. It stops one board past
// the limit.
//
// Nothing marks a board but its characters, so a board is a run of lines that
// could be rows and that together look like a level.
func split(text []byte) (boards []*board, gaps [][]line) {
	lines := readLines(text)
	gapStart := 0
	for i := 0; i < len(lines) && len(boards) <= maxLevels; {
		end := i
		for end < len(lines) && couldBeRow(lines[end].text) {
			end++
		}
		first, last := i, end
		for first < last && (isTrimming(lines[first].text) || hasWord(withoutComment(lines[first].text))) {
			first++
		}
		for first < last && isTrimming(lines[last-1].text) {
			last--
		}
		if b := (board{lines: lines[first:last]}); b.looksLikeLevel() {
			boards, gaps = append(boards, new(b)), append(gaps, lines[gapStart:first])
			gapStart = last
		}
		i = max(end, i+1)
	}
	return boards, append(gaps, lines[gapStart:])
}

// readLines leaves out "::" comments, and the lines from "Comment:" to
// "Comment-End:", which may hold diagrams.
func readLines(text []byte) []line {
	lines := make([]line, 0, bytes.Count(text, []byte{'\n'})+1)
	number, commentStart := 0, -1
	for raw := range bytes.Lines(text) {
		number++
		l := line{number: number, text: textio.Fold(bytes.TrimSuffix(raw, []byte{'\n'}))}
		switch key, _ := property(l.text); {
		case strings.HasPrefix(strings.TrimSpace(l.text), "::"):
			continue
		case key == "comment":
			commentStart = len(lines)
		case key == "comment-end" && commentStart >= 0:
			lines, commentStart = lines[:commentStart], -1
		}
		lines = append(lines, l)
	}
	return lines
}

// withoutComment drops a remark at the end of a row, and tabs that pad it.
func withoutComment(text string) string {
	text, _, _ = strings.Cut(text, " ;")
	if trimmed := strings.TrimRight(text, " \t"); strings.Contains(text[len(trimmed):], "\t") {
		return trimmed
	}
	return text
}

// couldBeRow allows for a few stray characters, so that a typo is reported
// and does not turn its row into a note.
func couldBeRow(text string) bool {
	text = strings.TrimSpace(withoutComment(text))
	pieces, strays := 0, 0
	for _, r := range text {
		switch {
		case r == '#' || r == '@' || r == '$' || r == '.' || r == '*' || r == '+':
			pieces++
		case r != '\t' && !strings.ContainsRune(legend+runSyntax, r):
			strays++
		}
	}
	switch {
	case text == "" || text[0] == ';':
		return false
	case isDigit(text[len(text)-1]) && pieces <= 1: // a title, such as "#12"
		return false
	case strays == 0:
		return true
	case len(text) > 1 && in(walls, text[0]) && in(walls, text[len(text)-1]):
		return true
	}
	return strings.Contains(text, walls) && strays <= pieces && !hasWord(text)
}

// isTrimming reports whether a line at the top or bottom of a board is rather
// a rule or a number, such as "-----" or "12.".
func isTrimming(text string) bool {
	return !strings.ContainsAny(text, "#@$*+") && (!strings.Contains(text, ".") || strings.ContainsAny(text, digits))
}

// hasWord reports whether three letters stand together, not all of the legend.
func hasWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if utf8.RuneCountInString(word) >= 3 && strings.Trim(word, "pPbB") != "" {
			return true
		}
	}
	return false
}

// looksLikeLevel tells a board, even a faulty one, from a banner of # or *.
func (b *board) looksLikeLevel() bool {
	switch {
	case !b.has(walls):
		return b.has("@") && b.has("$")
	case b.hasWords():
		return b.has("@$")
	}
	return len(b.lines) > 1 || b.has(players+boxes+"|")
}

func (b *board) has(chars string) bool {
	return slices.ContainsFunc(b.lines, func(l line) bool { return strings.ContainsAny(withoutComment(l.text), chars) })
}

func (b *board) hasWords() bool {
	return slices.ContainsFunc(b.lines, func(l line) bool { return hasWord(withoutComment(l.text)) })
}
