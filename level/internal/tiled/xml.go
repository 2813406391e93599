package tiled

import (
	"cmp"
	"strings"

	"github.com/gridkit/gridkit/level/internal/editor"
)

func (e *element) asMap() *document {
	d := &document{
		Orientation: e.text("orientation"),
		Width:       e.integer("width"),
		Height:      e.integer("height"),
		TileWidth:   e.integer("tilewidth"),
		TileHeight:  e.integer("tileheight"),
		Infinite:    isOn(e.text("infinite")),
		Layers:      e.layers(),
	}
	for child := range e.all("tileset") {
		d.Tilesets = append(d.Tilesets, *child.asTileset())
	}
	return d
}

func (e *element) layers() (layers []layer) {
	for _, child := range e.children {
		switch child.name {
		case "layer":
			layers = append(layers, child.asLayer(tileLayer))
		case objectLayer, groupLayer:
			layers = append(layers, child.asLayer(child.name))
		}
	}
	return layers
}

func (e *element) asLayer(kind string) layer {
	l := layer{
		Type:       kind,
		Name:       editor.Name{Value: e.text("name"), At: e.at},
		OffsetX:    e.number("offsetx"),
		OffsetY:    e.number("offsety"),
		Properties: e.properties(),
		chunk:      e.asChunk(),
		Objects:    e.objects(),
		Layers:     e.layers(),
	}
	for content := range e.all("data") {
		l.Encoding, l.Compression = content.text("encoding"), content.text("compression")
		l.Data = content.asData(l.Encoding)
		for child := range content.all("chunk") {
			c := child.asChunk()
			c.Data = child.asData(l.Encoding)
			l.Chunks = append(l.Chunks, c)
		}
	}
	return l
}

func (e *element) asChunk() chunk {
	return chunk{X: e.integer("x"), Y: e.integer("y"), Width: e.integer("width"), Height: e.integer("height")}
}

func (e *element) asData(encoding string) data {
	switch {
	case e.content == nil:
		return data{tiles: e.tiles, at: e.at}
	case encoding == "base64":
		return data{base64: e.content, at: e.at}
	}
	return data{numbers: editor.NewNumbers(e.content), at: e.at}
}

func (e *element) objects() (objects []object) {
	for child := range e.all("object") {
		objects = append(objects, child.asObject())
	}
	return objects
}

func (e *element) asObject() object {
	o := object{
		ID:         editor.Raw(e.text("id")),
		Name:       e.optionalText("name"),
		Type:       e.optionalText("type"),
		Class:      e.optionalText("class"),
		X:          e.number("x"),
		Y:          e.number("y"),
		Width:      e.optionalNumber("width"),
		Height:     e.optionalNumber("height"),
		Rotation:   e.optionalNumber("rotation"),
		GID:        e.id("gid"),
		Template:   e.text("template"),
		Properties: e.properties(),
		at:         e.at,
	}
	for _, child := range e.children {
		switch child.name {
		case "point":
			o.Point = true
		case "ellipse":
			o.Ellipse = true
		case "capsule":
			o.Capsule = true
		case "polygon":
			o.Polygon = child.points()
		case "polyline":
			o.Polyline = child.points()
		case "text":
			o.Text = child.at
		}
	}
	return o
}

func (e *element) points() []editor.Vector {
	points := []editor.Vector{}
	for pair := range strings.FieldsSeq(e.text("points")) {
		x, y, _ := strings.Cut(pair, ",")
		points = append(points, editor.Vector{X: e.parseNumber("points", x), Y: e.parseNumber("points", y)})
	}
	return points
}

func (e *element) asTileset() *tilesetLink {
	link := &tilesetLink{
		FirstGID: e.id("firstgid"),
		Source:   editor.Name{Value: e.text("source"), At: e.at},
		tileset: tileset{
			Name:            e.text("name"),
			TileWidth:       e.integer("tilewidth"),
			TileHeight:      e.integer("tileheight"),
			ObjectAlignment: e.text("objectalignment"),
			Tiles:           tiles{},
		},
	}
	for child := range e.all("tile") {
		t := tile{Type: child.text("type"), Class: child.text("class"), Properties: child.properties()}
		for collision := range child.all(objectLayer) {
			t.Collision.Objects = collision.objects()
		}
		link.Tiles[child.id("id")] = t
	}
	return link
}

func (e *element) asTemplate() *template {
	t := &template{}
	for child := range e.all("tileset") {
		t.Tileset = child.asTileset()
	}
	for child := range e.all("object") {
		t.Object = new(child.asObject())
	}
	return t
}

func (e *element) properties() (all properties) {
	for list := range e.all("properties") {
		all = properties{}
		for property := range list.all("property") {
			isClass := property.text("type") == "class"
			all[property.text("name")] = isClass || isOn(cmp.Or(property.text("value"), string(property.content)))
		}
	}
	return all
}
