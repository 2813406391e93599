package gridfile

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/gridkit/gridkit/grid"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// maxPNGPixels is below the limit of a grid, since the decoder holds up to eight
// bytes for each.
const maxPNGPixels = 1 << 28

func readPNG(r io.Reader) (*grid.Bits, error) {
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(r, &header))
	if err != nil {
		return nil, fmt.Errorf("the PNG image is damaged: %w", err)
	}
	if config.Height > maxPNGPixels/config.Width {
		return nil, fmt.Errorf("size %dx%d is too large: a PNG image has at most %d pixels", config.Width, config.Height, maxPNGPixels)
	}
	if err := grid.CheckSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	picture, err := png.Decode(io.MultiReader(&header, r))
	if err != nil {
		return nil, fmt.Errorf("the PNG image is damaged: %w", err)
	}
	return DarkPixels(picture)
}

// DarkPixels returns the pixels that are darker than middle grey when the image
// lies on white. The image's top left corner becomes cell 0,0.
func DarkPixels(picture image.Image) (*grid.Bits, error) {
	bounds := picture.Bounds()
	set, err := grid.NewBits(bounds.Dx(), bounds.Dy())
	if err != nil || bounds.Empty() {
		return set, err
	}
	row, dark := pixelRows(picture)
	for y := range bounds.Dy() {
		set.SetRow(y, row(bounds.Min.Y+y), dark)
	}
	return set, nil
}

// pixelRows gives an image as rows of one byte per pixel, and the dark bytes.
func pixelRows(picture image.Image) (row func(y int) []byte, dark grid.Charset) {
	left := picture.Bounds().Min.X
	switch p := picture.(type) {
	case *image.Gray:
		return func(y int) []byte { return p.Pix[p.PixOffset(left, y):] },
			darkBytes(256, func(level int) color.Color { return color.Gray{Y: uint8(level)} })
	case *image.Paletted:
		return func(y int) []byte { return p.Pix[p.PixOffset(left, y):] },
			darkBytes(min(len(p.Palette), 256), func(index int) color.Color { return p.Palette[index] })
	}
	at := func(x, y int) (r, g, b, a uint32) { return picture.At(x, y).RGBA() }
	if p, ok := picture.(image.RGBA64Image); ok { // allocates no colour
		at = func(x, y int) (r, g, b, a uint32) { return p.RGBA64At(x, y).RGBA() }
	}
	pixels := make([]byte, picture.Bounds().Dx())
	return func(y int) []byte {
		for x := range pixels {
			pixels[x] = 0
			if isDark(at(left+x, y)) {
				pixels[x] = 1
			}
		}
		return pixels
	}, grid.NewCharset("\x01")
}

func darkBytes(count int, colorOf func(int) color.Color) grid.Charset {
	var dark []byte
	for b := range count {
		if isDark(colorOf(b).RGBA()) {
			dark = append(dark, byte(b))
		}
	}
	return grid.NewCharset(string(dark))
}

// isDark takes a colour that is premultiplied by its alpha.
func isDark(r, g, b, a uint32) bool {
	const white = 0xffff
	luma := (299*r + 587*g + 114*b) / 1000
	return luma+(white-a) <= white/2
}
