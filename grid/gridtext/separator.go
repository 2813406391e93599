package gridtext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
)

var separatorNames = [256]Separator{0: None, ' ': Blank, ',': Comma, ';': Semicolon, '\t': Tab}

// chooseSeparator settles what stands between the cells.
func (s *sample) chooseSeparator() error {
	if given := s.syntax.Layout.Separator; given != "" {
		s.separator = byte(slices.Index(separatorNames[:], given))
		return nil
	}
	if s.separator != 0 { // from a "sep=" line
		return nil
	}
	// A row of one cell has no separator to show.
	rows := slices.DeleteFunc(s.rows(), func(l line) bool { return len(l.text) == 1 })
	// Commas come last, since they may be decimal points between the others.
	for _, separator := range []byte("\t;,") {
		if s.isSeparator(separator, rows) {
			s.separator = separator
			return nil
		}
	}
	if err := s.refuseBars(rows); err != nil {
		return err
	}
	return s.chooseBlanks(withoutHeader(s.rows()))
}

// isSeparator reports whether most rows are fields with a separator between
// them. Fields of several digits or letters count, to be refused when they are
// read: it is only among other signs, as in "#..,,.#", that a comma is a cell.
func (s *sample) isSeparator(separator byte, rows []line) bool {
	mark := string(separator)
	asCells, asValues := 0, 0
	for _, row := range rows {
		if !strings.Contains(row.text, mark) {
			continue
		}
		fields := strings.Split(row.text, mark)
		long := slices.DeleteFunc(slices.Clone(fields), isCell)
		switch {
		case len(long) == 0:
			asCells++
		case !strings.Contains(strings.Trim(row.text, blanks), mark): // only an indent
		case len(long) == 1 && len(fields) > 3, !slices.ContainsFunc(long, isDrawing):
			asValues++
		}
	}
	if !s.syntax.claims(mark) {
		return 2*(asCells+asValues) > len(rows)
	}
	// The cells may have been listed as "1,2".
	isListed := strings.Contains(strings.Trim(s.syntax.Cells, mark), mark)
	return isListed && asCells > 0 && asCells >= len(rows)-1 && asCells > asValues
}

// isDrawing tells a stretch of a map, such as "#..", from a number or a name.
func isDrawing(field string) bool {
	field = unquoted(strings.Trim(field, blanks))
	return strings.Contains(field, "..") || !strings.ContainsFunc(field, isAlphanumeric) ||
		strings.ContainsFunc(field, func(char rune) bool { return !isAlphanumeric(char) && !strings.ContainsRune(".-+_: ", char) })
}

func isAlphanumeric(char rune) bool { return isLetter(char) || '0' <= char && char <= '9' }

// refuseBars refuses a table such as "| 1 | 0 |", whose bars would pass for cells.
func (s *sample) refuseBars(rows []line) error {
	rows = slices.DeleteFunc(slices.Clone(rows), func(l line) bool { return strings.Trim(l.text, "|+-: ") == "" })
	if len(rows) == 0 || s.syntax.claims("| ") {
		return nil
	}
	for _, row := range rows {
		if !strings.Contains(row.text, "|") {
			return nil
		}
		fields := strings.Split(strings.Trim(row.text, "| "), "|")
		isFilledCell := func(field string) bool { return isCell(field) && strings.TrimSpace(field) != "" }
		if len(fields) < 2 || !all(fields, isFilledCell) {
			return nil
		}
	}
	return doubt(rows[0].place(), "bars stand between the cells: use commas or blanks, or give %v if the bars are cells too",
		help.Set(separatorOption, None))
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

// fields cuts a line at the separator. A bare line is one field.
func (s *sample) fields(l line) []string {
	switch s.separator {
	case 0:
		return []string{l.text}
	case ' ':
		return strings.FieldsFunc(l.text, func(char rune) bool { return char == ' ' || char == '\t' })
	}
	fields := strings.Split(l.text, string(s.separator))
	for i, field := range fields {
		fields[i] = unquoted(strings.Trim(field, blanks))
	}
	return fields
}

// width returns how many cells a line has as a row.
func (s *sample) width(l line) int {
	switch {
	case s.separator != 0:
		return len(s.fields(l))
	case s.syntax.Blank:
		return l.length
	}
	return utf8.RuneCountInString(strings.Trim(l.text, blanks))
}

// holdsOnlyCells reports whether a line can be read as a row.
func (s *sample) holdsOnlyCells(l line) bool { return s.separator == 0 || all(s.fields(l), isCell) }

// emptyColumns counts the columns on the left that are empty in every row.
func (s *sample) emptyColumns() int {
	rows := s.rows()
	if s.separator == 0 || len(rows) == 0 {
		return 0
	}
	count := headLength
	for _, row := range rows {
		count = min(count, slices.IndexFunc(s.fields(row), func(field string) bool { return field != "" }))
	}
	return count
}
