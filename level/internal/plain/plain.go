// Package plain reads maps that are nothing but rows of walls, floor and blanks.
package plain

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/head"
	"github.com/gridkit/gridkit/level/internal/textmap"
)

// Read reads a plain map.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	start, r, err := head.Peek(r)
	if err != nil {
		return nil, err
	}
	legend := chooseLegend(start, opts)
	syntax := textio.Syntax{Cells: legend.Chars(), Blank: true}
	syntax.Title = hasMapBelowTitle(start, syntax)
	rows := textio.NewRows(textio.NewReader(r), syntax)
	builder := textmap.NewBuilder(legend, rows, &textmap.Faults{}, opts.MaxCells)
	blankIsCell := strings.Contains(legend.Chars(), " ")

	// Empty lines are rows of void between other rows, and nothing around them.
	for lastRow := 0; ; {
		row, err := rows.Next()
		switch {
		case errors.Is(err, io.EOF):
			return []*level.Level{builder.Level(level.Plain, level.Fault{
				Message: "the file has no map",
				Help:    fmt.Sprintf("draw one in rows of %c for walls and %c for floor", []rune(legend.Wall)[0], []rune(legend.Floor)[0]),
			})}, nil
		case err != nil:
			return nil, err
		case len(row.Cells) == 0 || row.Empty() && !blankIsCell:
			continue
		case lastRow > 0:
			if err := builder.AddVoidRows(lastRow+1, row.Line); err != nil {
				return nil, err
			}
		}
		lastRow = row.Line
		if err := builder.AddRow(row); err != nil {
			return nil, err
		}
	}
}

// hasMapBelowTitle reports whether skipping any lines of words leads to a map.
// If not, the words are rows, and their letters are reported as stray.
func hasMapBelowTitle(start []byte, syntax textio.Syntax) bool {
	syntax.Title = true
	rows := textio.NewRows(textio.NewReader(bytes.NewReader(start)), syntax)
	row, err := rows.Next()
	for err == nil && row.Empty() {
		row, err = rows.Next()
	}
	return err == nil && strings.ContainsAny(textio.Fold(row.Text), syntax.Cells)
}

// chooseLegend completes the caller's legend with 1 and 0, or with # and . if
// the map has more of those.
func chooseLegend(start []byte, opts level.Options) textmap.Legend {
	if utf8.RuneCount(start) < len(start) {
		start = []byte(textio.Fold(start))
	}
	given := opts.Wall + opts.Floor
	count := func(char string) int { return bytes.Count(start, []byte(char)) }
	wall, floor := "1", "0"
	if given == "" && count("#")+count(".") > count("1")+count("0") {
		wall, floor = "#", "."
	}
	if given != "" {
		either := func(digit, sign string) string {
			if strings.Contains(given, digit) || !strings.Contains(given, sign) && count(sign) > count(digit) {
				return sign
			}
			return digit
		}
		wall, floor = either("1", "#"), either("0", ".")
	}
	return textmap.Legend{Wall: cmp.Or(opts.Wall, wall), Floor: cmp.Or(opts.Floor, floor)}
}
