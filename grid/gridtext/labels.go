package gridtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
)

// skipLabels passes a table's header row, and the index column that pandas and R
// write with it:
//
//	c0,c1,c2      A,B,C      ,0,1,2
//	1,1,0         1,1,0      0,1,1,0
//	0,1,0         0,1,0      1,0,1,0
func (s *sample) skipLabels() error {
	if s.separator == 0 || len(s.lines) < 2 {
		return nil
	}
	var table [][]string
	var index []string // its first column
	for _, l := range s.lines[1:] {
		fields := s.fields(l)
		table = append(table, fields)
		index = append(index, fields[0])
	}
	header := s.fields(s.lines[0])
	hasCorner := header[0] == ""
	if hasCorner {
		header = header[1:]
	}
	// Between blanks, a corner shows only in that the header is one field short.
	hasCorner = hasCorner || s.separator == ' ' && len(header) == len(table[0])-1
	isNamedIndex := !hasCorner && slices.Contains([]string{"id", "index", "row"}, strings.ToLower(header[0]))
	hasIndex := hasCorner && all(index, isName) || isSeries(index) && (hasCorner || isNamedIndex || len(index) > 2)
	if hasIndex && !hasCorner {
		header = header[1:]
	}
	if hasIndex {
		for y := range table {
			table[y] = table[y][1:]
		}
	}

	switch s.classifyHeader(header, table, hasIndex && hasCorner) {
	case doubtfulLine:
		return s.firstLineDoubt("a header")
	case rowLine:
		return s.checkIndex(slices.Concat(s.fields(s.lines[0])[:1], index))
	}
	s.skip(1)
	if hasIndex && s.syntax.Layout.SkipColumns == nil {
		s.skipColumns = 1
	}
	s.keepsGaps = s.keepsGaps && !hasIndex
	return nil
}

// classifyHeader judges the fields of the first line by the table below them.
func (s *sample) classifyHeader(header []string, table [][]string, hasCorner bool) lineKind {
	if len(header) == 0 || s.syntax.Series && numbersOf(s.lines[0].text) != nil && !hasCorner && len(header) < 3 {
		return rowLine
	}
	if areNames(header) {
		return choose(all(table[0], isCell), titleLine, rowLine)
	}
	if len(header) < 2 || !isSeries(header) || len(header) != len(table[0]) {
		return rowLine
	}
	last := header[len(header)-1]
	isNumbered := isDigit(last[0])
	isLikeLabels := func(field string) bool {
		if isNumbered {
			return field > "1" && isDigit(field[0]) || field == "?" // as in a Minesweeper position
		}
		return strings.ContainsFunc(field, isLetter) && len(field) == 1
	}
	standsOut := !slices.ContainsFunc(table, func(row []string) bool { return slices.ContainsFunc(row, isLikeLabels) })
	switch {
	case len(last) > 1, hasCorner && (len(header) > 2 || len(table) > 2 || !isNumbered):
		return titleLine
	case hasCorner:
		return doubtfulLine
	case s.syntax.claims(last) && !standsOut, isNumbered && len(header) == 2, !isNumbered && !standsOut:
		return rowLine
	case standsOut && !s.syntax.claims(last) && (len(header) > 3 || !isNumbered):
		return titleLine
	}
	return doubtfulLine
}

// checkIndex refuses a first column that counts the rows, below no header.
func (s *sample) checkIndex(column []string) error {
	const fewest = 4
	if s.syntax.Layout.SkipColumns != nil || len(column) < fewest || !isSeries(column) {
		return nil
	}
	last := column[len(column)-1]
	if !isDigit(last[0]) || len(last) == 1 && s.syntax.claims(last) {
		return nil
	}
	return doubt(s.lines[0].place(), "the first column may number the rows, or be cells: give %v to pass over it, or %v to read it",
		help.Set(skipColumnsOption, 1), help.Set(skipColumnsOption, 0))
}

// withoutHeader drops a first row that may be labels with blanks between them.
func withoutHeader(rows []line) []line {
	if len(rows) < 2 || !strings.Contains(rows[0].text, " ") {
		return rows
	}
	header, first := strings.Fields(rows[0].text), strings.Fields(rows[1].text)
	hasCorner := len(header) == len(first)-1
	if hasCorner && len(header) > 1 && isSeries(header) || areNames(header) && (hasCorner || len(header) == len(first)) {
		return rows[1:]
	}
	return rows
}

// isColumnNames reports whether a line has a name for each field of the row below.
func isColumnNames(l, below line) bool {
	for _, separator := range []string{"\t", ";", ","} {
		names := strings.Split(l.text, separator)
		if len(names) > 1 && len(names) == 1+strings.Count(below.text, separator) && areNames(names) {
			return true
		}
	}
	return false
}

// isRowWithWord reports whether a line has the fields of the row below, and at
// least half of them are cells, as in "about 1,0,1".
func isRowWithWord(l, below line) bool {
	for _, separator := range []string{"\t", ";", ",", " "} {
		fields, fieldsBelow := strings.Split(l.text, separator), strings.Split(below.text, separator)
		width := len(fieldsBelow)
		if width < 2 || !all(fieldsBelow, isCell) || separator == " " && width == 2 {
			continue
		}
		isAsWide := len(fields) == width
		cells := len(slices.DeleteFunc(fields, func(field string) bool { return field == "" || !isCell(field) }))
		if cells >= width || isAsWide && 2*cells >= width {
			return true
		}
	}
	return false
}

// areNames reports whether most fields are names, and none is a digit.
func areNames(fields []string) bool {
	names := 0
	for _, field := range fields {
		if len(field) == 1 && isDigit(field[0]) {
			return false
		}
		if isName(field) {
			names++
		}
	}
	return 2*names > len(fields)
}

func isName(field string) bool { return !isCell(field) && strings.ContainsFunc(field, isLetter) }

// isSeries reports whether fields count up from 0, from 1, or from A or X.
func isSeries(fields []string) bool {
	first := strings.ToLower(fields[0])
	for i, field := range fields {
		var want string
		switch first {
		case "0", "1":
			want = strconv.Itoa(int(first[0]-'0') + i)
		case "a", "x":
			want = string(rune(first[0]) + rune(i))
		default:
			return false
		}
		if !strings.EqualFold(field, want) {
			return false
		}
	}
	return true
}
