package textio

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"
)

// WriteJSON writes value as one line of JSON that is safe to print.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(escapingWriter{w})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// An escapingWriter relies on the encoder's writing each value in one call.
type escapingWriter struct{ w io.Writer }

func (e escapingWriter) Write(encoded []byte) (int, error) {
	_, err := e.w.Write(EscapeJSON(encoded))
	return len(encoded), err
}

// EscapeJSON escapes the control and direction characters that JSON allows in a
// string, and that encoders therefore leave: DEL, and those outside ASCII.
func EscapeJSON(encoded []byte) []byte {
	const del = 0x7f
	if IsASCII(encoded) && bytes.IndexByte(encoded, del) < 0 {
		return encoded
	}
	escaped := make([]byte, 0, len(encoded))
	for _, r := range string(encoded) {
		if r >= del && isControl(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}
