package gridtext

import (
	"bytes"

	"github.com/gridkit/gridkit/internal/kernel"
)

// A Block is consecutive rows of one width, as they stand in the text. The next
// read overwrites it.
type Block struct {
	Text   []byte // Rows lines, each with its end
	Width  int
	Stride int // the length of a line with its end
	Rows   int
	Line   int // of the first row
}

// Row returns the cells of the block's row y.
func (b *Block) Row(y int) []byte { return b.Text[y*b.Stride:][:b.Width] }

// maxBlockBytes is few enough to stay in the processor's first cache.
const maxBlockBytes = 16 << 10

// NextBlock is a faster Next for the usual rows of a rectangle: lines of exactly
// width known cells, the last of them no blank. It returns from 1 to maxRows of them, or
// none if the next line is of any other kind, and must be read with Next.
func (r *Reader) NextBlock(width, maxRows int) Block {
	length, stride := r.cleanLine()
	if stride == 0 || length != width || width > 0 && r.lines.Buffered()[width-1] == ' ' {
		return Block{}
	}
	text := r.lines.Buffered()
	maxRows = min(maxRows, min(len(text), maxBlockBytes)/stride)
	rows := 1
	for rows < maxRows && endsLike(text[rows*stride:], text[width], width, stride) {
		rows++
	}
	// The lines end where they should. They must hold nothing but cells, and no other ends.
	rows = 1 + kernel.Span(text[stride:rows*stride], r.cleanOrEnd)/stride
	more := text[stride : rows*stride]
	if bytes.Count(more, []byte{'\n'})+bytes.Count(more, []byte{'\r'}) != (rows-1)*(stride-width) {
		rows = 1
	}
	line := r.lines.Number() + 1
	r.lines.Discard(rows*stride, rows)
	return Block{Text: text[:rows*stride], Width: width, Stride: stride, Rows: rows, Line: line}
}

// endsLike reports whether a line has a cell that is no blank, and then the end
// that begins with this byte, where a line of this width and stride has them.
func endsLike(line []byte, end byte, width, stride int) bool {
	return line[width] == end && line[stride-1] == '\n' && (width == 0 || line[width-1] != ' ')
}

// Unread returns the text that is not yet read, for a caller that checks rows as
// it uses them and then passes them with [Reader.Skip]. Stride is the length of a
// line with its end, and the text is at most maxRows strides long. The first minRows
// are rows of exactly width known cells; if fewer are at hand, there is no text.
func (r *Reader) Unread(width, minRows, maxRows int) (text []byte, stride int) {
	length, stride := r.cleanLine()
	if stride == 0 || length != width {
		return nil, 0
	}
	text = r.lines.Buffered()
	rows := min(maxRows, len(text)/stride)
	if rows < minRows {
		return nil, 0
	}
	for y := 1; y < minRows; y++ {
		line := text[y*stride:][:stride]
		if kernel.Span(line, r.clean) != width || !bytes.Equal(line[width:], text[width:stride]) {
			return nil, 0
		}
	}
	return text[:rows*stride], stride
}

// Skip passes the first rows of [Reader.Unread].
func (r *Reader) Skip(rows, stride int) { r.lines.Discard(rows*stride, rows) }
