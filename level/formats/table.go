package formats

import (
	"cmp"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/ber"
	"github.com/gridkit/gridkit/level/internal/cub"
	"github.com/gridkit/gridkit/level/internal/ldtk"
	"github.com/gridkit/gridkit/level/internal/plain"
	"github.com/gridkit/gridkit/level/internal/rpgmaker"
	"github.com/gridkit/gridkit/level/internal/sokoban"
	"github.com/gridkit/gridkit/level/internal/tiled"
)

// Info says what a format is like, so that no other code needs to know formats by name.
type Info struct {
	Format  level.Format
	Endings []string // of its files' names, in lower case

	Text     bool // its maps are drawn with characters; otherwise an editor saves them
	Sealable bool // a repair can add walls to its text
	// OwnLegend reports that it takes no wall and floor characters from the options.
	OwnLegend bool
	// OnlyTerrain reports that its characters stand for nothing but wall and floor.
	OnlyTerrain bool

	DiagonalLeaks bool     // floor must not touch void even at a corner
	CornersSeal   bool     // walls that meet only at a corner are as good as any
	NeedsFloor    bool     // a map must have floor
	NoInnerVoid   bool     // a map must have no blank inside its walls
	Targets       []string // the markers that the player must be able to reach

	wall, floor string // the usual characters
	things      []Brush
	// isNamed reports whether a file's name, whatever its ending, shows the
	// format. Its content can still show another.
	isNamed func(path string) bool
	// sniff reports whether a file that starts with this text has the format.
	sniff func(head []byte) bool
	load  func(io.Reader, level.Options) (*level.File, error)
}

// table lists the formats in the order in which they are sniffed, from the
// most distinctive.
var table = []Info{
	{Format: level.LDtk, Endings: []string{".ldtk"}, sniff: ldtk.Sniff, load: ldtk.Load},
	{Format: level.RPGMaker, isNamed: rpgmaker.IsMapName, sniff: rpgmaker.Sniff, load: rpgmaker.Load},
	{Format: level.Tiled, Endings: []string{".tmx", ".tmj"}, sniff: tiled.Sniff, load: tiled.Load},
	{Format: level.TiledWorld, Endings: []string{".world"}, sniff: tiled.SniffWorld, load: tiled.LoadWorld},
	{
		Format: level.Cub, Endings: []string{".cub"}, sniff: cub.Sniff, load: text(cub.Read),
		Text: true, Sealable: true,
		wall: "1", floor: "0", things: []Brush{thing("spawn", "N", "NSEW")},
	},
	{
		Format: level.Ber, Endings: []string{".ber"}, sniff: ber.Sniff, load: text(ber.Read),
		Text: true, Sealable: true, Targets: []string{"exit"},
		wall: "1", floor: "0", things: []Brush{thing("spawn", "P", "P"), thing("collectible", "C", ""), thing("exit", "E", "E")},
	},
	{
		Format: level.Sokoban, Endings: []string{".xsb", ".sok"}, sniff: sokoban.Sniff, load: text(sokoban.Read),
		Text: true, OwnLegend: true, CornersSeal: true,
		wall: "#", floor: "-", things: []Brush{thing("spawn", "@", "@p"), thing("box", "$", ""), thing("goal", ".", "")},
	},
	{
		Format: level.Plain, sniff: func([]byte) bool { return true }, load: text(plain.Read),
		Text: true, Sealable: true, OnlyTerrain: true, DiagonalLeaks: true, NeedsFloor: true, NoInnerVoid: true,
	},
}

// text makes a loader of a reader whose levels need no further choice.
func text(read func(io.Reader, level.Options) ([]*level.Level, error)) func(io.Reader, level.Options) (*level.File, error) {
	return func(r io.Reader, opts level.Options) (*level.File, error) {
		levels, err := read(r, opts)
		return &level.File{Levels: levels}, err
	}
}

// Of returns what is known of a format. For a program's own it knows nothing.
func Of(format level.Format) Info {
	for _, info := range table {
		if info.Format == format {
			return info
		}
	}
	return Info{Format: format}
}

// A Brush is something that can be painted on a level's text.
type Brush struct {
	Name string `json:"name"`
	// Glyph is the character that it writes. With none, it chooses the start instead.
	Glyph   string `json:"glyph"`
	Terrain string `json:"terrain"` // "wall", "floor" or "void"
	// Replaces lists the characters that turn into floor, for a thing of which a
	// level has only one.
	Replaces string `json:"replaces,omitempty"`
}

func thing(name, glyph, replaces string) Brush {
	return Brush{Name: name, Glyph: glyph, Terrain: "floor", Replaces: replaces}
}

// Brushes returns the legend of a level.
func Brushes(lv *level.Level) []Brush {
	info := Of(lv.Format)
	if info.things == nil {
		info.things = []Brush{thing("spawn", "", "")}
	}
	if !info.Text {
		return info.things
	}
	if info.wall == "" {
		info.wall, info.floor = legendInUse(lv)
	}
	terrain := []Brush{
		{Name: "wall", Glyph: info.wall, Terrain: "wall"},
		{Name: "floor", Glyph: info.floor, Terrain: "floor"},
		{Name: "void", Glyph: " ", Terrain: "void"},
	}
	return append(terrain, info.things...)
}

// legendInUse returns the characters with which a map is already drawn.
func legendInUse(lv *level.Level) (wall, floor string) {
	firstOf := func(plane *grid.Bits) string {
		if plane != nil {
			for cell := range plane.All() {
				return string(lv.Glyph(cell))
			}
		}
		return ""
	}
	wall, floor = firstOf(lv.Walls), firstOf(lv.Floor)
	if wall == "#" || floor == "." {
		return cmp.Or(wall, "#"), cmp.Or(floor, ".")
	}
	return cmp.Or(wall, "1"), cmp.Or(floor, "0")
}
