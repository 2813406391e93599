package formats

import (
	"cmp"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// A Brush is something that can be painted on a level's text.
type Brush struct {
	Name string `json:"name"`
	// Glyph is the character that it writes. With none, it chooses the start instead.
	Glyph   string `json:"glyph"`
	Terrain string `json:"terrain"` // "wall", "floor" or "void"
	// Over gives what it writes instead on a character that can share the cell. In
	// Sokoban, a box over the goal "." is "*".
	Over map[string]string `json:"over,omitempty"`
	// Replaces lists the characters that stand for a thing of which a level has
	// only one. When that moves, they turn into floor, or into what Leaves gives.
	Replaces string            `json:"replaces,omitempty"`
	Leaves   map[string]string `json:"leaves,omitempty"`
}

// A legend says how a text format is drawn.
type legend struct {
	// With no wall or floor here, a level's own characters are used.
	wall, floor string
	things      []Brush
	emptyRow    string // for a format in which a blank line ends the level
}

var (
	cubLegend = legend{wall: "1", floor: "0", things: []Brush{
		{Name: "spawn", Glyph: "N", Terrain: "floor", Replaces: "NSEW"},
	}}
	berLegend = legend{wall: "1", floor: "0", things: []Brush{
		{Name: "spawn", Glyph: "P", Terrain: "floor", Replaces: "P"},
		{Name: "collectible", Glyph: "C", Terrain: "floor"},
		{Name: "exit", Glyph: "E", Terrain: "floor", Replaces: "E"},
	}}
	sokobanLegend = legend{wall: "#", emptyRow: "-", things: []Brush{
		{
			Name: "spawn", Glyph: "@", Terrain: "floor", Replaces: "@p+P",
			Over:   map[string]string{".": "+", "+": "+", "P": "P"},
			Leaves: map[string]string{"+": ".", "P": "."},
		},
		{
			Name: "box", Glyph: "$", Terrain: "floor",
			Over: map[string]string{".": "*", "+": "*", "P": "B", "b": "b", "*": "*", "B": "B"},
		},
		{
			Name: "goal", Glyph: ".", Terrain: "floor",
			Over: map[string]string{"@": "+", "p": "P", "$": "*", "b": "B", "+": "+", "P": "P", "*": "*", "B": "B"},
		},
	}}
)

// EmptyRow returns how the format writes a row with nothing in it, inside a level.
func (info Info) EmptyRow() string { return info.legend.emptyRow }

// Brushes returns the legend of a level.
func Brushes(lv *level.Level) []Brush {
	info := Of(lv.Format)
	things := info.legend.things
	if things == nil {
		things = []Brush{{Name: "spawn", Terrain: "floor"}}
	}
	if !info.Text {
		return things
	}
	wall, floor := terrainGlyphs(lv, info.legend)
	terrain := []Brush{
		{Name: "wall", Glyph: wall, Terrain: "wall"},
		{Name: "floor", Glyph: floor, Terrain: "floor"},
		{Name: "void", Glyph: " ", Terrain: "void"},
	}
	return append(terrain, things...)
}

// terrainGlyphs returns the characters for wall and floor that go with a level's own.
func terrainGlyphs(lv *level.Level, known legend) (wall, floor string) {
	wall = cmp.Or(known.wall, firstGlyph(lv, lv.Walls, nil))
	floor = cmp.Or(known.floor, firstGlyph(lv, lv.Floor, known.things))
	switch {
	case known.emptyRow != "":
		return wall, cmp.Or(floor, known.emptyRow)
	case wall == "#" || floor == ".":
		return cmp.Or(wall, "#"), cmp.Or(floor, ".")
	}
	return cmp.Or(wall, "1"), cmp.Or(floor, "0")
}

// firstGlyph returns the character of a plane's first cell that holds none of the things.
func firstGlyph(lv *level.Level, plane *grid.Bits, things []Brush) string {
	if plane == nil {
		return ""
	}
	taken := map[string]bool{}
	for _, thing := range things {
		taken[thing.Glyph] = true
		for under := range thing.Over {
			taken[under] = true
		}
	}
	for cell := range plane.All() {
		if glyph := string(lv.Glyph(cell)); !taken[glyph] {
			return glyph
		}
	}
	return ""
}
