// Package head looks at the start of a file without using it up.
package head

import (
	"bytes"
	"io"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
)

const length = 64 << 10

// Peek returns the first 64 KiB of r as UTF-8 with LF line ends, and a reader
// of all of r's own bytes. The head of a binary file is empty.
func Peek(r io.Reader) (head []byte, whole io.Reader, err error) {
	raw, err := io.ReadAll(io.LimitReader(r, length))
	if err != nil {
		return nil, nil, err
	}
	whole = bytes.NewReader(raw)
	if len(raw) == length { // a terminal must not be read again after its end
		whole = io.MultiReader(whole, r)
	}
	if len(raw) > 0 && raw[0] < utf8.RuneSelf && bytes.IndexByte(raw, 0) < 0 && bytes.IndexByte(raw, '\r') < 0 {
		return raw, whole, nil // the usual file needs no decoding
	}
	lines := textio.NewReader(bytes.NewReader(raw))
	for line, err := lines.Line(); err == nil; line, err = lines.Line() {
		head = append(append(head, line...), '\n')
	}
	return head, whole, nil
}
