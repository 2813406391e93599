package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"path/filepath"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A converter turns a document into the model's map.
type converter struct {
	library
	projection
	*document
	source   *editor.Source
	budget   *level.Budget
	palette  palette
	unpacker unpacker
	result   *level.Map
}

func (d *document) size() image.Point { return image.Pt(int(d.Width), int(d.Height)) }

func (d *document) check(opts level.Options) error {
	if d.Layers == nil && d.TileWidth == 0 && d.TileHeight == 0 {
		return errors.New("this is not a Tiled map: it has neither layers nor a tile size")
	}
	switch d.Orientation {
	case "", "orthogonal", "isometric":
	default:
		return fmt.Errorf("a map with %s orientation cannot be judged: gridkit knows the neighbours of a cell only in orthogonal and isometric maps", d.Orientation)
	}
	if d.TileWidth < 1 || d.TileHeight < 1 {
		return fmt.Errorf("tile size %dx%d: tilewidth and tileheight are at least 1", d.TileWidth, d.TileHeight)
	}
	if d.Infinite {
		return nil // its declared size means nothing
	}
	return opts.CheckSize(d.size())
}

func convert(d *document, source *editor.Source, files *editor.Files, budget *level.Budget) (*level.Map, error) {
	project, err := findProject(files, filepath.Dir(source.Path))
	if err != nil {
		return nil, err
	}
	c := &converter{library: library{files, project}, document: d, source: source, budget: budget}
	c.begin()
	c.palette, err = c.library.palette(source, d.Tilesets...)
	if err != nil {
		return nil, err
	}
	for _, entry := range c.palette {
		c.result.Tilesets = append(c.result.Tilesets, entry.set.Tileset)
	}
	if err := c.admitLayers(d.Layers); err != nil {
		return nil, err
	}
	return c.result, c.addLayers(d.Layers, nil)
}

// begin sets down what the map says of itself.
func (c *converter) begin() {
	tileSize := image.Pt(int(c.TileWidth), int(c.TileHeight))
	c.projection = projection{tile: level.VectorOf(tileSize), isometric: c.Orientation == "isometric"}
	c.result = &level.Map{
		Path:       c.source.Path,
		Format:     level.Tiled,
		Class:      c.Class,
		Properties: c.project.propertiesOf(c.source, c.Properties, c.Class),
		CellSize:   tileSize,
		Infinite:   c.Infinite,
	}
	if c.isometric {
		c.result.Diamond = tileSize
		c.result.CellSize.X = tileSize.Y
	}
	if !c.Infinite {
		c.result.Bounds = image.Rectangle{Max: c.size()}
	}
}

func (l *layer) kind() string {
	if l.XMLName.Local == "layer" {
		return tileLayer
	}
	return cmp.Or(l.Type, l.XMLName.Local)
}

func (c *converter) addLayers(layers []layer, group *level.Layer) error {
	for i := range layers {
		written := &layers[i]
		l := c.newLayer(written, group)
		if math.IsNaN(l.Offset.X+l.Offset.Y) || math.IsInf(l.Offset.X+l.Offset.Y, 0) {
			return c.layerError(written, editor.Span{}, errors.New("its offset needs a number"))
		}
		if written.ParallaxX != nil && *written.ParallaxX != 1 {
			c.result.Parallax = append(c.result.Parallax, l.Name)
		}
		var err error
		switch written.kind() {
		case groupLayer:
			err = c.addLayers(written.Layers, l)
		case imageLayer:
			c.files.Mention(c.source, written.Image.Source)
		case tileLayer:
			c.result.Layers = append(c.result.Layers, l)
			err = c.addTiles(written, l)
		case objectLayer:
			c.result.Layers = append(c.result.Layers, l)
			err = c.addObjects(written, l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *converter) newLayer(written *layer, group *level.Layer) *level.Layer {
	around := orZero(group)
	offset := around.Offset.Add(c.toMap(level.Vector{X: written.OffsetX, Y: written.OffsetY}))
	if written.kind() == tileLayer {
		offset = offset.Add(level.Vector{X: written.X, Y: written.Y}.Mul(level.VectorOf(c.result.CellSize)))
	}
	return &level.Layer{
		Name:       written.Name,
		Class:      written.Class,
		Hidden:     around.Hidden || written.Visible != nil && !*written.Visible,
		Properties: c.project.propertiesOf(c.source, written.Properties, written.Class),
		Group:      group,
		Place:      c.source.Place(written.At),
		CellSize:   c.result.CellSize,
		Offset:     offset,
	}
}

// layerError places an error at the text at fault, or else at the layer.
func (c *converter) layerError(l *layer, at editor.Span, err error) error {
	return c.source.Errorf(cmp.Or(at, l.At), "layer %q: %w", l.Name, err)
}
