package infer_test

import (
	"errors"
	"fmt"
	"html"
	"image"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/infer"
	"github.com/gridkit/gridkit/check/project"
)

// checkWithDraft returns a project's draft, and the findings under it by file.
func checkWithDraft(t *testing.T, fsys fs.FS) (string, map[string][]check.Finding) {
	t.Helper()
	draft, err := infer.Propose(t.Context(), fsys, ".")
	if err != nil {
		t.Fatal(err)
	}
	files, err := project.Check(t.Context(), []string{"."}, project.Options{FS: fsys, ConfigText: draft.TOML()})
	if err != nil {
		t.Fatal(err)
	}
	findings := map[string][]check.Finding{}
	for file := range files {
		if file.Err != nil {
			t.Errorf("%s: %v, under\n%s", file.Path, file.Err, draft.TOML())
		} else if !file.Skipped {
			findings[file.Path] = file.Result.Findings
		}
	}
	return string(draft.TOML()), findings
}

func byFields(w warp) (string, string) {
	return object(w.id, w.at, `type="warp"`, "dest_map", w.to, "dest_x", w.land.X, "dest_y", w.land.Y), ""
}

var styles = map[string]style{
	"fields": byFields,
	"no English": func(w warp) (string, string) {
		return object(w.id, w.at, `type="puerta"`, "mapa", w.to+".json", "px", w.land.X*cellSize+8, "py", w.land.Y*cellSize+8), ""
	},
	"y from the bottom": func(w warp) (string, string) {
		return object(w.id, w.at, "", "toMap", strings.ToUpper(w.to), "toX", w.land.X, "toY", side-1-w.land.Y), ""
	},
	"a pair in one field": func(w warp) (string, string) {
		return object(w.id, w.at, `name="exit"`, "level", "maps/"+w.to+".tmx", "cell", fmt.Sprint(w.land.X, ", ", w.land.Y)), ""
	},
	"a command": func(w warp) (string, string) {
		command := fmt.Sprintf("jump(%d, %d, '%s', 0.3)", w.land.X, w.land.Y, w.to)
		return object(w.id, w.at, `type="event"`, "do1", "play_sound "+w.to, fmt.Sprint("do", 2+w.id%3), command), ""
	},
	"a URL": func(w warp) (string, string) {
		place := fmt.Sprint("spot", w.id)
		return object(w.id, w.at, `type="area"`, "url", w.to+".tmx#"+place), object(w.id+1, w.land, `name="`+place+`"`)
	},
	"a name that is only a label": func(w warp) (string, string) {
		place := "from-" + w.from
		return object(w.id, w.at, `type="area" name="to-`+mapNames[w.id%3]+`"`, "exitUrl", w.to+".tmx#"+place), object(w.id+1, w.land, `name="`+place+`"`)
	},
	"names": func(w warp) (string, string) {
		return object(w.id, w.at, `name="to_`+w.to+`"`), object(w.id+1, w.land, `name="from_`+w.from+`"`)
	},
	"a class": func(w warp) (string, string) {
		return object(w.id, w.at, `name="portal" type="`+w.to+`"`), object(w.id+1, w.land, `name="arrive"`, "came", w.from)
	},
	"an id": func(w warp) (string, string) {
		return object(w.id, w.at, `type="Portal"`, "TargetMap", w.to, "TargetID", w.id+1), object(w.id+1, w.land, `type="PortalEnd"`)
	},
	"a pair in brackets": func(w warp) (string, string) {
		return object(w.id, w.at, `type="link"`, "target", w.to, "pos", fmt.Sprintf("(%d; %d)", w.land.X, w.land.Y)), ""
	},
	"all in the name": func(w warp) (string, string) {
		return object(w.id, w.at, fmt.Sprintf(`name="warp_%s_%d_%d"`, w.to, w.land.X, w.land.Y)), ""
	},
	"a scene's name": func(w warp) (string, string) {
		return object(w.id, w.at, `type="door"`, "target", w.to+"Scene", "x", w.land.X, "y", w.land.Y), ""
	},
	"a dotted place, and numbers that are no position": func(w warp) (string, string) {
		place := fmt.Sprint("spot", w.id)
		return object(w.id, w.at, `type="door"`, "target", w.to+"."+place, "swing_x", 1, "swing_y", 0), object(w.id+1, w.land, `name="`+place+`"`)
	},
	"a number that the warps back have too": func(w warp) (string, string) {
		number := w.id / 4
		return object(w.id, w.at, `type="door"`, "scene", w.to, "entry", number), object(w.id+1, w.land, `type="pad"`, "entry", number)
	},
	"a shared tag": func(w warp) (string, string) {
		return object(w.id, w.at, "", "target", w.to, "pos", fmt.Sprint("p", w.id)), object(w.id+1, w.land, `name="marker"`, "pos", fmt.Sprint("p", w.id))
	},
}

