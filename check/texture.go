package check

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
	maxTextureBytes  = 64 << 20
	maxTexturePixels = 1 << 24
)

// verifyTexture returns why the file at path is no whole XPM or PNG image, or nil.
func verifyTexture(files fs.FS, path string) error {
	// Looking first, because opening a named pipe would wait for ever.
	switch info, err := fs.Stat(files, path); {
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	}
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it is only read
	data, err := textio.ReadAll(file, maxTextureBytes)
	if err != nil {
		return err
	}
	return verifyImage(data, strings.ToLower(filepath.Ext(path)))
}

// verifyImage also wants the content to suit the name's ending, since a game
// chooses its loader by that.
func verifyImage(data []byte, ending string) error {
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
	if err == nil && config.Height > maxTexturePixels/config.Width {
		return fmt.Errorf("it is %dx%d, and the limit is %d pixels", config.Width, config.Height, maxTexturePixels)
	}
	if err == nil {
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("it is damaged (%w)", err)
	}
	return nil
}
