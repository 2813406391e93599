package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

func worldsCommand() *cobra.Command {
	var manaWorld, earlier string
	command := plainCommand("worlds", "Check whole games: many maps, many keys, and a player with a body", func() {
		printHeader("world", "CPU ms", "ms, all threads", "ms, 1 thread", "peak MB")
		for i, world := range benchWorlds {
			world.measure(fmt.Sprint("world", i))
		}
		if manaWorld != "" {
			measureManaWorld(manaWorld, earlier)
		}
	})
	command.Flags().StringVar(&manaWorld, "manaworld", "", "also check The Mana World's client data, in this `DIR`")
	command.Flags().StringVar(&earlier, "earlier", "", "compare that with another gridkit `BINARY`, which follows no warps")
	return command
}

// A benchWorld is a generated project.
type benchWorld struct {
	name  string
	files func() map[string]string
	want  string // a part of the report, which shows that the work was done
}

var benchWorlds = []benchWorld{
	{"500 maps", func() map[string]string { return chainOfMaps(500, 0) }, " 0 errors, 0 warnings"},
	{"5,000 maps", func() map[string]string { return chainOfMaps(5000, 0) }, " 0 errors, 0 warnings"},
	{"5,000 maps, all shut off", func() map[string]string { return shutOff(chainOfMaps(5000, 1)) }, "[unreachable]"},
	{"200 maps, 50 kept keys", func() map[string]string { return chainOfMaps(200, 50) }, " 0 errors, 0 warnings"},
	{"12 spent keys, 16 doors", spentKeys, "[softlock]"},
	{"a 12×6 body on 200×200", bodyAmongRocks, "OK"},
	{"2,000 gates on 2,000×2,000", manyGates, "[gate-bypass]"},
}

func (w benchWorld) measure(folder string) {
	for name, text := range w.files() {
		writeFile(filepath.Join(folder, name), text)
	}
	measureCheck(w.name, w.want, gridkit, filepath.Join(scratch, folder), "--warn", "softlock,gate-bypass,unreachable")
}

func measureCheck(name, want, binary string, args ...string) {
	defer during(name)
	var timings [2]timing
	for threads := range timings {
		words := append([]string{binary, "check", "--threads", strconv.Itoa(threads)}, args...)
		timings[threads] = job{words: words, want: regexp.QuoteMeta(want)}.fastest(3)
	}
	all, one := timings[0], timings[1]
	printRow(name, fmt.Sprint(all.cpu.Milliseconds()), fmt.Sprint(all.wall.Milliseconds()), fmt.Sprint(one.wall.Milliseconds()), fmt.Sprint(all.peak/1e6))
}

func measureManaWorld(dir, earlier string) {
	config := filepath.Join("check", "project", "testdata", "games", "manaworld.toml")
	measureCheck("The Mana World, with warps", "[warp-landing]", gridkit, dir, "--config", config, "--warn", "warp-target,warp-landing")
	if earlier != "" {
		measureCheck("the same, earlier", " files checked", earlier, dir, "--warn", "leak,bad-start")
	}
}

