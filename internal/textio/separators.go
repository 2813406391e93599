package textio

import "bytes"

// separators are what spreadsheets put between cells.
const separators = ",;\t"

// splitAt reads row as fields of at most one character each, perhaps quoted or
// padded. An empty field is a blank. It fails at the second character of an
// ordinary row, so trying it costs nothing.
func (rs *Rows) splitAt(row Row, separator byte) (Row, bool) {
	cells, columns := rs.split.Cells[:0], rs.split.Columns[:0]
	filled, separated := false, false // whether this field has its character; whether any ended
	endField := func(x int) {
		if !filled && separator != ' ' {
			cells, columns = append(cells, ' '), append(columns, int32(row.Place(x).Column))
		}
		filled = false
	}
	quotes := !bytes.ContainsRune([]byte(rs.syntax.Cells), '"')
	for x, b := range row.Cells {
		switch {
		case b == separator:
			endField(x)
			separated = true
		case b == ' ' || (b == '"' && quotes):
		case filled:
			return row, false
		default:
			cells, columns = append(cells, b), append(columns, int32(row.Place(x).Column))
			filled = true
		}
	}
	endField(len(row.Cells))
	rs.split.Cells, rs.split.Columns = cells, columns
	row.Cells, row.Columns = cells, columns
	return row, separated
}

// chooseSeparator settles, from the first two rows, whether a grid in which
// blanks are cells came from a spreadsheet. Row by row, a stray tab or comma
// in a narrow map would pass for a separator.
func (rs *Rows) chooseSeparator(first Row) {
	candidates := rs.separators
	rs.separators = ""
	for _, separator := range []byte(candidates) {
		if _, ok := rs.splitAt(rs.fold(first), separator); !ok {
			continue
		}
		rs.ahead, rs.aheadErr = rs.lines.Line()
		rs.hasAhead = true
		second := rs.fold(Row{Cells: rs.ahead, Text: rs.ahead})
		if _, ok := rs.splitAt(second, separator); ok || len(second.Cells) <= 1 {
			rs.separators = string(separator)
		}
		return
	}
}
