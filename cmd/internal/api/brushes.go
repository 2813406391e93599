package api

import (
	"cmp"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// A brush is something that the page can paint on a level.
type brush struct {
	Name string `json:"name"`
	// Glyph is the character that it writes. With none, it sets "start" instead.
	Glyph   string `json:"glyph"`
	Terrain string `json:"terrain"`
	// Replaces lists the characters that turn into floor, for a thing of which a
	// level has only one.
	Replaces string `json:"replaces,omitempty"`
}

func brushesFor(lv *level.Level) []brush {
	ground := func(wall, floor string) []brush {
		return []brush{
			{Name: "wall", Glyph: wall, Terrain: string(wallTerrain)},
			{Name: "floor", Glyph: floor, Terrain: string(floorTerrain)},
			{Name: "void", Glyph: " ", Terrain: string(voidTerrain)},
		}
	}
	thing := func(name, glyph, replaces string) brush {
		return brush{Name: name, Glyph: glyph, Terrain: string(floorTerrain), Replaces: replaces}
	}
	switch lv.Format {
	case level.Plain:
		return append(ground(plainLegend(lv)), thing("spawn", "", ""))
	case level.Cub:
		return append(ground("1", "0"), thing("spawn", "N", "NSEW"))
	case level.Ber:
		return append(ground("1", "0"), thing("spawn", "P", "P"), thing("collectible", "C", ""), thing("exit", "E", "E"))
	case level.Sokoban:
		return append(ground("#", "-"), thing("spawn", "@", "@p"), thing("box", "$", ""), thing("goal", ".", ""))
	}
	return []brush{thing("spawn", "", "")}
}

// plainLegend returns the characters that a plain map already uses.
func plainLegend(lv *level.Level) (wall, floor string) {
	firstOf := func(plane *grid.Bits) string {
		if plane != nil {
			for cell := range plane.All() {
				return string(lv.Glyph(cell))
			}
		}
		return ""
	}
	wall, floor = firstOf(lv.Walls), firstOf(lv.Floor)
	usual := [2]string{"1", "0"}
	if wall == "#" || floor == "." {
		usual = [2]string{"#", "."}
	}
	return cmp.Or(wall, usual[0]), cmp.Or(floor, usual[1])
}
