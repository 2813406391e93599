package ldtk

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A file is a project, or with the fields of a room, a level file. These types
// hold the part of LDtk's JSON schema that the model has a place for.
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
		UID        int    `json:"uid"`
		Identifier string `json:"identifier"`
		Path       string `json:"relPath"`
		EnumTags   []struct {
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

// A room is what LDtk calls a level; here that word is the model's package.
type room struct {
	Identifier   editor.Name `json:"identifier"`
	IID          string      `json:"iid"`
	Background   string      `json:"bgRelPath"`
	Fields       []field     `json:"fieldInstances"`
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

	name      string
	placement *level.Placement
	source    *editor.Source // the file that holds the layers
	external  bool           // that file is not the one that the user named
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
	GridSize   int32       `json:"__gridSize"`
	OffsetX    float64     `json:"__pxTotalOffsetX"`
	OffsetY    float64     `json:"__pxTotalOffsetY"`
	Visible    *bool       `json:"visible"`
	TilesetUID int         `json:"__tilesetDefUid"`

	IntGrid editor.Span `json:"intGridCsv"`
	// SparseIntGrid is the form before LDtk 0.8, with values from 0.
	SparseIntGrid []struct {
		Index int    `json:"coordId"`
		Value uint32 `json:"v"`
	} `json:"intGrid"`
	Tiles     []tile   `json:"gridTiles"`
	AutoTiles []tile   `json:"autoLayerTiles"`
	Entities  []entity `json:"entityInstances"`
}

type tile struct {
	Position [2]float64 `json:"px"`
	ID       uint32     `json:"t"`
}

type entity struct {
	Identifier editor.Name `json:"__identifier"`
	IID        string      `json:"iid"`
	Tags       []string    `json:"__tags"`
	Cell       [2]float64  `json:"__grid"`
	Position   *[2]float64 `json:"px"`
	Pivot      [2]float64  `json:"__pivot"`
	Width      float64     `json:"width"`
	Height     float64     `json:"height"`
	Fields     []field     `json:"fieldInstances"`

	at editor.Span
}

func (e *entity) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type fields entity
	return e.at.Decode(decoder, (*fields)(e))
}

type field struct {
	Identifier editor.Name `json:"__identifier"`
	Type       string      `json:"__type"`
	Value      any         `json:"__value"`
}
