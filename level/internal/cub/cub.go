// Package cub reads cub3D scenes: a header of textures and colours, then a map.
package cub

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/textmap"
)

var legend = textmap.Legend{
	Wall: "1", Floor: "0",
	Roles: []textmap.Role{{Class: "spawn", Chars: "NSEW", Rule: "spawn-count"}},
	Remarks: map[rune]help.Message{
		'2': help.Textf("2 was a sprite in the older edition of cub3D: turn it into 0, or accept it with %v", help.Set("floor", 2)),
	},
}

// Sniff reports whether a line sets a texture, or two lines set anything.
func Sniff(head []byte) bool {
	settings := 0
	for line := range bytes.Lines(head) {
		if id, value := splitSetting(bytes.TrimSpace(line)); isIdentifier(id) && len(value) > 0 {
			settings++
			if settings == 2 || isTexture(string(id)) && bytes.ContainsAny(value, "./") {
				return true
			}
		}
	}
	return false
}

// Read reads a .cub file.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	builder, err := textmap.Open(r, legend, opts)
	if err != nil {
		return nil, err
	}
	s := &scene{Builder: builder, header: newHeader(&builder.Faults)}
	for {
		row, err := s.Rows.Next()
		if errors.Is(err, io.EOF) {
			return s.finish()
		}
		if err == nil {
			err = s.addLine(row)
		}
		if err != nil {
			return nil, err
		}
	}
}

// A scene is a .cub file being read. It sorts each line into header or map
// wherever it stands, so that a misplaced line is one fault and not many.
type scene struct {
	*textmap.Builder
	header *header

	// held is the first line that looks like a row. It begins the map if another
	// row follows, and is a stray line of the header if a setting does.
	held *gridtext.Row
	// Line numbers, or 0. The last line is the last that holds more than blanks.
	firstRow, lastRow, lastLine, lastEmpty int
}

func (s *scene) addLine(row gridtext.Row) (err error) {
	switch {
	case row.Empty():
		// A line of blanks can be a row of void; one with no cell at all cannot.
		if len(row.Cells) == 0 || bytes.ContainsRune(row.Cells, '\t') {
			s.lastEmpty = row.Line
		}
		return nil
	case !s.isRow(row):
		s.addSetting(newLine(row))
	case s.lastRow == 0:
		s.held = &gridtext.Row{Cells: bytes.Clone(row.Cells), Text: bytes.Clone(row.Text), Line: row.Line}
		s.firstRow, s.lastRow = row.Line, row.Line
	default:
		err = cmp.Or(s.releaseHeld(), s.addGap(row.Line), s.AddRow(row))
		s.lastRow = row.Line
	}
	s.lastLine = row.Line
	return err
}

func (s *scene) releaseHeld() error {
	if s.held == nil {
		return nil
	}
	row := *s.held
	s.held = nil
	return s.AddRow(row)
}

// addGap handles the lines between the last row and the next. Empty ones are
// left out, so that the other rules see the map as it will be without them.
func (s *scene) addGap(next int) error {
	switch {
	case s.lastLine != s.lastRow: // settings came between, and are reported
	case s.lastEmpty > s.lastRow:
		s.EmptyLines(s.lastRow+1, next-s.lastRow-1, "inside the map",
			fmt.Sprintf("the map goes on at line %d: join its rows, or delete what does not belong to it", next))
	default:
		return s.AddVoidRows(s.lastRow+1, next)
	}
	return nil
}

func (s *scene) addSetting(l line) {
	const rule, advice = "map-not-last", "put every setting above the map, and end the file with the map's last row"
	switch {
	case s.held != nil:
		row := newLine(*s.held)
		s.header.report(rule, row, row.whole(), "this looks like a row of the map, but settings follow it", advice)
		s.held = nil
		s.firstRow, s.lastRow = 0, 0
	case s.lastRow > 0 && s.lastLine == s.lastRow:
		s.header.report(rule, l, l.whole(), fmt.Sprintf("this line comes after the map, which begins at line %d", s.firstRow), advice)
		if !isIdentifier([]byte(l.words[0].text)) {
			return
		}
	}
	s.header.add(l)
}

// isRow tells a row of the map, however mistyped, from a setting, however
// mistyped.
func (s *scene) isRow(row gridtext.Row) bool {
	first, _ := splitSetting(row.Cells)
	switch {
	case isIdentifier(first):
		return false
	case s.lastRow > 0 && row.Line == s.lastRow+1:
		return true
	case unicode.IsLetter(s.Rows.Rune(first[0])) && bytes.ContainsAny(row.Cells, ",./"):
		return false
	}
	chars := s.Legend.Chars()
	cells, others := 0, 0
	for _, r := range textio.Fold(row.Text[:min(len(row.Text), 4096)]) {
		if strings.ContainsRune(chars, r) {
			cells++
		} else if !unicode.IsSpace(r) {
			others++
		}
	}
	// A word such as the R of "R 1000 1000" makes a setting of any digits.
	return cells > others && (len(first) > 2 || strings.ContainsRune(chars, s.Rows.Rune(first[0])))
}

func (s *scene) finish() ([]*level.Level, error) {
	if err := s.releaseHeld(); err != nil {
		return nil, err
	}
	noMap := level.Fault{
		Message: "the file has no map",
		Help:    help.Textf("draw it below the settings, with 1 for walls, 0 for floor and one of N, S, E or W for the spawn"),
		Place:   level.Place{Line: max(s.lastLine, 1), Column: 1},
	}
	if s.lastLine == 0 {
		noMap.Message = "the file is empty"
		noMap.Help = help.Textf("a .cub file sets NO, SO, WE, EA, F and C, and then draws the map")
	} else {
		s.header.finish(cmp.Or(s.firstRow, s.lastLine))
	}
	lv := s.Level(level.Cub, noMap)
	lv.Textures = s.header.textures
	return []*level.Level{lv}, nil
}

// splitSetting returns a line's first word and what follows it.
func splitSetting(line []byte) (id, rest []byte) {
	line = bytes.TrimLeft(line, " \t")
	// Only short words matter, and a row of the map may be very long.
	if i := bytes.IndexAny(line[:min(len(line), 8)], " \t"); i >= 0 {
		return line[:i], line[i:]
	}
	return line, nil
}
