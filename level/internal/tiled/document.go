package tiled

import (
	"encoding/xml"

	"github.com/gridkit/gridkit/level/internal/editor"
)

// The types here mirror Tiled's files, and serve both XML and JSON. Attributes
// that begin with "@" are added by [editor.Source.DecodeXML].

// A header is what a map, a tileset and a template have in common.
type header struct {
	Kind string `json:"type" xml:"-"` // old versions leave it out
}

func (h header) declaredKind() string { return h.Kind }

type document struct {
	header
	Class       string     `json:"class"       xml:"class,attr"`
	Orientation string     `json:"orientation" xml:"orientation,attr"`
	Width       int32      `json:"width"       xml:"width,attr"`
	Height      int32      `json:"height"      xml:"height,attr"`
	TileWidth   int32      `json:"tilewidth"   xml:"tilewidth,attr"`
	TileHeight  int32      `json:"tileheight"  xml:"tileheight,attr"`
	Infinite    bool       `json:"infinite"    xml:"infinite,attr"`
	Properties  properties `json:"properties"  xml:"properties>property"`
	Tilesets    []tileset  `json:"tilesets"    xml:"tileset"`
	Layers      []layer    `json:"layers"      xml:",any"`
}

// The types of layer, as JSON names them. XML calls the first "layer".
const (
	tileLayer   = "tilelayer"
	objectLayer = "objectgroup"
	imageLayer  = "imagelayer"
	groupLayer  = "group"
)

type layer struct {
	XMLName    xml.Name    `json:"-"`
	At         editor.Span `json:"-"          xml:"@tag,attr"`
	Type       string      `json:"type"       xml:"-"`
	Name       string      `json:"name"       xml:"name,attr"`
	Class      string      `json:"class"      xml:"class,attr"`
	Visible    *bool       `json:"visible"    xml:"visible,attr"`
	OffsetX    float64     `json:"offsetx"    xml:"offsetx,attr"`
	OffsetY    float64     `json:"offsety"    xml:"offsety,attr"`
	ParallaxX  *float64    `json:"parallaxx"  xml:"parallaxx,attr"`
	Properties properties  `json:"properties" xml:"properties>property"`

	// Early versions could shift a tile layer by whole cells.
	X      float64 `json:"x" xml:"x,attr"`
	Y      float64 `json:"y" xml:"y,attr"`
	Width  int32   `json:"width"  xml:"width,attr"`
	Height int32   `json:"height" xml:"height,attr"`
	// JSON has the keys of the data in the layer itself.
	Data data `json:",embed" xml:"data"` //nolint:staticcheck // it does not know this JSON package's options

	Image   picture  `json:"image"   xml:"image"`
	Objects []object `json:"objects" xml:"object"`
	Layers  []layer  `json:"layers"  xml:",any"`
}

// data is a tile layer's cells: in chunks if the map is infinite.
type data struct {
	Encoding    string  `json:"encoding"    xml:"encoding,attr"`
	Compression string  `json:"compression" xml:"compression,attr"`
	Chunks      []chunk `json:"chunks"      xml:"chunk"`
	cells
}

// A chunk is a rectangle of a tile layer's cells.
type chunk struct {
	X      int32 `json:"x"      xml:"x,attr"`
	Y      int32 `json:"y"      xml:"y,attr"`
	Width  int32 `json:"width"  xml:"width,attr"`
	Height int32 `json:"height" xml:"height,attr"`
	cells
}

// cells holds a block of cells in one of three ways.
type cells struct {
	At      editor.Span `json:"-"    xml:"@tag,attr"`
	Text    editor.Span `json:"data" xml:"@text,attr"`
	Escaped []byte      `json:"-"    xml:",chardata"` // text with comments or entities in it
	Tiles   []struct {
		GID uint32 `xml:"gid,attr"`
	} `json:"-" xml:"tile"`
}

