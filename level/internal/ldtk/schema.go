package ldtk

import (
	"image"

	"github.com/gridkit/gridkit/level/internal/editor"
)

// A file is a project, or with the fields of a room, a level file. These types
// hold the part of LDtk's JSON schema that bears on walls and markers.
type file struct {
	Defs   defs    `json:"defs"`
	Layout string  `json:"worldLayout"`
	Levels []room  `json:"levels"`
	Worlds []world `json:"worlds"`
	room
}

type defs struct {
	Layers []struct {
		Identifier string `json:"identifier"`
		Values     []struct {
			Value      uint32 `json:"value"`
			Identifier string `json:"identifier"`
			GroupUID   int    `json:"groupUid"`
		} `json:"intGridValues"`
		Groups []struct {
			UID        int    `json:"uid"`
			Identifier string `json:"identifier"`
		} `json:"intGridValuesGroups"`
	} `json:"layers"`
	Tilesets []struct {
		UID      int `json:"uid"`
		EnumTags []struct {
			Name    string   `json:"enumValueId"`
			TileIDs []uint32 `json:"tileIds"`
		} `json:"enumTags"`
	} `json:"tilesets"`
}

type world struct {
	Identifier string `json:"identifier"`
	Layout     string `json:"worldLayout"`
	Levels     []room `json:"levels"`
}

// A room is what LDtk calls a level; here that word is taken by the result.
type room struct {
	Identifier   editor.Name `json:"identifier"`
	WorldX       int32       `json:"worldX"`
	WorldY       int32       `json:"worldY"`
	WorldDepth   int         `json:"worldDepth"`
	Width        int32       `json:"pxWid"`
	Height       int32       `json:"pxHei"`
	ExternalPath string      `json:"externalRelPath"`
	Layers       []layer     `json:"layerInstances"`
	Neighbors    []struct {
		Direction string `json:"dir"`
	} `json:"__neighbours"`

	name     string
	source   *editor.Source // the file that holds the layers
	external bool           // that file is not the one that the user named
	alone    bool           // it was read without its project
	touching []*room
	cellSize int // in pixels
	size     image.Point
}

// The types of layer.
const (
	intGridLayer  = "IntGrid"
	entitiesLayer = "Entities"
)

type layer struct {
	Identifier editor.Name `json:"__identifier"`
	Type       string      `json:"__type"`
	Columns    int         `json:"__cWid"`
	Rows       int         `json:"__cHei"`
	GridSize   int         `json:"__gridSize"`
	OffsetX    float64     `json:"__pxTotalOffsetX"`
	OffsetY    float64     `json:"__pxTotalOffsetY"`
	TilesetUID int         `json:"__tilesetDefUid"`

	IntGrid editor.Raw `json:"intGridCsv"`
	// SparseIntGrid is the form before LDtk 0.8, with values from 0.
	SparseIntGrid []struct {
		Index int    `json:"coordId"`
		Value uint32 `json:"v"`
	} `json:"intGrid"`
	// Tiles make up most of a file, and are decoded only if they can be walls.
	Tiles     editor.Raw `json:"gridTiles"`
	AutoTiles editor.Raw `json:"autoLayerTiles"`
	Entities  []entity   `json:"entityInstances"`
}

type tile struct {
	Position [2]float64 `json:"px"`
	ID       uint32     `json:"t"`
}

type entity struct {
	Identifier editor.Name `json:"__identifier"`
	Tags       []string    `json:"__tags"`
	Cell       [2]float64  `json:"__grid"`
	Position   *[2]float64 `json:"px"`
	Pivot      [2]float64  `json:"__pivot"`
	Width      float64     `json:"width"`
	Height     float64     `json:"height"`
	Fields     []struct {
		Identifier string `json:"__identifier"`
		Value      any    `json:"__value"`
	} `json:"fieldInstances"`
}
