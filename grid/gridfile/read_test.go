package gridfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

// describe returns the set's rows with slashes between, or the error.
func describe(data string, opts Options) string {
	set, err := Read(strings.NewReader(data), opts)
	if err != nil {
		return err.Error()
	}
	return strings.Join(strings.Fields(set.String()), "/")
}

func TestOneGridInManyForms(t *testing.T) {
	for _, data := range []string{
		"100\n011\n",
		"\ufeff\r\n \r\n100\r\n011\r\n\r\n",
		"\xff\xfe1\x000\x000\x00\r\x000\x001\x001\x00",
		"1\n 11",
		"100  \n011\t\n",
		"1,0,0\n0,1,1\n",
		"1\t0\t0\n0\t1\t1\n",
		"\"1\";;\n;1;1\n",
		"1 0 0\n0 1 1\n",
		"１００\n０１１\n",
		"Level 1\nby me\n\n100\n011\n",
		"The islands\n1 0 0\n0 1 1\n",
		"P1\n# two rows\n3 2\n1 0 0 0\n11",
		"\ufeffP1 3 2\r\n100011\r\n",
		"P1#by hand\n3 2\n100011",
		"[[1,0,0],[0,1,1]]",
		"P4\n3 2\n\x9f\x60",
		"P4 # comment\n3\n2#\n\x80\x60",
		"P4 3 2\n\x80\x60\nP4 1 1\n\x00",
	} {
		if got := describe(data, Options{Of: "1"}); got != "#../.##" {
			t.Errorf("%q gives %q", data, got)
		}
	}
}

func TestChoosingCells(t *testing.T) {
	for _, c := range []struct {
		data string
		opts Options
		want string
	}{
		{"abc\ncab\n...\n", Options{Of: "ab"}, "##./.##/..."},
		{"ab\nba\n", Options{Of: "a"}, "#./.#"},
		{"█░█\n░░█\n", Options{Of: "█"}, "#.#/..#"},
		{"# # #\n# # #\n", Options{Of: "#"}, "#.#.#/#.#.#"},
		{"#\n\n#\n", Options{Of: "#"}, "#/./#"},
		{"  \n# \n", Options{Of: " "}, "##/.#"},
		{",.,\n,.,\n", Options{Of: ","}, "#.#/#.#"},
		{"#.é\t\n .\n", Options{Of: "# ", Invert: true}, ".##/.#."},
		{"P1 2 1 10", Options{Invert: true}, ".#"},
	} {
		if got := describe(c.data, c.opts); got != c.want {
			t.Errorf("%q with %+v gives %q, want %q", c.data, c.opts, got, c.want)
		}
	}
}

func TestMapsNeedAKnownWall(t *testing.T) {
	for text, want := range map[string]string{
		"S..\n..E":         "###/###",
		"0 0 0\n1 1 0":     "###/..#",
		"~~#\n~ ~":         "##./#.#",
		"P1 2 1 10":        ".#",
		".█.\n...":         "line 1, column 2: found '█' (U+2588), and no '1' or '#'",
		"..W\n.W.":         "line 2, column 2: found 'W'",
		"[[0,2],[0,0]]":    "line 1, column 5: found '2'",
		"+--+\n|  |\n+--+": "found '+'",
	} {
		open, err := ReadMap(strings.NewReader(text), MapOptions{})
		got := fmt.Sprint(err)
		if err == nil {
			got = strings.Join(strings.Fields(open.String()), "/")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func encodePNG(t testing.TB, picture image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestPNGOfEachColorType(t *testing.T) {
	bounds := image.Rect(0, 0, 3, 2)
	colors := color.Palette{color.Gray{127}, color.Gray{128}, color.White, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}, color.Black}
	for _, picture := range []draw.Image{
		image.NewGray(bounds), image.NewGray16(bounds), image.NewRGBA(bounds), image.NewNRGBA64(bounds), image.NewPaletted(bounds, colors),
	} {
		for i, c := range colors {
			picture.Set(i%3, i/3, c)
		}
		if got := describe(string(encodePNG(t, picture)), Options{}); got != "#../.##" {
			t.Errorf("%T gives %q", picture, got)
		}
	}
}

func TestDarkPixelsOfPartOfATransparentImage(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 4, 2))
	picture.Set(2, 1, color.NRGBA{A: 100})
	picture.Set(3, 1, color.NRGBA{A: 200})
	if set, err := DarkPixels(picture.SubImage(image.Rect(1, 1, 4, 2))); err != nil || set.String() != "..#\n" {
		t.Errorf("got %v, %v", set, err)
	}
}

func TestFaults(t *testing.T) {
	small := encodePNG(t, image.NewGray(image.Rect(0, 0, 3, 2)))
	huge := bytes.Clone(small)
	copy(huge[16:], "\x00\x00\x40\x01\x00\x00\x40\x00")
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	tooLarge := "size 16385x16384 is too large"
	if strconv.IntSize == 32 {
		tooLarge = "dimension overflow" // the decoder refuses first
	}
	for data, want := range map[string]string{
		" \n\n":             "there is no grid",
		"\x00\x01\x02":      "not a PNG or PBM image",
		string(small[:45]):  "the PNG image is damaged",
		string(huge):        tooLarge,
		"P5 1 1 255 x":      "convert it to PBM or PNG",
		"P4\n8":             "ends within its header",
		"P4 8 3\n\x00\x00":  "the 8x3 PBM image ends after 2 whole rows",
		"P4\r\n8 1\r\n\xff": "has more pixels than its size, 8x1",
		"P4 99999 99999\n":  "size 99999x99999 is too large",
		"P1 0 x\n":          `width and height are "0" and "x"`,
		"P1 2 2\n10\n1":     "ends after 1 whole row",
		"P1 2 2\n10\n12":    "line 3, column 2: found '2'",
		"P1 2 1\n10\n1":     "line 3, column 1: the PBM image has more pixels",
		strings.Repeat("1", 1<<20) + strings.Repeat("\n1", 1<<10): "line 1025: size 1048576x1025 is too large",
	} {
		if got := describe(data, Options{Of: "1"}); !strings.Contains(got, want) {
			t.Errorf("%.40q gives %.100q, want %q", data, got, want)
		}
	}
	if got := describe("10\n", Options{}); got != ErrNoCharacters.Error() {
		t.Errorf("text without Of gives %q", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range []string{"Title\n1 0\n0 1\n", "1,0\n█,1", "P1 2 1 10", "P4 9 1\n\xff\xff", string(encodePNG(f, image.NewGray(image.Rect(0, 0, 3, 2))))} {
		f.Add(data, "1█", false)
	}
	f.Fuzz(func(t *testing.T, data, of string, invert bool) {
		set, err := Read(strings.NewReader(data), Options{Of: of, Invert: invert})
		if err == nil && (set.Bounds().Empty() || !set.Not().Not().Equal(set)) {
			t.Errorf("%q gives a set that is empty or has bits past a row's end", data)
		}
	})
}

func ExampleRead() {
	land, err := Read(strings.NewReader("~~#~\n#~##\n"), Options{Of: "#"})
	if err != nil {
		fmt.Println(err)
		return
	}
	islands, _ := grid.FindRegions(land, grid.RegionOptions{})
	fmt.Println(islands.Len(), "islands")
	// Output: 2 islands
}
