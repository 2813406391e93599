package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level/internal/editor"
)

const (
	bytesPerCell = 4
	// maxZstdWindow is the window of zstd's highest level.
	maxZstdWindow = 1 << 27
)

// An unpacker decodes chunks. It keeps its buffers, since an infinite map can
// have thousands.
type unpacker struct {
	buffer []byte
	gzip   gzip.Reader
	zlib   io.Reader
	zstd   *zstd.Decoder
}

// scan puts a chunk's values into the cursor. On an error it also returns the
// text at fault, if that is narrower than the chunk.
func (u *unpacker) scan(d data, compression string, cells *editor.Cursor) (at []byte, err error) {
	switch {
	case d.numbers != nil:
		return d.numbers.Scan(cells)
	case d.base64 != nil:
		return nil, u.scanBase64(d.base64, compression, cells)
	}
	for _, gid := range d.tiles {
		if cells.Full() {
			return nil, cells.TooLong()
		}
		cells.Put(gid)
	}
	return nil, cells.Close()
}

func (u *unpacker) scanBase64(text []byte, compression string, cells *editor.Cursor) error {
	packed, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return errors.New("the base64 data is malformed or cut short")
	}
	damaged := func(err error) error { return fmt.Errorf("the %s data is damaged or cut short: %w", compression, err) }
	stream, err := u.decompress(bytes.NewReader(packed), compression)
	if err != nil {
		return damaged(err)
	}
	if u.buffer == nil {
		u.buffer = make([]byte, 4096*bytesPerCell)
	}
	// The stream is read in pieces, and dropped at the first cell too many.
	for pending := 0; err == nil; {
		var n int
		n, err = stream.Read(u.buffer[pending:])
		rest := u.buffer[:pending+n]
		for ; len(rest) >= bytesPerCell && !cells.Full(); rest = rest[bytesPerCell:] {
			cells.Put(binary.LittleEndian.Uint32(rest))
		}
		if len(rest) > 0 && cells.Full() {
			return cells.TooLong()
		}
		pending = copy(u.buffer, rest)
	}
	if !errors.Is(err, io.EOF) {
		return damaged(err)
	}
	return cells.Close()
}

// checkForm reports an encoding or a compression that Tiled does not write.
func (l *layer) checkForm() error {
	switch l.Encoding {
	case "", "csv", "base64":
	default:
		return textio.Unknown("encoding", l.Encoding, []string{"csv", "base64"})
	}
	switch l.Compression {
	case "", "gzip", "zlib", "zstd":
		return nil
	}
	return textio.Unknown("compression", l.Compression, []string{"gzip", "zlib", "zstd"})
}

func (u *unpacker) decompress(packed io.Reader, compression string) (_ io.Reader, err error) {
	switch compression {
	case "gzip":
		return &u.gzip, u.gzip.Reset(packed)
	case "zlib":
		if used, ok := u.zlib.(zlib.Resetter); ok {
			return u.zlib, used.Reset(packed, nil)
		}
		u.zlib, err = zlib.NewReader(packed)
		return u.zlib, err
	case "zstd":
		if u.zstd != nil {
			return u.zstd, u.zstd.Reset(packed)
		}
		// With a concurrency of 1 it starts no goroutine, and needs no Close.
		u.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
		return u.zstd, err
	}
	return packed, nil
}
