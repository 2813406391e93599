package project_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check/project"
)

const (
	room    = "##### #...# #...# #####"
	hall    = "##### #S..# #...# #####"
	byCells = "[[warps]]\nobjects = 'class:warp'\nmap = 'to'\nx = 'x'\ny = 'y'\n"
)

func warp(x, y int, to string, toX, toY any, more ...string) string {
	return object(x, y, append(more, "class=warp", "to="+to, fmt.Sprint("x=", toX), fmt.Sprint("y=", toY))...)
}

// A scenario is a project, and a part of each line of its report.
type scenario struct {
	config string
	maps   files
	paths  []string
	want   []string
}

func runScenarios(t *testing.T, scenarios map[string]scenario) {
	t.Helper()
	for name, s := range scenarios {
		if s.config != "" {
			s.maps["gridkit.toml"] = s.config
		}
		got := checkFiles(t, s.maps, s.paths...).lines()
		if !slices.EqualFunc(got, s.want, strings.Contains) {
			t.Errorf("%s:\ngot  %s\nwant %s", name, strings.Join(got, "\n     "), strings.Join(s.want, "\n     "))
		}
	}
}

func TestBrokenWarps(t *testing.T) {
	runScenarios(t, map[string]scenario{
		"each kind": {
			config: byCells,
			maps: files{"b.tmx": tmx(room), "a.tmx": tmx("####### #S....# #.....# #######",
				warp(2, 1, "b", 1, 1), warp(3, 1, "b", 0, 0), warp(4, 1, "b", "1e99", 1), warp(5, 1, "gone", 1, 1))},
			want: []string{
				"error warp-landing: the warp at 3,1 lands in a wall: on cell 0,0 in b",
				"error warp-landing: the warp at 4,1 lands off the map", `error warp-target: the warp at 5,1 leads to the map "gone"`,
			},
		},
		"malformed fields": {
			config: byCells,
			maps:   files{"a.tmx": tmx(room, warp(1, 1, "a", "left", 1), warp(2, 1, "", 1, 1), object(3, 1, "class=warp", "to=a", "x=1"))},
			want:   []string{`has "left" for x, which is not a number`, `names no map: its property "to"`, `names no landing: its property "y"`},
		},
		"out of the player's reach": {
			config: byCells,
			maps:   files{"a.tmx": tmx("####### #S#...# #######", warp(4, 1, "gone", 1, 1), warp(5, 1, "a", 1, 1))},
			want:   []string{"warning warp-target", "warning warp-unreachable"},
		},
		"denied even there": {
			config: "deny = ['warp-target']\n" + byCells,
			maps:   files{"a.tmx": tmx("####### #S#...# #######", warp(4, 1, "gone", 1, 1))},
			want:   []string{"error warp-target"},
		},
		"a broken map is not a missing one": {
			config: "reach = ['goal']\n" + byCells,
			maps:   files{"a.tmx": tmx("###### #S.#G# ######", warp(2, 1, "b", 1, 1)), "b.tmx": "<map"},
			want:   []string{`warning not-judged: the way to "goal" at 4,1 is not judged: a warp leads to b, which could not be read`, "b.tmx: ", "note: the warps to b"},
		},
		"even one whose damage hides that it is a map": {
			config: byCells,
			maps: files{
				"a.tmx":  tmx(room, warp(1, 1, "b", 1, 1), warp(2, 1, "c.json", 1, 1), warp(3, 1, "talk", 1, 1)),
				"b.json": "", "c.json": `{"hei`, "talk.json": `{"lines":[]}`, "settings.json": "// not a map",
			},
			want: []string{`leads to the map "talk", which does not exist`, "b.json: ", "c.json: ", "note: the warps to b", "note: the warps to c"},
		},
		"nor does it hide a misspelt name": {
			config: "reach = ['gaol']\n" + byCells, paths: []string{"a.tmx"},
			maps: files{"a.tmx": tmx("##### #S.G# #####", warp(2, 1, "a", 3, 1)), "b.tmx": "<map"},
			want: []string{`reach "gaol" was not found`},
		},
		"one file knows its neighbours": {
			config: byCells, paths: []string{"town/a.tmx"},
			maps: files{
				"town/a.tmx": tmx(hall, warp(3, 1, "B", 1, 1), warp(3, 2, `..\cave\b.tmx`, 0, 1)), "cave/b.tmx": tmx(room, warp(1, 2, "gone", 1, 1)),
			},
			want: []string{"town/a.tmx: error warp-landing: the warp at 3,2"},
		},
		"the nearest of two maps of one name": {
			config: byCells,
			maps:   files{"new/a.tmx": tmx(hall, warp(3, 1, "b", 1, 1), warp(3, 2, "lost/b", 1, 1)), "new/b.tmx": tmx(room), "first/b.tmx": tmx("### ### ###")},
			want:   []string{`leads to the map "lost/b", which does not exist`},
		},
		"a constant in code": {
			config: byCells, maps: files{"a.tmx": tmx(hall, warp(3, 1, "TOP_WORLD", 1, 1), warp(3, 2, "top_world", 1, 1)), "topworld.tmx": tmx(room)},
			want: []string{`leads to the map "top_world", which does not exist (did you mean "topworld"?)`},
		},
		"numbers after a prefix": {
			config: byCells + "prefix = 'room_'",
			maps:   files{"room_1.tmx": tmx(hall, warp(3, 1, "2", 1, 1), warp(3, 2, "3", 1, 1)), "room_002.tmx": tmx(room), "room_13.tmx": tmx(room)},
			want:   []string{`leads to the map "3", which does not exist`},
		},
		"a landing that only the code knows": {
			config: "[[warps]]\nobjects = 'class:warp'\nmap = 'to'",
			maps:   files{"a.tmx": tmx(hall, warp(3, 1, "b", 1, 1)), "b.tmx": tmx("### #.# ###")},
			want:   []string{"note: some warps give no landing"},
		},
		"and that a proof would need": {
			config: "[world]\nstart = 'a'\n[[warps]]\nobjects = 'class:warp'\nmap = 'to'",
			maps:   files{"a.tmx": tmx(hall, warp(3, 1, "b", 1, 1)), "b.tmx": tmx("### #.# ###")},
			want:   []string{"error warp-target: the warp at 3,1 leads to b, which has no start"},
		},
		"a missing map, and no field for the pattern": {
			config: "[[warps]]\nobjects = 'class:warp'\nmap = 'to'\ntext = 'at'\npattern = '{x};{y}'",
			maps:   files{"a.tmx": tmx(hall, warp(3, 1, "a", 0, 0, "at=1;1"), warp(3, 2, "gone", 0, 0))},
			want:   []string{`leads to the map "gone"`},
		},
		"an exit on the edge is no leak": {
			config: byCells + "screens = ['* shop']",
			maps:   files{"a.tmx": tmx("##### .S... #####", warp(0, 1, "a", 1, 1), warp(5, 1, "Hat Shop", 0, 0))},
		},
	})
}

