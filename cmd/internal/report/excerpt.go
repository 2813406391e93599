package report

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"github.com/gridkit/gridkit/check"
)

// An excerpt is the part of a file or a map that a finding is about.
type excerpt struct {
	style style // of what is at fault
	rows  []row
	notes []string
}

type row struct {
	label   string // its number
	pointed bool
	pieces  []piece
}

// A piece is one character of a row, or a mark.
type piece struct {
	text  string
	style style
}

// maxColumns is how many characters of a row are shown.
const maxColumns = 96

var ellipsis = piece{"...", faint}

func newExcerpt(f check.Finding) excerpt {
	e := excerpt{style: styleOf(f.Severity)}
	switch {
	case f.Link != nil && f.Link.State == check.LinkInWall:
		e.addLanding(f.Link)
	case f.Link != nil: // the map around a warp says nothing of where it leads
	case f.Cell != nil && f.Level.Walls != nil:
		e.addMap(f)
	case f.Rule == "empty-line" && f.Level.Locate != nil:
		e.addGap(f)
	case f.Line != "":
		e.addLine(f)
	}
	e.notes = append(e.notes, storyOf(f)...)
	if passed := describeLegs(f); passed != "" {
		e.notes = append(e.notes, passed)
	}
	return e
}

// addLine shows a line of text, with the fault underlined.
func (e *excerpt) addLine(f check.Finding) {
	chars := []rune(f.Line)
	at := max(0, min(f.Place.Column-1, len(chars)))
	from, to := window(at, len(chars), maxColumns)
	var pieces []piece
	if from > 0 {
		pieces = append(pieces, ellipsis)
	}
	before := len(pieces) + at - from
	for _, r := range chars[from:to] {
		pieces = append(pieces, piece{text: visible(r)})
	}
	if to < len(chars) {
		pieces = append(pieces, ellipsis)
	}
	e.rows = append(e.rows, row{label: strconv.Itoa(f.Place.Line), pieces: pieces})
	e.addCaret(pieces[:before], min(f.Span, to-at))
}

// addCaret adds a row that points at what follows these pieces.
func (e *excerpt) addCaret(before []piece, span int) {
	// A fixed rule for ambiguous widths keeps the output the same in every locale.
	var widths runewidth.Condition
	indent := 0
	for _, p := range before {
		indent += widths.StringWidth(p.text)
	}
	e.rows = append(e.rows, row{pieces: []piece{{text: strings.Repeat(" ", indent)}, {strings.Repeat("^", max(span, 1)), e.style}}})
}

// window returns at most size of the indexes below length, around at.
func window(at, length, size int) (from, to int) {
	from = max(0, min(at-size/2, length-size))
	return from, min(length, from+size)
}

// visible returns one character that can be seen and cannot drive a terminal.
func visible(r rune) string {
	switch {
	case r == '\t':
		return "→"
	case r != ' ' && unicode.IsSpace(r):
		return "·"
	case !unicode.IsPrint(r) || unicode.IsMark(r):
		return "?"
	}
	return string(r)
}
