package tiled

import (
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A file is a map, a tileset or a template.
type file interface {
	// declaredKind returns the "type" of a JSON file. Old versions leave it out.
	declaredKind() string
}

func (d document) declaredKind() string    { return d.Kind }
func (l tilesetLink) declaredKind() string { return l.Kind }
func (t template) declaredKind() string    { return t.Kind }

// A document is the part of a map that bears on walls and markers. The tags
// are for JSON; xml.go fills in the same fields from TMX.
type document struct {
	Kind        string        `json:"type"`
	Orientation string        `json:"orientation"`
	Width       int           `json:"width"`
	Height      int           `json:"height"`
	TileWidth   int           `json:"tilewidth"`
	TileHeight  int           `json:"tileheight"`
	Infinite    bool          `json:"infinite"`
	Tilesets    []tilesetLink `json:"tilesets"`
	Layers      []layer       `json:"layers"`
}

// The types of layer, as JSON names them. Image layers are ignored.
const (
	tileLayer   = "tilelayer"
	objectLayer = "objectgroup"
	groupLayer  = "group"
)

type layer struct {
	Type       string      `json:"type"`
	Name       editor.Name `json:"name"`
	OffsetX    float64     `json:"offsetx"`
	OffsetY    float64     `json:"offsety"`
	Properties properties  `json:"properties"`

	chunk               // a tile layer's cells, if the map is finite
	Chunks      []chunk `json:"chunks"`
	Encoding    string  `json:"encoding"`
	Compression string  `json:"compression"`

	Objects []object `json:"objects"`
	Layers  []layer  `json:"layers"`
}

// A chunk is a rectangle of a tile layer's cells.
type chunk struct {
	X      int  `json:"x"`
	Y      int  `json:"y"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Data   data `json:"data"`
}

// data holds a chunk's cells in one of three forms.
type data struct {
	numbers *editor.Numbers
	base64  []byte
	tiles   []uint32 // from <tile> elements
	at      []byte
}

// An object has nil in each field that it leaves to its template.
type object struct {
	ID         editor.Raw `json:"id"`
	Name       *string    `json:"name"`
	Type       *string    `json:"type"`
	Class      *string    `json:"class"` // Tiled 1.9's word for the type
	X          float64    `json:"x"`
	Y          float64    `json:"y"`
	Width      *float64   `json:"width"`
	Height     *float64   `json:"height"`
	Rotation   *float64   `json:"rotation"`
	GID        uint32     `json:"gid"`
	Template   string     `json:"template"`
	Properties properties `json:"properties"`

	figure

	at        []byte     // where it stands in the file
	tile      tileRef    // the tile that it shows, if any
	inherited properties // those of its template
}

// A figure is an object's shape. The zero value is a rectangle.
type figure struct {
	Point    bool            `json:"point"`
	Ellipse  bool            `json:"ellipse"`
	Capsule  bool            `json:"capsule"`
	Polygon  []editor.Vector `json:"polygon"`
	Polyline []editor.Vector `json:"polyline"`
	Text     editor.Raw      `json:"text"`
}

// kind names the shape, or returns "" for a rectangle.
func (f figure) kind() string {
	switch {
	case f.Point:
		return "point"
	case f.Ellipse:
		return "ellipse"
	case f.Capsule:
		return "capsule"
	case f.Polygon != nil:
		return "polygon"
	case f.Polyline != nil:
		return "polyline"
	case f.Text != nil:
		return "text"
	}
	return ""
}

// A tilesetLink is a map's or a template's use of a tileset, which is either in
// the file that Source names or embedded.
type tilesetLink struct {
	Kind     string      `json:"type"`
	FirstGID uint32      `json:"firstgid"`
	Source   editor.Name `json:"source"`
	tileset
}

type tileset struct {
	Name            string `json:"name"`
	TileWidth       int    `json:"tilewidth"`
	TileHeight      int    `json:"tileheight"`
	ObjectAlignment string `json:"objectalignment"`
	Tiles           tiles  `json:"tiles"`
	// TileProperties is where JSON kept them before Tiled 1.2.
	TileProperties map[uint32]properties `json:"tileproperties"`
}

// tiles holds the tiles of a set that have anything to say, by local ID.
type tiles map[uint32]tile

type tile struct {
	ID         uint32     `json:"id"`
	Type       string     `json:"type"`
	Class      string     `json:"class"`
	Properties properties `json:"properties"`
	Collision  struct {
		Objects []object `json:"objects"`
	} `json:"objectgroup"`
}

type template struct {
	Kind    string       `json:"type"`
	Tileset *tilesetLink `json:"tileset"`
	Object  *object      `json:"object"`
}

// properties says of each custom property whether it is on: anything but
// false, 0 or empty.
type properties map[string]bool

func isOn(value string) bool {
	switch value {
	case "", "0", "false", "False", "FALSE", "null":
		return false
	}
	return true
}

// valueOf returns what p points to, or the zero value.
func valueOf[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
