package textio

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/transform"

	"github.com/gridkit/gridkit/textpos"
)

const (
	// maxLine fits the widest row of a grid, at four bytes to a cell.
	maxLine = 1 << 26

	firstBuffer  = 4 << 10 // most files are tiny
	streamBuffer = 256 << 10
)

// A Reader streams the lines of a text, whatever their ends. It never waits for
// input past the line that it returns, so it can serve a dialogue through a
// pipe. Unlike a bufio.Scanner it lends out its buffer, so that the rows of a
// large grid can be checked a block at a time.
type Reader struct {
	source     io.Reader
	buffer     []byte
	start, end int  // buffer[start:end] is not yet returned
	nextLF     int  // the first LF at or after start, or end; stale when below start
	afterCR    bool // the last line ended in CR, and the rest of its end may follow
	unchecked  int  // how many more bytes to search for a NUL
	line       int
	err        error
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader {
	if memory, ok := r.(*bytes.Buffer); ok {
		// Text that is in memory already need not be copied.
		if text, err := ToUTF8(memory.Bytes()); err == nil {
			memory.Next(memory.Len())
			return &Reader{buffer: text, end: len(text), nextLF: -1, err: io.EOF}
		}
	}
	return &Reader{source: r, nextLF: -1, unchecked: binaryWindow}
}

// KeepBinary makes r return lines with NUL bytes like any others, for a dialogue
// that must outlive a garbled line.
func (r *Reader) KeepBinary() { r.unchecked = 0 }

// Number returns the number of the line last returned, from 1.
func (r *Reader) Number() int { return r.line }

// Line returns the next line without its end, or io.EOF. The next call
// overwrites it.
func (r *Reader) Line() ([]byte, error) {
	for searched := 0; ; r.fill() {
		if !r.finishLineEnd() {
			continue
		}
		stop := r.lineEnd(r.start + searched)
		if stop < r.end {
			r.afterCR = r.buffer[stop] == '\r'
			return r.take(stop, stop+1), nil
		}
		searched = r.end - r.start
		switch {
		case searched > maxLine:
			return nil, textpos.Place{Line: r.line + 1}.Errorf("the line is too long: the limit is %s", byteSize(maxLine))
		case searched > 0 && errors.Is(r.err, io.EOF):
			return r.take(r.end, r.end), nil
		case r.err != nil:
			return nil, r.err
		}
	}
}

// Buffered returns the text that has been read but not yet returned. It begins
// at the start of a line, may end anywhere, and is valid until more is read.
func (r *Reader) Buffered() []byte {
	if r.afterCR && (!r.finishLineEnd() || r.afterCR) {
		return nil
	}
	return r.buffer[r.start:r.end]
}

// ReadMore tries to add to [Reader.Buffered], and reports whether it could try.
// If not, [Reader.Line] has the last line or the reason.
func (r *Reader) ReadMore() bool {
	if r.err != nil || r.end-r.start > maxLine {
		return false
	}
	r.fill()
	return true
}

// Discard passes the first size bytes of [Reader.Buffered], which must be this
// many whole lines, the last of them ending in LF.
func (r *Reader) Discard(size, lines int) {
	r.start += size
	r.line += lines
}

// finishLineEnd passes what is left of a CR LF or a CR CR LF. It returns false if
// it must see more input to tell.
func (r *Reader) finishLineEnd() bool {
	pending := r.buffer[r.start:r.end]
	if !r.afterCR || len(pending) == 0 {
		return true
	}
	switch {
	case pending[0] == '\n':
		r.start++
	case bytes.HasPrefix(pending, []byte("\r\n")):
		r.start += 2
	case string(pending) == "\r" && r.err == nil:
		return false
	}
	r.afterCR = false
	return true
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
	i := bytes.IndexByte(r.buffer[from:to], b)
	if i < 0 {
		return to
	}
	return from + i
}

func (r *Reader) take(stop, next int) []byte {
	line := r.buffer[r.start:stop:stop]
	r.start = next
	r.line++
	return line
}

// fill reads once more, after moving the unfinished line to the front.
func (r *Reader) fill() {
	if r.buffer == nil {
		r.source, r.err = decoding(r.source)
		if r.err != nil {
			return
		}
	}
	pending := r.buffer[r.start:r.end]
	full := r.end == len(r.buffer)
	if full && (len(r.buffer) < streamBuffer || len(pending) > len(r.buffer)/2) {
		r.buffer = make([]byte, min(max(firstBuffer, 4*len(r.buffer)), maxLine+1))
		copy(r.buffer, pending)
	} else if r.start > 0 {
		copy(r.buffer, pending)
	}
	r.start = 0
	r.end = len(pending)
	r.nextLF = -1

	n, err := r.source.Read(r.buffer[r.end:])
	early := r.buffer[r.end:][:min(n, r.unchecked)]
	r.unchecked -= len(early)
	if bytes.IndexByte(early, 0) >= 0 {
		r.err = ErrBinary
		return
	}
	r.end += n
	r.err = err
}

// decoding returns a reader of the text in r.
func decoding(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(r, firstBuffer)
	first, err := buffered.Peek(1)
	if err != nil || !mayBeMarked(first) {
		return buffered, err
	}
	return transform.NewReader(buffered, newDecoder()), nil
}
