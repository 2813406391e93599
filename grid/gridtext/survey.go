package gridtext

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// The survey looks at no more than this much of a text.
const (
	headLength  = 64 << 10
	sampleLines = 200
)

// A form is what the survey learns about a text.
type form struct {
	skipLines   int
	skipColumns int
	size        SizeLine
	fence       string // what closes the code block around the grid, if there is one

	isArray   bool
	separator byte // 0 for bare rows
	// keepsGaps says that the cells stand in every second column, from column
	// indent+1, so that a wider gap between two words holds blank cells.
	keepsGaps bool
	indent    int

	frequency [256]int32 // how often each byte occurs in the first rows
	lettered  bool       // the grid is drawn in letters, so words are no sign of a title
}

// A sample is the lines at the start of a text that are not empty. Each step of
// the survey takes from its front the lines that it finds to be no rows.
type sample struct {
	form
	syntax   Syntax
	lines    []line
	complete bool // the lines reach the end of the text
}

// A line has its look-alike characters folded, and no blanks at its end.
type line struct {
	text   string
	number int
	length int // in characters, with those blanks
}

func (l line) place() textpos.Place { return textpos.Place{Line: l.number} }

// survey finds the form of a text that begins with head.
func survey(head []byte, complete bool, syntax Syntax) (form, error) {
	if !syntax.Open && syntax.Layout == (Layout{}) {
		var f form
		if f.surveySigns(head, complete) {
			return f, nil
		}
	}
	return surveyInFull(head, complete, syntax)
}

func surveyInFull(head []byte, complete bool, syntax Syntax) (form, error) {
	s := newSample(head, complete, syntax)
	layout := syntax.Layout
	if layout.SkipLines != nil && len(s.lines) == 0 && !complete && len(head) > 0 {
		return form{}, errors.New("too many lines are skipped: the grid must begin in the first 64 KiB")
	}
	if layout.SkipColumns != nil {
		s.skipColumns = *layout.SkipColumns
	}
	if !syntax.OnlyRows && layout.Separator != None {
		s.enterFence()
		s.isArray = s.findArray()
	}
	s.countCharacters()
	if s.isArray {
		return s.form, nil
	}

	steps := []func() error{s.skipTitles, s.skipSizeLine, s.skipTitles, s.chooseSeparator, s.skipLabels, s.checkBareRows}
	if syntax.OnlyRows || layout.SkipLines != nil {
		steps = []func() error{s.chooseSeparator}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return form{}, err
		}
	}
	if syntax.Margin && layout.SkipColumns == nil {
		s.skipColumns = max(s.skipColumns, s.emptyColumns())
	}
	return s.form, nil
}

func newSample(head []byte, complete bool, syntax Syntax) *sample {
	s := &sample{syntax: syntax, complete: complete}
	if syntax.Layout.SkipLines != nil {
		s.skipLines = *syntax.Layout.SkipLines
	}
	if !complete {
		head = withoutCutLine(head)
	}
	s.lines = make([]line, 0, min(sampleLines, 1+bytes.Count(head, []byte("\n"))))
	number := 0
	for raw := range bytes.Lines(head) {
		number++
		text := textio.Fold(bytes.TrimSuffix(raw, []byte("\n")))
		if number <= s.skipLines || strings.Trim(text, blanks+`,;"`) == "" && text != `"""` {
			continue
		}
		if len(s.lines) == sampleLines {
			s.complete = false
			break
		}
		s.lines = append(s.lines, line{text: strings.TrimRight(text, " "), number: number, length: utf8.RuneCountInString(text)})
	}
	return s
}

// withoutCutLine drops the head's unfinished last line. If that is most of the
// head, there is little else to go by, and only its unfinished field is dropped.
func withoutCutLine(head []byte) []byte {
	lineStart := bytes.LastIndexByte(head, '\n') + 1
	if lineStart > len(head)/2 {
		return head[:lineStart]
	}
	fieldEnd := bytes.LastIndexAny(head, blanks+",;")
	if fieldEnd > max(lineStart, len(head)-longestQuote) {
		return head[:fieldEnd]
	}
	return head
}

// skip takes the first count lines as standing above the grid, with the empty
// lines below them. At least one line must be left.
func (s *sample) skip(count int) {
	s.lines = s.lines[count:]
	s.skipLines = s.lines[0].number - 1
}

// rows returns the lines that are probably rows of the grid.
func (s *sample) rows() []line {
	return slices.DeleteFunc(slices.Clone(s.lines), func(l line) bool {
		isSizeLine := s.syntax.Series && s.skipColumns == 0 && startsWithDigit([]byte(l.text[:min(len(l.text), longestQuote)]))
		return isSizeLine || (!s.lettered && isProse(l.text))
	})
}

// countCharacters counts the characters that the grid is drawn in.
func (s *sample) countCharacters() {
	var worded, wordless []line
	endsInWord := false
	for _, l := range s.lines {
		switch {
		case s.isArray, !hasWord(l.text):
			wordless = append(wordless, l)
			endsInWord = false
		case !isProse(l.text):
			worded = append(worded, l)
			endsInWord = true
		}
	}
	s.lettered = len(wordless) == 0 || (endsInWord && len(worded) > len(wordless))
	drawn := wordless
	if s.lettered {
		drawn = append(drawn, worded...)
	}
	for _, l := range drawn {
		for i := range len(l.text) {
			s.frequency[l.text[i]]++
		}
	}
}

// enterFence narrows the sample to the inside of a Markdown code block or of a
// string of several lines, if only prose stands above one.
func (s *sample) enterFence() {
	for i := 0; i+1 < len(s.lines); i++ {
		text := strings.TrimSpace(s.lines[i].text)
		fence := fenceOpenedBy(text)
		if fence == s.fence && fence != "" || fence == "" && !hasWord(text) || s.syntax.claims(fence) {
			break
		}
		if fence != "" {
			s.fence = fence
			s.skipLines = s.lines[i].number
			s.lines = s.lines[i+1:]
			i = -1 // a code block may hold such a string
		}
	}
	end := slices.IndexFunc(s.lines, func(l line) bool { return s.closesFence([]byte(l.text)) })
	if end >= 0 {
		s.lines = s.lines[:end]
		s.complete = true
	}
}

// fenceOpenedBy returns what closes the block that a line opens, or "".
func fenceOpenedBy(text string) string {
	text = strings.TrimSuffix(text, `\`)
	language, isMarkdown := strings.CutPrefix(text, "```")
	switch {
	case isMarkdown && strings.Trim(strings.ToLower(language), "abcdefghijklmnopqrstuvwxyz+# ") == "":
		return "```"
	case !strings.Contains(text, "=") && len(text) > len(`"""`):
		return ""
	case strings.HasSuffix(text, `"""`), strings.HasSuffix(text, "'''"):
		return text[len(text)-3:]
	case strings.HasSuffix(text, " `"):
		return "`"
	}
	return ""
}

func (f *form) closesFence(line []byte) bool {
	return f.fence != "" && bytes.HasPrefix(bytes.TrimLeft(line, blanks), []byte(f.fence))
}