func TestTheOneBrokenWarpIsFoundInEveryStyle(t *testing.T) {
	wallLayers := []string{"Collision", "MAP_COLLIDERS", "trees_blocking", "Walls", "Capa 2"}
	for name, write := range styles {
		t.Run(name, func(t *testing.T) {
			for seed, wallLayer := range wallLayers {
				if name == "y from the bottom" && wallLayer == "Capa 2" {
					continue // it takes known walls to tell which way is up
				}
				files, broken := newGame(uint64(seed), wallLayer, write)
				draft, findings := checkWithDraft(t, files)
				var got []string
				for _, inFile := range findings {
					for _, f := range inFile {
						got = append(got, f.Rule+" "+f.Object)
					}
				}
				if want := []string{"warp-landing " + strconv.Itoa(broken)}; !slices.Equal(got, want) {
					t.Fatalf("got %q, want %q, under\n%s", got, want, draft)
				}
			}
		})
	}
}

// rulesFound returns how often each rule fires under a project's draft.
func rulesFound(t *testing.T, files fstest.MapFS) (draft string, rules map[string]int) {
	t.Helper()
	draft, findings := checkWithDraft(t, files)
	rules = map[string]int{}
	for _, inFile := range findings {
		for _, f := range inFile {
			rules[f.Rule]++
		}
	}
	return draft, rules
}

func TestMapsAreKnownByNumber(t *testing.T) {
	byNumber := func(w warp) (string, string) {
		return object(w.id, w.at, `type="warp"`, "map", slices.Index(mapNames, w.to)+1, "x", w.land.X, "y", w.land.Y), ""
	}
	for _, path := range []string{"level%d.tmx", "Map_%03d.tmx", ""} {
		named, _ := newGame(0, "Collision", byNumber)
		files := fstest.MapFS{}
		for i, name := range mapNames[:len(mapNames)-1] { // two warps lead to the last
			text := string(named["maps/"+name+".tmx"].Data)
			if path == "" { // the number is a property
				text = strings.Replace(text, "<tileset", fmt.Sprintf(`<properties><property name="id" value="%d"/></properties><tileset`, i+1), 1)
				files[name+".tmx"] = &fstest.MapFile{Data: []byte(text)}
				continue
			}
			files[fmt.Sprintf(path, i+1)] = &fstest.MapFile{Data: []byte(text)}
		}
		if draft, rules := rulesFound(t, files); rules["warp-target"] != 2 {
			t.Errorf("%s: got %v under\n%s", path, rules, draft)
		}
	}
}

func TestManyBrokenWarpsDoNotBendTheReading(t *testing.T) {
	for _, wallLayer := range []string{"Collision", "Blocked", "Walls"} {
		files, _ := newGame(0, wallLayer, func(w warp) (string, string) {
			w.land = image.Pt(5, 3)
			if w.id%6 == 0 {
				w.land = image.Pt(3, side/2+2) // a wall, but open if y counts from the bottom
			}
			return byFields(w)
		})
		if draft, rules := rulesFound(t, files); rules["warp-landing"] != 3 {
			t.Errorf("got %v under\n%s", rules, draft)
		}
	}
}

func TestAFewDoorsInWallsAreNoFaults(t *testing.T) {
	door := func(id, x, y int, to string) string {
		return object(id, image.Pt(x, y), fmt.Sprintf(`type="door" name="d%d"`, id), "map", to, "door", fmt.Sprint("d", id))
	}
	files := fstest.MapFS{
		"a.tmx": tmx("Collision", door(1, 3, 0, "b")+door(2, 5, 3, "b")+door(3, 7, 3, "b")),
		"b.tmx": tmx("Collision", door(1, 3, 0, "a")+door(2, 5, 3, "a")+door(3, 7, 3, "a")),
	}
	if draft, rules := rulesFound(t, files); len(rules) > 0 || !strings.Contains(draft, `trigger = "bump"`) {
		t.Errorf("got %v under\n%s", rules, draft)
	}
}

func TestAnIDDoesNotNameAMapByChance(t *testing.T) {
	door := object(1, image.Pt(3, 3), `type="door"`, "destination", "7c1e-66b0-11ec-a5-3")
	draft, _ := checkWithDraft(t, fstest.MapFS{"a.tmx": tmx("Collision", ""), "b.tmx": tmx("Collision", ""), "town.tmx": tmx("Collision", door)})
	if strings.Contains(draft, "\n[[warps]]") {
		t.Errorf("got\n%s", draft)
	}
}

