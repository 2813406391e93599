package rpgmaker

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"path/filepath"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// The files that all of a project's maps share.
const (
	systemFile       = "System.json"
	tilesetsFile     = "Tilesets.json"
	commonEventsFile = "CommonEvents.json"
)

// A project holds what those files say. Its lists are by ID, and have gaps.
type project struct {
	StartMap int   `json:"startMapId"`
	StartX   int32 `json:"startX"`
	StartY   int32 `json:"startY"`
	TileSize int   `json:"tileSize"` // only MZ lets a game choose

	opening  *level.Link
	tilesets []*tileset
	common   []*commonEvent
}

type tileset struct {
	Name  string   `json:"name"`
	Flags []uint32 `json:"flags"` // by tile
}

func (p *project) tileSize() int {
	const usual, largest = 48, 1 << 10
	if p.TileSize < 1 || p.TileSize > largest {
		return usual
	}
	return p.TileSize
}

func loadProject(files *editor.Files, folder string) (*project, error) {
	return editor.Share(files, "RPG Maker project "+folder, func(files *editor.Files) (*project, error) {
		read := func(name string, parse func(*editor.Source) error) error {
			return files.Read("project file", filepath.Join(folder, name), parse)
		}
		p := &project{}
		if err := read(systemFile, p.readSystem); err != nil {
			return nil, err
		}
		if err := read(tilesetsFile, func(s *editor.Source) error { return s.DecodeJSON(&p.tilesets) }); err != nil {
			return nil, err
		}
		if err := read(commonEventsFile, p.readCommonEvents); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		return p, nil
	})
}

func (p *project) readSystem(source *editor.Source) error {
	p.StartMap = -1
	if err := source.DecodeJSON(p); err != nil {
		return err
	}
	if p.StartMap < 0 {
		return errors.New(`it has no "startMapId"`)
	}
	// The vehicles have the same key, and the editor writes theirs first.
	key := max(0, bytes.LastIndex(source.Text, []byte(`"startMapId"`)))
	p.opening = &level.Link{Map: mapName(p.StartMap), Cell: image.Pt(int(p.StartX), int(p.StartY)), Place: source.Place(editor.Span{From: key, To: key + 1})}
	return nil
}
