package textio

import (
	"bytes"
	"errors"
	"iter"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrBinary reports a file with NUL bytes near its start.
var ErrBinary = errors.New("this is a binary file, or text in UTF-32 or unmarked UTF-16: save text as UTF-8")

// binaryWindow is how far into a file a NUL byte marks it as binary. A later
// one is a stray character like any other.
const binaryWindow = 8000

// newDecoder drops a byte order mark, and decodes UTF-16 that has one. All other
// bytes pass untouched, so that a title in any code page survives an edit.
func newDecoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// mayBeMarked reports whether text can begin with a byte order mark. The usual
// text cannot, and is spared the decoder, which would only copy it: that costs a
// fifth of a stream's speed (see BenchmarkReader), and twice a file's memory.
func mayBeMarked(text []byte) bool { return len(text) > 0 && text[0] >= utf8.RuneSelf }

// ToUTF8 returns a file's text, with its own line ends. It may be data itself.
func ToUTF8(data []byte) (text []byte, err error) {
	text = data
	if mayBeMarked(data) {
		text, _, err = transform.Bytes(newDecoder(), data)
	}
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text[:min(len(text), binaryWindow)], 0) >= 0 {
		return nil, ErrBinary
	}
	return text, nil
}

// EncodeLike undoes [ToUTF8]: it returns text in the encoding of the file original.
func EncodeLike(original, text []byte) ([]byte, error) {
	switch {
	case bytes.HasPrefix(original, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case bytes.HasPrefix(original, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case bytes.HasPrefix(original, []byte("\ufeff")):
		return append([]byte("\ufeff"), text...), nil
	}
	return text, nil
}

// Lines yields each line of text and the bytes that end it. The last line's end
// may be empty.
func Lines(text []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(line, end []byte) bool) {
		for rest := text; len(rest) > 0; {
			length := bytes.IndexAny(rest, "\r\n")
			if length < 0 {
				length = len(rest)
			}
			next := length + lineEndLength(rest[length:])
			if !yield(rest[:length:length], rest[length:next:next]) {
				return
			}
			rest = rest[next:]
		}
	}
}

// lineEndLength returns the length of the line end that text begins with: LF,
// CR, CR LF, or the CR CR LF that Python's csv module writes on Windows.
func lineEndLength(text []byte) int {
	switch {
	case bytes.HasPrefix(text, []byte("\r\n")):
		return 2
	case bytes.HasPrefix(text, []byte("\r\r\n")):
		return 3
	}
	return min(1, len(text))
}
