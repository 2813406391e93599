package check

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"iter"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A mapText is the text of a map, in which walls can be written.
type mapText struct {
	level *level.Level
	text  []byte
	// bounds is where a wall may go: the map, and any blanks after its widest row.
	bounds image.Rectangle
}

func newMapText(data []byte, lv *level.Level) (*mapText, error) {
	text, err := textio.ToUTF8(data)
	if err != nil {
		return nil, err
	}
	if again, err := textio.EncodeLike(data, text); err != nil || !bytes.Equal(again, data) {
		return nil, errors.New("the file's UTF-16 text is damaged or cut short")
	}
	t := &mapText{level: lv, text: text, bounds: lv.Walls.Bounds()}
	width := lv.Size().X
	for y, line := range t.rows() {
		if bytes.HasSuffix(line, []byte(" ")) && t.beginsLine(y) && lv.Locate(image.Pt(width, y)).Column <= utf8.RuneCount(line) {
			t.bounds.Max.X = width + 1
		}
	}
	return t, nil
}

// beginsLine reports whether a row begins its line, as none does in an array.
func (t *mapText) beginsLine(y int) bool { return t.level.Locate(image.Pt(0, y)).Column == 1 }

// rows yields each row of the map with the line on which it begins.
func (t *mapText) rows() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		y, number := 0, 0
		for line := range textio.Lines(t.text) {
			number++
			for ; y < t.level.Size().Y && t.level.Locate(image.Pt(0, y)).Line == number; y++ {
				if !yield(y, line) {
					return
				}
			}
		}
	}
}

// whyNotARow says why a line that would get a wall may be no row of the map, or returns "".
func (t *mapText) whyNotARow(walls []image.Point, before *Result, opts Options) string {
	lv := t.level
	for y, line := range t.rows() {
		count := 0
		for count < len(walls) && walls[count].Y == y {
			count++
		}
		if count == 0 {
			continue
		}
		number := lv.Locate(image.Pt(0, y)).Line
		replacesFloor := slices.ContainsFunc(walls[:count], lv.Floor.At)
		walls = walls[count:]
		isOuter := y == 0 || y == lv.Size().Y-1
		switch {
		case t.straysIn(y) > mostStrays:
			return fmt.Sprintf("line %d has characters that are no cells, and may not be a row: mend or remove it", number)
		case isOuter && replacesFloor && opts.Layout.SkipLines == nil && isSizeLine(line):
			return fmt.Sprintf("line %d may be a size and not a row: mend or remove it", number)
		case isOuter && before.count("empty-line") > 0 && t.standsApart(y):
			return fmt.Sprintf("line %d stands apart from the map, and may not be a row: join or remove it", number)
		}
	}
	return ""
}

// mostStrays is how many stray characters are taken for typos in a row.
const mostStrays = 2

func (t *mapText) straysIn(y int) int {
	if t.level.Unknown == nil {
		return 0
	}
	count := 0
	for _, word := range t.level.Unknown.Row(y) {
		count += bits.OnesCount64(word)
	}
	return count
}

// isSizeLine reports whether a line is two small numbers, such as "10 10".
func isSizeLine(line []byte) bool {
	size, ok := textio.ParsePair(strings.TrimRight(string(line), " "), " ")
	return ok && line[0] != '0' && !bytes.Contains(line, []byte(" 0")) && min(size.X, size.Y) >= 10 && max(size.X, size.Y) < 1000
}

// standsApart reports whether other lines come between a row and the next one inward.
func (t *mapText) standsApart(y int) bool {
	upper := max(0, y-1)
	return t.level.Locate(image.Pt(0, upper+1)).Line > t.level.Locate(image.Pt(0, upper)).Line+1
}

// characters yields the column and the bytes of each character of a line.
func characters(line []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for column, rest := 1, line; len(rest) > 0; column++ {
			_, size := utf8.DecodeRune(rest)
			if !yield(column, rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// withWalls returns the text with walls written at cells, which are in reading order.
func (t *mapText) withWalls(cells []image.Point) []byte {
	text := make([]byte, 0, len(t.text)+len(cells))
	number := 0
	for line, end := range textio.Lines(t.text) {
		number++
		count := 0
		for count < len(cells) && t.level.Locate(cells[count]).Line == number {
			count++
		}
		text = t.appendLine(text, line, cells[:count])
		text = append(text, end...)
		cells = cells[count:]
	}
	return text
}

// appendLine appends a line with walls at these of its cells.
func (t *mapText) appendLine(text, line []byte, cells []image.Point) []byte {
	if len(cells) == 0 {
		return append(text, line...)
	}
	end := 1 // the column after the line
	for column, char := range characters(line) {
		end = column + 1
		if len(cells) > 0 && t.endsString(cells[0].Y, column, char) {
			text, cells = t.extendRow(text, column, cells)
		}
		if len(cells) > 0 && t.level.Locate(cells[0]).Column == column {
			text = utf8.AppendRune(text, t.level.WallGlyph)
			cells = cells[1:]
			// An empty field has the column of the separator or the quote that ends it.
			if !bytes.ContainsAny(char, ",;\t\"'") {
				continue
			}
		}
		text = append(text, char...)
	}
	for len(cells) > 0 {
		text, cells = t.extendRow(text, end, cells)
	}
	return text
}

// endsString reports whether a character is the closing quote of a row that is a string.
func (t *mapText) endsString(y, column int, char []byte) bool {
	if char[0] != '"' && char[0] != '\'' {
		return false
	}
	first := t.level.Locate(image.Pt(0, y)).Column
	return first > 1 && column >= first && t.level.Locate(image.Pt(1, y)).Column == first+1
}

// extendRow appends the walls of the first cell's row, which ends before column
// end, with blanks up to each. It returns the other cells.
func (t *mapText) extendRow(text []byte, end int, cells []image.Point) ([]byte, []image.Point) {
	for y := cells[0].Y; len(cells) > 0 && cells[0].Y == y; cells = cells[1:] {
		column := t.level.Locate(cells[0]).Column
		text = append(text, bytes.Repeat([]byte(" "), max(0, column-end))...)
		text = utf8.AppendRune(text, t.level.WallGlyph)
		end = column + 1
	}
	return text, cells
}
