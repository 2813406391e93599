package check

import (
	"bytes"
	"image"
	"iter"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A page is the text of a map, in which walls can be written.
type page struct {
	level       *level.Level
	encoding    textio.Encoding
	lines, ends [][]byte
	// bounds is where a wall may go: the map, and any blanks after its widest row.
	bounds image.Rectangle
}

func newPage(data []byte, lv *level.Level) (*page, error) {
	text, encoding, err := textio.Decode(data)
	if err != nil {
		return nil, err
	}
	p := &page{level: lv, encoding: encoding, bounds: lv.Walls.Bounds()}
	for line, end := range textio.Lines(text) {
		p.lines, p.ends = append(p.lines, line), append(p.ends, end)
	}
	width := lv.Size().X
	for y := range lv.Size().Y {
		if row := p.row(y); bytes.HasSuffix(row, []byte(" ")) && lv.Locate(image.Pt(width, y)).Column <= utf8.RuneCount(row) {
			p.bounds.Max.X = width + 1
		}
	}
	return p, nil
}

func (p *page) row(y int) []byte { return p.lines[p.level.Locate(image.Pt(0, y)).Line-1] }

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

// withWalls returns the file with walls written at cells, which are in reading order.
func (p *page) withWalls(cells []image.Point) []byte {
	var text []byte
	for i, line := range p.lines {
		var columns []int
		for ; len(cells) > 0 && p.level.Locate(cells[0]).Line == i+1; cells = cells[1:] {
			columns = append(columns, p.level.Locate(cells[0]).Column)
		}
		text = append(p.appendLine(text, line, columns), p.ends[i]...)
	}
	return p.encoding.Encode(text)
}

// appendLine appends a line with walls in these columns.
func (p *page) appendLine(text, line []byte, columns []int) []byte {
	if len(columns) == 0 {
		return append(text, line...)
	}
	last := 0
	for column, char := range characters(line) {
		last = column
		if len(columns) > 0 && columns[0] == column {
			text, columns = utf8.AppendRune(text, p.level.WallGlyph), columns[1:]
			// A spreadsheet's empty cell has the column of the separator that ends it.
			if !bytes.ContainsAny(char, ",;\t") {
				continue
			}
		}
		text = append(text, char...)
	}
	for _, column := range columns {
		text = append(text, bytes.Repeat([]byte(" "), max(0, column-last-1))...)
		text, last = utf8.AppendRune(text, p.level.WallGlyph), column
	}
	return text
}
