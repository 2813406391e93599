// Package rpgmaker reads the maps of RPG Maker MV and MZ.
//
// Each MapNNN.json is one map. Where the player can walk comes from Tilesets.json
// beside it, the start from System.json, and the ways out from its events.
package rpgmaker

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A mapFile is the part of a MapNNN.json that the model has a place for.
type mapFile struct {
	DisplayName string   `json:"displayName"`
	Width       int32    `json:"width"`
	Height      int32    `json:"height"`
	TilesetID   *int     `json:"tilesetId"`
	ScrollType  int      `json:"scrollType"`
	Data        []uint32 `json:"data"` // the cells of each plane in turn
	Events      []*event `json:"events"`
}

// editorCells is the size of the editor's largest map. The game reads missing
// data as 0, but a larger map that lacks its data is damaged.
const editorCells = 256 * 256

// The bits of a map's scrollType.
const (
	loopsDown   = 1
	loopsAcross = 2
)

// IsMapName reports whether a file is named as RPG Maker names a map.
func IsMapName(path string) bool {
	digits, isMap := strings.CutPrefix(filepath.Base(path), "Map")
	digits, isJSON := strings.CutSuffix(digits, ".json")
	return isMap && isJSON && len(digits) >= 3 && strings.Trim(digits, "0123456789") == ""
}

// mapName returns the name of the map with this ID, which is that of its file.
func mapName(id int) string { return fmt.Sprintf("Map%03d", id) }

// Sniff reports whether a file that begins with head is an RPG Maker map.
func Sniff(head []byte) bool {
	keys, _ := editor.TopKeys(head)
	return keys["tilesetId"] && keys["scrollType"] || keys["autoplayBgm"] && keys["autoplayBgs"]
}

// Load reads one map, with the project's files beside it.
func Load(source *editor.Source, files *editor.Files, opts level.Options) (*level.File, error) {
	var written mapFile
	if err := source.DecodeJSON(&written, "data"); err != nil {
		return nil, err
	}
	if written.TilesetID == nil || written.Data == nil {
		return nil, errors.New(`this is not an RPG Maker map: it lacks "tilesetId" or "data"`)
	}
	if err := opts.CheckSize(written.size()); err != nil {
		return nil, err
	}
	if cells := int(written.Width) * int(written.Height); cells > max(len(written.Data), editorCells) {
		return nil, fmt.Errorf("the map is %dx%d, but its data has only %d entries", written.Width, written.Height, len(written.Data))
	}
	p, err := loadProject(files, filepath.Dir(opts.Path))
	if err != nil {
		return nil, err
	}
	m, err := p.convert(&written, source)
	return &level.File{Maps: []*level.Map{m}}, err
}

func (f *mapFile) size() image.Point { return image.Pt(int(f.Width), int(f.Height)) }

func (p *project) convert(written *mapFile, source *editor.Source) (*level.Map, error) {
	id := *written.TilesetID
	if id < 0 || id >= len(p.tilesets) || p.tilesets[id] == nil {
		return nil, fmt.Errorf("the map uses tileset %d, which %s does not have", id, tilesetsFile)
	}
	m := &level.Map{
		Name:       strings.TrimSuffix(filepath.Base(source.Path), filepath.Ext(source.Path)),
		Path:       source.Path,
		Format:     level.RPGMaker,
		Place:      level.Place{Line: 1, Column: 1},
		Properties: level.Properties{{Name: "displayName", Type: level.TextProperty, Value: written.DisplayName}},
		CellSize:   image.Pt(p.tileSize(), p.tileSize()),
		Bounds:     image.Rectangle{Max: written.size()},
		Unjudged:   "events move the player in ways that the maps do not show",
	}
	if number, err := strconv.Atoi(strings.TrimPrefix(strings.ToLower(m.Name), "map")); err == nil {
		m.ID = strconv.Itoa(number)
		m.Name = mapName(number)
	}
	if err := written.addLayers(m, p.tilesets[id]); err != nil {
		return nil, err
	}
	m.Engine = written.engine(p.tilesets[id])
	if err := p.addEvents(m, written.Events, source); err != nil {
		return nil, err
	}
	m.Opening = p.opening
	if m.Name == p.opening.Map {
		m.Start = &p.opening.Cell
		p.addCommonLinks(m)
	}
	return m, nil
}
