package tiled

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// The top four bits of a global ID flip or turn the tile.
const (
	flipAcross   = 1 << 31
	flipDown     = 1 << 30
	flipDiagonal = 1 << 29
	gidMask      = 1<<28 - 1
)

// A loadedSet is a tileset with how Tiled draws its tiles. Maps share it.
type loadedSet struct {
	*level.Tileset
	offset     level.Vector
	alignment  string
	fitsGrid   bool // on a layer, its tiles are scaled to the cells
	keepsShape bool // a scaled tile keeps its proportions
	// diamond is the size of its grid if that is isometric. Its collision shapes
	// are then along the grid's axes, not the picture's.
	diamond level.Vector
}

// A placedTile is a tile with its flips. The zero value is no tile.
type placedTile struct {
	*level.Tile
	set *loadedSet
	gid uint32
}

// A palette turns global IDs into tiles. It is in ascending order.
type palette []paletteEntry

type paletteEntry struct {
	first uint32
	set   *loadedSet
}

// unknownSet holds the tiles that no tileset of a map claims.
var unknownSet = &loadedSet{Tileset: &level.Tileset{}}

func (p palette) find(gid uint32) placedTile {
	id := gid & gidMask
	if id == 0 {
		return placedTile{}
	}
	entry := paletteEntry{first: 1, set: unknownSet}
	if after := sort.Search(len(p), func(i int) bool { return p[i].first > id }); after > 0 {
		entry = p[after-1]
	}
	return placedTile{Tile: entry.set.Tile(int(id - entry.first)), set: entry.set, gid: gid}
}

// A library loads tilesets and templates. Neither may refer on to another of its
// kind, so there can be no loop.
type library struct {
	files   *editor.Files
	project *project
}

// loadShared loads a file once for all the maps of the project.
func loadShared[T any](l library, kind, path string, parse func(library, *editor.Source) (T, error)) (T, error) {
	key := strings.Join([]string{kind, path, l.project.folder}, "\x00")
	return editor.Share(l.files, key, func(files *editor.Files) (loaded T, err error) {
		err = files.Read(kind, path, func(source *editor.Source) error {
			loaded, err = parse(library{files, l.project}, source)
			return err
		})
		return loaded, err
	})
}

func (l library) palette(from *editor.Source, links ...tileset) (palette, error) {
	var p palette
	for i := range links {
		set, err := l.tileset(from, &links[i])
		if err != nil {
			return nil, from.Errorf(links[i].At, "%w", err)
		}
		p = append(p, paletteEntry{links[i].FirstGID, set})
	}
	slices.SortStableFunc(p, func(a, b paletteEntry) int { return cmp.Compare(a.first, b.first) })
	return p, nil
}

func (l library) tileset(from *editor.Source, link *tileset) (*loadedSet, error) {
	// A path that begins with ":/" names a set that is built into the editor.
	if link.Source == "" || strings.HasPrefix(link.Source, ":/") {
		return l.convertSet(from, link), nil
	}
	return loadShared(l, tilesetFile, from.Resolve(link.Source), func(l library, source *editor.Source) (*loadedSet, error) {
		parsed, err := parseFile[tileset](source, tilesetFile)
		if err != nil {
			return nil, err
		}
		if parsed.Source != "" {
			return nil, errors.New("a tileset file cannot refer on to another, as that could form a loop")
		}
		base := filepath.Base(source.Path)
		parsed.Name = cmp.Or(parsed.Name, strings.TrimSuffix(base, filepath.Ext(base)))
		return l.convertSet(source, parsed), nil
	})
}

func (l library) convertSet(source *editor.Source, written *tileset) *loadedSet {
	set := &loadedSet{
		Tileset: &level.Tileset{
			Name:     written.Name,
			Tiles:    map[int]*level.Tile{},
			TileSize: level.Vector{X: written.TileWidth, Y: written.TileHeight},
		},
		offset:     level.Vector(written.Offset),
		alignment:  written.Alignment,
		fitsGrid:   written.RenderSize == "grid",
		keepsShape: written.FillMode == "preserve-aspect-fit",
	}
	if grid := written.Grid; grid.Orientation == "isometric" && grid.Width > 0 && grid.Height > 0 {
		set.diamond = level.Vector{X: grid.Width, Y: grid.Height}
	}
	l.files.Mention(source, written.Image.Source)
	for _, t := range written.Tiles {
		l.files.Mention(source, t.Image.Source)
		set.Tiles[int(t.ID&gidMask)] = l.convertTile(source, t, set.Tileset)
	}
	for id, old := range written.TileProperties {
		t := set.Tile(int(id & gidMask))
		t.Properties = l.project.convert(source, old)
		set.Tiles[t.Index] = t
	}
	return set
}

func (l library) convertTile(source *editor.Source, written tile, set *level.Tileset) *level.Tile {
	t := &level.Tile{
		Tileset: set,
		Index:   int(written.ID & gidMask),
		Class:   cmp.Or(written.Type, written.Class),
		Size: level.Vector{
			X: cmp.Or(written.Width, written.Image.Width, written.ImageWidth, set.TileSize.X),
			Y: cmp.Or(written.Height, written.Image.Height, written.ImageHeight, set.TileSize.Y),
		},
	}
	t.Properties = l.project.propertiesOf(source, written.Properties, t.Class)
	for _, o := range written.Collision.Objects {
		shape := o.outline().Transform(turning(orZero(o.Rotation))).Transform(o.position().Add)
		if shape.Blocks() && isFinite(shape) {
			t.Shapes = append(t.Shapes, shape)
		}
	}
	return t
}

// A loadedTemplate is the object of a template file. Maps share it.
type loadedTemplate struct {
	*object
	tile       placedTile
	properties level.Properties
}

func (l library) template(path string) (loadedTemplate, error) {
	return loadShared(l, templateFile, path, func(l library, source *editor.Source) (loadedTemplate, error) {
		parsed, err := parseFile[template](source, templateFile)
		switch {
		case err != nil:
			return loadedTemplate{}, err
		case parsed.Object == nil:
			return loadedTemplate{}, errors.New("the template holds no object")
		case parsed.Object.Template != "":
			return loadedTemplate{}, errors.New("a template cannot refer on to another, as that could form a loop")
		}
		var own palette
		if parsed.Tileset != nil {
			own, err = l.palette(source, *parsed.Tileset)
		}
		return loadedTemplate{parsed.Object, own.find(parsed.Object.GID), l.project.convert(source, parsed.Object.Properties)}, err
	})
}
