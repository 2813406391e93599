// Package texture tells whether a file is a whole XPM or PNG image.
package texture

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

const (
	maxBytes  = 64 << 20
	maxPixels = 1 << 24
)

// Verify returns why the file at path is no usable image, or nil.
func Verify(files fs.FS, path string) error {
	data, err := read(files, path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err // the caller names the file
	}
	if err != nil {
		return err
	}
	return verify(data, strings.ToLower(filepath.Ext(path)))
}

func read(files fs.FS, path string) ([]byte, error) {
	// Looking first, because opening a named pipe would wait for ever.
	switch info, err := fs.Stat(files, path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	return textio.ReadAll(file, maxBytes)
}

// verify holds a file to its name's ending, by which a game chooses its loader.
func verify(data []byte, ending string) error {
	head := data[:min(len(data), 1024)]
	isPNG := bytes.HasPrefix(data, []byte("\x89PNG"))
	isXPM := !isPNG && (bytes.Contains(head, []byte("XPM")) || bytes.Contains(head, []byte("char")))
	switch {
	case len(data) == 0:
		return errors.New("it is empty")
	case isPNG && ending == ".xpm":
		return errors.New("it is a PNG image with the name of an XPM, which MiniLibX cannot load")
	case isXPM && ending == ".png":
		return errors.New("it is an XPM image with the name of a PNG")
	case isPNG:
		return verifyPNG(data)
	case isXPM:
		return verifyXPM(data)
	}
	return errors.New("it is neither XPM nor PNG")
}

func verifyPNG(data []byte) error {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && config.Height > maxPixels/config.Width {
		return fmt.Errorf("it is %dx%d, and the limit is %d pixels", config.Width, config.Height, maxPixels)
	}
	if err == nil {
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("it is damaged (%w)", err)
	}
	return nil
}
