// Package ldtk reads the projects and level files of the LDtk editor.
package ldtk

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

const maxLevels = 1 << 14

// Load reads the levels of all of a project's worlds, or the one in a level file.
func Load(source *editor.Source, files *editor.Files, opts level.Options) (*level.File, error) {
	var f file
	if err := source.DecodeJSON(&f, "intGridCsv"); err != nil {
		return nil, err
	}
	p := &project{source: source, files: files, budget: level.NewBudget(opts)}
	p.define(f.Defs)
	if err := p.findRooms(&f); err != nil {
		return nil, err
	}
	if len(p.rooms) == 0 {
		empty := &level.Level{Format: level.LDtk, Faults: []level.Fault{{Rule: "no-map", Message: "the project has no level"}}}
		return &level.File{Levels: []*level.Level{empty}}, nil
	}
	maps := make([]*level.Map, len(p.rooms))
	for i, r := range p.rooms {
		m, err := p.convert(r)
		if err != nil {
			return nil, r.describe(err)
		}
		maps[i] = m
	}
	if f.Layers != nil {
		maps[0].OpenSides = f.sidesWithNeighbors()
	} else {
		addReferences(maps)
	}
	return &level.File{Maps: maps}, nil
}

// Sniff reports whether a file that begins with head is an LDtk project or level.
func Sniff(head []byte) bool {
	keys, _ := editor.TopKeys(head)
	return keys["layerInstances"] ||
		keys["jsonVersion"] && (keys["defs"] || keys["levels"] || keys["worlds"]) ||
		keys["__header__"] && bytes.Contains(head, []byte("LDtk"))
}

// A project is a file with the level files that it refers to.
type project struct {
	source *editor.Source
	files  *editor.Files
	budget *level.Budget

	values   map[string]*level.Tileset // the values of each IntGrid layer
	tilesets map[int]*level.Tileset    // by uid
	allSets  []*level.Tileset
	rooms    []*room
	names    map[string]string // of the rooms, by iid
}

// findRooms lists the levels, and reads those that are in files of their own.
func (p *project) findRooms(f *file) error {
	switch {
	case f.Layers != nil:
		f.source = p.source
		f.name = f.Identifier.Value
		p.rooms = []*room{&f.room}
		return nil
	case f.Levels == nil && f.Worlds == nil:
		return errors.New(`this is not an LDtk project: it has no "levels" or "worlds"`)
	}
	worlds := append([]world{{Layout: f.Layout, Levels: f.Levels}}, f.Worlds...)
	for i, w := range worlds {
		for j := range w.Levels {
			r := &w.Levels[j]
			r.placement = w.place(r, fmt.Sprintf("%s#%d", p.source.Path, i))
			p.rooms = append(p.rooms, r)
		}
	}
	if len(p.rooms) > maxLevels {
		return fmt.Errorf("the project has %d levels: the limit is %d", len(p.rooms), maxLevels)
	}
	p.names = nameRooms(worlds)
	followed := map[string]bool{}
	for _, r := range p.rooms {
		p.files.Mention(p.source, r.Background)
		if err := p.loadLayers(r, followed); err != nil {
			return p.source.Errorf(r.Identifier.At, "level %q: %w", r.name, err)
		}
	}
	return nil
}

// loadLayers reads the level's own file, if it has one.
func (p *project) loadLayers(r *room, followed map[string]bool) error {
	r.source = p.source
	path := p.source.Resolve(r.ExternalPath)
	switch {
	case r.Layers != nil:
		return nil
	case r.ExternalPath == "":
		return errors.New(`it has neither "layerInstances" nor an "externalRelPath"`)
	case followed[path]:
		return fmt.Errorf("its file %s is also another level's", path)
	}
	followed[path] = true
	return p.files.Read("level file", path, func(own *editor.Source) error {
		var content room
		if err := own.DecodeJSON(&content, "intGridCsv"); err != nil {
			return err
		}
		if content.Layers == nil {
			return errors.New(`it has no "layerInstances"; a level file cannot refer on to another, as that could form a loop`)
		}
		r.source = own
		r.external = true
		r.Layers = content.Layers
		r.Fields = content.Fields
		r.Identifier.At = content.Identifier.At
		return nil
	})
}

// describe names the level's own file, if an error's place lies there.
func (r *room) describe(err error) error {
	if r.external {
		return fmt.Errorf("level file %w", textio.InFile(r.source.Path, err))
	}
	return err
}
