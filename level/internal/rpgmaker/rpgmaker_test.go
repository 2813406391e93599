package rpgmaker_test

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

// The tiles are: 0 a star, 1 open, 2 closed, 3 closed on the right, 4 a closed star, 5 a ladder.
var project = leveltest.Files{
	"data/System.json":   `{"startMapId":1,"startX":2,"startY":1}`,
	"data/Tilesets.json": `[null,{"name":"Town","flags":[16,0,15,4,31,32]}]`,
	"data/CommonEvents.json": `[null,{"list":[` + call(2) + `]},{"list":[` + call(1) + `,` + transfer(9, 0, 0) + `]},` +
		`{"list":[` + call(3) + `]}]`,
}

func call(id int) string { return fmt.Sprintf(`{"code":117,"parameters":[%d]}`, id) }

func transfer(to, x, y int) string {
	return fmt.Sprintf(`{"code":201,"parameters":[0,%d,%d,%d,0,0]}`, to, x, y)
}

// mapOf returns a map of 3x2 cells with one event, which has one page.
func mapOf(data, page string) string {
	return `{"width":3,"height":2,"scrollType":2,"tilesetId":1,"data":[` + data + `],` + "\n" +
		`"events":[null,{"id":7,"name":"door","x":0,"y":0,"pages":[{` + page + `}]}]}`
}

func read(name, text string, files leveltest.Files) (*level.Level, error) {
	levels, err := formats.Read(strings.NewReader(text), level.Options{Path: "data/" + name, FS: files.FS(), MaxCells: 1 << 14})
	if err != nil {
		return nil, err
	}
	return levels[0], nil
}

