package api

import (
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A source says which lines of a text file hold a level, so that a client can
// repaint them and leave every other byte alone.
type source struct {
	FirstLine int `json:"first_line"`
	Lines     int `json:"lines"` // 0 if the file has no map yet
	// Rows stand for those lines, with a character to a cell.
	Rows []string `json:"rows"`
	// RowOf gives the index in Rows of each row of the level, if its reader passed
	// over some lines.
	RowOf []int `json:"row_of,omitempty"`
	// Separator goes between the cells of a line, and EmptyRow stands for a row with none.
	Separator string `json:"separator,omitempty"`
	EmptyRow  string `json:"empty_row,omitempty"`
	// Bare reports that Rows stand for the whole file, whose layout they do not keep.
	Bare bool `json:"bare,omitempty"`
	*surroundings
}

// surroundings are the rest of the file: Above + Rows joined by Newline + Below.
type surroundings struct {
	Above   string `json:"above"`
	Below   string `json:"below"`
	Newline string `json:"newline"`
}

// textLines are the lines of a file, and their ends.
type textLines struct{ texts, ends []string }

// newTextLines splits a file when it is first asked to, since an editor's file never is.
func newTextLines(file upload) func() textLines {
	return sync.OnceValue(func() textLines {
		text, _ := textio.ToUTF8(file.data()) // a reader has accepted the file
		var lines textLines
		for line, end := range textio.Lines(text) {
			lines.texts = append(lines.texts, strings.ToValidUTF8(string(line), "\ufffd"))
			lines.ends = append(lines.ends, string(end))
		}
		return lines
	})
}

func newSource(lines textLines, lv *level.Level) *source {
	s := &source{Rows: []string{}, EmptyRow: formats.Of(lv.Format).EmptyRow()}
	var rowOf []int
	last := 0 // the line of the row before
	isRewritten := false
	for y := range lv.Size().Y {
		number := min(max(lv.Locate(image.Pt(0, y)).Line, last, 1), len(lines.texts))
		if y == 0 {
			s.FirstLine = number
		} else if number > last {
			s.Rows = append(s.Rows, lines.texts[last:number-1]...) // those that the reader passed over
		}
		rowOf = append(rowOf, len(s.Rows))
		row, isAsWritten := s.rowText(lv, y, lines.texts[number-1])
		s.Rows = append(s.Rows, row)
		isRewritten = isRewritten || !isAsWritten
		s.Lines = number - s.FirstLine + 1
		last = number
	}
	if len(rowOf) < len(s.Rows) {
		s.RowOf = rowOf
	}
	// The rest of an array's brackets would make no sense around bare rows.
	if isRewritten && formats.Of(lv.Format).OnlyTerrain {
		bare := &source{FirstLine: 1, Lines: len(lines.texts), Bare: true}
		for _, index := range rowOf {
			bare.Rows = append(bare.Rows, s.Rows[index])
		}
		return bare
	}
	return s
}

// rowText returns a row with a character to a cell. It reports whether its line is
// just that, or that with one separator between the cells, which it then notes.
func (s *source) rowText(lv *level.Level, y int, line string) (row string, isAsWritten bool) {
	glyphs := make([]string, lv.Size().X)
	for x := range glyphs {
		glyphs[x] = string(lv.Glyph(image.Pt(x, y)))
	}
	row = strings.TrimRight(strings.Join(glyphs, ""), " ")
	if row == strings.TrimRight(line, " ") {
		return line, true
	}
	for _, separator := range []string{", ", ",", ";", "\t", " "} {
		if slices.Equal(cellsOf(line, separator), cellsOf(strings.Join(glyphs, separator), separator)) {
			s.Separator = separator
			return row, true
		}
	}
	return row, false
}

// cellsOf splits a line. A spreadsheet leaves a void cell empty, and pads a short row with them.
func cellsOf(line, separator string) []string {
	cells := strings.Split(strings.TrimRight(line, separator+" "), separator)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func (lines textLines) around(s *source) *surroundings {
	join := func(from, to int) string {
		var text strings.Builder
		for i := from; i < to; i++ {
			text.WriteString(lines.texts[i] + lines.ends[i])
		}
		return text.String()
	}
	count := len(lines.texts)
	around := &surroundings{Newline: "\n"}
	if first := slices.IndexFunc(lines.ends, func(end string) bool { return end != "" }); first >= 0 {
		around.Newline = lines.ends[first]
	}
	if s.Lines > 0 {
		end := s.FirstLine - 1 + s.Lines
		around.Above = join(0, s.FirstLine-1)
		around.Below = lines.ends[end-1] + join(end, count)
		return around
	}
	// There is no map yet. One that is painted goes below what there is.
	around.Above = join(0, count)
	around.Below = around.Newline
	if count > 0 && lines.ends[count-1] == "" {
		around.Above += around.Newline
	}
	return around
}
