package ldtk_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/ldtk"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

// In these helpers a level has 3x2 cells of 16 pixels. Extra fields come last,
// and so override the usual ones.

func layerOf(name, kind, extra string) string {
	return fmt.Sprintf(`{"__identifier":%q,"__type":%q,"__cWid":3,"__cHei":2,"__gridSize":16,"__tilesetDefUid":5,%s}`, name, kind, extra)
}

func intGrid(name, csv string) string { return layerOf(name, "IntGrid", `"intGridCsv":[`+csv+`]`) }

func roomOf(name, extra string, layers ...string) string {
	list := cmp.Or(strings.Join(layers, ","), intGrid("Collisions", "1,0,0,0,0,0"))
	return fmt.Sprintf(`{"identifier":%q,"pxWid":48,"pxHei":32,"layerInstances":[%s]%s}`, name, list, extra)
}

func projectOf(layout string, rooms ...string) string {
	return `{"jsonVersion":"1.5.3","worldLayout":"` + layout + `","defs":{
		"layers":[{"identifier":"Ground","intGridValuesGroups":[{"uid":4,"identifier":"hard"}],
			"intGridValues":[{"value":3,"identifier":"rock","groupUid":4},{"value":1,"identifier":"walls","groupUid":4},{"value":2,"identifier":null}]}],
		"tilesets":[{"uid":5,"enumTags":[{"enumValueId":"Spiky","tileIds":[0]}]}]},
		"levels":[` + strings.Join(rooms, ",") + `]}`
}

func external(name, path string) string {
	return roomOf(name, `,"layerInstances":null,"externalRelPath":"`+path+`"`)
}

func files() leveltest.Files {
	return leveltest.Files{
		"game/w/A.ldtkl":     roomOf("A", "", intGrid("Collisions", "0,0,0,\n0,1,0")),
		"game/w/short.ldtkl": roomOf("A", "", "\n"+intGrid("Collisions", "0")),
		"game/w/loop.ldtkl":  external("A", "loop.ldtkl"),
	}
}

func readAs(r io.Reader, opts level.Options) ([]*level.Level, error) {
	opts.Format = level.LDtk
	return formats.Read(r, opts)
}

func read(t *testing.T, text string, solid ...string) ([]*level.Level, error) {
	t.Helper()
	return readAs(strings.NewReader(text), level.Options{Path: "game/w.ldtk", FS: files().FS(), Solid: leveltest.Solid(t, solid...)})
}

func mustRead(t *testing.T, text string, solid ...string) []*level.Level {
	t.Helper()
	levels, err := read(t, text, solid...)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	leveltest.Verify(t, levels)
	return levels
}

const (
	tiles    = `"gridTiles":[{"px":[0,16],"t":0},{"px":[32,16],"t":1}]`
	entities = `"entityInstances":[
		{"__identifier":"Player","px":[24,32],"__pivot":[0.5,1],"width":20,"height":20},
		{"__identifier":"Door","__tags":["gate"],"px":[32,0],"width":16,"height":32,
			"fieldInstances":[{"__identifier":"Name","__value":"north"},{"__identifier":"locked","__value":true}]},
		{"__identifier":"Old","__grid":[0,1]}]`
)

