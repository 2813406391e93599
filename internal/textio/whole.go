package textio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// ReadAll reads r to its end, and refuses more than limit bytes. A file is
// refused by its size, unread. Unlike io.ReadAll it joins its chunks only once
// they fit, so that refusing a stream takes no more memory than the limit.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	var chunks [][]byte
	for total, fits := 0, fileSize(r) <= int64(limit); fits && total <= limit; {
		chunk := bytes.NewBuffer(make([]byte, 0, min(max(total, firstBuffer), 4<<20)+bytes.MinRead))
		n, err := io.CopyN(chunk, r, int64(min(chunk.Cap()-bytes.MinRead, limit+1-total)))
		chunks, total = append(chunks, chunk.Bytes()), total+int(n)
		if errors.Is(err, io.EOF) {
			return bytes.Join(chunks, nil), nil
		} else if err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("the file is too large: the limit is %s", byteSize(limit))
}

// ReadText reads at most limit bytes, and returns them decoded, with every
// line end as LF.
func ReadText(r io.Reader, limit int) ([]byte, error) {
	data, err := ReadAll(r, limit)
	if err != nil {
		return nil, err
	}
	text, _, err := Decode(data)
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text, err
}

func byteSize(n int) string {
	if n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
