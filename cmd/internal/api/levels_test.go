package api

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

const (
	cubHeader = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 0,0,0\nC 0,0,0\n\n"
	leakyCub  = cubHeader + "1111111\n101N000\n1111111\n"
)

func TestCheck(t *testing.T) {
	post(t, "check", object{"files": oneFile("a.cub", leakyCub)}).
		want("ok", "false").want("drawing", "null").want("files.0.path", `"a.cub"`).want("files.0.levels.0.walls", "16").
		want("files.0.findings.0.rule", `"leak"`).want("files.0.findings.0.line", "9").want("files.0.findings.0.route.#", "4")

	corner := oneFile("", " 11\n101\n111\n")
	post(t, "check", object{"files": corner}).want("ok", "false")
	post(t, "check", object{"files": corner, "neighbors": 4}).want("ok", "true")
	post(t, "check", object{"files": oneFile("", "XXX\nX_X\nXXX"), "wall": "X", "floor": "_"}).want("ok", "true")
	post(t, "check", object{"files": oneFile("a.cub", leakyCub), "reach": []string{"1,1"}}).want("files.0.findings.0.rule", `"unreachable"`)

	for words, request := range map[string]object{
		`"files" is empty`:  {},
		"none of the files": {"files": corner, "path": "b"},
		"unknown format":    {"files": corner, "format": "png"},
		"layer:NAME":        {"files": corner, "solid": []string{"walls"}},
		"GATE:GOAL":         {"files": corner, "gate": []string{"door"}},
		"4 or 8":            {"files": corner, "neighbors": "hex"},
		"draw -1":           {"files": corner, "draw": -1},
		"a: this is a bin":  {"files": []upload{{Path: "a", Base64: []byte("\x00\x01\x02\x00\x00\x00\xff")}}},
	} {
		post(t, "check", request).wantFailure("invalid", words)
	}
}

func TestDrawing(t *testing.T) {
	post(t, "check", object{"files": oneFile("a.cub", leakyCub), "draw": 0}).
		want("drawing.terrain", `["#######","#:#...!","#######"]`).want("drawing.findings", "[0]").
		want("drawing.markers", `[{"height":1,"name":"N","start":true,"width":1,"x":3,"y":1}]`)

	// Levels of one name are told apart.
	post(t, "check", object{"files": oneFile("a.sok", "A\n#@$.\n\nA\n#####\n#@$.#\n#####\n"), "draw": 1}).
		want("ok", "false").want("drawing.findings", "[]").want("drawing.errors", "0")
	post(t, "check", object{"files": []upload{example("ldtk/mine.ldtk")}, "draw": 0}).
		want("drawing.source", "null").want("drawing.adjoining.#", "1").want("drawing.sealable", "false")
}

func TestSourceCutsAFileAroundItsRows(t *testing.T) {
	for _, c := range []struct {
		file upload
		want string // above|rows|below
	}{
		{upload{Text: "My cave\r\n 111  \r\n1101\r\n\r\n"}, "My cave\r\n| 111  ,1101|\r\n\r\n"},
		{upload{Text: "1;1;1\n1;0;1\n1;1;1"}, "|111,101,111|"},
		{upload{Text: "111\n\n111\n"}, "|111,,111|\n"},
		{upload{Base64: []byte("\xff\xfe1\x001\x00\n\x001\x000\x00")}, "|11,10|"},
		{upload{Path: "a.cub", Text: "NO n.xpm"}, "NO n.xpm\n||\n"},
		{upload{Text: "One\n5#|#@$.#|5#\n\nTwo\n#@$.#\n"}, "One\n|#####,#@$.#,#####|\n\nTwo\n#@$.#\n"},
		{upload{Path: "a.cub", Text: "111\n\n111\n"}, "|111,,111|\n"},
		{upload{Text: "[\n [1,1,1],\n [1,0,1],[1,1,1]\n]\n"}, "|111,101,111|\n"},
		{upload{Text: "My cave\n,1,1\n1,0,1\n1,1,\n"}, "My cave\n| 11,101,11|\n"},
		{upload{}, "||\n"},
	} {
		got := post(t, "check", object{"files": []upload{c.file}, "draw": 0})
		rows, _ := got.at("drawing.source.rows").([]any)
		var texts []string
		for _, row := range rows {
			texts = append(texts, fmt.Sprint(row))
		}
		if cut := fmt.Sprintf("%v|%s|%v", got.at("drawing.source.above"), strings.Join(texts, ","), got.at("drawing.source.below")); cut != c.want {
			t.Errorf("%q is cut as %q, want %q", c.file.data(), cut, c.want)
		}
	}
}