func TestWalls(t *testing.T) {
	ground := intGrid("Ground", "1,2,3,0,0,0")
	fine := layerOf("Solid", "IntGrid", `"__gridSize":8,"__cWid":6,"__cHei":4,"intGridCsv":[`+strings.Repeat("0,", 23)+`1]`)
	for name, test := range map[string]struct {
		layers              []string
		solid, want, faults string
	}{
		"layer":        {[]string{ground}, "layer:ground", "### ...", ""},
		"values":       {[]string{ground}, "value:2 value:3", ".## ...", ""},
		"value's name": {[]string{ground}, "property:rock", "..# ...", ""},
		"value group":  {[]string{ground}, "property:hard", "#.# ...", ""},
		"tile layer":   {[]string{layerOf("Walls", "Tiles", tiles)}, "", "... #.#", ""},
		"scenery":      {[]string{layerOf("Walls", "Tiles", tiles), intGrid("Collisions", "0,1,0,0,0,0")}, "", ".#. ...", ""},
		"enum tag":     {[]string{layerOf("Art", "Tiles", tiles)}, "property:spiky", "... #..", ""},
		"entity tag":   {[]string{layerOf("Things", "Entities", entities)}, "property:gate", "..# ..#", ""},
		"entity field": {[]string{layerOf("Things", "Entities", entities)}, "property:locked", "..# ..#", ""},
		"two grids":    {[]string{intGrid("Walls", "1,0,0,0,0,0"), fine}, "", "##.... ##.... ...... .....#", ""},
		"offset":       {[]string{layerOf("Walls", "IntGrid", `"__pxTotalOffsetX":16,"intGridCsv":[1,0,0,0,0,0]`)}, "", ".#. ...", ""},
		"odd offset":   {[]string{"\n" + layerOf("Walls", "IntGrid", `"__pxTotalOffsetY":4,"intGridCsv":[1,0,0,0,0,0]`)}, "", "#.. ...", ""},
		"before 0.8":   {[]string{layerOf("Walls", "IntGrid", `"intGrid":[{"coordId":4,"v":0}]`)}, "value:1", "... .#.", ""},
	} {
		l := mustRead(t, projectOf("Free", roomOf("A", "", test.layers...)), strings.Fields(test.solid)...)[0]
		if got, faults := leveltest.Sketch(l), leveltest.Faults(l); got != test.want || faults != test.faults {
			t.Errorf("%s: got %q with faults %q, want %q with %q", name, got, faults, test.want, test.faults)
		}
	}
}

func TestEntities(t *testing.T) {
	l := mustRead(t, roomOf("A", "", layerOf("Things", "Entities", entities), intGrid("Walls", "0,0,0,0,0,0")))[0]
	if got, want := leveltest.Markers(l), "Player/Player(1,1)-(2,2) Door/Door(2,0)-(3,2) Old/Old(0,1)-(1,2)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := l.Markers[0].Place; got != (level.Place{Line: 2, Column: 19}) {
		t.Errorf("the player is at %v", got)
	}
}

func TestDoors(t *testing.T) {
	for _, test := range []struct{ layout, position, want string }{
		{"Free", `"worldX":48,"worldY":16`, "[(3,2)-(4,3) (3,1)-(4,2)]"},
		{"GridVania", `"worldX":-32,"worldY":-32`, "[(-1,-1)-(1,0)]"},
		{"Free", `"worldX":49,"worldY":0`, "[]"},
		{"Free", `"worldX":48,"worldY":0,"worldDepth":1`, "[]"},
		{"LinearHorizontal", `"worldX":48,"worldY":0`, "[]"},
	} {
		levels := mustRead(t, projectOf(test.layout, roomOf("A", ""), roomOf("B", ","+test.position)))
		if got := fmt.Sprint(levels[0].Adjoining); got != test.want || (levels[1].Adjoining == nil) != (got == "[]") {
			t.Errorf("%s %s: got %s and %v, want %s", test.layout, test.position, got, levels[1].Adjoining, test.want)
		}
	}
	alone := mustRead(t, roomOf("A", `,"__neighbours":[{"dir":"e"},{"dir":">"}]`))[0]
	if got := fmt.Sprint(alone.Adjoining, leveltest.Faults(alone)); got != "[(3,0)-(4,2)]lone-level@1:15" {
		t.Errorf("a level file alone: got %s", got)
	}
}

func TestAnOffsetAddsNoColumn(t *testing.T) {
	shifted := layerOf("Walls", "IntGrid", `"__pxTotalOffsetX":12,"intGridCsv":[0,0,0,0,0,1]`)
	levels := mustRead(t, projectOf("Free", roomOf("A", `,"pxWid":60`, shifted), roomOf("B", `,"worldX":-48`)))
	if got := fmt.Sprint(leveltest.Sketch(levels[0]), levels[0].Adjoining, levels[1].Seams[1].Cell); got != "... ..#[(-1,0)-(0,2)] (0,1)" {
		t.Errorf("got %s", got)
	}
}

