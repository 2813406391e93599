package infer_test

import (
	"fmt"
	"html"
	"image"
	"math/rand/v2"
	"strings"
	"testing/fstest"
)

const (
	cellSize = 16
	side     = 14 // of a map, in cells
)

var mapNames = []string{"harbor", "marsh", "old_mill", "quarry", "tower"}

// A warp leads from a cell of one map to a cell of another.
type warp struct {
	id       int
	from, to string
	at, land image.Point
}

// A style writes a warp as one game would: an object in its own map, and perhaps
// one in its target. The warp has the ID w.id, and its arrival the next.
type style func(w warp) (object, arrival string)

func object(id int, cell image.Point, attributes string, properties ...any) string {
	text := fmt.Sprintf(`<object id="%d" %s x="%d" y="%d" width="16" height="16"><properties>`, id, attributes, cell.X*cellSize, cell.Y*cellSize)
	for i := 0; i < len(properties); i += 2 {
		text += fmt.Sprintf(`<property name="%s" value="%s"/>`, properties[i], html.EscapeString(fmt.Sprint(properties[i+1])))
	}
	return text + "</properties></object>\n"
}

// isWall has a border, and pillars in the lower half, so that up differs from down.
func isWall(cell image.Point) bool {
	return !cell.In(image.Rect(1, 1, side-1, side-1)) || cell.Y >= side/2 && cell.Y < side-2 && cell.X%4 != 1
}

func tmx(wallLayer, objects string) *fstest.MapFile {
	var walls []string
	for i := range side * side {
		walls = append(walls, map[bool]string{true: "2", false: "0"}[isWall(image.Pt(i%side, i/side))])
	}
	const layer = `<layer name="%s" width="%[2]d" height="%[2]d"><data encoding="csv">%s</data></layer>` + "\n"
	return &fstest.MapFile{Data: []byte(fmt.Sprintf(
		`<map version="1.10" orientation="orthogonal" width="%[1]d" height="%[1]d" tilewidth="16" tileheight="16">`+
			`<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"/>`, side) +
		fmt.Sprintf(layer, "Ground", side, strings.Repeat("1,", side*side-1)+"1") +
		fmt.Sprintf(layer, wallLayer, side, strings.Join(walls, ",")) +
		`<objectgroup name="Things">` + objects + "</objectgroup></map>")}
}

// newGame returns a ring of maps with warps both ways, and some objects that name
// maps and are no warps. One warp, whose ID it returns, lands in a wall.
func newGame(seed uint64, wallLayer string, write style) (files fstest.MapFS, broken int) {
	random := rand.New(rand.NewPCG(seed, 0))
	objects := map[string]string{}
	brokenIndex := random.IntN(2 * len(mapNames))
	for i := range 2 * len(mapNames) {
		w := warp{id: 100 + 2*i, from: mapNames[i/2], to: mapNames[(i/2+1)%len(mapNames)]}
		if i%2 == 1 {
			w.from, w.to = w.to, w.from
		}
		w.at = image.Pt(2+6*(i%2)+random.IntN(3), 1)
		w.land = image.Pt(2+4*(i%2)+random.IntN(3), 3+random.IntN(3))
		if i == brokenIndex {
			w.land, broken = image.Pt(3, side/2+2), w.id
		}
		source, arrival := write(w)
		objects[w.from] += source
		objects[w.to] += arrival
		objects[w.from] += object(200+i, w.at.Add(image.Pt(0, 1)), `name="sign"`, "text", "To "+w.to, "music", w.to)
	}
	files = fstest.MapFS{}
	for _, name := range mapNames {
		files["maps/"+name+".tmx"] = tmx(wallLayer, objects[name]+object(300, image.Pt(11, 4), `name="Slime" type="spawn"`))
	}
	return files, broken
}