// Painting starts from the source, so it must stand for the same level.
func TestSourcesOfRealLevels(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(corpus.Path(t, "levels"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !slices.Contains([]level.Format{level.Cub, level.Ber, level.Sokoban}, formats.ByName(path)) {
			return err
		}
		data := must(os.ReadFile(path))
		lines := newTextLines(upload{Base64: data})
		levels, unreadable := formats.Read(bytes.NewReader(data), level.Options{Path: path})
		for i := 0; unreadable == nil && i < len(levels); i += 20 {
			s := newSource(lines(), levels[i])
			s.surroundings = lines().around(s)
			again := must(formats.Read(strings.NewReader(s.Above+strings.Join(s.Rows, s.Newline)+s.Below), level.Options{Path: path}))
			if fmt.Sprint(again[i].Walls, again[i].Floor) != fmt.Sprint(levels[i].Walls, levels[i].Floor) {
				t.Errorf("%s: level %d reads differently from its source", path, i)
			}
			checked++
		}
		return err
	})
	if err != nil || checked < 300 {
		t.Errorf("checked %d levels: %v", checked, err)
	}
}

// The brushes repeat a little of each reader's legend, and must agree with it.
func TestBrushesPaintWhatTheySay(t *testing.T) {
	for path, room := range map[string]string{
		"digits.txt": "111111\n10%s001\n111111\n",
		"signs.txt":  "######\n#.%s..#\n######\n",
		"a.cub":      cubHeader + "111111\n1N%s001\n111111\n",
		"a.ber":      "111111\n1P%sCE1\n111111\n",
		"a.sok":      "######\n#@%s$.#\n######\n",
	} {
		draw := func(glyph any) response {
			return post(t, "check", object{"files": oneFile(path, fmt.Sprintf(room, glyph)), "draw": 0})
		}
		brushes := draw(room[len(room)-2:][:1]).at("drawing.brushes").([]any)
		for _, entry := range brushes {
			brush := entry.(object)
			if brush["glyph"] == "" || brush["name"] == "void" && path == "a.sok" { // where a blank indoors is floor
				continue
			}
			got := strings.NewReplacer("!", ".", ":", ".").Replace(draw(brush["glyph"]).at("drawing.terrain.1").(string)[2:3])
			if got != brush["terrain"] && (brush["name"] != "void" || path != "a.ber") { // which has no void
				t.Errorf("%s: %v painted %q", path, brush, got)
			}
		}
	}
}

func TestFix(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n")
	post(t, "fix", object{"files": oneFile("a.txt", crlf.Replace("1111\n1000\n1111\n"))}).
		want("ok", "true").want("files.0.fixed", `[{"x":3,"y":1}]`).want("sealed.text", `"1111\r\n1001\r\n1111\r\n"`)

	refused := post(t, "fix", object{"files": oneFile("a.sok", "#@$.")}).want("ok", "false").want("sealed.text", `"#@$."`)
	if refused.at("files.0.refusal") == nil {
		t.Errorf("no refusal in %v", refused.value)
	}
}

func TestALevelSeesOnlyTheFilesSentWithIt(t *testing.T) {
	island, tileset := example("tiled/island.tmx"), example("tiled/terrain.tsx")
	post(t, "check", object{"files": []upload{tileset, island}}).want("files.0.path", `"island.tmx"`).want("files.0.findings.0.rule", `"leak"`)

	// The tileset is on this disk, both beside the map's path and at the absolute one.
	beside := upload{Path: examplePath("tiled/island.tmx"), Text: island.Text}
	absolute := upload{Path: "island.tmx", Text: strings.Replace(island.Text, "terrain.tsx", examplePath("tiled/terrain.tsx"), 1)}
	for _, file := range []upload{beside, absolute} {
		post(t, "check", object{"files": []upload{file}}).wantFailure("missing-file", "terrain.tsx")
	}
	post(t, "check", object{"files": oneFile("a.cub", leakyCub), "textures": "."}).wantFailure("malformed", `unknown key "textures"`)
}

func TestOpenMatchesTheLongestEnding(t *testing.T) {
	var files []upload
	for _, path := range []string{"game/cave/tiles.tsx", "game/town/tiles.tsx", "Props.tsx"} {
		files = append(files, upload{Path: path, Text: path})
	}
	for name, want := range map[string]string{
		"game/town/tiles.tsx": "game/town/tiles.tsx",
		`..\cave\tiles.tsx`:   "game/cave/tiles.tsx",
		"../art/props.tsx":    "Props.tsx",
		"tiles.tsx":           "it could be game/cave/tiles.tsx or game/town/tiles.tsx",
		"other.tsx":           "it was not sent with the level",
	} {
		file, err := newFolder(files).openReferred(name)
		got := fmt.Sprint(err)
		if err == nil {
			got = string(must(io.ReadAll(file)))
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

const unnamedWalls = `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
<layer name="Rock" width="3" height="3"><data encoding="csv">1,1,1,1,0,1,1,1,1</data></layer></map>`

func TestSolidChoices(t *testing.T) {
	files := oneFile("a.tmx", unnamedWalls)
	post(t, "check", object{"files": files}).wantFailure("no-solid", "layer:Rock").want("choices.0", `"layer:Rock"`).want("path", `"a.tmx"`)
	post(t, "check", object{"files": files, "solid": []string{"layer:Rock"}}).want("ok", "true")
}

func TestAWorldOfNoMapsIsRefused(t *testing.T) {
	for _, route := range []string{"check", "fix"} {
		post(t, route, object{"files": oneFile("a.world", `{"type":"world","maps":[]}`), "draw": 0}).wantFailure("invalid", "holds no level")
	}
}
