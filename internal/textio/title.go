package textio

import (
	"slices"
	"strings"
	"unicode"
)

// maxTitleLines keeps a file of prose from being skipped to its end.
const maxTitleLines = 10

// A title is a skipped line, and how many cells it would have as a row.
type title struct {
	line, width int
}

// skipTitle reports whether a line above the grid is words and not cells: it
// has two different letters that are not cells, and under half of it is cells.
// A row with a typo, or drawn in one wrong letter, is therefore no title.
func (rs *Rows) skipTitle(line Row) bool {
	if !rs.syntax.Title || rs.syntax.Cells == "" || len(rs.titles) == maxTitleLines {
		return false
	}
	row := rs.cells(line)
	var letters []rune
	cells, others := 0, 0
	for _, code := range row.Cells {
		switch r := rs.Rune(code); {
		case r == ' ' || strings.ContainsRune(separators, r):
		case strings.ContainsRune(rs.syntax.Cells, r):
			cells++
		default:
			others++
			if unicode.IsLetter(r) && len(letters) < 2 && !slices.Contains(letters, r) {
				letters = append(letters, r)
			}
		}
	}
	if len(letters) < 2 || others <= cells {
		return false
	}
	// Blanks between words show a title for what it is, whatever its width.
	if len(Fields(row.Cells)) == 1 {
		rs.titles = append(rs.titles, title{row.Line, len(row.Cells)})
	} else {
		rs.titles = append(rs.titles, title{line: row.Line})
	}
	return true
}

// checkTitles refuses to guess when a single word directly above the grid is
// just as wide: it may be a row that went wrong.
func (rs *Rows) checkTitles(first Row) error {
	if slices.Contains(rs.titles, title{first.Line - 1, len(first.Cells)}) {
		return Place{Line: first.Line - 1, Column: 1}.Errorf(
			"this line is as wide as the grid but is not made of %s: mend it, or if it is a title, put an empty line after it",
			rs.allowed())
	}
	return nil
}
