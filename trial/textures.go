package trial

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
)

// textureSide is the size that most raycasters assume.
const textureSide = 64

// A face is one of the four sides of a cub3D wall.
type face struct {
	identifier, name string
	brick            color.RGBA
}

var faces = []face{
	{"NO", "north", color.RGBA{0x00, 0x72, 0xb2, 0xff}},
	{"SO", "south", color.RGBA{0xe6, 0x9f, 0x00, 0xff}},
	{"WE", "west", color.RGBA{0x00, 0x9e, 0x73, 0xff}},
	{"EA", "east", color.RGBA{0xcc, 0x79, 0xa7, 0xff}},
}

// A textureSet is the four image files that the generated .cub maps name.
type textureSet struct {
	dir string
	png bool
}

func (t textureSet) path(f face) string {
	if t.png {
		return filepath.Join(t.dir, f.name+".png")
	}
	return filepath.Join(t.dir, f.name+".xpm")
}

// reference returns the path as a map writes it. Some parsers insist on the
// "./" of the exercise's own example.
func (t textureSet) reference(f face) string {
	path := t.path(f)
	if filepath.IsAbs(path) {
		return filepath.ToSlash(path)
	}
	return "./" + filepath.ToSlash(path)
}

func (t textureSet) encode(f face) ([]byte, error) {
	if !t.png {
		return encodeXPM(f), nil
	}
	picture := image.NewRGBA(image.Rect(0, 0, textureSide, textureSide))
	for y := range textureSide {
		for x := range textureSide {
			if isMortar(x, y) {
				picture.Set(x, y, color.White)
			} else {
				picture.Set(x, y, f.brick)
			}
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

func encodeXPM(f face) []byte {
	lines := []string{
		fmt.Sprintf("%d %d 2 1", textureSide, textureSide),
		fmt.Sprintf("b c #%02X%02X%02X", f.brick.R, f.brick.G, f.brick.B),
		". c #FFFFFF",
	}
	for y := range textureSide {
		row := bytes.Repeat([]byte{'b'}, textureSide)
		for x := range row {
			if isMortar(x, y) {
				row[x] = '.'
			}
		}
		lines = append(lines, string(row))
	}
	return fmt.Appendf(nil, "/* XPM */\nstatic char *%s[] = {\n\"%s\"\n};\n", f.name, strings.Join(lines, "\",\n\""))
}

// isMortar draws bricks, each course shifted by half a brick.
func isMortar(x, y int) bool {
	const brickWidth, brickHeight = 32, 16
	course := y / brickHeight
	return y%brickHeight == 0 || (x+course*brickWidth/2)%brickWidth == 0
}
