// Package ldtk reads the projects and level files of the LDtk editor.
package ldtk

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

const maxLevels = 1 << 14

// Read returns the levels of all of a project's worlds, or the one in a level file.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	source, err := editor.ReadSource(r, opts)
	if err != nil {
		return nil, err
	}
	p, err := load(source)
	if err != nil {
		return nil, err
	}
	if len(p.rooms) == 0 {
		return []*level.Level{{Format: level.LDtk, Faults: []level.Fault{{Rule: "no-map", Message: "the project has no level"}}}}, nil
	}
	p.budget = editor.NewBudget(opts)
	if err := p.selectSolid(opts.Solid); err != nil {
		return nil, err
	}
	// Every size is checked before the first level is painted.
	for _, r := range p.rooms {
		if err := p.measure(r); err != nil {
			return nil, r.describe(err)
		}
	}
	levels := make([]*level.Level, len(p.rooms))
	for i, r := range p.rooms {
		if levels[i], err = p.build(r); err != nil {
			return nil, r.describe(err)
		}
	}
	return levels, nil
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
	definitions
	rooms  []*room
	solid  *editor.Solid
	budget *editor.Budget
}

func load(source *editor.Source) (*project, error) {
	var f file
	if err := source.DecodeJSON(&f, "intGridCsv"); err != nil {
		return nil, err
	}
	p := &project{definitions: f.Defs.index()}
	switch {
	case f.Layers != nil:
		f.source, f.alone = source, true
		f.name = f.Identifier.Value
		p.rooms = []*room{&f.room}
		return p, nil
	case f.Levels == nil && f.Worlds == nil:
		return nil, errors.New(`this is not an LDtk project: it has no "levels" or "worlds"`)
	}

	worlds := append([]world{{Layout: f.Layout, Levels: f.Levels}}, f.Worlds...)
	for _, w := range worlds {
		for i := range w.Levels {
			p.rooms = append(p.rooms, &w.Levels[i])
		}
	}
	if len(p.rooms) > maxLevels {
		return nil, fmt.Errorf("the project has %d levels: the limit is %d", len(p.rooms), maxLevels)
	}
	nameRooms(worlds)
	followed := map[string]bool{}
	for _, r := range p.rooms {
		if err := r.loadLayers(source, followed); err != nil {
			return nil, source.Errorf(r.Identifier.At, "level %q: %w", r.name, err)
		}
	}
	for _, w := range worlds {
		if err := w.link(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// loadLayers reads the level's own file, if it has one.
func (r *room) loadLayers(source *editor.Source, followed map[string]bool) error {
	r.source = source
	path := source.Resolve(r.ExternalPath)
	switch {
	case r.Layers != nil:
		return nil
	case r.ExternalPath == "":
		return errors.New(`it has neither "layerInstances" nor an "externalRelPath"`)
	case followed[path]:
		return fmt.Errorf("its file %s is also another level's", path)
	}
	followed[path] = true
	return source.Follow("level file", r.ExternalPath, func(own *editor.Source) error {
		var content room
		if err := own.DecodeJSON(&content, "intGridCsv"); err != nil {
			return err
		}
		if content.Layers == nil {
			return errors.New(`it has no "layerInstances"; a level file cannot refer on to another, as that could form a loop`)
		}
		r.source, r.external = own, true
		r.Layers, r.Identifier.At = content.Layers, content.Identifier.At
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
