package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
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
	gids   []uint32
	gzip   gzip.Reader
	zlib   io.Reader
	zstd   *zstd.Decoder
}

// fill puts a block's numbers into the filler.
func (u *unpacker) fill(filler *editor.Filler, source *editor.Source, block cells, form *data) error {
	text := block.text(source)
	switch {
	case len(block.Tiles) > 0:
		gids := make([]uint32, len(block.Tiles))
		for i, tile := range block.Tiles {
			gids[i] = tile.GID
		}
		return cmp.Or(filler.PutAll(gids), filler.End())
	case bytes.HasPrefix(text, []byte(`"`)): // a JSON string
		text, _ = jsontext.AppendUnquote(nil, text) // the decoder has checked it
		return u.fillBase64(text, form.Compression, filler)
	case form.Encoding == "base64" && !bytes.HasPrefix(text, []byte("[")):
		return u.fillBase64(text, form.Compression, filler)
	case block.Text == editor.Span{}:
		return filler.ScanText(text)
	}
	return filler.Scan(source, block.Text)
}

func (u *unpacker) fillBase64(text []byte, compression string, filler *editor.Filler) error {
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
		u.gids = u.gids[:0]
		for ; len(rest) >= bytesPerCell; rest = rest[bytesPerCell:] {
			u.gids = append(u.gids, binary.LittleEndian.Uint32(rest))
		}
		if filler.PutAll(u.gids) != nil || len(rest) > 0 && filler.Room() == 0 {
			return filler.TooLong()
		}
		pending = copy(u.buffer, rest)
	}
	if !errors.Is(err, io.EOF) {
		return damaged(err)
	}
	return filler.End()
}

// checkForm reports an encoding or a compression that Tiled does not write.
func (d *data) checkForm() error {
	if known := []string{"csv", "base64"}; d.Encoding != "" && !slices.Contains(known, d.Encoding) {
		return textio.Unknown("encoding", d.Encoding, known)
	}
	if known := []string{"gzip", "zlib", "zstd"}; d.Compression != "" && !slices.Contains(known, d.Compression) {
		return textio.Unknown("compression", d.Compression, known)
	}
	return nil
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