func TestAnRPGMakerGameMustBeginSomewhere(t *testing.T) {
	game := func(system string) files {
		// A page that runs by itself moves the player, which excuses a start in a wall.
		const scripted = `{"width":2,"height":1,"tilesetId":1,"scrollType":0,"data":[1,1],
			"events":[null,{"id":1,"pages":[{"trigger":3,"list":[{"code":205,"parameters":[-1]}]}]}]}`
		return files{"System.json": system, "Tilesets.json": `[null,{"flags":[16,0]}]`, "Map001.json": scripted, "Map002.json": scripted}
	}
	const note = "note: reach is not judged"
	runScenarios(t, map[string]scenario{
		"sound":       {maps: game(`{"startMapId":2,"startX":1}`), want: []string{note}},
		"no such map": {maps: game(`{"startMapId":9}`), want: []string{`error warp-target: the game begins in the map "Map009"`, note}},
		"off the map": {maps: game(`{"startMapId":2,"startX":5}`), want: []string{"error bad-start", note}},
	})
}

func TestEachWayToWriteAWarp(t *testing.T) {
	// The goal is on an island, in the far corner of b. Where else a warp might land is a cell of its own.
	const reach, island = "reach = ['goal']\n[world]\nstart = 'a'\n[[warps]]\n", "####### #.#.#.# ####### #.#..G# #######"
	scenarios := map[string]scenario{}
	for name, way := range map[string]struct {
		table, warp string
		arrivals    []string
	}{
		"cells":    {"objects = 'class:warp'\nmap = 'to'\nx = 'x'\ny = 'y'", warp(3, 1, "b.tmx", 3, 3), nil},
		"pixels":   {"objects = 'class:warp'\nmap = 'to'\nx = 'x'\ny = 'y'\nunits = 'pixels'", warp(3, 1, "b", 50.5, 63), nil},
		"y up":     {"objects = 'class:warp'\nmap = 'to'\nx = 'x'\ny = 'y'\ny-up = true", warp(3, 1, "b", 3, 1), nil},
		"from one": {"objects = 'class:warp'\nmap = 'to'\nx = 'x'\ny = 'y'\none-based = true", warp(3, 1, "b", 4, 4), nil},
		"a command": {
			"objects = 'is:object'\ntext = 'act*'\npattern = 'go {map},{x},{y}{*}'", object(3, 1, "act1=gong 1", "act2=go b.tmx, 3,3,0.5"), nil,
		},
		"a place": {
			"objects = 'class:door'\nmap = 'level'\nplace = 'to'", object(3, 1, "class=door", "level=b", "to=back"),
			[]string{object(1, 1, "class=door", "name=back"), object(3, 3, "class=door", "name=back")},
		},
		"a URL": {
			"objects = 'property:url'\ntext = 'url'\npattern = '{map}[#{place}]'", object(3, 1, "url=./b.tmj#pier"), []string{object(3, 3, "name=pier")},
		},
		"a name": {
			"objects = 'layer:Things'\ntext = '@name'\npattern = 'to {map}'\nmatch = { '@name' = 'from {here}' }", object(3, 1, "name=to b"),
			[]string{object(3, 3, "name=from a"), object(1, 1, "name=from c")},
		},
		"a fallback": {
			"objects = 'name:portal'\nmap = '@class'\nmatch = { state = '{here}' }\nfallback = 'main'", object(3, 1, "name=portal", "class=b"),
			[]string{object(3, 3, "name=main"), object(1, 1, "state=c")},
		},
		"the map's start": {"objects = 'name:B'\nmap = '@name'", object(3, 1, "name=B"), []string{object(3, 3, "name=PLAYER_START")}},
		"doors in walls": {
			"objects = 'property:to'\nmap = 'to'\nmatch = { from = '{here}', n = '{n}' }\ntrigger = 'bump'", object(4, 1, "to=b", "n=2"),
			[]string{object(4, 4, "from=a", "n=2"), object(1, 0, "from=a", "n=1")},
		},
		"the offset kept": {
			"objects = 'class:door'\nmap = 'level'\nplace = 'to'\nkeep-offset = true", object(1, 2, "w=3", "class=door", "level=b", "to=wide"),
			[]string{object(1, 3, "w=3", "name=wide")},
		},
	} {
		scenarios[name] = scenario{config: reach + way.table, maps: files{"a.tmx": tmx(hall, way.warp), "b.tmx": tmx(island, way.arrivals...)}}
	}
	scenarios["a command that does not fit"] = scenario{
		config: "[[warps]]\nobjects = 'is:object'\ntext = 'act*'\npattern = 'go {map},{x},{y}'", maps: files{"a.tmx": tmx(hall, object(3, 1, "act=go a 3"))},
		want: []string{`warp-target: the warp at 3,1 says "go a 3", which does not fit`},
	}
	scenarios["a place that is not there"] = scenario{
		config: "[[warps]]\nobjects = 'class:door'\nmap = 'level'\nplace = 'to'",
		maps:   files{"a.tmx": tmx(hall, object(3, 1, "class=door", "level=a", "to=stiars"), object(1, 2, "class=door", "name=stairs"))},
		want:   []string{`leads to a, which has no place "stiars" (did you mean "stairs"?)`},
	}
	scenarios["a property of the map"] = scenario{
		config: "edge = 'wall'\n" + reach + "side = 'right'\nmap = 'east'",
		maps: files{
			"a.tmx": strings.Replace(tmx("S. .."), "<tileset", `<properties><property name="east" value="b"/></properties><tileset`, 1), "b.tmx": tmx("#G .."),
		},
	}
	runScenarios(t, scenarios)
}

