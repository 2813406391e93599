package web

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// withMemoryLimit returns the site's engine, changed to declare a largest memory.
//
// A WebAssembly file is an 8-byte header and then sections, each an ID, a size and
// its content. Go's memory section says: one memory, no maximum, so many pages.
func withMemoryLimit(t *testing.T, limit uint64) []byte {
	const memorySection, hasMaximum, pageSize = 5, 1, 64 << 10
	packed := must(os.ReadFile(filepath.Join(siteFolder(), "engine.bin")))
	engine := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))

	for start := 8; start < len(engine); {
		size, sizeLength := binary.Uvarint(engine[start+1:])
		content := engine[start+1+sizeLength:][:size]
		end := start + 1 + sizeLength + len(content)
		if engine[start] != memorySection {
			start = end
			continue
		}
		limited := binary.AppendUvarint(slices.Concat([]byte{1, hasMaximum}, content[2:]), limit/pageSize)
		var changed bytes.Buffer
		packer := must(gzip.NewWriterLevel(&changed, gzip.NoCompression))
		must(packer.Write(slices.Concat(engine[:start+1], []byte{byte(len(limited))}, limited, engine[end:])))
		must(0, packer.Close())
		return changed.Bytes()
	}
	t.Fatal("the engine has no memory section")
	return nil
}