// tiledMap returns a square map with a wall round it, and on the cells that isWall picks.
func tiledMap(side int, isWall func(x, y int) bool, objects ...string) string {
	var cells []byte
	for y := range side {
		for x := range side {
			if min(x, y) == 0 || max(x, y) == side-1 || isWall(x, y) {
				cells = append(cells, "1,"...)
			} else {
				cells = append(cells, "0,"...)
			}
		}
		cells = append(cells, '\n')
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"/>
<layer name="Walls" width="%[1]d" height="%[1]d"><data encoding="csv">
%s</data></layer>
<objectgroup name="Things">
%s
</objectgroup></map>`, side, cells[:len(cells)-2], strings.Join(objects, "\n"))
}

// tiledObject returns an object on one cell. Its properties are pairs of a name and a value.
func tiledObject(class string, x, y int, properties ...any) string {
	var text strings.Builder
	for i := 0; i < len(properties); i += 2 {
		fmt.Fprintf(&text, `<property name="%v" value="%v"/>`, properties[i], properties[i+1])
	}
	return fmt.Sprintf(`<object type="%s" x="%d" y="%d" width="16" height="16"><properties>%s</properties></object>`, class, 16*x, 16*y, &text)
}

const (
	warpsTable = "[[warps]]\nobjects = 'class:warp'\nmap = 'map'\nx = 'x'\ny = 'y'\n"
	locksTable = "[[locks]]\ndoors = 'class:door'\nkeys = 'class:key'\n"
	worldTable = "[world]\nstart = '0'\ngoal = 'goal'\n"
)

// chainOfMaps returns 40×40 maps that lead to each other in a row. A wall with one
// gap parts each. Some gaps have a door, whose key lies a few maps before it. Some have a
// ledge, so that the search must prove that no key can be left behind.
func chainOfMaps(count, keys int) map[string]string {
	const side, gap, mapsPerKey = 40, 20, 4
	isWall := func(x, y int) bool { return x == gap && y != gap || x%6 == 3 && y%6 == 3 }
	files := map[string]string{"gridkit.toml": worldTable + warpsTable}
	if keys > 0 {
		files["gridkit.toml"] += locksTable + "match = 'color'\n[[ledges]]\ncells = 'class:ledge'\ndirection = 'right'\n"
	}
	for i := range count {
		west, east := tiledObject("spawn", 1, gap), tiledObject("goal", side-2, gap)
		if i > 0 {
			west = tiledObject("warp", 1, gap, "map", i-1, "x", side-3, "y", gap)
		}
		if i < count-1 {
			east = tiledObject("warp", side-2, gap, "map", i+1, "x", 2, "y", gap)
		}
		objects := []string{west, east}
		switch color := i / mapsPerKey; {
		case color >= keys:
		case i%mapsPerKey == 0:
			objects = append(objects, tiledObject("key", 5, 5, "color", color))
		case i%mapsPerKey == 2:
			objects = append(objects, tiledObject("door", gap, gap, "color", color))
		case i%mapsPerKey == 3 && color%5 == 0:
			objects = append(objects, tiledObject("ledge", gap, gap))
		}
		files[strconv.Itoa(i)+".tmx"] = tiledMap(side, isWall, objects...)
	}
	return files
}

// shutOff gives the first door of a chain a key that does not fit, and asks for
// every warp, so that nearly every map has findings.
func shutOff(files map[string]string) map[string]string {
	files["0.tmx"] = strings.Replace(files["0.tmx"], `name="color" value="0"`, `name="color" value="1"`, 1)
	files["gridkit.toml"] = "reach = ['warp']\n" + files["gridkit.toml"]
	return files
}

// spentKeys returns the hardest game of its size: every key and door is at hand
// from the start, so that the doors can be opened in any order.
func spentKeys() map[string]string {
	objects := []string{tiledObject("spawn", 1, 10), tiledObject("goal", 1, 1)}
	for i := range 16 {
		objects = append(objects, tiledObject("door", 1+2*i, 2))
	}
	for i := range 12 {
		objects = append(objects, tiledObject("key", 3+2*i, 20))
	}
	closets := func(x, y int) bool { return y <= 2 && (x%2 == 0 || x > 32) }
	return map[string]string{"gridkit.toml": worldTable + locksTable + "spent = true", "0.tmx": tiledMap(40, closets, objects...)}
}

// bodyAmongRocks returns a map with 2,000 colliders that lie off the grid, a third
// of them round and a third slanted.
func bodyAmongRocks() map[string]string {
	objects := []string{tiledObject("spawn", 1, 1), tiledObject("goal", 198, 198)}
	shapes := []string{"", "<ellipse/>", `<polygon points="0,0 21,5 7,19"/>`}
	for i := range 2000 {
		x, y := 50+float64(i%45*68+i*7%23)+0.3, 50+float64(i/45*68+i*11%29)+0.6
		objects = append(objects, fmt.Sprintf(`<object type="rock" x="%g" y="%g" width="%d" height="%d">%s</object>`, x, y, 5+i%31, 5+i%17, shapes[i%3]))
	}
	return map[string]string{
		"gridkit.toml": "solid = ['layer:Walls', 'class:rock']\nplayer = '12x6'\nreach = ['goal']",
		"0.tmx":        tiledMap(200, func(int, int) bool { return false }, objects...),
	}
}

// manyGates returns gates that each cover most of a large map, and are its targets too.
func manyGates() map[string]string {
	objects := []string{tiledObject("spawn", 1, 1)}
	for i := range 2000 {
		objects = append(objects, fmt.Sprintf(`<object name="zone" x="%d" y="0" width="32000" height="32000"/>`, 16*(i%500)))
	}
	return map[string]string{
		"gridkit.toml": "gate = ['zone:spawn']\nreach = ['zone']",
		"0.tmx":        tiledMap(2000, func(int, int) bool { return false }, objects...),
	}
}
