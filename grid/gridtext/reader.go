package gridtext

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

const blanks = " \t"

// Syntax says what a kind of grid may hold.
type Syntax struct {
	// Cells lists the characters that are known to be cells. One that is listed
	// is not taken for a separator or a bracket.
	Cells string
	// Open makes any other character a cell too.
	Open bool
	// Blank allows blank cells, as on a level map. Otherwise the blanks around a
	// row are dropped.
	Blank bool
	// Margin drops the empty columns to the left of a spreadsheet's grid. It is
	// for grids in which an empty field can mean nothing.
	Margin bool
	// Series returns each line that begins with a digit whole, so that the caller
	// can read the "ROWS COLUMNS" lines of several grids.
	Series bool
	// OnlyRows says that each line is a row: there is no title, size line or array.
	OnlyRows bool
	// Literal is for a strict format: each line is a row, and each character a
	// cell, as it stands.
	Literal bool

	Layout Layout
}

// claims reports whether any of chars is known to be a cell.
func (s Syntax) claims(chars string) bool { return strings.ContainsAny(s.Cells, chars) }

// A Reader streams the rows of a grid. It holds one row at a time, except that
// it holds the text of an array whole.
type Reader struct {
	syntax     Syntax
	form       form
	lines      *textio.Reader
	array      *arrayScanner   // used in place of lines
	clean      *kernel.ByteSet // a line of only these bytes is its own cells; nil if none is
	cleanOrEnd *kernel.ByteSet // those, and line ends
	ended      bool            // the closing code fence has been met

	codes map[rune]byte
	runes []rune

	encoded  rowBuffer
	splitter splitter
}

// NewReader surveys the start of a text, and returns a Reader of its rows.
func NewReader(source io.Reader, syntax Syntax) (*Reader, error) {
	if err := syntax.Layout.Validate(); err != nil {
		return nil, err
	}
	r := newReader(syntax)
	if !syntax.Literal {
		head, whole, err := textio.Peek(source, headLength)
		if err != nil {
			return nil, err
		}
		source = whole
		r.form, err = survey(head.Text(), len(head) < headLength, syntax)
		if err != nil {
			return nil, err
		}
	}
	if r.form.isArray {
		return r, r.openArray(source)
	}
	r.lines = textio.NewReader(source)
	if r.form.separator == 0 && r.form.skipColumns == 0 {
		clean := cleanBytes(syntax, r.form.fence)
		r.clean = kernel.NewByteSet(clean)
		r.cleanOrEnd = kernel.NewByteSet(clean + "\r\n")
	}
	for range r.form.skipLines {
		_, err := r.lines.Line()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
	}
	return r, nil
}

func newReader(syntax Syntax) *Reader {
	r := &Reader{syntax: syntax, codes: map[rune]byte{}}
	for _, char := range syntax.Cells {
		r.Code(char)
	}
	return r
}

// cleanBytes returns the bytes that need no second look in a bare row.
func cleanBytes(syntax Syntax, fence string) string {
	const visible = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
	cells := syntax.Cells
	if syntax.Open {
		cells = visible
	}
	clean := make([]byte, 0, len(visible))
	for _, char := range []byte(cells) {
		if '!' <= char && char <= '~' && strings.IndexByte(fence, char) < 0 {
			clean = append(clean, char)
		}
	}
	if syntax.Blank {
		clean = append(clean, ' ')
	}
	return string(clean)
}

// Count returns how often an ASCII character occurs in the first rows, for a
// caller that chooses a legend by it.
func (r *Reader) Count(char byte) int { return int(r.form.frequency[char]) }

// Next returns the next row, empty ones too, or io.EOF. It does not check the
// cells against the syntax.
func (r *Reader) Next() (Row, error) {
	length, size := r.cleanLine()
	if size > 0 {
		line := r.lines.Buffered()[:length:length]
		r.lines.Discard(size, 1)
		return Row{Cells: line, Text: line, Line: r.lines.Number()}, nil
	}
	row, err := r.nextUntrimmed()
	if err != nil {
		return Row{}, err
	}
	if !r.syntax.Blank && !r.syntax.Literal {
		row = row.trimmed()
	}
	return row, nil
}

// cleanLine measures the next line, without and with its end, in one pass. The
// size is 0 unless the line holds only clean bytes.
func (r *Reader) cleanLine() (length, size int) {
	if r.clean == nil {
		return 0, 0
	}
	text := r.lines.Buffered()
	length = kernel.Span(text, r.clean)
	for length == len(text) && r.lines.ReadMore() {
		text = r.lines.Buffered()
		length += kernel.Span(text[length:], r.clean)
	}
	switch end := text[length:]; {
	case len(end) > 0 && end[0] == '\n':
		return length, length + 1
	case len(end) > 1 && end[0] == '\r' && end[1] == '\n':
		return length, length + 2
	}
	return 0, 0
}

func (r *Reader) nextUntrimmed() (Row, error) {
	if r.array != nil {
		row, err := r.array.next()
		if err == nil && !r.syntax.Blank && row.Empty() {
			err = textpos.Place{Line: row.Line}.Errorf("this row of the array is empty")
		}
		return row.From(r.form.skipColumns), err
	}
	if r.ended {
		return Row{}, io.EOF
	}
	line, err := r.lines.Line()
	if err != nil {
		return Row{}, err
	}
	if r.form.closesFence(line) {
		return Row{}, r.endAtFence()
	}
	row := r.encode(line, r.lines.Number())
	if r.syntax.Open && !r.syntax.OnlyRows && !utf8.Valid(line) {
		at := row.Place(bytes.IndexByte(row.Cells, r.Code(utf8.RuneError)))
		return Row{}, at.Errorf("found %s", textio.Describe(utf8.RuneError))
	}
	isSizeLine := r.syntax.Series && r.form.skipColumns == 0 && startsWithDigit(row.Cells)
	if r.form.separator == 0 || isSizeLine {
		return row.From(r.form.skipColumns), nil
	}
	return r.split(row)
}

// endAtFence passes the prose below a code block, and returns io.EOF.
func (r *Reader) endAtFence() error {
	r.ended = true
	r.clean = nil
	for {
		line, err := r.lines.Line()
		if err != nil {
			return err
		}
		text := strings.Trim(textio.Fold(line), blanks+"`;)")
		if text != "" && !hasWord(text) {
			return textpos.Place{Line: r.lines.Number()}.Errorf("this line comes after the grid's code block: remove it, or move it into the block")
		}
	}
}