func TestMapsThatTouch(t *testing.T) {
	const world = `{"type":"world","maps":[{"fileName":"w.tmx","x":0,"y":0},{"fileName":"e.tmx","x":48,"y":0}%s]}`
	maps := func(east, more string) files {
		return files{"a.world": fmt.Sprintf(world, more), "w.tmx": tmx("### #S. ###"), "e.tmx": tmx(east)}
	}
	runScenarios(t, map[string]scenario{
		"a seam":          {config: "reach = ['goal']", maps: maps("### .G# ###", "")},
		"with no config":  {maps: maps("### .G# ###", ""), paths: []string{"w.tmx"}},
		"the world alone": {config: "reach = ['goal']", maps: maps("### #G# ###", ""), paths: []string{"a.world"}, want: []string{"e.tmx: error unreachable"}},
		"switched off":    {config: "[world]\nseams = false", maps: maps("### #G# ###", ""), want: []string{"w.tmx: error leak"}},
		"a missing map":   {maps: maps("### .G# ###", `,{"fileName":"gone.tmx"}`), want: []string{`a.world: error missing-map: the world lists "gone.tmx"`}},
		"a loop":          {maps: maps("### .G# ###", `,{"fileName":"a.world"}`), want: []string{"a.world: "}},
	})
}

func TestAQuestionIsNeverDropped(t *testing.T) {
	two := func() files {
		return files{"a.tmx": tmx("##### #S.G# #####", object(2, 1, "class=door", "level=b")), "b.tmx": tmx(hall)}
	}
	scenarios := map[string]scenario{
		"a name that only some maps have": {config: "reach = ['goal']", maps: two(), want: []string{"b.tmx: warning missing-name"}},
		"and only a map that is not named": {
			config: "reach = ['goal']", maps: two(), paths: []string{"b.tmx"}, want: []string{"b.tmx: warning missing-name"},
		},
		"a name of text maps": {
			config: "reach = ['K']", maps: files{"a.ber": sound}, want: []string{"missing-name", `gridkit.toml: reach "K" was not found: the project has`},
		},
		"side-on": {
			config: "side-on = true\nreach = ['goal']\n" + byCells, maps: files{"a.tmx": tmx("S#G", warp(0, 0, "a", 1, 0))},
			want: []string{"error warp-landing", "warning not-judged", "note: reach is not judged: the game is side-on"},
		},
	}
	for config, want := range map[string]string{
		"allow = ['missing-name']\ntouch = ['gaol']":                           `touch "gaol" was not found: did you mean "goal"?`,
		"[[levels]]\nfiles = ['maps/*.tmx']":                                   `files "maps/*.tmx" matches no file`,
		"solid = ['layer:Walls', 'layer:Wals']":                                `there is no layer "Wals"`,
		"ground = 'value:7'":                                                   `ground: "value:7" matches no tile or object`,
		"[world]\nstart = 'c'":                                                 `start "c" is no map`,
		"[world]\nstart = 'a'\nat = 'bed'":                                     `at "bed" was not found`,
		"[world]\ngoal = 'throne'":                                             `goal "throne" was not found`,
		byCells:                                                                `[[warps]] objects: there is no class "warp"`,
		"[[warps]]\nobjects = 'class:door'\nmap = 'lavel'":                     `has the property "lavel" (did you mean "level"?)`,
		"[[locks]]\ndoors = 'class:door'\nkeys = 'class:key'":                  `[[locks]] keys: there is no class "key"`,
		"[[ledges]]\ncells = 'name:cliff'\ndirection = 'down'":                 `[[ledges]] cells: there is no name "cliff"`,
		"[[locks]]\ndoors = 'class:door'\nkeys = 'name:goal'\nmatch = 'color'": `has the property "color"`,
	} {
		scenarios[config] = scenario{config: config, maps: two(), want: []string{want}}
	}
	runScenarios(t, scenarios)
}

