package gridtext

import (
	"image"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// An outline follows the shape of a ragged grid, to check it against the size
// line, and to notice a note or a number below the grid.
type outline struct {
	reader *Reader

	size      image.Point // with blank cells
	drawn     image.Point // without the blank cells on the right and below
	lastWidth int
	isRagged  bool

	footer     string // the first of the lines at the end that are unlike rows
	footerLine int
}

func (o *outline) add(row Row, emptyLines int) {
	width := len(trimRight(row.Cells))
	if o.size.Y > 0 && width > 0 && (width != o.lastWidth || o.footer != "") {
		if o.isFooter(row, emptyLines > 0 || o.footer != "") {
			if o.footer == "" {
				o.footer = strings.TrimSpace(textio.Fold(row.Text))
				o.footerLine = row.Line
			}
			return
		}
		o.footer = ""
		o.isRagged = true
	}
	o.lastWidth = width
	o.size = image.Pt(max(o.size.X, len(row.Cells)), o.size.Y+emptyLines+1)
	if width > 0 {
		o.drawn = image.Pt(max(o.drawn.X, width), o.size.Y)
	}
}

// isRectangle reports whether there are several rows so far, all of one width.
func (o *outline) isRectangle() bool {
	return o.size.Y > 1 && !o.isRagged && o.footer == "" && o.lastWidth > 0
}

// addRows adds rows that are as wide as the last.
func (o *outline) addRows(count int) {
	o.size.Y += count
	if count > 0 {
		o.drawn.Y = o.size.Y
	}
}

// isFooter reports whether a row that differs in width from the one above is
// more likely to be words or numbers, such as an exercise's start cell.
func (o *outline) isFooter(row Row, setApart bool) bool {
	form, syntax := &o.reader.form, o.reader.syntax
	if syntax.Layout.Separator != "" || syntax.OnlyRows || row.Text == nil || len(row.Text) > longestTitle {
		return false
	}
	isBelowRectangle := o.isRectangle()
	if !setApart && !isBelowRectangle && form.frequency[row.Text[0]] > 0 && row.Text[0] != '#' {
		return false // the usual row of a ragged map
	}
	text := textio.Fold(row.Text)
	if hasWord(text) {
		grid := sample{form: *form, syntax: syntax}
		cells, others := grid.countCells(text)
		return !form.lettered && others > 2*cells
	}
	if strings.Trim(text, "0123456789 ") != "" || o.size.Y < 2 {
		return false
	}
	if form.separator != 0 {
		return form.separator == ' ' && isBelowRectangle && len(row.Cells) < o.lastWidth && row.Cells[0] != ' '
	}
	isNewDigit := func(char rune) bool {
		return char > '1' && !syntax.claims(string(char)) && int(form.frequency[char]) <= strings.Count(text, string(char))
	}
	isNumber := text[0] > '0' && strings.Trim(text, "1 ") != ""
	return setApart && isNumber || isBelowRectangle && strings.ContainsFunc(text, isNewDigit)
}

func (o *outline) finish() error {
	switch {
	case o.footer != "":
		return doubt(textpos.Place{Line: o.footerLine}, "%.*q does not look like a row of the grid above it: remove it, or give %v to read it as one",
			longestQuote, o.footer, help.Set(separatorOption, separatorNames[o.reader.form.separator]))
	case o.size.X == 0:
		return ErrNoGrid
	}
	return o.reader.form.size.Check(o.drawn, o.size)
}
