package tiled_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// TestCollidersAreWhereTiledDrawsThem gives tiles a picture that is just their
// collision shape, and compares the colliders with what Tiled's own renderer draws.
func TestCollidersAreWhereTiledDrawsThem(t *testing.T) {
	rasterizer, err := exec.LookPath("tmxrasterizer")
	if err != nil {
		t.Skip("tmxrasterizer is not installed")
	}
	folder := t.TempDir()
	tile := image.NewNRGBA(image.Rect(0, 0, 48, 40))
	draw.Draw(tile, image.Rect(4, 6, 24, 36), image.NewUniform(color.Black), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, tile); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(folder, "tile.png"), encoded.Bytes())
	random := rand.New(rand.NewPCG(1, 2))
	for _, orientation := range []string{"orthogonal", "isometric"} {
		text := randomMap(random, orientation)
		mapPath, picturePath := filepath.Join(folder, "map.tmx"), filepath.Join(folder, "map.png")
		write(t, mapPath, []byte(text))
		command := exec.CommandContext(t.Context(), rasterizer, "--no-smoothing", mapPath, picturePath)
		command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		levels, err := formats.Read(strings.NewReader(text), level.Options{Player: level.Size{Width: 1, Height: 1}})
		if err != nil {
			t.Fatal(err)
		}
		compareWithPicture(t, levels[0], picturePath)
	}
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

// The map has this many cells each way, of 32x16 pixels.
const mapSide = 48

func randomMap(random *rand.Rand, orientation string) string {
	var text strings.Builder
	fmt.Fprintf(&text, `<map version="1.8" orientation=%q width="%d" height="%[2]d" tilewidth="32" tileheight="16">`, orientation, mapSide)
	alignments := []string{"unspecified", "topleft", "top", "right", "center", "bottomright"}
	for i, alignment := range alignments {
		fmt.Fprintf(&text, `<tileset firstgid="%d" name="t" tilewidth="48" tileheight="40" tilecount="1" columns="1" objectalignment=%q>
			<tileoffset x="%d" y="%d"/><image source="tile.png" width="48" height="40"/>
			<tile id="0"><objectgroup><object x="4" y="6" width="20" height="30"/></objectgroup></tile></tileset>`,
			i+1, alignment, random.IntN(21)-10, random.IntN(21)-10)
	}
	cells := make([]string, mapSide*mapSide)
	for i := range cells {
		cells[i] = "0"
	}
	for flips := range uint32(8) {
		cells[8*mapSide+6+5*int(flips)] = fmt.Sprint(flips<<29 | 1 + random.Uint32N(6))
	}
	fmt.Fprintf(&text, `<layer name="walls" width="%d" height="%[1]d"><data encoding="csv">%s</data></layer><objectgroup name="solid">`, mapSide, strings.Join(cells, ","))
	for i := range 24 {
		fmt.Fprintf(&text, `<object gid="%d" x="%d" y="%d" width="%d" height="%d" rotation="%d"/>`,
			random.Uint32N(4)<<30|uint32(1+i%6), 120+i%6*105, 260+i/6*125, 30+random.IntN(40), 30+random.IntN(30), random.IntN(3)*random.IntN(180))
	}
	return text.String() + "</objectgroup></map>"
}

func compareWithPicture(t *testing.T, lv *level.Level, path string) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range lv.Colliders.Shapes {
		if lv.Map.Diamond != (image.Point{}) {
			shape = shape.Transform(func(v level.Vector) level.Vector {
				return level.Vector{X: v.X - v.Y + mapSide*16, Y: (v.X + v.Y) / 2}
			})
		}
		middle := shape.Bounds().Middle()
		for _, corner := range shape.Points {
			inside := middle.Add(corner.Sub(middle).Mul(level.Vector{X: 0.8, Y: 0.8}))
			if _, _, _, alpha := picture.At(int(inside.X), int(inside.Y)).RGBA(); alpha == 0 {
				t.Errorf("diamond %v: nothing is drawn at %v, in %v", lv.Map.Diamond, inside, shape)
			}
		}
	}
	if len(lv.Colliders.Shapes) != 8+24 {
		t.Errorf("got %d colliders", len(lv.Colliders.Shapes))
	}
}