func TestLocksAndWhatIsInTheWay(t *testing.T) {
	const game, locks = "edge = 'wall'\n[world]\nstart = 'a'\ngoal = 'goal'\n", "[[locks]]\ndoors = 'class:door'\nkeys = 'class:key'\n"
	corridor := func(objects ...string) files { return files{"a.tmx": tmx("..S...G", objects...)} }
	runScenarios(t, map[string]scenario{
		"a key behind its door": {
			config: game + locks, maps: corridor(object(3, 0, "class=door"), object(4, 0, "class=key")),
			want: []string{`the door "door" at 3,0 is in the way, and its key, "key" at 4,0, is out of reach`},
		},
		"a key spent on the wrong door": {
			config: game + locks + "spent = true", maps: corridor(object(0, 0, "class=door"), object(1, 0, "class=key"), object(3, 0, "class=door")),
			want: []string{`softlock: the player can get stuck: once they open "door" at 0,0, "goal" is out of reach`},
		},
		"a key left above a ledge": {
			config: game + locks + "[[ledges]]\ncells = 'name:drop'\ndirection = 'right'",
			maps:   corridor(object(0, 0, "class=key"), object(3, 0, "name=drop"), object(5, 0, "class=door")),
			want:   []string{"once they jump right the ledge at 3,0"},
		},
		"a ledge the wrong way": {
			config: game + "[[ledges]]\ncells = 'name:drop'\ndirection = 'left'", maps: corridor(object(3, 0, "name=drop")),
			want: []string{"the ledge at 3,0 is in the way, and only leads left"},
		},
		"ice": {
			config: "slide = 'name:ice'\n" + game, maps: files{"a.tmx": tmx("S.... ##G##", object(1, 0, "w=3", "name=ice"))},
			want: []string{"the player slides past cell 1,0"},
		},
		"ice with a wall to stop at": {
			config: "slide = 'name:ice'\n" + game, maps: files{"a.tmx": tmx("S..#. ##G##", object(1, 0, "w=3", "name=ice"))},
		},
		"a one-way tile": {
			config: "enter = 'from'\n" + game, maps: corridor(object(3, 0, "from=right")), want: []string{"a closed side of cell 3,0 is in the way"},
		},
		"a door that names an item": {
			config: game + locks + "needs = 'item'",
			maps:   corridor(object(1, 0, "class=key", "name=axe"), object(3, 0, "class=door"), object(4, 0, "class=door", "item=Axe"), object(5, 0, "class=door", "item=saw")),
			want:   []string{`missing-key: no key fits the door "door" at 5,0, which asks for "saw"`, `"door" at 5,0 is in the way, and no key fits it`},
		},
		"a command that opens": {
			config: game + locks + "needs = 'key'\ntext = 'act*'\npattern = 'remove {key}'",
			maps:   corridor(object(1, 0, "class=key", "act2=remove screen"), object(3, 0, "class=door", "key=screen")),
		},
		"a button on a wall": {
			config: game + locks + "opens = 'doors'\nbump = true",
			maps: files{"a.tmx": tmx("S...G #####",
				object(0, 1, "class=key", "doors=west, 7, cellar"), object(1, 0, "class=door", "name=west"), object(3, 0, "class=door", "id=7"))},
			want: []string{`missing-door: "key" at 0,1 opens "cellar"`},
		},
		"a door that needs all keys": {
			config: game + locks + "all = true", maps: corridor(object(1, 0, "class=key"), object(3, 0, "class=door"), object(4, 0, "class=key")),
			want: []string{`its key, "key" at 4,0, is out of reach`},
		},
		"a key of another map": {
			config: game + locks + "local = true\n" + byCells,
			maps:   files{"a.tmx": tmx("S..", object(1, 0, "class=key"), warp(2, 0, "b", 0, 0)), "b.tmx": tmx("..G", object(1, 0, "class=door"))},
			want:   []string{"missing-key", `"door" at 1,0 in b is in the way`},
		},
		"a locked warp in a wall": {
			config: game + "[[locks]]\ndoors = 'class:warp'\nkeys = 'class:key'\n" + byCells + "trigger = 'bump'",
			maps:   files{"a.tmx": tmx("S#", warp(1, 0, "b", 0, 0)), "b.tmx": tmx("..G", object(1, 0, "class=key"))},
			want:   []string{`the door "warp" at 1,0 in a is in the way`},
		},
		"a gate that another map goes round": {
			config: "gate = ['name:bars:goal']\n" + game + byCells,
			maps:   files{"a.tmx": tmx(".S..G", object(2, 0, "name=bars"), warp(0, 0, "b", 0, 0)), "b.tmx": tmx("..", warp(1, 0, "a", 3, 0))},
			want:   []string{`without passing "name:bars", by way of a, b and a`},
		},
		"a body that lands on a warp": {
			config: "player = '10x10'\n" + game + byCells,
			maps:   files{"a.tmx": tmx("S..", warp(2, 0, "b", 0, 0)), "b.tmx": tmx("..G", warp(0, 0, "a", 2, 0))},
		},
		"a text map": {
			config: "floor = '.SGKD'\nstart = 'S'\n[world]\ngoal = 'G'\n[[locks]]\ndoors = 'name:D'\nkeys = 'name:K'\nspent = true",
			maps:   files{"a.txt": "#######\n#DKSDG#\n#######\n"}, paths: []string{"a.txt"}, want: []string{`once they open "D" at 1,1`},
		},
		"a gap that the body fits": {config: "player = '16x8'", maps: files{"a.tmx": tmx("##.## #S..# #####")}, want: []string{"floor cell 2,0 is on the map's top edge"}},
		"a gap that it does not":   {config: "player = '17x8'", maps: files{"a.tmx": tmx("##.## #S..# #####")}},
		"a sign round the edge":    {config: "edge = 'wrap'\ntouch = ['sign']", maps: files{"a.tmx": tmx("##S.", object(0, 0, "name=sign"))}},
		"a goal that nothing leads to": {
			config: "[world]\ngoal = 'goal'", maps: files{"a.tmx": tmx(hall), "b.tmx": tmx("### #G# ###")},
			want: []string{`b.tmx: error unreachable: the player cannot reach "goal" at 1,1: no way leads into this map`},
		},
		"a body too large": {config: "player = '99x99'", maps: files{"a.tmx": tmx(hall)}, want: []string{"is larger than the map"}},
	})
}

