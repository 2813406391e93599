package level

import (
	"fmt"
	"image"
	"iter"
	"strconv"
	"strings"
)

// A File is what one level file says, before anything is judged.
type File struct {
	Format Format
	// Maps holds the maps of an editor's file. [Map.Level] makes a level of each.
	Maps []*Map
	// Levels holds the levels of a text format, whose legend leaves nothing to choose.
	Levels []*Level
	// Members lists the maps that a Tiled world places. They have not been read.
	Members []Member
	// Refers lists the other files that belong to this one, such as tilesets
	// and their images, in order of their paths.
	Refers []string
}

// A Member is a map file's place in a Tiled world.
type Member struct {
	Path     string      // already joined to the world's folder
	Position image.Point // of its top left corner, in pixels
	Place    Place       // where the world names it
}

// A Map is what an editor saved: layers of tiles and objects, with no word on
// which of them are walls.
//
// Its pixels run along the axes of its cells, also in an isometric map, and
// pixel 0,0 is the top left corner of the cell that the editor calls 0,0.
type Map struct {
	Name       string // the level's identifier; empty where a file is one map with no name
	ID         string // the editor's own, if it has one
	Path       string // the file that was read: for a level in a file of its own, its project
	Format     Format
	Place      Place
	Class      string
	Properties Properties

	CellSize image.Point // in pixels
	// Bounds holds the cells of the map. If it is Infinite, they are the box
	// round its tiles, and a level grows to hold its colliders too.
	Bounds   image.Rectangle
	Infinite bool
	// Diamond is the size of a cell on the screen if the map is isometric.
	Diamond image.Point
	// PixelSize is set if the map is measured in pixels and each layer has a
	// grid of its own. A level then takes its cells from the solid layers.
	PixelSize image.Point

	Layers   []*Layer   // from the bottom up, without the groups that hold them
	Tilesets []*Tileset // those that it may draw from

	// Placement is the map's place among its neighbors, or nil.
	Placement *Placement
	// OpenSides lists the sides that have a neighbor of unknown extent.
	OpenSides Sides
	// Links lists the ways to other maps that the format itself defines.
	Links []Link
	// Start is the cell in which the game begins, if the format says that it is in this map.
	Start *image.Point
	// Opening is the transfer with which the game begins, if the format has one.
	// All the maps of a game have it.
	Opening *Link
	// Engine is set if the format itself says where the player can walk.
	Engine *Engine
	// Scripted reports that a script which runs by itself moves the player.
	Scripted bool
	// Unjudged says why the map does not show where the player can get to, or is empty.
	Unjudged string
	// Parallax names the layers, of any kind, that scroll sideways at their own speed.
	Parallax []string
}

// An Engine holds the rules of walking that a format fixes for a map.
type Engine struct {
	// Closed holds, for each cell in reading order, the sides that cannot be crossed.
	Closed       []Sides
	WrapX, WrapY bool
}

// A Placement is where a map lies in a world. Maps touch only if they have the
// same World and Depth.
type Placement struct {
	World    string
	Position image.Point // of its top left corner, in pixels
	Depth    int
}

// A LinkKind says how a format leads from one map to another.
type LinkKind int

const (
	// Transfer is a command that puts the player on a cell.
	Transfer LinkKind = iota
	// Reference is a field that names an object in another map, or one that is gone.
	Reference
)

// A Link leads from an object to a cell or an object, which may not exist.
type Link struct {
	Kind   LinkKind
	Object *Object
	Place  Place

	Map    string      // the target's Name, or the editor's ID of a map that is gone
	Cell   image.Point // where a Transfer lands
	Target string      // the ID of the object that a Reference names

	// Scripted reports that the player does not set it off, or is moved on after it.
	Scripted bool
}

// Objects yields the objects of every layer, from the bottom up.
func (m *Map) Objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, layer := range m.Layers {
			for _, object := range layer.Objects {
				if !yield(object) {
					return
				}
			}
		}
	}
}

// A Layer holds tiles or objects, or is a group of other layers.
type Layer struct {
	Name, Class string
	Hidden      bool // it is, or a group around it is
	Properties  Properties
	Group       *Layer // the group that holds it, or nil
	Place       Place

	Objects []*Object
	Tiles   *TileGrid // nil unless it is a layer of tiles or of values
	// CellSize and Offset place the grid of Tiles, in the map's pixels.
	CellSize image.Point
	Offset   Vector
	// Values reports that its tiles are numbers with a meaning and no picture,
	// as in an LDtk IntGrid.
	Values bool
	// Dressing reports that its tiles only picture the values of another layer
	// of the same name, so that the name does not select them.
	Dressing bool
}

// An Object is a thing placed on a layer: a Tiled object, an LDtk entity or an
// RPG Maker event.
type Object struct {
	ID          string // the editor's; old files have none
	Name, Class string
	Aliases     []string // other words that it goes by, such as tags
	Hidden      bool
	// Properties includes those that it takes from its template, tile and class.
	Properties Properties
	Layer      *Layer
	Place, End Place // its range in the file

	Position Vector // its x and y as the file gives them
	Shape    Shape  // where it is in the map, after anchor, rotation and offsets
	Tile     *Tile  // the tile that it shows, or nil
	Value    int    // that tile's number in this map
	// Colliders holds the collision shapes of Tile, where they are in the map.
	Colliders []Shape
}

// A Tileset is a set of tiles. Maps share it, so it must not be changed.
type Tileset struct {
	Name string
	// Tiles holds the tiles that the file says something about, by index.
	Tiles map[int]*Tile
	// TileSize is that of a tile with no image of its own, in pixels.
	TileSize Vector
}

// Tile returns the tile with this index.
func (t *Tileset) Tile(index int) *Tile {
	if tile, ok := t.Tiles[index]; ok {
		return tile
	}
	return &Tile{Tileset: t, Index: index, Size: t.TileSize}
}

// A Tile is one picture of a tileset, or one value of a layer of values.
type Tile struct {
	Tileset    *Tileset
	Index      int // from 0 in its tileset
	Class      string
	Properties Properties
	Size       Vector
	// Shapes holds its collision shapes, in pixels from its top left corner.
	Shapes []Shape
}

// String names the tile as the editor does.
func (t *Tile) String() string { return fmt.Sprintf("tile %d of tileset %q", t.Index, t.Tileset.Name) }

// String names the object as the editor's list of objects shows it.
func (o *Object) String() string {
	name := o.ID
	if o.Name != "" {
		name = strconv.Quote(o.Name)
	}
	return fmt.Sprintf("%s on layer %q", strings.TrimSpace("object "+name), o.Layer.Name)
}
