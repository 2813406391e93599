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
		for first < last && (isCaption(lines[first].text) || hasWord(withoutRemark(lines[first].text))) {
			first++
		}
		for first < last && isCaption(lines[last-1].text) {
			last--
		}
		if b := (board{lines: lines[first:last]}); b.looksLikeLevel() {
			boards = append(boards, new(b))
			gaps = append(gaps, lines[gapStart:first])
			gapStart = last
		}
		i = max(end, i+1)
	}
	return boards, append(gaps, lines[gapStart:])
}

// readLines leaves out "::" comments, and the lines from "Comment:" to
// "Comment-End:", which may hold diagrams. A comment with text on its own line,
// as in "Comment: easy", ends there.
func readLines(text []byte) []line {
	lines := make([]line, 0, bytes.Count(text, []byte{'\n'})+1)
	number := 0
	commentStart := -1 // as an index of lines
	for raw := range bytes.Lines(text) {
		number++
		l := line{number: number, text: textio.Fold(bytes.TrimSuffix(raw, []byte{'\n'}))}
		key, value := property(l.text)
		switch {
		case strings.HasPrefix(strings.TrimSpace(l.text), "::"):
			continue
		case key == "comment" && value == "":
			commentStart = len(lines)
		case key == "comment", key == "title":
			commentStart = -1
		case key == "comment-end" && commentStart >= 0:
			lines = lines[:commentStart]
			commentStart = -1
		}
		lines = append(lines, l)
	}
	return lines
}

// withoutRemark drops a remark at the end of a row, and tabs that pad it.
func withoutRemark(text string) string {
	text = text[:remarkStart(text)]
	trimmed := strings.TrimRight(text, " \t")
	if strings.Contains(text[len(trimmed):], "\t") {
		return trimmed
	}
	return text
}

// remarkStart returns where a row ends and a remark begins: at a comment sign, or
// at words that stand apart from something that can only be a row.
//
//	#####;top      #@$.  // open      #@$. # <- open      #####  the top
func remarkStart(text string) int {
	stray := strings.IndexFunc(text, func(r rune) bool { return r != '\t' && !strings.ContainsRune(legend+runSyntax, r) })
	if stray < 0 {
		return len(text)
	}
	if strings.TrimSpace(text[:stray]) != "" && (text[stray] == ';' || strings.HasPrefix(text[stray:], "//") || strings.HasPrefix(text[stray:], "::")) {
		return len(strings.TrimRight(text[:stray], " "))
	}
	start := strings.LastIndexAny(text[:stray], " \t") + 1 // of the word that the stray is in
	row := strings.TrimRight(text[:start], " \t")
	remark := strings.TrimSpace(text[start:])
	wallCount := strings.Count(row, walls)
	standsApart := start > len(row)+1
	isRow := wallCount > 0 && strings.ContainsAny(row, "@$") || wallCount > 1 && standsApart || wallCount > 3
	if isRow && hasWord(remark) && !strings.HasSuffix(remark, walls) {
		return len(row)
	}
	return len(text)
}

// couldBeRow allows for a few stray characters, so that a typo is reported
// and does not turn its row into a note.
func couldBeRow(text string) bool {
	text = strings.TrimSpace(withoutRemark(text))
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

// isCaption reports whether a line at the top or bottom of a board is rather a
// rule or a title, such as "-----", "12." or "No. #3".
func isCaption(text string) bool {
	text = strings.Trim(withoutRemark(text), floors+"\t")
	if !strings.ContainsAny(text, "#@$*+") {
		return !strings.Contains(text, ".") || strings.ContainsAny(text, digits)
	}
	isLetter := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(legend, r) }
	hasText := strings.ContainsAny(text, digits) || strings.ContainsFunc(text, isLetter)
	if !hasText || strings.ContainsAny(text, "@$|") || strings.Contains(text, "##") {
		return false
	}
	endsInWall := strings.HasSuffix(strings.TrimRight(text, ")"), walls)
	return !endsInWall || strings.IndexFunc(text, isLetter) == 0 && strings.Count(text, walls) == 1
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
	return slices.ContainsFunc(b.lines, func(l line) bool { return strings.ContainsAny(withoutRemark(l.text), chars) })
}

func (b *board) hasWords() bool {
	return slices.ContainsFunc(b.lines, func(l line) bool { return hasWord(withoutRemark(l.text)) })
}
