package tiled_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

func TestBadInputNamesTheCause(t *testing.T) {
	six := []uint32{1, 2, 3, 4, 5, 6}
	for text, want := range map[string]string{
		"":                                    "the file is empty",
		"<map>\n<layer":                       "line 2, column 6: the XML is cut short",
		"<map></layer>":                       "malformed XML",
		tmx("", "") + tmx("", ""):             "exactly one root",
		`<tileset/>`:                          `expected a Tiled map, but the file holds a "tileset"`,
		`{"name":"game"}`:                     "not a Tiled map",
		`{"layers":[`:                         "the JSON is cut short",
		tmj(`"layers":[{"name":7}]`):          "line 2, column 19",
		tmj(`"width":"3"`):                    `: "width" needs a whole number`,
		tmx(`width="wide"`, ""):               `width of <map> needs a whole number, found "wide"`,
		tmx(`width="2.5"`, ""):                `width of <map> needs a whole number, found "2.5"`,
		tmx(`width="0"`, ""):                  "size 0x2 has no cells",
		tmx(`tilewidth="0"`, ""):              "tile size 0x16",
		tmx(`orientation="staggered"`, ""):    "staggered orientation cannot be judged",
		tmx(`orientation="hexagonal"`, ""):    "hexagonal orientation cannot be judged",
		tmx(`infinite="1"`, csvLayer("", "")): "nothing is drawn",

		tmx("", csvLayer("", "1,1,1,\n1,1")):                     `layer "Walls": the data is shorter than the 6 cells (3x2) declared: it has 5`,
		tmx("", csvLayer("", "1,1,1,\n1,1,1,1")):                 `line 3, column 7: layer "Walls": the data is longer`,
		tmx("", csvLayer("", "1,1,1,\n1,-1,1")):                  "line 3, column 3: layer \"Walls\": expected a whole number from 0, found '-'",
		tmx("", csvLayer("", "1,,1,1,1,1,1")):                    "found ','",
		tmx("", csvLayer("", "1;1;1;1;1;1")):                     "expected a comma, found ';'",
		tmx("", csvLayer("", "4294967296,1,1,1,1,1")):            "32 bits",
		tmx("", csvLayer(`name="scenery"`, "1")):                 `layer "scenery": the data is shorter`,
		tmx("", csvLayer(`width="2" height="3"`, "1,1,1,1,1,1")): "its size is 2x3, but the map's is 3x2",
		tmx("", `<layer name="Walls"/>`):                         "it has 0",
		tmx("", packedLayer("", "AQ!A")):                         "base64 data is malformed",
		tmx("", packedLayer("", pack("", 1, 2))):                 "it has 2",
		tmx("", packedLayer("", pack("", six...)+"AA==")):        "longer",
		tmx("", packedLayer("lzma", "AAAA")):                     `unknown compression "lzma"`,
		tmx("", packedLayer("zlib", pack("gzip", six...))):       "zlib data is damaged",
		tmx("", packedLayer("gzip", pack("gzip", six...)[:52])):  "gzip data is damaged",
		tmx("", packedLayer("zstd", pack("zstd", six...)[:16])):  "zstd data is damaged",

		tmx("", `<tileset source="gone.tsx"/>`):                           "line 2, column 1: tileset maps/gone.tsx: file does not exist",
		tmx("", `<tileset source="../sets/cut.tsx"/>`):                    "tileset sets/cut.tsx:2:9: the XML is cut short",
		tmx("", `<tileset source="../sets/map.tmx"/>`):                    `expected a Tiled tileset, but the file holds a "map"`,
		tmx("", objectGroup("o", `<object template="gone.tx"/>`)):         "template maps/gone.tx",
		tmx("", `<tileset source="a.tmx"/>`):                              "loop",
		tmx("", `<tileset source="../sets/loop.tsx"/>`):                   "loop",
		tmx("", objectGroup("o", `<object template="../sets/loop.tx"/>`)): "loop",
	} {
		_, err := read(t, text)
		leveltest.WantError(t, err, want)
	}
}

func TestLimits(t *testing.T) {
	const square = `width="8192" height="8192"`
	chunkAt := func(x string) string { return `<chunk x="` + x + `" y="` + x + `" width="1" height="1">1</chunk>` }
	for name, test := range map[string]struct{ text, want string }{
		"declared size":    {tmx(`width="8193" height="8192"`, ""), "the limit is 67108864 cells"},
		"size overflows":   {tmx(`width="4294967296" height="4294967296"`, ""), "limit"},
		"chunk size":       {tmx(`infinite="1"`, csvLayer("", `<chunk width="99999" height="99999">1</chunk>`)), "the limit is 67108864 cells"},
		"far-apart chunks": {tmx(`infinite="1"`, csvLayer("", chunkAt("-50000")+chunkAt("50000"))), "from -50000,-50000 to 50000,50000"},
		"far chunk":        {tmx(`infinite="1"`, csvLayer("", chunkAt("2147483647"))), "too far out"},
		"far offset":       {tmx("", csvLayer(`offsetx="1e300"`, "1,1,1,1,1,1")), "limit"},
		"many layers":      {tmx(square, strings.Repeat(csvLayer("", "1"), 9)), "together"},
		"zlib bomb":        {tmx("", packedLayer("zlib", pack("zlib", make([]uint32, 1<<18)...))), "longer than the 6 cells"},
		"zstd bomb":        {tmx("", packedLayer("zstd", pack("zstd", make([]uint32, 1<<18)...))), "longer than the 6 cells"},
		"deep XML":         {tmx("", strings.Repeat("<group>", 1000)), "nested too deeply"},
		"deep JSON":        {tmj(strings.Repeat(`"layers":[{`, 1000)), "nested too deeply"},
		"long JSON list":   {tmj(`"layers":[` + strings.Repeat("0,", 1<<20) + "0]"), "the list is too long"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := read(t, test.text)
			leveltest.WantError(t, err, test.want)
		})
	}
	if _, err := readAs(strings.NewReader(everyForm()["csv"]), level.Options{MaxCells: 5}); !errors.Is(err, level.ErrTooLarge) {
		t.Errorf("with a lowered limit: %v", err)
	}
}

func TestUnclearWallsListTheChoices(t *testing.T) {
	text := tmx("", `<tileset firstgid="1"><tile id="0"><properties><property name="wet"/></properties></tile></tileset>`+
		csvLayer(`name="Rock"`, "1,1,1,1,1,1")+objectGroup("Things", ""))
	for solid, want := range map[string]string{
		"":             `to "layer:Rock", "layer:Things", "property:wet" or value:N`,
		"layer:Rocks":  `there is no layer "Rocks" (did you mean "Rock"?): the file has "Rock" and "Things"`,
		"property:dry": `the file has "wet"`,
	} {
		_, err := read(t, text, strings.Fields(solid)...)
		leveltest.WantError(t, err, want)
		if refusal, ok := errors.AsType[*level.SolidError](err); !ok || !slices.Equal(refusal.Choices, leveltest.Solid(t, "layer:Rock", "layer:Things", "property:wet")) {
			t.Errorf("got %#v", err)
		}
	}
}

func TestOtherFilesComeOnlyFromTheOpener(t *testing.T) {
	text := tmx("", `<tileset source="tiled_test.go"/>`)
	_, err := readAs(strings.NewReader(text), level.Options{})
	leveltest.WantError(t, err, "tileset tiled_test.go", "not provided")
	if _, err := readAs(strings.NewReader(text), level.Options{FS: files().FS()}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the opener's error is lost: %v", err)
	}
}