// An object has nil in each field that it leaves to its template.
type object struct {
	At  editor.Span `json:"-" xml:"@tag,attr"`
	End struct {
		At editor.Span `xml:"@tag,attr"`
	} `json:"-" xml:"@end"`

	ID         *int64     `json:"id"         xml:"id,attr"`
	Name       *string    `json:"name"       xml:"name,attr"`
	Type       *string    `json:"type"       xml:"type,attr"`
	Class      *string    `json:"class"      xml:"class,attr"` // Tiled 1.9's word for the type
	X          float64    `json:"x"          xml:"x,attr"`
	Y          float64    `json:"y"          xml:"y,attr"`
	Width      *float64   `json:"width"      xml:"width,attr"`
	Height     *float64   `json:"height"     xml:"height,attr"`
	Rotation   *float64   `json:"rotation"   xml:"rotation,attr"`
	Visible    *bool      `json:"visible"    xml:"visible,attr"`
	GID        uint32     `json:"gid"        xml:"gid,attr"`
	Template   string     `json:"template"   xml:"template,attr"`
	Properties properties `json:"properties" xml:"properties>property"`
	figure
}

// A figure is an object's shape. The zero value is a rectangle.
type figure struct {
	Point    flag   `json:"point"    xml:"point"`
	Ellipse  flag   `json:"ellipse"  xml:"ellipse"`
	Capsule  flag   `json:"capsule"  xml:"capsule"`
	Text     flag   `json:"text"     xml:"text"`
	Polygon  points `json:"polygon"  xml:"polygon"`
	Polyline points `json:"polyline" xml:"polyline"`
}

// A tileset is embedded in a map, or is in the file that Source names.
type tileset struct {
	At editor.Span `json:"-"               xml:"@tag,attr"`
	header
	FirstGID   uint32  `json:"firstgid"        xml:"firstgid,attr"`
	Source     string  `json:"source"          xml:"source,attr"`
	Name       string  `json:"name"            xml:"name,attr"`
	TileWidth  float64 `json:"tilewidth"       xml:"tilewidth,attr"`
	TileHeight float64 `json:"tileheight"      xml:"tileheight,attr"`
	Alignment  string  `json:"objectalignment" xml:"objectalignment,attr"`
	RenderSize string  `json:"tilerendersize"  xml:"tilerendersize,attr"`
	FillMode   string  `json:"fillmode"        xml:"fillmode,attr"`
	Offset     point   `json:"tileoffset"      xml:"tileoffset"`
	Image      picture `json:"image"           xml:"image"`
	Tiles      tiles   `json:"tiles"           xml:"tile"`
	Grid       struct {
		Orientation string  `json:"orientation" xml:"orientation,attr"`
		Width       float64 `json:"width"       xml:"width,attr"`
		Height      float64 `json:"height"      xml:"height,attr"`
	} `json:"grid" xml:"grid"`
	// TileProperties is where JSON kept them before Tiled 1.2.
	TileProperties map[uint32]properties `json:"tileproperties" xml:"-"`
}

type tile struct {
	ID         uint32     `json:"id"         xml:"id,attr"`
	Type       string     `json:"type"       xml:"type,attr"`
	Class      string     `json:"class"      xml:"class,attr"`
	Properties properties `json:"properties" xml:"properties>property"`
	// In a collection of images, a tile is its image or a part of it.
	Image       picture `json:"image"       xml:"image"`
	ImageWidth  float64 `json:"imagewidth"  xml:"-"`
	ImageHeight float64 `json:"imageheight" xml:"-"`
	Width       float64 `json:"width"       xml:"width,attr"`
	Height      float64 `json:"height"      xml:"height,attr"`
	Collision   struct {
		Objects []object `json:"objects" xml:"object"`
	} `json:"objectgroup" xml:"objectgroup"`
}

// A picture is an image file. JSON gives only its path.
type picture struct {
	Source string  `xml:"source,attr"`
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
}

type template struct {
	header
	Tileset *tileset `json:"tileset" xml:"tileset"`
	Object  *object  `json:"object"  xml:"object"`
}

type property struct {
	At         editor.Span `json:"-"            xml:"@tag,attr"`
	Name       string      `json:"name"         xml:"name,attr"`
	Type       string      `json:"type"         xml:"type,attr"`
	CustomType string      `json:"propertytype" xml:"propertytype,attr"`
	// ProjectType is how a project file spells CustomType.
	ProjectType string `json:"propertyType" xml:"-"`

	Value   any        `json:"value" xml:"-"`
	Text    *string    `json:"-"     xml:"value,attr"`
	Lines   string     `json:"-"     xml:",chardata"`
	Members properties `json:"-"     xml:"properties>property"`
	Items   properties `json:"-"     xml:"item"`
}

type point struct {
	X float64 `json:"x" xml:"x,attr"`
	Y float64 `json:"y" xml:"y,attr"`
}

// orZero returns what p points to, or the zero value.
func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
