package textio

import (
	"bytes"
	"io"
)

// A Head is the first bytes of a file, from which to tell its format.
type Head []byte

// Peek returns up to length bytes from the start of r, and a reader of the
// whole. Unlike a bufio.Reader it does not read r again once r has ended, which
// on a terminal would wait for a second Ctrl-D.
func Peek(r io.Reader, length int) (head Head, whole io.Reader, err error) {
	if memory, ok := r.(*bytes.Buffer); ok {
		return memory.Bytes()[:min(length, memory.Len())], r, nil
	}
	size := knownSize(r)
	head, err = readUpTo(r, length)
	if len(head) < length {
		return head, bytes.NewBuffer(head), err
	}
	return head, sized{io.MultiReader(bytes.NewReader(head), r), size}, err
}

// Text returns the head as [ReadText] would, or nothing if the file is binary.
func (h Head) Text() []byte {
	text, _ := ToUTF8(h)
	return withLF(text)
}