func TestAStoryLeavesOutWhatDoesNotMatter(t *testing.T) {
	r := checkFiles(t, files{
		"gridkit.toml": "edge = 'wall'\n[world]\nstart = 'a'\ngoal = 'goal'\n[[locks]]\ndoors = 'class:door'\nkeys = 'class:key'\nmatch = 'c'\nspent = true\n" + byCells,
		"a.tmx": tmx("..S... ##.##G", warp(0, 0, "b", 1, 0),
			object(2, 1, "class=key", "c=blue"), object(3, 0, "class=door", "c=blue"), object(4, 0, "class=door", "c=red")),
		"b.tmx": tmx(".....", warp(0, 0, "a", 1, 0), object(2, 0, "class=key", "name=ruby", "c=red"), object(3, 0, "class=door", "id=9", "c=red")),
	})
	if len(r.findings) != 1 {
		t.Fatalf("got %q", r.lines())
	}
	f := r.findings[0]
	var story []string
	for _, step := range f.Story {
		story = append(story, step.Text)
	}
	if want := []string{`take "ruby" at 2,0 in b`, `open "door" at 3,0 in b`}; !slices.Equal(story, want) || f.Object != "9" || len(f.Legs) != 2 {
		t.Errorf("got %q at object %q, in %d legs; want %q", story, f.Object, len(f.Legs), want)
	}
}

