package level

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/textpos"
)

// A Level is one map. A file may hold several.
type Level struct {
	Name   string // title or identifier; empty in formats that have none
	Format Format
	Place  Place // where the level begins

	// Walls and Floor have the same size and share no cell. Both are nil if
	// the file has no map, and Faults then says why.
	Walls, Floor *grid.Bits
	// Unknown holds the cells that could not be read, such as a stray
	// character. They neither leak nor block the way, so that one fault does
	// not cause others. It may be nil. A cell in none of these three planes
	// is void, as is everything off the map.
	Unknown *grid.Bits
	// Collectibles holds the floor cells that the player must visit. It may be nil.
	Collectibles *grid.Bits

	// Origin is the editor's name for cell 0,0. It can be negative in an
	// infinite Tiled map.
	Origin image.Point
	// Adjoining lists the areas off the map that other levels occupy. An
	// opening that leads into one is a door, not a leak.
	Adjoining []image.Rectangle
	// Seams lists the steps into those levels. [Join] fills in both.
	Seams   []Seam
	Sealing Sealing

	// Passage closes some sides of cells. It may be nil.
	Passage *Passage
	// WrapX and WrapY report that the format joins the opposite edges, and
	// Bounded that it stops the player at the others.
	WrapX, WrapY, Bounded bool

	// Map is what the editor's file says. It is nil in a text format.
	Map *Map
	// CellSize is in pixels, and Corner is the pixel of Map at the top left of
	// cell 0,0. Both are zero without a Map.
	CellSize image.Point
	Corner   Vector
	// Colliders is set if the level was read with [Options.Player].
	Colliders *Colliders

	Markers  []Marker
	Textures []Texture
	Faults   []Fault

	// Locate returns a cell's place in the file, or the zero Place if it has
	// none. It is nil if no cell has one, as in base64 data.
	Locate func(cell image.Point) Place
	// Glyph returns the character that draws a cell in the file. It is nil
	// in formats that are not drawn with characters.
	Glyph func(cell image.Point) rune
	// WallGlyph is the character that a repair writes for a new wall. It is
	// 0 in formats that cannot be repaired.
	WallGlyph rune
}

// Colliders is what is solid, as it is drawn. [Level.Walls] then only pictures
// it, with the cells whose centers are covered.
type Colliders struct {
	Cells  *grid.Bits // the cells that are solid all over
	Shapes []Shape    // the rest, in pixels from the top left of cell 0,0
}

// Sealing says which floor must be kept away from the void.
type Sealing int

const (
	// EveryFloor means that no floor cell may touch void, reachable or not.
	EveryFloor Sealing = iota
	// FromStart means only the floor that the player can walk to from the
	// start. In a level with no start it is the same as EveryFloor.
	FromStart
)

// Size returns the width and height in cells, or zero if there is no map.
func (l *Level) Size() image.Point {
	if l.Walls == nil {
		return image.Point{}
	}
	return l.Walls.Size()
}

// Void returns a new plane of the map's void cells. The level must have a map.
func (l *Level) Void() *grid.Bits {
	void := l.Walls.Union(l.Floor)
	if l.Unknown != nil {
		void.Add(l.Unknown)
	}
	void.Invert()
	return void
}

// A Marker is something that stands on the map: a spawn, an exit, a Tiled
// object or an LDtk entity.
//
// A marker called "spawn", "start" or "player" is where the player starts.
type Marker struct {
	Name, Class string
	// Cells is the area that it covers, at least one cell. It may reach off the map.
	Cells      image.Rectangle
	Place, End Place // its range in the file; End may be zero

	// The rest is set only in an editor's map.
	ID     string
	Layer  *Layer
	Object *Object // nil for a tile
	Tile   *Tile
}

// Properties returns the marker's properties, with those that it takes from its layer.
func (m Marker) Properties() Properties {
	return thing{layer: m.Layer, tile: m.Tile, object: m.Object}.allProperties()
}

// Is reports whether the marker has this name, class or alias, in any letter case.
func (m Marker) Is(name string) bool {
	is := func(word string) bool { return word != "" && strings.EqualFold(word, name) }
	return is(m.Name) || is(m.Class) || m.Object != nil && slices.ContainsFunc(m.Object.Aliases, is)
}

// Middle returns the cell that stands for the marker where only one can.
func (m Marker) Middle() image.Point { return m.Cells.Min.Add(m.Cells.Size().Div(2)) }

// A Texture is an image file that a level names. Readers do not open it.
type Texture struct {
	Path  string // as written
	Place Place
	Line  string // the text of the line that names it
}

// A Place is a position in a file. Line and Column count from 1, in
// characters; 0 means that there is none.
type Place struct {
	// File is empty for the file that was read, and otherwise the path of a
	// file that it refers to, joined to that file's folder.
	File         string
	Line, Column int
}

// Errorf returns a [*textpos.Error] at the place, or a plain error if there is
// none. The caller names the file.
func (p Place) Errorf(format string, args ...any) error {
	if p.Line == 0 {
		return fmt.Errorf(format, args...)
	}
	return textpos.Place{Line: p.Line, Column: p.Column}.Errorf(format, args...)
}