func mustRead(t *testing.T, name, text string) *level.Level {
	t.Helper()
	lv, err := read(name, text, project)
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

func TestPassage(t *testing.T) {
	lv := mustRead(t, "Map001.json", mapOf("2,1,0,3,5,2, 0,4,4,0,0,1", ""))
	if got := leveltest.Sketch(lv); got != "#.# ..." || !lv.WrapX || lv.WrapY || !lv.Bounded {
		t.Errorf("got %s, %+v", got, lv)
	}
	left, right := image.Pt(0, 1), image.Pt(1, 1)
	if lv.Passage.Allows(left, right, level.Right) || lv.Passage.Allows(right, left, level.Left) || !lv.Passage.Allows(left, image.Pt(2, 1), level.Left) {
		t.Error("the tile closes its right side, both ways, and no other")
	}
	if got := leveltest.Markers(lv); got != "door/event(0,0)-(1,1) start/(2,1)-(3,2)" {
		t.Errorf("got %s", got)
	}
	if bridged := mustRead(t, "Map002.json", mapOf("2,2,2", `"image":{"tileId":1}`)); leveltest.Sketch(bridged) != ".## ###" || bridged.Map.Start != nil {
		t.Errorf("with a tile event: got %s", leveltest.Sketch(bridged))
	}
}

func TestTransfers(t *testing.T) {
	const route = `{"code":205,"parameters":[%d,{}]}`
	list := func(commands ...string) string { return `"list":[` + strings.Join(commands, ",") + `]` }
	out := transfer(12, 3, 4)
	for page, want := range map[string]string{
		list(out):                                         "7 Map012 (3,4);",
		`"priorityType":1,` + list(out):                   "7 Map012 (3,4);",
		`"trigger":3,` + list(out):                        "map is scripted;7 Map012 (3,4) scripted;",
		`"trigger":4,` + list(call(1)):                    "map is scripted;",
		`"trigger":4,` + list(call(3), call(99)):          "",
		list(out, fmt.Sprintf(route, -1)):                 "7 Map012 (3,4) scripted;",
		list(out, fmt.Sprintf(route, 2)):                  "7 Map012 (3,4);",
		list(call(1), out):                                "7 Map012 (3,4);",
		list(out, call(1)):                                "7 Map012 (3,4) scripted;",
		list(`{"code":201,"parameters":[1,5,6,7,0,0]}`):   "",
		list(`{"code":401,"parameters":["Hello",[],{}]}`): "",
	} {
		m := mustRead(t, "Map002.json", mapOf("", page)).Map
		got := map[bool]string{true: "map is scripted;"}[m.Scripted]
		for _, link := range m.Links {
			got += fmt.Sprint(link.Object.ID, " ", link.Map, " ", link.Cell)
			got += map[bool]string{true: " scripted"}[link.Scripted] + ";"
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", page, got, want)
		}
	}
	links := mustRead(t, "Map001.json", mapOf("", "")).Map.Links
	if len(links) != 1 || links[0].Map != "Map009" || !strings.HasSuffix(links[0].Place.File, "CommonEvents.json") {
		t.Errorf("the first map must have the common events' transfer: got %+v", links)
	}
}

func TestDamagedFilesAreNamed(t *testing.T) {
	good := mapOf("", "")
	huge := strings.Replace(good, `"width":3,"height":2`, `"width":8000,"height":8000`, 1)
	_, err := formats.Read(strings.NewReader(huge), level.Options{Format: level.RPGMaker})
	leveltest.WantError(t, err, "8000x8000, but its data has only 0 entries")
	for _, test := range []struct{ text, file, content, want string }{
		{text: "", want: "the file is empty"},
		{text: "\x00\x00\x00", want: "binary"},
		{text: good[:70], want: "cut short"},
		{text: `{"width":3}`, want: "not an RPG Maker map"},
		{text: mapOf(`1,"x"`, ""), want: `"data" needs a whole number`},
		{text: strings.Replace(good, `"tilesetId":1`, `"tilesetId":0`, 1), want: "tileset 0, which Tilesets.json does not have"},
		{text: strings.Replace(good, `"width":3`, `"width":999999`, 1), want: "too large"},
		{text: mapOf("", `"list":[{"code":201,"parameters":[0,"two"]}]`), want: "event 7, page 1: command 201 is damaged"},
		{good, "System.json", "", "data/System.json: file does not exist"},
		{good, "System.json", "{}", `data/System.json: it has no "startMapId"`},
		{good, "Tilesets.json", "[null,\n{", "data/Tilesets.json:2:2: the JSON is cut short"},
		{good, "CommonEvents.json", "{}", "data/CommonEvents.json:1:1:"},
	} {
		files := maps.Clone(project)
		delete(files, "data/"+test.file)
		if test.content != "" {
			files["data/"+test.file] = test.content
		}
		_, err := read("Map001.json", test.text, files)
		leveltest.WantError(t, err, test.want)
	}
}

func TestATiledMapMayHaveTheSameName(t *testing.T) {
	lv := mustRead(t, "Map001.json", `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer","name":"walls","data":[1]}]}`)
	if lv.Format != level.Tiled {
		t.Errorf("got %s", lv.Format)
	}
}

// TestCorpus compares two real games with another program's counts, which leave events out.
func TestCorpus(t *testing.T) {
	cache := new(level.Cache)
	for _, row := range corpus.Table(t, "rpgmaker/maps.tsv") {
		name := "rpgmaker/" + row["game"] + "/data/" + row["file"]
		load := func(text []byte) *level.Level {
			levels, err := formats.Read(bytes.NewReader(text), level.Options{Path: corpus.Path(t, name), FS: formats.Disk, Cache: cache})
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			return levels[0]
		}
		text := corpus.Read(t, name)
		whole := load(text)
		transfers := 0
		for _, link := range whole.Map.Links {
			if link.Object.ID != "" {
				transfers++
			}
		}
		cells, steps := countSteps(load(bytes.Replace(text, []byte(`"events"`), []byte(`"unread"`), 1)))
		got := fmt.Sprint(len(whole.Map.Pick(level.Selector{Class: "event"})), transfers, cells, steps)
		if want := strings.Join([]string{row["events"], row["direct_transfers"], row["cells_with_a_step"], row["steps"]}, " "); got != want {
			t.Errorf("%s: got events, transfers, cells and steps %s, want %s", name, got, want)
		}
	}
}

func countSteps(lv *level.Level) (cells, steps int) {
	for from := range lv.Floor.All() {
		before := steps
		for _, d := range level.Directions {
			to := from.Add(d.Step())
			wrapped := to.Mod(lv.Floor.Bounds())
			if lv.WrapX {
				to.X = wrapped.X
			}
			if lv.WrapY {
				to.Y = wrapped.Y
			}
			if lv.Floor.At(to) && lv.Passage.Allows(from, to, d) {
				steps++
			}
		}
		cells += min(1, steps-before)
	}
	return cells, steps
}

func FuzzRead(f *testing.F) {
	f.Add(mapOf("2,1,0,3,5,2,0,4", `"trigger":3,"image":{"tileId":1},"list":[`+transfer(2, 1, 1)+","+call(1)+`]`),
		project["data/System.json"], project["data/Tilesets.json"], project["data/CommonEvents.json"])
	f.Fuzz(func(t *testing.T, text, system, tilesets, common string) {
		files := leveltest.Files{"data/System.json": system, "data/Tilesets.json": tilesets, "data/CommonEvents.json": common}
		if lv, err := read("Map001.json", text, files); err == nil {
			leveltest.Verify(t, []*level.Level{lv})
		}
	})
}
