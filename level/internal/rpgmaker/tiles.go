package rpgmaker

import (
	"image"
	"strconv"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// The planes of a map's data: four of tiles, then shadows, then regions.
const (
	tilePlanes  = 4
	regionPlane = 5
)

// starFlag marks a tile that has no say in passage.
const starFlag = 0x10

// sideFlags holds the flag that closes each side of a tile.
var sideFlags = [...]uint32{level.Down: 1, level.Left: 2, level.Right: 4, level.Up: 8}

// at returns what a plane has for the cell with this index. The game reads a
// missing entry as 0.
func (f *mapFile) at(plane, cell int) uint32 {
	i := plane*int(f.Width)*int(f.Height) + cell
	if i >= len(f.Data) {
		return 0
	}
	return f.Data[i]
}

// closedSides returns the sides that a tile closes, unless it is a star.
func (t *tileset) closedSides(tile uint32) (closed level.Sides, decides bool) {
	if uint64(tile) >= uint64(len(t.Flags)) {
		return 0, true
	}
	for _, side := range level.Directions {
		if t.Flags[tile]&sideFlags[side] != 0 {
			closed = closed.With(side)
		}
	}
	return closed, t.Flags[tile]&starFlag == 0
}

// engine works out passage: a cell's topmost tile that is no star decides, and
// with nothing but stars it is closed.
func (f *mapFile) engine(set *tileset) *level.Engine {
	engine := &level.Engine{
		Closed: make([]level.Sides, int(f.Width)*int(f.Height)),
		WrapX:  f.ScrollType&loopsAcross != 0,
		WrapY:  f.ScrollType&loopsDown != 0,
	}
	for cell := range engine.Closed {
		engine.Closed[cell] = level.AllSides
		for plane := tilePlanes - 1; plane >= 0; plane-- {
			if closed, decides := set.closedSides(f.at(plane, cell)); decides {
				engine.Closed[cell] = closed
				break
			}
		}
	}
	f.openTileEvents(engine, set)
	return engine
}

// openTileEvents lets an event that shows a tile, such as a bridge, open its cell.
// Any of its pages may be the active one, so it never closes a side.
func (f *mapFile) openTileEvents(engine *level.Engine, set *tileset) {
	for _, e := range f.Events {
		if e == nil || !e.cell().In(image.Rectangle{Max: f.size()}) {
			continue
		}
		for _, p := range e.Pages {
			closed, decides := set.closedSides(p.Image.TileID)
			if decides && p.Image.TileID > 0 && p.Priority == belowPlayer && !p.Through {
				engine.Closed[e.cell().Y*int(f.Width)+e.cell().X] &= closed
			}
		}
	}
}

// addLayers adds the planes of tiles and regions, for selectors to pick from.
func (f *mapFile) addLayers(m *level.Map, set *tileset) error {
	tiles := &level.Tileset{Name: set.Name}
	for plane := range tilePlanes {
		if err := f.addLayer(m, "tiles "+strconv.Itoa(plane+1), plane, tiles); err != nil {
			return err
		}
	}
	return f.addLayer(m, "regions", regionPlane, &level.Tileset{Name: "regions"})
}

func (f *mapFile) addLayer(m *level.Map, name string, plane int, set *level.Tileset) error {
	filler := editor.NewFiller(func(number uint32) level.TileUse {
		return level.TileUse{Tile: set.Tile(int(number)), Value: int(number)}
	})
	filler.Begin(m.Bounds)
	cells := filler.Room()
	start := min(plane*cells, len(f.Data))
	if err := filler.PutAll(f.Data[start:min(start+cells, len(f.Data))]); err != nil {
		return err
	}
	filler.Put(0, filler.Room())
	m.Layers = append(m.Layers, &level.Layer{Name: name, Tiles: filler.Grid, CellSize: m.CellSize})
	return filler.End()
}
