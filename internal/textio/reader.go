package textio

import (
	"bytes"
	"errors"
	"io"

	"github.com/gridkit/gridkit/internal/kernel"
)

const (
	// maxLine fits the widest row of a grid, at four bytes to a cell.
	maxLine = 1 << 26

	firstBuffer  = 4 << 10 // most files are tiny
	streamBuffer = 256 << 10
)

// A Reader streams the lines of a text in any encoding and with any line ends.
// It never waits for input past the line that it returns, so it can serve a
// dialogue through a pipe.
type Reader struct {
	source     io.Reader
	buffer     []byte
	start, end int  // buffer[start:end] is not yet returned
	nextLF     int  // the first LF at or after start, or end; stale when below start
	afterCR    bool // the last line ended in CR, so an LF that follows belongs to it
	sniffed    bool
	decoded    int // bytes seen, up to binaryWindow
	line       int
	err        error
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader {
	// UTF-8 text that is in memory already need not be copied.
	if memory, ok := r.(*bytes.Buffer); ok {
		text := memory.Bytes()
		if e := detect(text); e.wide == nil && bytes.IndexByte(text[:min(len(text), len(e.mark)+binaryWindow)], 0) < 0 {
			return &Reader{buffer: memory.Next(len(text)), start: len(e.mark), end: len(text), nextLF: -1, err: io.EOF}
		}
	}
	return &Reader{source: r, nextLF: -1}
}

// KeepBinary makes r return lines with NUL bytes like any others, for a dialogue
// that must outlive a garbled line.
func (r *Reader) KeepBinary() { r.decoded = binaryWindow }

// Number returns the number of the line last returned, from 1.
func (r *Reader) Number() int { return r.line }

// Line returns the next line as UTF-8, without its end, or io.EOF. The next
// call overwrites it.
func (r *Reader) Line() ([]byte, error) {
	for searched := 0; ; r.fill() {
		r.skipLF()
		if stop := r.lineEnd(r.start + searched); stop < r.end {
			return r.takeLine(stop - r.start), nil
		}
		searched = r.end - r.start
		switch {
		case searched > maxLine:
			return nil, Place{Line: r.line + 1}.Errorf("the line is too long: the limit is %s", byteSize(maxLine))
		case r.err != nil && searched > 0 && errors.Is(r.err, io.EOF):
			return r.take(r.end, r.end), nil
		case r.err != nil:
			return nil, r.err
		}
	}
}

// cleanLength returns the length of the next line if it is made only of bytes in
// set, which takes one pass. For any other line, and any error, it returns -1.
func (r *Reader) cleanLength(set *kernel.ByteSet) int {
	for searched := 0; ; r.fill() {
		r.skipLF()
		searched += kernel.Span(r.buffer[r.start+searched:r.end], set)
		if stop := r.start + searched; stop < r.end && (r.buffer[stop] == '\n' || r.buffer[stop] == '\r') {
			return searched
		} else if stop < r.end || searched > maxLine || r.err != nil {
			return -1
		}
	}
}

// takeLine returns the next line, which has this length and an end.
func (r *Reader) takeLine(length int) []byte {
	stop := r.start + length
	r.afterCR = r.buffer[stop] == '\r'
	return r.take(stop, stop+1)
}

// skipLF passes the second half of a CRLF, once it has arrived.
func (r *Reader) skipLF() {
	if r.afterCR && r.start < r.end {
		if r.afterCR = false; r.buffer[r.start] == '\n' {
			r.start++
		}
	}
}

// lineEnd returns the index of the first CR or LF at or after from, or r.end.
// Remembering the next LF makes a file without any cost one search per buffer.
func (r *Reader) lineEnd(from int) int {
	if r.nextLF < from {
		r.nextLF = r.index(from, r.end, '\n')
	}
	return r.index(from, r.nextLF, '\r')
}

func (r *Reader) index(from, to int, b byte) int {
	if i := bytes.IndexByte(r.buffer[from:to], b); i >= 0 {
		return from + i
	}
	return to
}

func (r *Reader) take(stop, next int) []byte {
	line := r.buffer[r.start:stop:stop]
	r.start = next
	r.line++
	return line
}

// fill reads once more, after moving the unfinished line to the front.
func (r *Reader) fill() {
	if !r.sniffed {
		r.sniff()
	}
	pending := r.buffer[r.start:r.end]
	if r.end == len(r.buffer) && (len(r.buffer) < streamBuffer || len(pending) > len(r.buffer)/2) {
		r.buffer = make([]byte, min(max(firstBuffer, 4*len(r.buffer)), maxLine+1))
		copy(r.buffer, pending)
	} else if r.start > 0 {
		copy(r.buffer, pending)
	}
	r.start, r.end, r.nextLF = 0, len(pending), -1

	n, err := r.source.Read(r.buffer[r.end:])
	early := r.buffer[r.end:][:min(n, binaryWindow-r.decoded)]
	r.decoded += len(early)
	r.end, r.err = r.end+n, err
	if bytes.IndexByte(early, 0) >= 0 {
		r.end, r.err = len(pending), ErrBinary
	}
}

// sniff detects the encoding, and puts a decoder in front of the source.
func (r *Reader) sniff() {
	r.sniffed = true
	head := make([]byte, 0, firstBuffer)
	// A whole line shorter than a byte order mark must not wait for more.
	for len(head) < sniffLength && !bytes.HasSuffix(head, []byte("\n")) {
		n, err := r.source.Read(head[len(head):cap(head)])
		head = head[:len(head)+n]
		if err != nil {
			r.source = failing{err}
			break
		}
	}
	e := detect(head)
	r.source = io.MultiReader(bytes.NewReader(head[len(e.mark):]), r.source)
	if e.wide != nil {
		r.source = e.wide.NewDecoder().Reader(r.source)
	}
}

// failing stands in for a source that has ended, which must not be read again.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