func TestAWarpNeedNotGiveItsLanding(t *testing.T) {
	files, _ := newGame(0, "Collision", func(w warp) (string, string) {
		if w.id%6 == 0 {
			return object(w.id, w.at, `name="Door"`, "to", w.to), ""
		}
		return object(w.id, w.at, `name="Door"`, "to", w.to+", 5,3"), ""
	})
	if draft, rules := rulesFound(t, files); len(rules) > 0 || !strings.Contains(draft, `pattern = "{map}[,{x},{y}]"`) {
		t.Errorf("got %v under\n%s", rules, draft)
	}
}

func TestWhatTheDraftSays(t *testing.T) {
	add := func(name string, objects ...string) func(fstest.MapFS) {
		return func(files fstest.MapFS) { files[name] = tmx("Collision", strings.Join(objects, "")) }
	}
	cell := image.Pt(3, 3)
	door := object(1, cell, `type="door"`, "needs", "brass")
	for name, test := range map[string]struct {
		edit func(fstest.MapFS)
		want string
	}{
		"a lock":             {add("a.tmx", door, object(2, image.Pt(5, 3), `type="item" name="brass"`)), "\n[[locks]]\ndoors = \"class:door\"\nkeys = \"class:item\"\nneeds = \"needs\"\ngives = \"@name\"\n"},
		"a key from nowhere": {add("a.tmx", door, object(2, cell, `type="item" name="brass"`), object(3, cell, `type="door"`, "needs", "iron")), "\n# [[locks]]\n"},
		"a button":           {add("a.tmx", object(1, cell, `type="gate" name="g"`), object(2, image.Pt(5, 3), `type="lever"`, "opens", "g")), "\nopens = \"opens\"\n"},
		"a ledge":            {add("a.tmx", object(1, cell, `type="LedgeSouth"`)), "\ncells = \"class:LedgeSouth\"\ndirection = \"down\"\n"},
		"a wall by its type": {add("a.tmx", object(1, cell, "", "type", "solid")), `"property:type=solid"`},
		"sides":              {add("a.tmx", object(1, cell, "", "enter_from", "up, left")), "\nenter = \"enter_from\"\n"},
		"a start":            {add("a.tmx", object(1, cell, `name="PLAYER_START"`)), "\nstart = \"name:PLAYER_START\"\n"},
		"monsters":           {func(fstest.MapFS) {}, "No object is called a player or a start"},
		"automapping": {func(files fstest.MapFS) {
			rule := strings.Replace(string(tmx("output_Walls", "").Data), `"Ground"`, `"input_Ground"`, 1)
			for _, name := range []string{"rules/a.tmx", "rules/b.tmx", "maps/rule.tmx"} {
				files[name] = &fstest.MapFile{Data: []byte(rule)}
			}
		}, "\nexclude = [\"maps/rule.tmx\", \"/rules\"]\n"},
		"ladders": {func(files fstest.MapFS) {
			for _, file := range files {
				file.Data = []byte(strings.Replace(string(file.Data), `"Ground"`, `"Ladders"`, 1))
			}
		}, `the maps have the layer "ladders"`},
		"a build's copy": {add("dist/maps/tower.tmx"), "\nexclude = [\"/dist\"]\n"},
		"odd text":       {add("a.tmx", object(1, cell, `type="ledge&#10;&quot;up&#127;"`)), `cells = "class:ledge\n\"up\u007f"`},
		"text maps too":  {func(files fstest.MapFS) { files["a.ber"] = &fstest.MapFile{Data: []byte("11111\n1PCE1\n11111\n")} }, "\n[[levels.warps]]\n"},
	} {
		files, _ := newGame(0, "Collision", byFields)
		test.edit(files)
		if draft, _ := checkWithDraft(t, files); !strings.Contains(draft, test.want) {
			t.Errorf("%s: no %q in\n%s", name, test.want, draft)
		}
	}
}

func TestOtherWordsForWalls(t *testing.T) {
	for layer, want := range map[string]bool{"NoWalk": true, "not_walkable": true, "Hitboxes": true, "Murs": true, "no_collision": false, "camera bounds": false} {
		draft, _ := checkWithDraft(t, fstest.MapFS{"a.tmx": tmx(layer, "")})
		if strings.Contains(draft, `solid = ["layer:`+layer) != want {
			t.Errorf("%s: got\n%s", layer, draft)
		}
	}
	file := tmx("Layer 2", "")
	tile := `columns="2"><tile id="1"><properties><property name="blocked" value=""/></properties></tile></tileset>`
	file.Data = []byte(strings.Replace(string(file.Data), `columns="2"/>`, tile, 1))
	if draft, _ := checkWithDraft(t, fstest.MapFS{"a.tmx": file}); !strings.Contains(draft, `solid = ["property:blocked="]`) {
		t.Errorf("a property with no value: got\n%s", draft)
	}
}

