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

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/textmap"
)

var legend = textmap.Legend{
	Wall: "1", Floor: "0",
	Roles: []textmap.Role{{Class: "spawn", Chars: "NSEW", Rule: "spawn-count"}},
	Remarks: map[rune]string{
		'2': "2 was a sprite in the older edition of cub3D: turn it into 0, or accept it with --floor 2",
	},
}

// Sniff reports whether a line sets a texture, or two lines set anything.
func Sniff(head []byte) bool {
	settings := 0
	for line := range bytes.Lines(head) {
		if id, value := splitSetting(bytes.TrimSpace(line)); isIdentifier(id) && len(value) > 0 {
			if settings++; settings == 2 || isTexture(string(id)) && bytes.ContainsAny(value, "./") {
				return true
			}
		}
	}
	return false
}

// Read reads a .cub file.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	legend, err := legend.Extend(opts)
	if err != nil {
		return nil, err
	}
	s := &scene{legend: legend, faults: &textmap.Faults{}, maxCells: opts.MaxCells}
	s.rows = textio.NewRows(textio.NewReader(r), textio.Syntax{Cells: legend.Chars(), Blank: true, Literal: true})
	s.builder = s.newBuilder()
	s.header = newHeader(s.faults)
	for {
		row, err := s.rows.Next()
		if errors.Is(err, io.EOF) {
			return []*level.Level{s.level()}, nil
		}
		if err == nil && !row.Empty() {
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
	legend   textmap.Legend
	rows     *textio.Rows
	faults   *textmap.Faults
	builder  *textmap.Builder
	header   *header
	maxCells int

	// The numbers of lines that are not empty, or 0.
	firstRow, lastRow, lastLine int
}

func (s *scene) newBuilder() *textmap.Builder {
	return textmap.NewBuilder(s.legend, s.rows, s.faults, s.maxCells)
}

func (s *scene) addLine(row textio.Row) error {
	previous := s.lastLine
	s.lastLine = row.Line
	if !s.isRow(row) {
		s.addSetting(row, previous == s.lastRow && s.lastRow > 0)
		return nil
	}
	switch empty := row.Line - previous - 1; {
	case s.lastRow == 0:
		s.firstRow = row.Line
	case previous != s.lastRow && s.builder.Size().Y == 1:
		// One row astray in the header is reported already, and is no part of the map.
		s.builder, s.firstRow = s.newBuilder(), row.Line
	case previous == s.lastRow && empty > 0:
		s.faults.EmptyLines(previous+1, empty, "inside the map",
			fmt.Sprintf("the map goes on at line %d: join its rows, or delete what does not belong to it", row.Line))
	}
	s.lastRow = row.Line
	return s.builder.AddRow(row)
}

func (s *scene) addSetting(row textio.Row, afterMap bool) {
	line := newLine(row)
	if afterMap {
		s.faults.Add("map-not-last", func() level.Fault {
			return line.fault(line.whole(),
				fmt.Sprintf("this line comes after the map, which begins at line %d", s.firstRow),
				"move every setting above the map, and end the file with the map's last row")
		})
		if !isIdentifier([]byte(line.words[0].text)) {
			return
		}
	}
	s.header.add(line)
}

// isRow tells a row of the map, however mistyped, from a setting, however
// mistyped.
func (s *scene) isRow(row textio.Row) bool {
	first, _ := splitSetting(row.Cells)
	switch {
	case isIdentifier(first):
		return false
	case s.lastRow > 0 && row.Line == s.lastRow+1:
		return true
	case unicode.IsLetter(s.rows.Rune(first[0])) && bytes.ContainsAny(row.Cells, ",./"):
		return false
	}
	cells, others, chars := 0, 0, s.legend.Chars()
	for _, r := range textio.Fold(row.Text[:min(len(row.Text), 4096)]) {
		if strings.ContainsRune(chars, r) {
			cells++
		} else if !unicode.IsSpace(r) {
			others++
		}
	}
	// A word such as the R of "R 1000 1000" makes a setting of any digits.
	return cells > others && (len(first) > 2 || strings.ContainsRune(chars, s.rows.Rune(first[0])))
}

func (s *scene) level() *level.Level {
	noMap := level.Fault{
		Message: "the file has no map",
		Help:    "draw it below the settings, with 1 for walls, 0 for floor and one of N, S, E or W for the spawn",
		Place:   level.Place{Line: max(s.lastLine, 1), Column: 1},
	}
	if s.lastLine == 0 {
		noMap.Message, noMap.Help = "the file is empty", "a .cub file sets NO, SO, WE, EA, F and C, and then draws the map"
	} else {
		s.header.finish(cmp.Or(s.firstRow, s.lastLine))
	}
	lv := s.builder.Level(level.Cub, noMap)
	lv.Textures = s.header.textures
	return lv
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
