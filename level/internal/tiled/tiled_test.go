package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/body"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/leveltest"
	"github.com/gridkit/gridkit/level/internal/tiled"
)

// tmx returns a map of 3x2 cells, each of 16x16 pixels. Attributes that are
// given come last, and so override the usual ones.
func tmx(attributes, body string) string {
	return `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ` + attributes + `>` + "\n" + body + "</map>"
}

func tmj(fields string) string {
	return `{"type":"map","orientation":"orthogonal","width":3,"height":2,"tilewidth":16,"tileheight":16,` + "\n" + fields + "}"
}

func csvLayer(attributes, csv string) string {
	return `<layer name="Walls" ` + attributes + `><data encoding="csv">` + csv + `</data></layer>`
}

func objectGroup(name, objects string) string {
	return `<objectgroup name="` + name + `">` + objects + `</objectgroup>`
}

func pack(compression string, gids ...uint32) string {
	var packed bytes.Buffer
	var w io.Writer = &packed
	switch compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	err := binary.Write(w, binary.LittleEndian, gids)
	if closer, ok := w.(io.Closer); ok && err == nil {
		err = closer.Close()
	}
	if err != nil {
		panic(err)
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func packedLayer(compression, text string) string {
	return fmt.Sprintf("<layer name=\"Walls\"><data encoding=\"base64\" compression=%q>\n %s\n</data></layer>", compression, text)
}

func files() leveltest.Files {
	const solid = `<properties><property name="solid" type="bool" value="true"/></properties>`
	return leveltest.Files{
		"sets/rock.tsx": `<tileset name="rock" tilewidth="16" tileheight="16"><tile id="1" type="boulder">` + solid + `</tile></tileset>`,
		"sets/rock.tsj": `{"type":"tileset","tiles":[{"id":1,"properties":[{"name":"solid","value":true}]}]}`,
		"sets/rock.tx":  `<template><tileset firstgid="7" source="rock.tsx"/><object name="rock" gid="8" width="16" height="16"/></template>`,
		"sets/gate.tj":  `{"type":"template","object":{"name":"gate","class":"door","width":32,"height":16,"properties":[{"name":"solid","value":true}]}}`,
		"sets/loop.tsx": `<tileset source="loop.tsx"/>`,
		"sets/loop.tx":  `<template><object template="loop.tx"/></template>`,
		"sets/cut.tsx":  "<tileset>\n<tile id=",
		"sets/map.tmx":  tmx("", ""),
	}
}

func readAs(r io.Reader, opts level.Options) ([]*level.Level, error) {
	opts.Format = level.Tiled
	return formats.Read(r, opts)
}

func read(t *testing.T, text string, solid ...string) (*level.Level, error) {
	t.Helper()
	levels, err := readAs(strings.NewReader(text), level.Options{Path: "maps/a.tmx", FS: files().FS(), Solid: leveltest.Solid(t, solid...)})
	if err != nil {
		return nil, err
	}
	leveltest.Verify(t, levels)
	return levels[0], nil
}

func mustRead(t *testing.T, text string, solid ...string) *level.Level {
	t.Helper()
	l, err := read(t, text, solid...)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return l
}

// everyForm returns one map in each way that it can be saved. Its first tile is
// flipped, and its third is nothing but flags.
func everyForm() map[string]string {
	gids := []uint32{0xF0000001, 0, 0x10000000, 2, 2, 0}
	csv := "4026531841,0,268435456,\n2,2,0"
	forms := map[string]string{
		"csv":        tmx("", csvLayer("", csv)),
		"decimals":   tmx(`width="3.0" tilewidth="1.6e1"`, csvLayer(`width="3." height="2.00"`, csv)),
		"CRLF, BOM":  "\ufeff" + strings.ReplaceAll(tmx("", csvLayer("", csv)), "\n", "\r\n"),
		"UTF-16":     "\xff\xfe" + strings.Join(strings.Split(`<?xml version="1.0" encoding="UTF-16"?>`+tmx("", csvLayer("", csv)), ""), "\x00") + "\x00",
		"Latin-1":    `<?xml version="1.0" encoding="ISO-8859-1"?>` + tmx("class=\"caf\xe9\"", csvLayer("", csv)),
		"CDATA":      tmx("", csvLayer("", "4026531841,0,<!-- note --><![CDATA[268435456,]]>&#13;\n2,2,0")),
		"elements":   tmx("", `<layer name="Walls"><data><tile gid="4026531841"/><tile/><tile gid="268435456"/><tile gid="2"/><tile gid="2"/><tile/></data></layer>`),
		"JSON array": tmj(`"layers":[{"type":"tilelayer","name":"Walls","width":3,"height":2,"data":[` + csv + `]}]`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		text := pack(compression, gids...)
		forms["base64 "+compression] = tmx("", packedLayer(compression, text))
		forms["JSON base64 "+compression] = tmj(fmt.Sprintf(`"layers":[{"type":"tilelayer","name":"Walls","encoding":"base64","compression":%q,"data":"%s"}]`,
			compression, strings.ReplaceAll(text, "/", `\/`)))
		forms["chunks "+compression] = tmx(`infinite="1"`, packedLayer(compression,
			`<chunk x="-1" y="0" width="2" height="2">`+pack(compression, 0, 1, 0, 2)+`</chunk><chunk x="1" y="1" width="1" height="1">`+pack(compression, 2)+`</chunk>`)+
			`<layer name="Ground"><data><chunk x="2" y="0" width="1" height="1"><tile gid="1"/></chunk></data></layer>`)
	}
	return forms
}

func TestEveryFormGivesTheSameLevel(t *testing.T) {
	for name, text := range everyForm() {
		if l := mustRead(t, text); leveltest.Sketch(l) != "#.. ##." || l.Origin != (image.Point{}) || l.Faults != nil {
			t.Errorf("%s: got %s at %v, %v", name, leveltest.Sketch(l), l.Origin, l.Faults)
		}
	}
}

func TestWalls(t *testing.T) {
	const (
		ground = `<layer name="Ground"><data encoding="csv">1,2,3,11,2147483660,13</data></layer>`
		on     = `<properties><property name="solid" value="true"/></properties>`
		off    = `<properties><property name="solid" value="false"/></properties>`
	)
	for name, test := range map[string]struct{ text, solid, want, faults string }{
		"named layer":     {tmx("", ground), "layer:ground", "### ###", ""},
		"value":           {tmx("", ground), "value:12", "... .#.", ""},
		"mixed tilesets":  {tmx("", `<tileset firstgid="11" source="../sets/rock.tsj"/><tileset firstgid="1" source="..\sets\rock.tsx"/>`+ground), "", ".#. .#.", ""},
		"false property":  {tmx("", `<tileset firstgid="1"><tile id="0">`+off+`</tile><tile id="2">`+on+`</tile></tileset>`+ground), "", "..# ...", ""},
		"layer property":  {tmx("", `<group name="g">`+on+ground+`</group>`), "", "### ###", ""},
		"named group":     {tmx("", `<group name="Collision"><group>`+ground+`</group></group>`), "", "### ###", ""},
		"hidden layer":    {tmx("", csvLayer(`visible="0"`, "1,0,0,0,0,0")), "", "#.. ...", ""},
		"offsets add":     {tmx("", `<group offsetx="10">`+csvLayer(`offsetx="6" offsety="16"`, "1,0,1,0,0,0")+`</group>`), "", ".... .#.#", ""},
		"old shift":       {tmx("", csvLayer(`x="1"`, "1,0,0,0,0,0")), "", ".#. ...", ""},
		"odd offset":      {tmx("", csvLayer(`offsetx="5"`, "1,0,0,0,0,0")), "", "#.. ...", "off-grid@2:1"},
		"isometric shift": {tmx(`orientation="isometric" tilewidth="32"`, csvLayer(`offsetx="16" offsety="8"`, "1,0,0,0,0,0")), "", ".#. ...", ""},
		"rectangle":       {tmx("", objectGroup("collision", `<object x="17" y="0" width="31" height="16"/><object name="spawn" x="1" y="1"/>`)), "", ".## ...", ""},
		"odd rectangle":   {tmx("", objectGroup("solid", "\n"+`<object x="20" y="0" width="4" height="32"/>`)), "", ".#. .#.", "off-grid@3:1"},
		"quarter turn":    {tmx("", objectGroup("solid", `<object x="16" y="0" width="32" height="16" rotation="90"/>`)), "", "#.. #..", ""},
		"other turn":      {tmx("", objectGroup("solid", "\n"+`<object width="32" height="16" rotation="30"/>`)), "", "... ...", "unsupported-shape@3:1"},
		"polygon":         {tmx("", objectGroup("solid", "\n"+`<object><polygon points="0,0 9,9 0,9"/></object>`)), "", "... ...", "unsupported-shape@3:1"},
		"JSON ellipse":    {tmj(`"layers":[{"type":"objectgroup","name":"solid","objects":[{` + "\n" + `"id":1,"width":16,"height":16,"ellipse":true}]}]`), "", "... ...", "unsupported-shape@2:59"},
		"templates": {tmx("", objectGroup("things", `<object template="../sets/rock.tx" x="32" y="16"/><object template="../sets/gate.tj" y="16"/>`+
			`<object template="../sets/gate.tj">`+off+`</object>`)), "", "..# ##.", ""},
		"old JSON": {tmj(`"tilesets":[{"firstgid":1,"tiles":{"0":{}},"tileproperties":{"1":{"collides":"true"},"2":{"collides":false}}}],` +
			`"layers":[{"type":"tilelayer","name":"a","properties":{},"data":[1,2,3,0,0,0]}]`), "", ".#. ...", ""},
		"whole shape": {tmx("", `<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile></tileset>`+ground),
			"property:collision-shape", "#.. ...", ""},
		"slope": {tmx("", `<tileset firstgid="1"><tile id="0"><objectgroup><object><polygon points="0,0 9,9 0,9"/></object></objectgroup></tile></tileset>`+"\n"+csvLayer("", "1,1,0,0,0,0")),
			"", "##. ...", "unsupported-shape@3:1"},
	} {
		l := mustRead(t, test.text, strings.Fields(test.solid)...)
		if got, faults := leveltest.Sketch(l), leveltest.Faults(l); got != test.want || faults != test.faults {
			t.Errorf("%s: got %q with faults %q, want %q with %q", name, got, faults, test.want, test.faults)
		}
	}
}

func TestMarkers(t *testing.T) {
	const sets = `<tileset firstgid="1" source="../sets/rock.tsx"/><tileset firstgid="9" objectalignment="center" tilewidth="16" tileheight="16"/>`
	for object, want := range map[string]string{
		`<object name="a" x="16" y="31.9"><point/></object>`:              "a/(1,1)-(2,2)",
		`<object class="b" x="-1" y="0"/>`:                                "/b(-1,0)-(0,1)",
		`<object type="c" x="16" y="0" width="32" height="32"/>`:          "/c(1,0)-(3,2)",
		`<object gid="2147483650" x="16" y="16"/>`:                        "/boulder(1,0)-(2,1)",
		`<object name="d" gid="9" x="24" y="24"/>`:                        "d/(1,1)-(2,2)",
		`<object template="../sets/rock.tx" y="32"/>`:                     "rock/boulder(0,1)-(1,2)",
		`<object template="../sets/gate.tj" name="e" width="16"/>`:        "e/door(0,0)-(1,1)",
		`<object name="f" x="48"><polygon points="0,0 -32,16"/></object>`: "f/(1,0)-(3,1)",
		`<object x="5" y="5"/>`:                                           "",
	} {
		if got := leveltest.Markers(mustRead(t, tmx("", sets+csvLayer("", "0,0,0,0,0,0")+objectGroup("o", object)))); got != want {
			t.Errorf("%s: got %s, want %s", object, got, want)
		}
	}
	isometric := tmx(`orientation="isometric" tilewidth="32"`, csvLayer("", "0,0,0,0,0,0")+
		objectGroup("o", `<object name="a" x="40" y="8"/><object name="b" gid="1" x="32" y="32" width="32" height="64"/>`))
	if got := leveltest.Markers(mustRead(t, isometric)); got != "a/(2,0)-(3,1) b/(1,1)-(2,2)" {
		t.Errorf("isometric: got %s", got)
	}
}

func TestInfiniteMapKeepsTheEditorsCoordinates(t *testing.T) {
	l := mustRead(t, tmx(`infinite="1" width="999999" height="0"`,
		csvLayer("", `<chunk x="-16" y="-2" width="3" height="2">0,0,0,`+"\n"+`0,1,0</chunk><chunk x="-13" y="0" width="1" height="1">1</chunk>`)+
			`<group offsety="-16">`+objectGroup("o", `<object name="spawn" x="-216" y="8"/>`)+`</group>`))
	if got := leveltest.Sketch(l); got != "#.. ..#" || l.Origin != image.Pt(-15, -1) || leveltest.Markers(l) != "spawn/(-14,-1)-(-13,0)" {
		t.Errorf("got %s at %v with %s", got, l.Origin, leveltest.Markers(l))
	}
	if inChunk, between := l.Locate(image.Pt(1, 0)), l.Locate(image.Pt(0, 1)); inChunk != (level.Place{Line: 3, Column: 5}) || between.Line != 0 {
		t.Errorf("got the places %v and %v", inChunk, between)
	}
}

func TestPlacesOfCells(t *testing.T) {
	forms := everyForm()
	for _, name := range []string{"csv", "CRLF, BOM", "JSON array"} {
		if got := mustRead(t, forms[name]).Locate(image.Pt(2, 1)); got != (level.Place{Line: 3, Column: 5}) {
			t.Errorf("%s: got %v", name, got)
		}
	}
	if mustRead(t, forms["base64 zlib"]).Locate != nil {
		t.Error("a cell in base64 has no place")
	}
}

func TestFenceOutsideTheMapStopsThePlayer(t *testing.T) {
	l := mustRead(t, tmx("", objectGroup("collision", `<object x="-64" y="0" width="64" height="32"/><object x="800" width="16" height="16"/>`)))
	if got := fmt.Sprint(l.Adjoining); got != "[(-1,0)-(0,2)]" {
		t.Errorf("got %s", got)
	}
}

func TestSniff(t *testing.T) {
	for head, want := range map[string]bool{
		`<?xml version="1.0"?><!-- a -->` + tmx("", "<lay"):                 true,
		`{"compressionlevel":-1,"height":9,"infinite":false,"layers":[{"da`: true,
		`{"height":900,"layers":[{"data":[1,2,`:                             true,
		tmj(`"layers":[]`):                                                  true,
		`{"compressionlevel":-1,"hei`:                                       true,
		`{"width":NaN,"layers":[{"type":"tilelayer"}]}`:                     true,
		`<map name="areas"><area/></map>`:                                   false,
		`<tileset tilewidth="16"/>`:                                         false,
		`{"name":"game","version":"1.0.0","config":{"tilewidth":3}}`:        false,
		`{"ogmoVersion":"3","width":9,"height":9,"layers":[{"data":[1,`:     false,
		files()["sets/rock.tsj"]:                                            false,
		"###\n#.#\n###":                                                     false,
	} {
		if tiled.Sniff([]byte(head)) != want {
			t.Errorf("%s: want %v", head, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range everyForm() {
		f.Add(text)
	}
	f.Add(tmx(`orientation="isometric"`, tilesWith(props("in=up", "out=down"), `<objectgroup><object width="9" height="5"><ellipse/></object></objectgroup>`)+
		csvLayer("", "1,2,2,0,0,0")+objectGroup("solid", `<object gid="2" rotation="9"/><object><polyline points="0,0 16,0"/></object>`)))
	f.Add(tmx(`infinite="1"`, `<tileset firstgid="1" source="../sets/rock.tsx"/><group offsetx="3">`+objectGroup("solid",
		`<object name="a" template="../sets/rock.tx" rotation="90" x="1"/><object width="9" height="9"><polygon points="0,0 1,1"/></object>`)+`</group>`))
	f.Add(tmj(`"infinite":true,"tilesets":[{"firstgid":1,"tiles":[{"id":0,"properties":[{"name":"solid","value":1}],"objectgroup":{"objects":[{}]}}]}],` +
		`"layers":[{"type":"group","layers":[{"type":"tilelayer","name":"a","chunks":[{"x":-1,"y":1,"width":1,"height":2,"data":[1,0]}]},` +
		`{"type":"objectgroup","objects":[{"id":1,"gid":1,"template":"../sets/gate.tj"}]}]}]`))
	f.Fuzz(func(t *testing.T, text string) {
		tiled.Sniff([]byte(text))
		if levels, err := readAs(strings.NewReader(text), level.Options{Path: "maps/a", FS: files().FS(), MaxCells: 1 << 14}); err == nil {
			leveltest.Verify(t, levels)
			opts := level.Options{Player: level.Size{Width: 3, Height: 2}, Enter: "in", Leave: "out", MaxCells: 1 << 14}
			lv, err := levels[0].Map.Level(opts)
			if err != nil || lv.CellSize.X > 64 || lv.CellSize.Y > 64 {
				return
			}
			if space, err := body.NewSpace(lv, opts.Player, true); err == nil {
				leveltest.Verify(t, []*level.Level{space.Level})
			}
		}
	})
}
