package project

import (
	"cmp"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

func TestTheFirstReleasesConfigurationStillOpens(t *testing.T) {
	configs := newConfigs(newTree(nil), Options{})
	c := configs.nearest("testdata/v1/rooms/deep")
	if c.err != nil {
		t.Fatal(c.err)
	}
	want := check.Options{
		Options: level.Options{
			Format: level.Cub, Wall: "D", Floor: "K",
			Solid: []level.Selector{{Layer: "Rock"}, {Property: "blocks"}, {Value: 2}},
		},
		Neighbors: grid.Eight(), Textures: filepath.FromSlash("testdata/v1/assets"),
		Starts: []string{"hero"}, Reach: []string{"key", "exit"}, Gates: []check.Gate{{Gate: "boulder", Goal: "treasure"}},
		Severities: map[string]check.Severity{"texture-extension": check.Off, "leak": check.Warning, "behind-exit": check.Error},
	}
	top, deep := configs.absolute("testdata/v1/a.txt"), configs.absolute("testdata/v1/rooms/deep/a.txt")
	if got := c.optionsFor(top); c.lists(top) || !reflect.DeepEqual(got, want) {
		t.Errorf("top: got %+v, want %+v", got, want)
	}
	want.Format, want.Wall, want.Floor, want.Neighbors, want.Reach = level.Plain, "#", ".,", grid.Four(), []string{}
	want.Severities["leak"] = check.Error
	if got := c.optionsFor(deep); !c.lists(deep) || !reflect.DeepEqual(got, want) {
		t.Errorf("section: got %+v, want %+v", got, want)
	}
	if !c.excludes(configs.absolute("testdata/v1/rooms/drafts")) || c.excludes(configs.absolute("testdata/v1/old.cub")) {
		t.Errorf("exclude is %v", c.exclude)
	}
}

func TestTheKeysAboutGamesStillOpen(t *testing.T) {
	configs := newConfigs(newTree(nil), Options{})
	c := configs.nearest("testdata/world-keys")
	if c.err != nil {
		t.Fatal(c.err)
	}
	class := func(name string) []level.Selector { return []level.Selector{{Class: name}} }
	want := check.Options{
		Options: level.Options{
			Solid:    []level.Selector{{Layer: "Collision", And: &level.Selector{Tile: "0", Not: true}}},
			Passable: class("bridge"), Ignore: class("crate"), Ground: []level.Selector{{Layer: "Ground"}},
			Enter: "enter_from", Leave: "exit_from", Player: level.Size{Width: 12, Height: 6},
		},
		Edge: check.EdgeWrap, Moves: grid.Eight(), NoCornerCutting: true, SideOn: true,
		Starts: []string{"Hero", "layer:start"}, Touch: []string{"sign"}, Severities: map[string]check.Severity{},
		World: check.WorldOptions{Start: "maps/town.tmx", At: "4,7", Goal: "throne", NoSeams: true, Budget: 1000},
		Warps: []check.Warps{
			{Objects: class("warp"), Map: "dest_map", X: "dest_x", Y: "dest_y", Pixels: true, YUp: true, Anywhere: "0,0", Screens: []string{"* shop"}},
			{
				Objects: class("door"), Text: "act*", Pattern: "go {map}", Place: "to", Arrivals: class("door"),
				Match: map[string]string{"from": "{here}"}, Fallback: "main", KeepOffset: true, Trigger: check.OnBump,
			},
			{Side: new(level.Up), Map: "north"},
		},
		Locks: []check.Locks{
			{Doors: class("gate"), Keys: class("key"), Match: "color", Spent: true, Local: true},
			{Doors: class("gate"), Keys: class("key"), Needs: "item", Gives: "type", All: true},
			{Doors: class("gate"), Keys: class("key"), Opens: "targets", Bump: true},
		},
		Ledges: []check.Ledges{{Cells: class("ledge"), Direction: level.Down}},
	}
	if got := c.optionsFor(configs.absolute("testdata/world-keys/a.tmx")); !reflect.DeepEqual(got, want) {
		t.Errorf("top: got %+v, want %+v", got, want)
	}
	want.SideOn, want.NoCornerCutting = false, false
	if got := c.optionsFor(configs.absolute("testdata/world-keys/rink.tmx")); !reflect.DeepEqual(got, want) {
		t.Errorf("section: got %+v, want %+v", got, want)
	}
}

func TestGlobs(t *testing.T) {
	for _, test := range []struct {
		pattern, path string
		want          bool
	}{
		{"*.txt", "a/b/c.TXT", true},
		{"/*.txt", "a/c.txt", false},
		{"./maps/*.txt", "maps/c.txt", true},
		{"maps/*.txt", "maps/a/c.txt", false},
		{"maps/**/*.{txt,map}", "maps/c.map", true},
		{"drafts/", "a/drafts", true},
	} {
		if got := (glob{test.pattern}).matches(test.path); got != test.want {
			t.Errorf("%q on %q: got %t", test.pattern, test.path, got)
		}
	}
}

func TestConfigurationErrorsSayWhatIsAllowed(t *testing.T) {
	for text, want := range map[string]string{
		"neighbours = 4":               `line 1, column 1: unknown key "neighbours": did you mean "neighbors"?`,
		"[[levels]]\nfile = ['a']":     `line 2, column 1: unknown key "file": did you mean "files"?`,
		"[world]\nstort = 'a'":         `line 2, column 1: unknown key "stort": did you mean "start"?`,
		"[world]\nreach = ['a']":       `the key "reach" does not belong in this table`,
		"levels = [{exclude = []}]":    `the key "exclude" does not belong in this table`,
		"[[levels]]\n[levels.world]":   `the key "world" does not belong in this table`,
		"goal = 'throne'":              `put it under [world]`,
		"side_on = true":               `did you mean "side-on"?`,
		"[[warps]]\nobject = 'a:b'":    `did you mean "objects"?`,
		"[[warps]]\nx = 3":             `write it as x = "dest_x"`,
		"[[warps]]\nmap = 'a'":         "[[warps]] table 1: it has no objects",
		"[[ledges]]\ncells = 'name:a'": "it has no direction",
		"[[ledges]]\ndirection = 1":    "want up, down, left or right",
		"edge = 'wal'":                 `line 1, column 8: unknown edge "wal"`,
		"[[warps]]\ntrigger = 'bmp'":   `line 2, column 11: unknown trigger "bmp"`,
		"player = 12":                  "want WIDTHxHEIGHT",
		"[[warps]]\nobjects = 'id:1'\ntext = 'a'\npattern = '{mpa}'": `unknown value "mpa"`,
		"[[level]]":      `did you mean "levels"?`,
		"reach = 'exit'": `write it as reach = ["exit"]`,
		"[wall]\nx = 1":  `write it as wall = "#"`,
		"neighbors = 6":  "line 1: neighbors and moves are 4 or 8, not 6",
		"reach = [\n'a',\n]\nmoves = 6\nwall = '#'\n": "line 4: neighbors and moves are 4 or 8, not 6",
		"[[warps]]\nmap = 'to'\ntrigger = true":       `line 3: unknown trigger "true"`,
		"format = 'tilde'":                            `unknown format "tilde"`,
		"solid = ['Rock']":                            "want layer:NAME",
		"gate = ['door']":                             "want GATE:GOAL",
		"deny = ['leek']":                             `did you mean "leak"?`,
		"exclude = ['[a']":                            "is not a glob",
		"exclude = [{}]":                              "exclude",
		"solid = [{}]":                                "selector",
		"allow = ['leak']\ndeny = ['leak']":           "more than one of allow, warn and deny",
		"[[levels]]\nwall = '#'":                      "section 1: it has no files",
		"wall = '#'\nfloor = '#'":                     "both wall and floor",
		"\nwall =\u00a0'#'":                           "line 2, column 7: a no-break space",
		"wall = '#":                                   "line 1",
		"x = " + strings.Repeat("[", 100000):          "line 1",
	} {
		if err := new(config).parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %.200v, want an error with %q", text, err, want)
		}
	}
}

func FuzzConfiguration(f *testing.F) {
	f.Add([]byte("exclude = ['a/**']\nneighbors = 4\n[[levels]]\nfiles = ['*.{a,b}']\ngate = ['a:b']\ndeny = ['leak']"))
	f.Add([]byte("levels = [{files = ['x'], solid = ['value:1']}]\nwall.x = 1"))
	f.Add([]byte("[world]\ngoal = 'a'\n[[warps]]\nobjects = 'id:1'\ntext = 'a*'\npattern = 'go {map}[#{place}]'\n[[ledges]]\ncells = 'id:2'\ndirection = 'up'"))
	f.Fuzz(func(t *testing.T, text []byte) {
		c := &config{folder: "/"}
		if c.parse(text) != nil {
			return
		}
		for _, s := range append(c.sections, sectionKeys{}) {
			var opts check.Options
			s.applyTo(&opts, "")
			if err := cmp.Or(c.base.Validate(), opts.Validate()); err != nil {
				t.Errorf("accepted options that are invalid: %v", err)
			}
		}
		c.optionsFor("/maps/a.txt")
	})
}
