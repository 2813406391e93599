package tiled_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

const projectText = `{"propertyTypes":[
	{"name":"Rock","type":"class","members":[{"name":"collision","type":"class","propertyType":"Body","value":{}}]},
	{"name":"Body","type":"class","members":[{"name":"mass","type":"int","value":2},{"name":"solid","type":"bool","value":true}]},
	{"name":"Loop","type":"class","members":[{"name":"next","type":"class","propertyType":"Loop","value":{}}]},
	{"name":"Kind","type":"enum","storageType":"int","values":["Full","None"]}]}`

func TestClassDefaultsComeFromTheProject(t *testing.T) {
	body := func(members string) string {
		return `<properties><property name="collision" type="class" propertytype="Body">` + members + `</property></properties>`
	}
	kind := func(value string) string {
		return `<properties><property name="solid" type="int" propertytype="Kind" value="` + value + `"/></properties>`
	}
	text := tmx("", `<tileset firstgid="1"><tile id="0" type="Rock"/><tile id="1" class="Rock">`+body(props("solid=false"))+`</tile>`+
		`<tile id="2">`+body(props("mass=0"))+`</tile><tile id="3">`+kind("0")+`</tile><tile id="4">`+kind("1")+`</tile></tileset>`+
		csvLayer(`name="art"`, "1,2,3,4,5,0")+objectGroup("o", `<object type="Rock" x="32" y="16" width="16" height="16"/><object type="Loop"/>`))
	opts := level.Options{Path: "game/maps/town/a.tmx", FS: leveltest.Files{"game/g.tiled-project": projectText, "game/maps/town/a.tmx": text}.FS()}
	if got := leveltest.Sketch(readWith(t, text, opts)); got != "#.# #.#" {
		t.Errorf("got %s", got)
	}
	opts.FS = leveltest.Files{"game/maps/town/g.tiled-project": projectText[:40]}.FS()
	_, err := readAs(strings.NewReader(text), opts)
	leveltest.WantError(t, err, "project game/maps/town/g.tiled-project:2:", "cut short")
}

// countingFS counts the tilesets that are opened.
type countingFS struct {
	fs.FS
	opened *atomic.Int32
}

func (c countingFS) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".tsx") {
		c.opened.Add(1)
	}
	return c.FS.Open(name)
}

func TestMapsShareTheirTilesetsAndListTheirFiles(t *testing.T) {
	all := files()
	all["sets/rock.tsx"] = `<tileset><image source="../art/rock.png"/></tileset>`
	opened := new(atomic.Int32)
	opts := level.Options{Path: "maps/a.tmx", FS: countingFS{all.FS(), opened}, Cache: new(level.Cache)}
	text := tmx("", `<imagelayer><image source="sky.png"/></imagelayer>`+objectGroup("o", `<object template="../sets/rock.tx"/>`))
	var readers sync.WaitGroup
	for range 8 {
		readers.Go(func() {
			file, err := formats.Load(strings.NewReader(text), opts)
			if err != nil {
				t.Error(err)
			} else if got := filepath.ToSlash(fmt.Sprint(file.Refers)); got != "[art/rock.png maps/sky.png sets/rock.tsx sets/rock.tx]" {
				t.Errorf("got %s", got)
			}
		})
	}
	readers.Wait()
	if opened.Load() != 1 {
		t.Errorf("the tileset was opened %d times", opened.Load())
	}
}

func readWorld(text string) ([]*level.Level, error) {
	open := tmx("", csvLayer("", "0,0,0,0,0,0"))
	diamond := tmx(`orientation="isometric" tilewidth="32"`, csvLayer("", "0,0,0,0,0,0"))
	maps := leveltest.Files{"w/m0_0.tmx": open, "w/m1_0.tmx": open, "w/i.tmx": diamond, "w/j.tmx": diamond, "w/other.world": `{"maps":[]}`}
	return formats.Read(strings.NewReader(text), level.Options{Path: "w/a.world", FS: maps.FS(), MaxCells: 1 << 14})
}

const patternWorld = `{"patterns":[{"regexp":"m(\\d+)_(\\d+)\\.tmx","multiplierX":48,"multiplierY":32,"offsetX":-5}]}`

func TestWorldsJoinTheirMaps(t *testing.T) {
	for text, want := range map[string]string{
		patternWorld: "(2,0) right m1_0.tmx (0,0); (2,1) right m1_0.tmx (0,1); ",
		`{"maps":[{"fileName":"m0_0.tmx"},{"fileName":"m1_0.tmx","x":32,"y":-32},{"fileName":"m0_0.tmx","x":48}]}`: "(2,0) up m1_0.tmx (0,1); ",
		`{"maps":[{"fileName":"i.tmx"},{"fileName":"j.tmx","x":48,"y":24}]}`:                                       "(2,0) right j.tmx (0,0); (2,1) right j.tmx (0,1); ",
	} {
		levels, err := readWorld(text)
		if err != nil || len(levels) != 2 {
			t.Fatalf("%s: %d levels, %v", text, len(levels), err)
		}
		got := ""
		for _, seam := range levels[0].Seams {
			got += fmt.Sprint(seam.From, " ", seam.Direction, " ", seam.To.Name, " ", seam.Cell, "; ")
		}
		if got != want || len(levels[1].Seams) != len(levels[0].Seams) {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestBadWorldsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"name":"x"}`:                          "not a Tiled world",
		`{"maps":[]}`:                           "no map",
		`{"maps":[{}]}`:                         `no "fileName"`,
		`{"maps":[{"fileName":"gone.tmx"}]}`:    "column 22: map w/gone.tmx: file does not exist",
		`{"maps":[{"fileName":"a.world"}]}`:     "loop",
		`{"maps":[{"fileName":"other.world"}]}`: "not a Tiled map",
		`{"patterns":[{"regexp":"("}]}`:         "missing closing )",
		`{"patterns":[{"regexp":"m(.)"}]}`:      "two numbers",
	} {
		_, err := readWorld(text)
		leveltest.WantError(t, err, want)
	}
}

func FuzzWorld(f *testing.F) {
	f.Add(patternWorld)
	f.Add(`{"maps":[{"fileName":"i.tmx"},{"fileName":"m0_0.tmx","x":48,"y":24}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if levels, err := readWorld(text); err == nil {
			leveltest.Verify(t, levels)
		}
	})
}

func FuzzProject(f *testing.F) {
	f.Add(projectText)
	text := tmx("", objectGroup("o", `<object type="Rock" width="9" height="9"/><object type="Loop"/>`))
	f.Fuzz(func(t *testing.T, project string) {
		opts := level.Options{Path: "a.tmx", FS: leveltest.Files{"g.tiled-project": project}.FS()}
		if levels, err := readAs(strings.NewReader(text), opts); err == nil {
			leveltest.Verify(t, levels)
		}
	})
}