func TestASearchOutOfBudgetIsNotOK(t *testing.T) {
	var objects []string
	for x := 1; x < 40; x += 2 {
		objects = append(objects, object(x, 0, "class=key"), object(x, 2, "class=door"))
	}
	comb := strings.Repeat("#.", 20)
	r := checkFiles(t, files{
		"gridkit.toml": "edge = 'wall'\n[world]\ngoal = 'goal'\nbudget = 1_000_000\n[[locks]]\ndoors = 'class:door'\nkeys = 'class:key'\nspent = true",
		"a.tmx":        tmx(comb+" S"+strings.Repeat(".", 38)+"G "+comb, objects...),
	})
	if got := r.lines(); !r.world.Stopped || len(got) != 1 || !strings.Contains(got[0], `"goal" can be reached, but it is not known whether`) {
		t.Errorf("got %q", got)
	}
}

func TestFingerprints(t *testing.T) {
	prints := func(rows string, objects ...string) (prints []string) {
		for _, f := range checkFiles(t, files{"game/gridkit.toml": byCells, "game/maps/a.tmx": tmx(rows, objects...)}, "game/maps").findings {
			prints = append(prints, f.Rule+" "+f.Fingerprint)
		}
		return prints
	}
	// Stored baselines hold these very values.
	before := prints("##.#### #S....# #######", warp(5, 1, "gone", 1, 1, "id=4"))
	if want := []string{"leak e1b81a27809630d6", "warp-target a0d09c6297331d04"}; !slices.Equal(before, want) {
		t.Errorf("got %q, want %q", before, want)
	}
	after := prints("##.#### #...S.# #.....# #######", object(1, 1, "name=new"), warp(5, 2, "gone", 1, 1, "id=4", "name=renamed"))
	if !slices.Equal(after, before) {
		t.Errorf("after edits elsewhere: got %q, want %q", after, before)
	}
	other := prints("###.### #S....# #######", warp(5, 1, "lost", 1, 1, "id=4"))
	if slices.ContainsFunc(other, func(one string) bool { return slices.Contains(before, one) }) {
		t.Errorf("other faults have the same fingerprints: %q and %q", other, before)
	}
	if twins := prints(room, warp(1, 1, "gone", 1, 1, "id=4"), warp(2, 1, "gone", 1, 1, "id=4")); len(twins) != 2 || twins[0] == twins[1] {
		t.Errorf("objects that share an id have %q", twins)
	}
}

