package textio

import (
	"bytes"
	"io"
)

// A Head is the first bytes of a file, from which to tell its format.
type Head []byte

// Peek returns up to length bytes from the start of r, and a reader of the
// whole. Once r has ended it is not read again, which on a terminal would wait
// for a second Ctrl-D.
func Peek(r io.Reader, length int) (head Head, whole io.Reader, err error) {
	if head, err = io.ReadAll(io.LimitReader(r, int64(length))); len(head) < length {
		return head, bytes.NewReader(head), err
	}
	return head, sized{io.MultiReader(bytes.NewReader(head), r), fileSize(r)}, err
}

// Text returns the head as UTF-8 with LF line ends, or nothing if the file is
// binary.
func (h Head) Text() (text []byte) {
	if detect(h) == (Encoding{}) && bytes.IndexByte(h, 0) < 0 && bytes.IndexByte(h, '\r') < 0 {
		return h // the usual file needs no decoding
	}
	lines := NewReader(bytes.NewReader(h))
	for line, err := lines.Line(); err == nil; line, err = lines.Line() {
		text = append(append(text, line...), '\n')
	}
	return text
}
