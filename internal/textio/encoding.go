package textio

import (
	"bytes"
	"errors"
	"iter"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ErrBinary reports a file that is not text.
var ErrBinary = errors.New("this is a binary file, not text")

// binaryWindow is how far into a file a NUL byte marks it as binary. A later
// one is a stray character like any other.
const binaryWindow = 8000

// An Encoding is how a file stores its characters. The zero value is UTF-8
// with no byte order mark.
type Encoding struct {
	mark string
	wide encoding.Encoding // nil for UTF-8
}

// sniffLength is how many bytes detect needs to tell every encoding.
const sniffLength = 4

func detect(head []byte) Encoding {
	littleEndian := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	for _, e := range []Encoding{
		{"\xef\xbb\xbf", nil},
		{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{"\xff\xfe", littleEndian},
		{"\xfe\xff", bigEndian},
	} {
		if bytes.HasPrefix(head, []byte(e.mark)) {
			return e
		}
	}
	// Without a mark, UTF-16 shows as ASCII with a NUL in every other byte.
	switch {
	case len(head) < sniffLength:
	case isText(head[0]) && head[1] == 0 && isText(head[2]) && head[3] == 0:
		return Encoding{wide: littleEndian}
	case head[0] == 0 && isText(head[1]) && head[2] == 0 && isText(head[3]):
		return Encoding{wide: bigEndian}
	}
	return Encoding{}
}

func isText(b byte) bool { return ' ' <= b && b <= '~' || b == '\t' || b == '\n' || b == '\r' }

// Decode returns a file's text as UTF-8, without its byte order mark and with
// its own line ends. [Encoding.Encode] turns that text back into the same
// bytes. Bytes of an 8-bit encoding pass through unchanged.
func Decode(data []byte) ([]byte, Encoding, error) {
	e := detect(data)
	text := data[len(e.mark):]
	if e.wide != nil {
		var err error
		if text, err = e.wide.NewDecoder().Bytes(text); err != nil {
			return nil, e, err
		}
	}
	if bytes.IndexByte(text[:min(len(text), binaryWindow)], 0) >= 0 {
		return nil, e, ErrBinary
	}
	// The decoder replaces broken characters silently.
	if e.wide != nil && !bytes.Equal(e.Encode(text), data) {
		return nil, e, errors.New("the file's UTF-16 or UTF-32 text is damaged or cut short")
	}
	return text, e, nil
}

// Encode returns UTF-8 text as a file in this encoding holds it.
func (e Encoding) Encode(text []byte) []byte {
	if e.wide != nil {
		text, _ = e.wide.NewEncoder().Bytes(text) // Unicode encodings can hold any text
	}
	return append([]byte(e.mark), text...)
}

// Lines yields each line of text and the LF, CRLF or CR that ends it. The last
// line's end may be empty.
func Lines(text []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(line, end []byte) bool) {
		for rest := text; len(rest) > 0; {
			length, next := len(rest), len(rest)
			if i := bytes.IndexAny(rest, "\r\n"); i >= 0 {
				length, next = i, i+1
				if bytes.HasPrefix(rest[i:], []byte("\r\n")) {
					next++
				}
			}
			if !yield(rest[:length:length], rest[length:next:next]) {
				return
			}
			rest = rest[next:]
		}
	}
}
