package web

import (
	"image"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A source is a text file cut around one level's rows, so that the page can
// repaint them and leave the rest alone:
//
//	file = Above + Rows joined by Newline + Below
type source struct {
	Above   string   `json:"above"`
	Rows    []string `json:"rows"` // a character to a cell
	Below   string   `json:"below"`
	Newline string   `json:"newline"`
}

func newSource(data []byte, lv *level.Level) *source {
	lines, ends := splitLines(data)
	s := &source{Rows: []string{}, Newline: "\n"}
	if len(ends) > 0 && ends[0] != "" {
		s.Newline = ends[0]
	}
	join := func(from, to int) string {
		var text strings.Builder
		for i := from; i < to; i++ {
			text.WriteString(lines[i] + ends[i])
		}
		return text.String()
	}

	size := lv.Size()
	if size.Y == 0 { // a map that is painted goes below what there is
		if s.Above, s.Below = join(0, len(lines)), s.Newline; len(ends) > 0 && ends[len(ends)-1] == "" {
			s.Above += s.Newline
		}
		return s
	}
	lineOf := func(y int) int { return max(0, min(lv.Locate(image.Pt(0, y)).Line, len(lines))-1) }
	for y := range size.Y {
		s.Rows = append(s.Rows, rowText(lv, y, lines[lineOf(y)]))
	}
	last := lineOf(size.Y - 1)
	s.Above, s.Below = join(0, lineOf(0)), ends[last]+join(last+1, len(lines))
	return s
}

// splitLines takes a file that a reader has accepted, and so decodes.
func splitLines(data []byte) (lines, ends []string) {
	text, _, _ := textio.Decode(data)
	for line, end := range textio.Lines(text) {
		var decoded strings.Builder
		for len(line) > 0 {
			r, length := textio.NextRune(line)
			decoded.WriteRune(r)
			line = line[length:]
		}
		lines, ends = append(lines, decoded.String()), append(ends, string(end))
	}
	return lines, ends
}

// rowText returns the line itself if it has a character to a cell, and otherwise
// the row without the line's separators or run lengths.
func rowText(lv *level.Level, y int, line string) string {
	glyphs := make([]rune, lv.Size().X)
	for x := range glyphs {
		glyphs[x] = lv.Glyph(image.Pt(x, y))
	}
	if row := strings.TrimRight(string(glyphs), " "); row != strings.TrimRight(line, " ") {
		return row
	}
	return line
}
