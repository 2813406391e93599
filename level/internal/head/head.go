// Package head looks at the start of a file without using it up.
package head

import (
	"io"

	"github.com/gridkit/gridkit/internal/textio"
)

const length = 64 << 10

// Peek returns the first 64 KiB of r as UTF-8 with LF line ends, and a reader
// of all of r's own bytes. The head of a binary file is empty.
func Peek(r io.Reader) (head []byte, whole io.Reader, err error) {
	raw, whole, err := textio.Peek(r, length)
	return raw.Text(), whole, err
}
