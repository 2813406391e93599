package draw

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// room is a square of floor inside a wall, with a route to a mark.
func room(side int) *Scene {
	inside := image.Rect(1, 1, side-1, side-1)
	return &Scene{
		Size: image.Pt(side, side), Rulers: true,
		Cell: func(p image.Point) Cell {
			if p.In(inside) {
				return Cell{Fill: Floor, Plain: "."}
			}
			return Cell{Fill: Wall, Plain: "#"}
		},
		Routes: []Route{{Cells: []image.Point{{1, 1}, {1, side / 2}, {side - 2, side / 2}}, Color: Blue}},
		Marks:  []Mark{{At: image.Pt(side-1, side/2), Symbol: Cross, Color: Vermilion}},
	}
}

func TestTerminal(t *testing.T) {
	scene := room(3)
	show := func(colored bool) string {
		var out strings.Builder
		if err := Terminal(&out, scene, colored); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if got := show(false); got != "###\n#.#\n###\n" {
		t.Errorf("plain:\n%s", got)
	}
	if got := show(true); ansi.Strip(got) != strings.Repeat("      \n", 3) || strings.Count(got, "48;5;") != 9 {
		t.Errorf("coloured: %q", got)
	}
	scene.Staggered, scene.Title = true, "a\x1b[2J"
	if got := show(false); got != "a\\x1b[2J\n # # #\n  # . #\n # # #\n" {
		t.Errorf("staggered:\n%s", got)
	}
}

func TestWallsRoutesAndMarksShowAtEverySize(t *testing.T) {
	for _, side := range []int{5, 100, 1000} {
		var out bytes.Buffer
		if err := PNG(&out, room(side)); err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(&out)
		if err != nil {
			t.Fatal(err)
		}
		area := map[color.Color]int{}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				area[picture.At(x, y)]++
			}
		}
		for name, c := range map[string]color.RGBA{"wall": Wall, "floor": Floor, "route": Blue, "mark": Vermilion} {
			if area[c] < 25 {
				t.Errorf("side %d: the %s has %d pixels", side, name, area[c])
			}
		}
	}
}

func TestHugeGridsGiveBoundedPictures(t *testing.T) {
	for _, scenes := range [][]*Scene{{room(30000)}, slices.Repeat([]*Scene{room(5000)}, MaxScenes)} {
		if s, err := newSheet(scenes); err != nil || max(s.size.X, s.size.Y) > 7000 {
			t.Errorf("%d scenes: size %v, %v", len(scenes), s.size, err)
		}
	}
}

func TestUsersTextStaysTextInSVG(t *testing.T) {
	const markup = `</text><script>alert("&")</script>`
	scene := room(5)
	scene.Title, scene.Marks[0].Label, scene.Legend = markup, markup, []Key{{Label: markup + "\x00"}}
	var out bytes.Buffer
	if err := SVG(&out, scene); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Texts   []string `xml:"text"`
		Scripts []string `xml:"script"`
	}
	if err := xml.Unmarshal(out.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	if len(svg.Scripts) > 0 || !slices.Contains(svg.Texts, markup) || !slices.Contains(svg.Texts, markup+`\x00`) {
		t.Errorf("texts %q, scripts %q", svg.Texts, svg.Scripts)
	}
}

func TestARouteDoesNotHideALetter(t *testing.T) {
	scene := room(5)
	scene.Cell = func(p image.Point) Cell { return map[image.Point]Cell{{1, 2}: {Fill: Floor, Text: "C"}}[p] }
	var out strings.Builder
	if err := SVG(&out, scene); err != nil {
		t.Fatal(err)
	}
	if svg := out.String(); strings.LastIndex(svg, ">C<") < strings.Index(svg, "<polygon") {
		t.Errorf("the letter is not drawn after the route's arrow:\n%s", svg)
	}
}

func TestHeatKeepsItsHueInATerminal(t *testing.T) {
	for step := range 101 {
		heat := Heat(float64(step) / 100)
		if r, g, b, _ := Indexed(heat).RGBA(); r == g && g == b {
			t.Errorf("%v becomes a grey", heat)
		}
	}
	if got := Indexed(Floor); got != 255 && got != 254 {
		t.Errorf("the floor becomes colour %d, not a pale grey", got)
	}
}
