package level

import (
	"image"
	"strings"

	"github.com/gridkit/gridkit/grid"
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
	Sealing   Sealing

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
	void := l.Walls.Clone().Or(l.Floor)
	if l.Unknown != nil {
		void.Or(l.Unknown)
	}
	return void.Not()
}

// A Marker is something that stands on the map: a spawn, an exit, a Tiled
// object or an LDtk entity.
//
// A marker called "spawn", "start" or "player" is where the player starts.
type Marker struct {
	Name, Class string
	// Cells is the area that it covers, at least one cell. It may reach off the map.
	Cells image.Rectangle
	Place Place
}

// Is reports whether the marker has this name or class, in any letter case.
func (m Marker) Is(name string) bool {
	return name != "" && (strings.EqualFold(m.Name, name) || strings.EqualFold(m.Class, name))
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
	// file that it refers to, as that was given to [Options.Open].
	File         string
	Line, Column int
}

// A Fault is a breach of a format's own rules, or a part of the level that
// cannot be judged, found while reading. It becomes a finding of the same rule.
type Fault struct {
	Rule    string // one of the names that check.Rules lists
	Message string // what is wrong
	Help    string // what to do about it; optional
	Place   Place
	// Cell is the cell at fault, or nil. A report shows the map around it.
	Cell *image.Point
	// Line is the text of the line at Place, for a fault that has no cell.
	// A report shows it, and underlines Span characters, at least one.
	Line string
	Span int
	// More counts the later faults of this rule that the reader did not keep.
	More int
}
