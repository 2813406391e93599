package textio

import (
	"bytes"
	"fmt"
	"io"
)

// ReadAll reads r to its end, and refuses more than limit bytes. A file is
// refused by its size, unread.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	if knownSize(r) <= int64(limit) {
		data, err := readUpTo(r, limit+1)
		if err != nil || len(data) <= limit {
			return data, err
		}
	}
	return nil, fmt.Errorf("the file is too large: the limit is %s", byteSize(limit))
}

// readUpTo reads at most limit bytes, into one allocation if their number is known.
func readUpTo(r io.Reader, limit int) ([]byte, error) {
	limited := io.LimitReader(r, int64(limit))
	size := min(knownSize(r), int64(limit))
	if size == 0 {
		return io.ReadAll(limited)
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := data.ReadFrom(limited)
	return data.Bytes(), err
}

// ReadText reads at most limit bytes, and returns them decoded, with every
// line end as LF.
func ReadText(r io.Reader, limit int) ([]byte, error) {
	data, err := ReadAll(r, limit)
	if err != nil {
		return nil, err
	}
	text, err := ToUTF8(data)
	return withLF(text), err
}

// withLF returns text with every line end as LF. It is text itself if that has no other.
func withLF(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	joined := make([]byte, 0, len(text))
	for line, end := range Lines(text) {
		joined = append(joined, line...)
		if len(end) > 0 {
			joined = append(joined, '\n')
		}
	}
	return joined
}

func byteSize(n int) string {
	if n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
