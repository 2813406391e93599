package api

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
	decoded, _, _ := textio.Decode(data) // a reader has accepted the file
	text, height := textio.ValidUTF8(decoded), lv.Size().Y
	s := &source{Rows: []string{}, Newline: "\n"}
	number, offset := 0, 0
	for line, end := range textio.Lines(text) {
		if number++; number == 1 && len(end) > 0 {
			s.Newline = string(end)
		}
		// A run-length line holds several rows.
		for y := len(s.Rows); y < height && lv.Locate(image.Pt(0, y)).Line <= number; y++ {
			if y == 0 {
				s.Above = string(text[:offset])
			}
			s.Rows = append(s.Rows, rowText(lv, y, string(line)))
		}
		if len(s.Rows) == height && height > 0 {
			s.Below = string(text[offset+len(line):])
			return s
		}
		offset += len(line) + len(end)
	}
	// There is no map yet. One that is painted goes below what there is.
	s.Above, s.Below = string(text), s.Newline
	if s.Above != "" && !strings.HasSuffix(s.Above, s.Newline) {
		s.Above += s.Newline
	}
	return s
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