func TestAValueThatDoorsStandInIsNoWall(t *testing.T) {
	const size = `"__cWid":4,"__cHei":1,"__gridSize":16`
	const door = `{"__identifier":"Door","iid":"d%d","px":[%[1]d,0],"__pivot":[0,0],"width":16,"height":16}`
	text := `{"jsonVersion":"1.5.3","defs":{"layers":[{"identifier":"Collisions","uid":1,"type":"IntGrid","intGridValues":
		[{"value":1,"identifier":"walls"},{"value":2,"identifier":"water"},{"value":3,"identifier":"lava"}]}]},
		"levels":[{"identifier":"A","iid":"a","pxWid":64,"pxHei":16,"layerInstances":[
		{"__identifier":"Things","__type":"Entities",` + size + `,"entityInstances":[` + fmt.Sprintf(door, 16) + "," + fmt.Sprintf(door, 32) + `]},
		{"__identifier":"Collisions","__type":"IntGrid",` + size + `,"intGridCsv":[1,2,2,3]}]}]}`
	draft, _ := checkWithDraft(t, fstest.MapFS{"w.ldtk": {Data: []byte(text)}})
	if !strings.Contains(draft, `solid = ["layer:Collisions and not property:water"]`) {
		t.Errorf("got\n%s", draft)
	}
}

func TestUnnamedWallsAreOfferedAndNothingIsRefused(t *testing.T) {
	files := fstest.MapFS{"a.tmx": tmx("Layer 2", object(1, image.Pt(3, 3), `name="hero"`))}
	draft, _ := checkWithDraft(t, files)
	if !strings.Contains(draft, "Walls (unsure)") || !strings.Contains(draft, `"layer:Layer 2"`) || strings.Contains(draft, "layer:Ground") {
		t.Errorf("got\n%s", draft)
	}
}

func TestAMissingMapIsNotTakenForAScreen(t *testing.T) {
	files, _ := newGame(0, "Collision", styles["a class"])
	delete(files, "maps/tower.tmx")
	files["maps/lane.tmx"] = tmx("Collision", object(1, image.Pt(3, 3), `name="portal" type="item shop"`))
	draft, findings := checkWithDraft(t, files)
	isMissing := func(f check.Finding) bool { return f.Rule == "warp-target" }
	if !slices.ContainsFunc(findings["maps/harbor.tmx"], isMissing) || slices.ContainsFunc(findings["maps/lane.tmx"], isMissing) {
		t.Errorf("got %v under\n%s", findings, draft)
	}
}

func TestAFolderWithoutMapsIsRefused(t *testing.T) {
	_, err := infer.Propose(t.Context(), fstest.MapFS{"notes.md": {}}, ".")
	if !errors.Is(err, infer.ErrNoMaps) {
		t.Errorf("got %v", err)
	}
}

// Whatever a game calls its things, the draft must be a configuration that opens.
func FuzzNames(f *testing.F) {
	f.Add("Collision", "warp", "dest", "go {x} ")
	f.Add("a and b:c", "door*", "@name", "[")
	f.Fuzz(func(t *testing.T, layer, class, field, lead string) {
		files, _ := newGame(0, html.EscapeString(layer), func(w warp) (string, string) {
			return object(w.id, w.at, `type="`+html.EscapeString(class)+`"`, html.EscapeString(field), fmt.Sprint(lead, w.to, ",", w.land.X, ",", w.land.Y)), ""
		})
		draft, err := infer.Propose(t.Context(), files, ".")
		if err != nil {
			t.Fatal(err)
		}
		checked, err := project.Check(t.Context(), []string{"."}, project.Options{FS: files, ConfigText: draft.TOML()})
		if err != nil {
			t.Fatal(err)
		}
		for file := range checked {
			if file.Err != nil && strings.HasSuffix(file.Path, ".toml") {
				t.Errorf("%v, under\n%s", file.Err, draft.TOML())
			}
		}
	})
}

func TestTheDraftLeavesTextMapsAndOtherDataAlone(t *testing.T) {
	draft, findings := checkWithDraft(t, fstest.MapFS{
		"room.json": {Data: []byte(`{"type":"map","width":3,"height":3,"tilewidth":8,"tileheight":8,
			"layers":[{"type":"tilelayer","name":"Blockers","width":3,"height":3,"data":[1,1,1,1,0,1,1,1,1]}]}`)},
		"package.json": {Data: []byte(`{"name":"game"}`)},
		"garden.ber":   {Data: []byte("11111\n1PCE1\n11111\n")},
	})
	if want := "[[levels]]\nfiles = [\"/room.json\"]"; !strings.Contains(draft, want) || len(findings) != 2 {
		t.Errorf("checked %d files, want 2 under %s; the draft is\n%s", len(findings), want, draft)
	}
}
