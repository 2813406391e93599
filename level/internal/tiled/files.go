package tiled

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/gridkit/gridkit/level/internal/editor"
)

// gidMask clears the top four bits of a global ID, which flip or turn the tile.
const gidMask = 1<<28 - 1

// A tileRef is one tile of a set. The zero value is no tile.
type tileRef struct {
	set *tileset
	id  uint32
}

func (r tileRef) tile() tile {
	if r.set == nil {
		return tile{}
	}
	return r.set.Tiles[r.id]
}

// A palette turns global IDs into tiles. It holds each set's first tile, with
// its global ID, in ascending order.
type palette []tileRef

func (p palette) find(gid uint32) tileRef {
	gid &= gidMask
	after := sort.Search(len(p), func(i int) bool { return p[i].id > gid })
	if gid == 0 || after == 0 {
		return tileRef{}
	}
	return tileRef{p[after-1].set, gid - p[after-1].id}
}

// A library loads the tilesets and templates of one map, each file once.
// Neither may refer on to another of its kind, so there can be no loop.
type library struct {
	tilesets  map[string]*tileset
	templates map[string]*object
	all       []*tileset
}

func newLibrary() *library {
	return &library{tilesets: map[string]*tileset{}, templates: map[string]*object{}}
}

func (l *library) palette(from *editor.Source, links ...tilesetLink) (palette, error) {
	var p palette
	for _, link := range links {
		set, err := l.tileset(from, link)
		if err != nil {
			return nil, from.Errorf(link.Source.At, "%w", err)
		}
		p = append(p, tileRef{set, link.FirstGID})
	}
	slices.SortStableFunc(p, func(a, b tileRef) int { return cmp.Compare(a.id, b.id) })
	return p, nil
}

func (l *library) tileset(from *editor.Source, link tilesetLink) (*tileset, error) {
	reference := link.Source.Value
	// A path that begins with ":/" names a set that is built into the editor.
	if reference == "" || strings.HasPrefix(reference, ":/") {
		return l.adopt(&link.tileset), nil
	}
	path := from.Resolve(reference)
	if set, ok := l.tilesets[path]; ok {
		return set, nil
	}
	err := from.Follow(tilesetFile, reference, func(source *editor.Source) error {
		parsed, err := parseFile(source, tilesetFile, (*element).asTileset)
		if err != nil {
			return err
		}
		if parsed.Source.Value != "" {
			return errors.New("a tileset file cannot refer on to another, as that could form a loop")
		}
		l.tilesets[path] = l.adopt(&parsed.tileset)
		return nil
	})
	return l.tilesets[path], err
}

// shapeProperty stands among a tile's properties for the shapes drawn on it in
// the Tile Collision Editor, so that a selector can pick those tiles.
const shapeProperty = "collision-shape"

// adopt gathers each tile's properties in one place.
func (l *library) adopt(set *tileset) *tileset {
	if set.Tiles == nil {
		set.Tiles = tiles{}
	}
	for id, old := range set.TileProperties {
		t := set.Tiles[id]
		t.Properties = old
		set.Tiles[id] = t
	}
	for id, t := range set.Tiles {
		if len(t.Collision.Objects) > 0 {
			all := properties{shapeProperty: true}
			maps.Copy(all, t.Properties)
			t.Properties = all
			set.Tiles[id] = t
		}
	}
	l.all = append(l.all, set)
	return set
}

// template returns the object that a template file holds.
func (l *library) template(from *editor.Source, reference string) (*object, error) {
	path := from.Resolve(reference)
	if o, ok := l.templates[path]; ok {
		return o, nil
	}
	err := from.Follow(templateFile, reference, func(source *editor.Source) error {
		parsed, err := parseFile(source, templateFile, (*element).asTemplate)
		switch {
		case err != nil:
			return err
		case parsed.Object == nil:
			return errors.New("the template holds no object")
		case parsed.Object.Template != "":
			return errors.New("a template cannot refer on to another, as that could form a loop")
		case parsed.Tileset != nil:
			own, err := l.palette(source, *parsed.Tileset)
			if err != nil {
				return err
			}
			parsed.Object.tile = own.find(parsed.Object.GID)
		}
		l.templates[path] = parsed.Object
		return nil
	})
	return l.templates[path], err
}
