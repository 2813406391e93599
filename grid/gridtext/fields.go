package gridtext

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/textpos"
)

// A splitter holds what it takes to cut lines into fields.
type splitter struct {
	rowBuffer
	line   bytes.Reader
	parser *csv.Reader // reads line, which is filled anew for each row
}

// split turns a row with a cell for each character into one with a cell for each field.
func (r *Reader) split(line Row) (Row, error) {
	r.splitter.reset()
	row := line
	row.separated = true
	if r.splitAlternating(line) {
		row.Cells = r.splitter.cells
		row.Spacing.gap = 1
		return row.From(r.form.skipColumns), nil
	}
	separators := bytes.Count(line.Cells, []byte{r.form.separator})
	fields := r.plainFields
	switch {
	case line.Empty() && (separators == 0 || r.form.separator == ' '):
		return line, nil
	case r.form.separator == ' ':
		fields = r.blankFields
	case separators > grid.MaxWidth:
		return row, line.Place(0).Errorf("%w", errLongRow)
	case bytes.IndexByte(line.Cells, '"') >= 0:
		fields = r.csvFields
	}

	skip := r.form.skipColumns
	for start, field := range fields(line.Cells) {
		if skip > 0 {
			skip--
			continue
		}
		cell, offset, ok := cellOf(field)
		if !ok {
			return row, r.longCell(line.Place(start), field)
		}
		r.splitter.add(cell, cellPlace{column: int32(line.Place(start + offset).Column)})
	}
	row.Cells = r.splitter.cells
	row.Spacing = spacingOf(r.splitter.places)
	return row, nil
}

// splitAlternating reads the usual line, in which every second character is the
// separator, several times as fast as field by field: see BenchmarkForms.
func (r *Reader) splitAlternating(line Row) bool {
	text, separator := line.Cells, r.form.separator
	if len(text)%2 == 0 || !line.Spacing.Equal(Spacing{}) {
		return false
	}
	cells := r.splitter.cells
	for x := 0; x < len(text); x += 2 {
		if text[x] == separator || text[x] == '"' || text[x] == '\t' || (x > 0 && text[x-1] != separator) {
			return false
		}
		cells = append(cells, text[x])
	}
	r.splitter.cells = cells
	return true
}

// A fieldSeq yields each field of a line, and the index at which it begins.
type fieldSeq = func(yield func(start int, field string) bool)

var errLongRow = errors.New("the row is too long: the limit is " + strconv.Itoa(grid.MaxWidth) + " cells")

// plainFields is for a line with no quotes, which package csv would hold at 50
// bytes to a field.
func (r *Reader) plainFields(line []byte) fieldSeq {
	return func(yield func(int, string) bool) {
		start := 0
		for field := range strings.SplitSeq(string(line), string(r.form.separator)) {
			if !yield(start, field) {
				return
			}
			start += len(field) + 1
		}
	}
}

func (r *Reader) csvFields(line []byte) fieldSeq {
	s := &r.splitter
	if s.parser == nil {
		s.parser = csv.NewReader(&s.line)
		s.parser.Comma = rune(r.form.separator)
		s.parser.FieldsPerRecord = -1
		s.parser.LazyQuotes = true
		s.parser.ReuseRecord = true
	}
	return func(yield func(int, string) bool) {
		s.line.Reset(line)
		record, _ := s.parser.Read() // with lazy quotes, every line is a record
		for i, field := range record {
			_, column := s.parser.FieldPos(i)
			start := column - 1
			if start < len(line) && line[start] == '"' {
				start++
			}
			if !yield(start, field) {
				return
			}
		}
	}
}

// blankFields yields the words of a line. Where the cells stand in every second
// column, it also yields an empty field for each such column that is blank.
func (r *Reader) blankFields(line []byte) fieldSeq {
	return func(yield func(int, string) bool) {
		due := r.form.indent
		for start, word := range words(string(line)) {
			for ; r.form.keepsGaps && due+1 < start; due += 2 {
				if !yield(due, "") {
					return
				}
			}
			if !yield(start, word) {
				return
			}
			due = start + 2
		}
	}
}

// words yields the stretches of text between blanks.
func words(text string) fieldSeq {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); start++ {
			end := start
			for end < len(text) && text[end] != ' ' && text[end] != '\t' {
				end++
			}
			if end > start && !yield(start, text[start:end]) {
				return
			}
			start = end
		}
	}
}

// cellOf returns the cell that a field stands for, and its offset in the field.
func cellOf(field string) (cell byte, offset int, ok bool) {
	if len(field) == 1 && field != "\t" {
		return field[0], 0, true
	}
	value := unquoted(strings.Trim(field, blanks))
	offset = max(0, strings.Index(field, value))
	switch len(value) {
	case 0:
		return ' ', 0, true
	case 1:
		return value[0], offset, true
	}
	cell, ok = digitOf(value)
	return cell, offset, ok
}

func unquoted(text string) string {
	last := len(text) - 1
	if last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return text[1:last]
	}
	return text
}

// digitOf reads the ways in which programs write a digit: 1.0, 1,0, 1.000e+00 and true.
func digitOf(value string) (digit byte, ok bool) {
	switch {
	case strings.EqualFold(value, "true"):
		return '1', true
	case strings.EqualFold(value, "false"):
		return '0', true
	case len(value) < 2 || !isDigit(value[0]):
		return 0, false
	case value[1] != '.' && value[1] != ',' && !strings.EqualFold(value[1:], "e+00"):
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.TrimSuffix(strings.Replace(value, ",", ".", 1), "f"), 64)
	return value[0], err == nil && number == float64(value[0]-'0')
}

// isCell is [cellOf] for the survey, in whose text a character may take several bytes.
func isCell(field string) bool {
	value := unquoted(strings.Trim(field, blanks))
	_, standsForDigit := digitOf(value)
	return standsForDigit || utf8.RuneCountInString(value) <= 1
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

// startsWithDigit reports whether a line begins with a digit, perhaps in quotes.
func startsWithDigit(line []byte) bool {
	line = bytes.TrimLeft(line, blanks+`"`)
	return len(line) > 0 && isDigit(line[0])
}

// longCell returns the error for a field of several characters, which are codes.
func (r *Reader) longCell(at textpos.Place, field string) error {
	var text []rune
	for _, code := range []byte(field[:min(len(field), longestQuote)]) {
		text = append(text, r.Rune(code))
	}
	if r.syntax.Layout.Separator != "" {
		return at.Errorf("found %q, but a cell is one character", string(text))
	}
	return doubt(at, "found %q, but a cell is one character: if the %ss are cells too, give %v",
		string(text), separatorNames[r.form.separator], help.Set(separatorOption, None))
}

// longestQuote is how many characters of a user's text a message repeats.
const longestQuote = 40

// doubt returns the error for a text with two readings. Its message names the
// settings that choose between them.
func doubt(at textpos.Place, format string, args ...any) error {
	return &textpos.Error{Place: at, Err: help.Errorf(format, args...)}
}