func TestUsualWalls(t *testing.T) {
	for layer, want := range map[string]string{"Collisions": "#.# #..", "IntGrid": "#.. ..."} {
		text := `{"defs":{"layers":[{"identifier":"` + layer + `","intGridValues":[{"value":1,"identifier":"walls"},
			{"value":2,"identifier":"Ladder"},{"value":3,"identifier":"lava"},{"value":4,"identifier":null}]}]},
			"levels":[` + roomOf("A", "", intGrid(layer, "1,2,3,4,0,0")) + `]}`
		if got := leveltest.Sketch(mustRead(t, text)[0]); got != want {
			t.Errorf("%s: got %s, want %s", layer, got, want)
		}
	}
}

func TestFieldsAndReferences(t *testing.T) {
	ref := func(room, entity string) string { return fmt.Sprintf(`{"levelIid":%q,"entityIid":%q}`, room, entity) }
	portal := layerOf("Things", "Entities", `"entityInstances":[{"__identifier":"Portal","iid":"p","__tags":["warp"],"fieldInstances":[
		{"__identifier":"to","__type":"Array<EntityRef>","__value":[`+ref("a", "p")+","+ref("b", "q")+","+ref("lost", "r")+`,null]},
		{"__identifier":"at","__type":"Point","__value":{"cx":1,"cy":2}},
		{"__identifier":"Name","__type":"LocalEnum.Item","__value":"north"}]}]`)
	l := mustRead(t, projectOf("Free", roomOf("A", `,"iid":"a"`, portal), roomOf("B", `,"iid":"b","worldX":99`)))[0]
	var links []string
	for _, link := range l.Map.Links {
		links = append(links, link.Object.ID+">"+link.Map+"/"+link.Target)
	}
	marker := l.Markers[0]
	if got := fmt.Sprint(links, marker.Properties().Text("at"), marker.Is("WARP"), marker.Is("north")); got != "[p>B/q p>lost/r]1,2true true" {
		t.Errorf("got %s", got)
	}
}

func twoWorlds() string {
	return `{"levels":[],"worlds":[{"identifier":"Up","worldLayout":"Free","levels":[` + roomOf("A", "") + `]},
		{"identifier":"Down","worldLayout":"Free","levels":[` + roomOf("A", `,"worldX":48`) + "," + roomOf("B", `,"worldY":999`) + `]}]}`
}

func TestWorldsAreApart(t *testing.T) {
	var got []string
	for _, l := range mustRead(t, twoWorlds()) {
		got = append(got, fmt.Sprint(l.Name, l.Adjoining))
	}
	if strings.Join(got, " ") != "Up/A[] Down/A[] B[]" {
		t.Errorf("got %v", got)
	}
}

func TestSeparateLevelFile(t *testing.T) {
	l := mustRead(t, projectOf("Free", external("A", "w/A.ldtkl")))[0]
	place := l.Locate(image.Pt(1, 1))
	if leveltest.Sketch(l) != "... .#." || !strings.HasSuffix(place.File, "A.ldtkl") || place.Line != 2 || place.Column != 3 {
		t.Errorf("got %s, with the wall at %v", leveltest.Sketch(l), place)
	}
}

