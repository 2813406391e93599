package boardtext

import (
	"bytes"
	"errors"
	"strconv"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// A header is a "ROWS COLUMNS" line. The zero value stands for none.
type header struct {
	line          int
	rows, columns int
}

func (h header) present() bool { return h.line > 0 }

func (h header) ends() bool { return h.present() && h.rows == 0 }

// longestHeader spares a long row from being split into words.
const longestHeader = 1 << 16

// parseHeader returns the zero header for a line that does not begin like one.
func (r *Reader) parseHeader(row gridtext.Row) (header, error) {
	if r.exercism || r.cells.Has(row.Cells[0]) || len(row.Cells) > longestHeader || row.Text == nil {
		return header{}, nil
	}
	words := textio.Fields(row.Cells)
	if len(words) == 0 || !isNumber(words[0]) {
		return header{}, nil
	}
	at := textpos.Place{Line: row.Line}
	if len(words) != 2 || !isNumber(words[1]) {
		return header{}, at.Errorf("found %.40q, but a board begins with two numbers, ROWS COLUMNS, or with a row of '*' and '.'", row.Text)
	}
	rows, errRows := strconv.Atoi(words[0])
	columns, errColumns := strconv.Atoi(words[1])
	switch {
	case errRows != nil || errColumns != nil || columns > grid.MaxWidth:
		return header{}, at.Errorf("a board of %.30s rows and %.30s columns is too large: a row has at most %d cells", words[0], words[1], grid.MaxWidth)
	case min(rows, columns) < 1 && (rows != 0 || columns != 0):
		return header{}, at.Errorf(`the header gives %s and %s: each is at least 1, or "0 0" ends the input`,
			textio.Count(rows, "row"), textio.Count(columns, "column"))
	}
	return header{line: row.Line, rows: rows, columns: columns}, nil
}

// leadingHeaderLength returns the length of the two numbers that a line begins
// with, if a row follows them. Otherwise it returns 0.
func leadingHeaderLength(line []byte) int {
	const digits = "0123456789"
	rest := line
	for range 2 {
		rest = bytes.TrimLeft(rest, " \t")
		after := bytes.TrimLeft(rest, digits)
		if len(after) == len(rest) || len(after) == 0 || !isBlank(after[0]) {
			return 0
		}
		rest = after
	}
	next := bytes.TrimLeft(rest, " \t")
	if len(next) == 0 || next[0] != Mine && next[0] != '.' {
		return 0
	}
	return len(line) - len(rest)
}

func isBlank(char byte) bool { return char == ' ' || char == '\t' }

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return !errors.Is(err, strconv.ErrSyntax)
}

func (h header) missingRows(found int) error {
	return textpos.Place{Line: h.line}.Errorf("the header gives %s, but the board has %d", textio.Count(h.rows, "row"), found)
}

// surplus is the error for a line after the board's last row.
func (h header) surplus(row gridtext.Row, cells grid.Charset) error {
	if cells.IndexStray(row.Cells) < 0 {
		return row.Place(0).Errorf("this row is one too many: the header on line %d gives %s", h.line, textio.Count(h.rows, "row"))
	}
	return row.Place(0).Errorf("found %.40q after the board: expected the next ROWS COLUMNS line, or nothing", row.Text)
}

func (h header) wrongWidth(row gridtext.Row, width int) error {
	if !h.present() {
		return row.CheckWidth(width)
	}
	advice := ""
	if len(row.Cells) == h.rows {
		advice = " (a header is ROWS COLUMNS, rows first)"
	}
	return row.Place(min(len(row.Cells), width)).Errorf("the row has %s, but the header on line %d gives %s%s",
		textio.Count(len(row.Cells), "cell"), h.line, textio.Count(width, "column"), advice)
}
