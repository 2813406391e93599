package tiled_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

// props writes properties that are given as NAME=VALUE.
func props(pairs ...string) string {
	text := "<properties>"
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		text += fmt.Sprintf("<property name=%q value=%q/>", name, value)
	}
	return text + "</properties>"
}

// tilesWith returns a tileset whose tiles, from global ID 1, hold these elements.
func tilesWith(contents ...string) string {
	text := `<tileset firstgid="1" name="land" tilewidth="16" tileheight="16">`
	for id, content := range contents {
		text += fmt.Sprintf(`<tile id="%d">%s</tile>`, id, content)
	}
	return text + "</tileset>"
}

func readWith(t *testing.T, text string, opts level.Options) *level.Level {
	t.Helper()
	levels, err := readAs(strings.NewReader(text), opts)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	leveltest.Verify(t, levels)
	return levels[0]
}

func TestSelectors(t *testing.T) {
	lv := mustRead(t, tmx("", tilesWith("", props("kind=lava", "depth=2.0"))+`<tileset firstgid="11" name="meta"/>`+
		`<group name="Low" visible="0" class="zone">`+csvLayer("", "11,12,2,0,0,0")+`</group>`+
		objectGroup("Things", `<object id="4" name="to town" type="Collision-line" y="16" width="16" height="16"/>`+
			`<object id="5" x="16" y="16" width="32" height="16">`+props("act10=go")+`</object>`)))
	for selector, want := range map[string]string{
		"layer:Walls and not tile:0":  ".##\n...\n",
		"layer:l* and tileset:meta":   "##.\n...\n",
		"tile:1-5,9":                  ".##\n...\n",
		"property:kind=LAVA":          "..#\n...\n",
		"property:depth=2":            "..#\n...\n",
		"property:kind=ice":           "...\n...\n",
		"property:act*":               "...\n.##\n",
		"class:collision*":            "...\n#..\n",
		"class:zone":                  "###\n...\n",
		"name:to *":                   "...\n#..\n",
		"id:5":                        "...\n.##\n",
		"is:hidden and value:12":      ".#.\n...\n",
		"is:object and not class:col": "...\n###\n",
	} {
		s := leveltest.Solid(t, selector)[0]
		selected := lv.Walls.Blank()
		for _, marker := range lv.Select(s) {
			selected.Fill(marker.Cells, true)
		}
		painted, err := lv.Map.Level(level.Options{Solid: []level.Selector{s}})
		if err != nil || lv.Cells(s).String() != want || selected.String() != want || painted.Walls.String() != want {
			t.Errorf("%s: got %q, %q and %q, want %q", selector, lv.Cells(s), selected, painted.Walls, want)
		}
		if err := level.CheckSelector(s, []*level.Map{lv.Map}); (err == nil) != strings.Contains(want, "#") {
			t.Errorf("%s: got %v", selector, err)
		}
	}
}

