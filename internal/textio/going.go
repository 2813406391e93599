package textio

import (
	"bytes"
	"unicode/utf8"
)

// Decode is going: use [ToUTF8].
func Decode(data []byte) ([]byte, Encoding, error) {
	text, err := ToUTF8(data)
	return text, Encoding{data}, err
}

// Encoding is going: use [EncodeLike].
type Encoding struct{ original []byte }

// ValidUTF8 is going: use bytes.ToValidUTF8.
func ValidUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	return bytes.ToValidUTF8(text, []byte("\ufffd"))
}
