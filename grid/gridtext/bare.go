package gridtext

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// checkBareRows refuses rows in which any character may be a cell, if they look
// like a form that the survey has not understood. Where the cells are a known
// few, the other characters are reported as stray instead.
func (s *sample) checkBareRows() error {
	if !s.syntax.Open || s.separator != 0 {
		return nil
	}
	return cmp.Or(s.checkFirstRow(), s.checkPunctuation(), s.checkRowNumbers())
}

// checkFirstRow refuses a first row that is unlike the rectangle below it, such
// as a date.
func (s *sample) checkFirstRow() error {
	const longest = 80
	if len(s.lines) < 3 {
		return nil
	}
	first, below := s.lines[0], s.lines[1:]
	if first.length > longest || first.length == below[0].length || !sameLengths(below) {
		return nil
	}
	unlike := 0
	for _, char := range first.text {
		if char != ' ' && !occursIn(below, char) && !s.syntax.claims(string(char)) {
			unlike++
		}
	}
	if 2*unlike > first.length {
		return s.firstLineDoubt("a title")
	}
	return nil
}

// listed matches a comma or a semicolon between two digits, quotes or brackets.
var listed = textio.LazyRegexp(`\d[,;] ?\d|["'], ?["']|\], ?\[|\}, ?\{`)

func (s *sample) checkPunctuation() error {
	if s.syntax.Layout.Separator != "" || s.syntax.claims(",;") {
		return nil
	}
	for _, l := range s.lines {
		if !strings.ContainsAny(l.text, ",;") {
			continue
		}
		if found := listed().FindString(l.text); found != "" {
			return doubt(l.place(), "found %q, but the lines are neither a table nor an array: mend them, or give %v to read every character as a cell",
				found, help.Set(separatorOption, None))
		}
	}
	return nil
}

// checkRowNumbers refuses rows that each begin with their number, as in "2: #..#".
func (s *sample) checkRowNumbers() error {
	if s.syntax.Layout.SkipColumns != nil || len(s.lines) < 3 {
		return nil
	}
	var labels []string
	for _, l := range s.lines[1:] { // the first may be a ruler
		text := strings.TrimLeft(l.text, " ")
		end := strings.IndexAny(text[:min(len(text), 6)], " :|")
		if end < 1 {
			return nil
		}
		labels = append(labels, strings.TrimSuffix(text[:end], "."))
	}
	start, _ := strconv.Atoi(labels[0]) // if it is no number, it differs from "0"
	for y, label := range labels {
		if label != strconv.Itoa(start+y) {
			return nil
		}
	}
	if start+len(labels) <= 2 { // 0 and 1 are likelier to be cells
		return nil
	}
	return doubt(s.lines[1].place(), "the rows may begin with their numbers: give %v with the number of characters before the grid, or 0",
		help.Option(skipColumnsOption))
}