func TestWhatSaysThatItIsNotSolidIsNot(t *testing.T) {
	class := func(members ...string) string {
		return `<properties><property name="collision" type="class">` + props(members...) + `</property></properties>`
	}
	walls := csvLayer("", "1,2,0,0,0,0")
	for name, content := range map[string]string{
		"false":            tilesWith("", props("collides=false")) + walls,
		"a ladder":         tilesWith(props("not_walkable=true"), props("ladder=true")) + walls,
		"a ladder's class": `<tileset firstgid="1"><tile id="1" type="Ladder"/></tileset>` + walls,
		"None":             tilesWith(props("collision=Full"), props("collision=None")) + csvLayer(`name="art"`, "1,2,0,0,0,0"),
		"a class":          tilesWith(class("mass=0", "solid=true"), class("mass=0", "solid=false")) + walls,
		"a layer":          `<group name="Collision">` + csvLayer(`name="a"`, "1,0,0,0,0,0") + `<group>` + props("solid=no") + walls + `</group></group>`,
		"an object":        objectGroup("o", props("solid=true")+`<object width="16" height="16"/><object x="16" width="16" height="16">`+props("solid=0")+`</object>`),
	} {
		if got := leveltest.Sketch(mustRead(t, tmx("", content))); got != "#.. ..." {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestShapesOnTheGrid(t *testing.T) {
	const ell = `<object><polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/></object>`
	bigTile := `<tileset firstgid="1" tilewidth="32" tileheight="32"><tile id="0"><objectgroup>` + ell + `</objectgroup></tile></tileset>`
	for name, test := range map[string]struct{ content, want, faults string }{
		"polygon":      {objectGroup("solid", ell), "#.. ##.", ""},
		"large tile":   {bigTile + csvLayer("", "0,0,0,0,1,0"), ".#. .##", ""},
		"flipped tile": {bigTile + csvLayer("", "0,0,0,0,2147483649,0"), "..# .##", ""},
		"tile object":  {bigTile + objectGroup("solid", `<object gid="1" y="32"/>`), "#.. ##.", ""},
		"triangle":     {objectGroup("solid", "\n"+`<object><polygon points="0,0 32,32 0,32"/></object>`), "... #..", "unsupported-shape@3:1"},
	} {
		l := mustRead(t, tmx("", test.content))
		if got, faults := leveltest.Sketch(l), leveltest.Faults(l); got != test.want || faults != test.faults {
			t.Errorf("%s: got %q with faults %q", name, got, faults)
		}
	}
}

func TestLayersOverruleThoseBelow(t *testing.T) {
	text := tmx("", csvLayer(`name="Land"`, "1,1,1,1,1,0")+csvLayer("", "1,1,0,1,0,0")+csvLayer(`name="Bridge"`, "1,1,0,0,0,0")+
		objectGroup("solid", `<object width="16" height="16"/><object name="door" x="0" y="16" width="32" height="16"/>`))
	for _, player := range []level.Size{{}, {Width: 4, Height: 4}} {
		l := readWith(t, text, level.Options{
			Passable: leveltest.Solid(t, "layer:Bridge"), Ignore: leveltest.Solid(t, "name:door"),
			Ground: leveltest.Solid(t, "layer:Land"), Player: player,
		})
		if got := leveltest.Sketch(l); got != "#.. #.~" {
			t.Errorf("player %v: got %s", player, got)
		}
	}
}

// forbiddenSteps lists the steps between floor cells that the level's sides forbid.
func forbiddenSteps(l *level.Level) string {
	var steps []string
	for from := range l.Floor.All() {
		for _, d := range level.Directions {
			if to := from.Add(d.Step()); l.Floor.At(to) && !l.Passage.Allows(from, to, d) {
				steps = append(steps, fmt.Sprint(from, d))
			}
		}
	}
	return strings.Join(steps, "; ")
}

func TestSidesAndLines(t *testing.T) {
	middle := csvLayer(`name="art"`, "0,1,0,0,0,0")
	for name, test := range map[string]struct{ content, want, steps string }{
		"no way in": {tilesWith(props("in=")) + middle, ".#. ...", ""},
		"ways in":   {tilesWith(props("in=left, Down")) + middle, "... ...", "(2,0) left"},
		"ways out":  {tilesWith(props("out=down")) + middle, "... ...", "(1,0) left; (1,0) right; (1,1) up"},
		"an object over a wall": {
			tilesWith(props("in=")) + middle + objectGroup("o", `<object x="16" width="16" height="16">`+props("in=left,right", "out=left,right")+`</object>`),
			"... ...", "(1,0) down; (1,1) up",
		},
		"a line": {
			objectGroup("solid", `<object x="32"><polyline points="0,0 0.3,16 -16,16"/></object>`),
			"... ...", "(1,0) down; (1,0) right; (2,0) left; (1,1) up",
		},
	} {
		l := readWith(t, tmx("", test.content+objectGroup("solid", "")), level.Options{Enter: "in", Leave: "out"})
		if leveltest.Sketch(l) != test.want || forbiddenSteps(l) != test.steps || l.Faults != nil {
			t.Errorf("%s: got %s, %s, %v", name, leveltest.Sketch(l), forbiddenSteps(l), l.Faults)
		}
	}
	l := readWith(t, tmx("", tilesWith(props("in=lfet"))+middle+objectGroup("solid", "")), level.Options{Enter: "in"})
	if len(l.Faults) != 1 || !strings.Contains(l.Faults[0].Message, `"lfet"`) {
		t.Errorf("a mistyped side: got %v", l.Faults)
	}
}

func TestObjectsKeepWhatTheFileSays(t *testing.T) {
	forms := []string{
		tmx("", objectGroup("solid", "\n"+`<object id="3" x="1.5" y="2"><properties><property name="n" type="int" value="4"/>
			<property name="to" type="object" value="9"/><property name="say">hi</property></properties>`+"\n</object>")),
		tmj(`"layers":[{"type":"objectgroup","name":"solid","objects":[` + "\n" + `{"id":3,"x":1.5,"y":2,"properties":[{"name":"n","type":"int","value":4},
			{"name":"to","type":"object","value":9},{"name":"say","value":"hi"}]` + "\n        }]}]"),
	}
	for _, text := range forms {
		o := mustRead(t, text).Map.Layers[0].Objects[0]
		got := fmt.Sprint(o.ID, o.Position, o.Place, o.End)
		for _, p := range o.Properties {
			got += fmt.Sprint(" ", p.Name, ":", p.Type, "=", p.Value, p.Refs, p.Place.Line)
		}
		if want := "3{1.5 2} { 3 1} { 5 10} n:number=4[] 3 to:reference=9[{ 9}] 4 say:text=hi[] 4"; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestDeclaredEncodingKeepsNames(t *testing.T) {
	l := mustRead(t, `<?xml version="1.0" encoding="ISO-8859-1"?>`+tmx("", csvLayer("name=\"caf\xe9\"", "1,0,0,0,0,0")), "layer:café")
	if !l.Walls.At(image.Point{}) {
		t.Error("the layer is not solid")
	}
}

func TestLayersWithParallaxAreNamed(t *testing.T) {
	l := mustRead(t, tmx("", `<imagelayer name="Sky" parallaxx="0.5"/><imagelayer name="Near" parallaxx="1"/>`+csvLayer("", "1,0,0,0,0,0")))
	if got := strings.Join(l.Map.Parallax, ", "); got != "Sky" {
		t.Errorf("got %s", got)
	}
}