func TestWaivers(t *testing.T) {
	r := checkFiles(t, files{"gridkit.toml": byCells, "a.tmx": tmx("#.###.# #.....# #######",
		warp(2, 1, "gone", 1, 1, "gridkit-allow=warp-target: the code makes this map"),
		warp(3, 1, "gone", 1, 1, "gridkit-allow=warp-target"),
		warp(4, 1, "gone", 1, 1, "gridkit-allow=warp-landing: another rule"),
		object(1, 0, "gridkit_allow=leak: a secret"),
	)})
	if len(r.waived) != 2 || r.waived[0].Waiver != "a secret" || r.waived[1].Waiver != "the code makes this map" {
		t.Errorf("waived: %+v", r.waived)
	}
	if len(r.findings) != 3 || !strings.Contains(r.of("warp-target")[0].Help.String(), "gives no reason") {
		t.Errorf("got %q", r.lines())
	}
}

// FuzzWorld checks one small game under any configuration.
func FuzzWorld(f *testing.F) {
	f.Add("edge = 'wrap'\nmoves = 8\nreach = ['goal']\n[world]\nstart = 'a'\ngoal = 'goal'\n"+byCells, "b", "1")
	f.Add("player = '9x9'\ngate = ['door:goal']\n[[locks]]\ndoors = 'name:door'\nkeys = 'class:warp'\nopens = 'to'\n"+byCells+"trigger = 'bump'", "door", "-1")
	f.Add("slide = 'is:object'\n[[warps]]\nobjects = 'is:object'\ntext = 't*'\npattern = '{map}[#{place}]'\nkeep-offset = true", "b#door", "x")
	f.Fuzz(func(t *testing.T, config, to, x string) {
		r := checkFiles(t, files{
			"gridkit.toml": config,
			"a.tmx":        tmx("S..#. .#...", warp(2, 0, to, x, 0), object(3, 1, "name=door")),
			"b.tmx":        tmx("...G", warp(0, 0, "a", 4, 0), object(2, 0, "name=door")),
		})
		seen := map[string]bool{}
		for _, finding := range r.findings {
			if finding.Message == "" || finding.Fingerprint == "" || seen[finding.Fingerprint] {
				t.Errorf("a finding has no message or no fingerprint of its own: %+v", finding)
			}
			seen[finding.Fingerprint] = true
		}
	})
}

func TestAPipedMapSaysThatItsWarpsAreNotJudged(t *testing.T) {
	opts := project.Options{Config: "gridkit.toml", ConfigText: []byte(byCells), Stdin: strings.NewReader(tmx(hall, warp(3, 1, "b", 1, 1)))}
	if got := checkWith(t, opts, "-").lines(); len(got) != 1 || !strings.Contains(got[0], "note: warps, locks, ledges and the goal are not judged") {
		t.Errorf("got %q", got)
	}
}