func TestBadInputNamesTheCause(t *testing.T) {
	one := func(extra string, layers ...string) string { return projectOf("Free", roomOf("A", extra, layers...)) }
	for text, want := range map[string]string{
		`{"levels":[{`:                                                        "the JSON is cut short",
		`{"name":"game"}`:                                                     "not an LDtk project",
		one("", intGrid("Walls", "1,1")):                                      `level "A", layer "Walls": the data is shorter than the 6 cells`,
		one("", intGrid("Walls", "1,1,1,1,1,1,1")):                            "longer",
		one("", intGrid("Walls", `1,1,"1",1,1,1`)):                            "expected a whole number",
		one("", layerOf("Walls", "IntGrid", `"intGrid":[{"coordId":6}]`)):     "cell 6 is outside",
		one("", layerOf("Walls", "IntGrid", `"__gridSize":0`)):                "grid size 0",
		one("", layerOf("Walls", "Tiles", `"gridTiles":[{"t":"x"}]`)):         "needs a whole number",
		roomOf("A", "", intGrid("Other", "1,1,1,1,1,1")):                      `to "layer:Other" or value:N`,
		one(`,"layerInstances":null`):                                         "neither",
		one(`,"pxWid":2000000,"pxHei":2000000`):                               "it is 125000x125000, and the limit is 67108864 cells",
		one("", layerOf("Walls", "IntGrid", `"__cWid":99999,"__cHei":99999`)): "the limit is 67108864 cells",

		projectOf("Free", external("A", "w/gone.ldtkl")):                          "level file game/w/gone.ldtkl: file does not exist",
		projectOf("Free", external("A", "w/short.ldtkl")):                         "level file game/w/short.ldtkl:2:",
		projectOf("Free", external("A", "w/loop.ldtkl")):                          "loop",
		projectOf("Free", external("A", "w.ldtk")):                                "loop",
		projectOf("Free", external("A", "w/A.ldtkl"), external("B", "w/A.ldtkl")): "also another level's",

		projectOf("Free", strings.Repeat("{},", 1<<14)+"{}"):                                                              "the limit is 16384",
		projectOf("Free", strings.Repeat(roomOf("A", "")+",", 257)+roomOf("A", "")):                                       "the limit is 256",
		projectOf("LinearVertical", strings.Repeat(roomOf("A", `,"pxWid":131072,"pxHei":131072`)+",", 8)+roomOf("B", "")): "together",
	} {
		_, err := read(t, text)
		leveltest.WantError(t, err, want)
	}
	if _, err := readAs(strings.NewReader(one("")), level.Options{MaxCells: 5}); !errors.Is(err, level.ErrTooLarge) {
		t.Errorf("with a lowered limit: %v", err)
	}
}

// TestCorpus compares files that LDtk saved with the counts of another decoder.
func TestCorpus(t *testing.T) {
	levelFacts := regexp.MustCompile(`\w+/IntGrid \d+x\d+ nonzero=\d+`)
	for _, row := range corpus.Table(t, "levels/decoded.tsv") {
		if !strings.HasPrefix(row["path"], "ldtk/") {
			continue
		}
		text := corpus.Read(t, "levels/"+row["path"])
		levels, err := readAs(bytes.NewReader(text), level.Options{
			Path: corpus.Path(t, "levels/"+row["path"]), Solid: leveltest.Solid(t, "layer:IntGrid"),
			FS: formats.Disk,
		})
		if err != nil || !ldtk.Sniff(text) || !strings.Contains(row["facts"], fmt.Sprintf(" levels=%d ", len(levels))) {
			t.Fatalf("%s: read %d levels, %v", row["path"], len(levels), err)
		}
		for i, want := range levelFacts.FindAllString(row["facts"], -1) {
			l := levels[i]
			if got := fmt.Sprintf("%s/IntGrid %dx%d nonzero=%d", l.Name, l.Size().X, l.Size().Y, l.Walls.Count()); got != want {
				t.Errorf("%s: got %s, want %s", row["path"], got, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(twoWorlds())
	f.Add(projectOf("Free", roomOf("A", `,"fieldInstances":[{"__type":"Array<EntityRef>","__value":[{"entityIid":"e"}]}]`)))
	f.Add(projectOf("Free", external("A", "w/A.ldtkl"), roomOf("B", `,"worldX":48`)))
	f.Add(roomOf("A", `,"__neighbours":[{"dir":"e"}]`, layerOf("Solid", "Entities", entities), layerOf("Walls", "Tiles", tiles)))
	f.Add(roomOf("A", "", layerOf("Walls", "IntGrid", `"__pxTotalOffsetX":3,"intGrid":[{"coordId":4,"v":0}]`)))
	f.Fuzz(func(t *testing.T, text string) {
		ldtk.Sniff([]byte(text))
		if levels, err := readAs(strings.NewReader(text), level.Options{Path: "game/w", FS: files().FS(), MaxCells: 1 << 14}); err == nil {
			leveltest.Verify(t, levels)
		}
	})
}
