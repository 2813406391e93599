package tiled

import (
	"bytes"
	"cmp"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// admitLayers checks the sizes of all tile layers before any is decoded.
func (c *converter) admitLayers(layers []layer) error {
	for i := range layers {
		l := &layers[i]
		if err := c.admitLayers(l.Layers); err != nil {
			return err
		}
		if l.kind() != tileLayer {
			continue
		}
		if err := cmp.Or(l.Data.checkForm(), c.makeChunks(l)); err != nil {
			return c.layerError(l, editor.Span{}, err)
		}
		for _, chunk := range l.Data.Chunks {
			if err := c.admit(chunk); err != nil {
				return c.layerError(l, chunk.span(), err)
			}
		}
	}
	return nil
}

// makeChunks turns the cells of a layer that has no chunks into one.
func (c *converter) makeChunks(l *layer) error {
	own := l.Data.cells
	blank := len(own.Tiles) == 0 && len(bytes.TrimSpace(own.text(c.source))) == 0
	if len(l.Data.Chunks) > 0 || c.Infinite && blank {
		return nil
	}
	if l.Width == 0 && l.Height == 0 {
		l.Width, l.Height = c.Width, c.Height
	}
	if !c.Infinite && (l.Width != c.Width || l.Height != c.Height) {
		return fmt.Errorf("its size is %dx%d, but the map's is %dx%d", l.Width, l.Height, c.Width, c.Height)
	}
	l.Data.Chunks = []chunk{{Width: l.Width, Height: l.Height, cells: own}}
	return nil
}

func (c *converter) admit(ch chunk) error {
	if min(ch.X, ch.Y) < -level.MaxCoordinate || max(ch.X, ch.Y) > level.MaxCoordinate {
		return fmt.Errorf("the chunk at %d,%d is too far out: the limit is %d cells from 0,0", ch.X, ch.Y, level.MaxCoordinate)
	}
	return c.budget.AdmitCells(image.Pt(int(ch.Width), int(ch.Height)))
}

func (c cells) span() editor.Span { return cmp.Or(c.At, c.Text) }

func (c cells) text(source *editor.Source) []byte {
	if c.Text == (editor.Span{}) {
		return c.Escaped
	}
	return source.Bytes(c.Text)
}

func (c *converter) addTiles(written *layer, l *level.Layer) error {
	var overspent error
	filler := editor.NewFiller(func(gid uint32) level.TileUse {
		tile := c.palette.find(gid)
		overspent = cmp.Or(overspent, c.spendOnShapes(tile))
		if tile.Tile == nil || overspent != nil {
			return level.TileUse{}
		}
		return level.TileUse{Tile: tile.Tile, Value: int(gid & gidMask), Colliders: c.collidersInCell(tile)}
	})
	for _, ch := range written.Data.Chunks {
		filler.Begin(image.Rect(0, 0, int(ch.Width), int(ch.Height)).Add(image.Pt(int(ch.X), int(ch.Y))))
		err := c.unpacker.fill(filler, c.source, ch.cells, &written.Data)
		if err := cmp.Or(overspent, err); err != nil {
			return c.layerError(written, cmp.Or(editor.SpanOf(err), ch.span()), err)
		}
	}
	l.Tiles = filler.Grid
	if c.Infinite {
		shift := l.Offset.Div(level.VectorOf(l.CellSize)).Round()
		c.result.Bounds = c.result.Bounds.Union(l.Tiles.Bounds().Add(shift))
	}
	return nil
}

// copyCost is what one copied corner or property costs, in the budget's cells.
const copyCost = 64

// spendOnShapes accounts for a copy of a tile's shapes, which each use makes.
func (c *converter) spendOnShapes(tile placedTile) error {
	corners := 0
	for _, shape := range orZero(tile.Tile).Shapes {
		corners += len(shape.Points)
	}
	return c.budget.Spend(image.Pt(corners, copyCost))
}
