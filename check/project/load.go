package project

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// read reads an editor's file, or with evenText a text map too. It leaves any other unread.
func (r *run) read(e *entry, evenText bool) *member {
	m := &member{File: check.File{Path: e.path, Options: r.optionsFor(e)}, listsMaps: r.listsMaps(e)}
	if formats.Of(r.formatOf(e)).Text && !evenText {
		return m
	}
	if info, err := r.stat(e.path); err == nil && !info.Mode().IsRegular() {
		return m // a pipe is for its own job to read
	}
	opened, content, isText, err := r.openLevel(e)
	if err != nil {
		m.Err = withoutPath(err, e.path)
		return m
	}
	defer opened.Close() //nolint:errcheck // only read from
	if isText && (e.needsSniff || !evenText) {
		return m
	}
	reading := m.Options.Reading()
	if m.listsMaps {
		reading.Format = r.formatOf(e) // the options' format is that of its maps
	}
	m.source, m.Err = formats.Load(content, reading)
	if m.Err != nil {
		return m
	}
	m.listsMaps = formats.Of(m.source.Format).ListsMaps
	m.Levels = m.source.Levels
	for _, source := range m.source.Maps {
		lv, err := source.Level(reading)
		if err != nil {
			m.Levels = nil
			m.Err = err
			break
		}
		m.Levels = append(m.Levels, lv)
	}
	return m
}

func (g *group) readAll(ctx context.Context, entries []*entry) []*member {
	var members []*member
	job := func(ctx context.Context, i int) *member {
		if ctx.Err() != nil {
			return nil
		}
		return g.read(entries[i], g.config.describesPlay())
	}
	for i, m := range inOrder(ctx, len(entries), threads.Count(g.opts.Threads), job) {
		if m.source != nil || m.Err != nil {
			g.byPath[g.absolute(entries[i].path)] = m
			members = append(members, m)
		}
	}
	return members
}

// load reads the group's maps, and joins those that touch.
func (g *group) load(ctx context.Context) []*member {
	members := g.readAll(ctx, g.files())
	isWorld := func(m *member) bool { return m.listsMaps }
	maps := slices.DeleteFunc(slices.Clone(members), isWorld)
	if g.config.base.World.NoSeams || g.opts.Check.World.NoSeams {
		return maps
	}
	for _, m := range members {
		if isWorld(m) && m.Err == nil {
			maps = append(maps, g.place(ctx, m)...)
		}
	}
	var levels []*level.Level
	for _, m := range maps {
		levels = append(levels, m.Levels...)
	}
	g.err = level.Join(levels)
	return maps
}

// place puts the maps of a Tiled world where it says. It returns those that had
// not been read, and the world itself if it has faults to report.
func (g *group) place(ctx context.Context, world *member) []*member {
	pathOf := func(placed level.Member) string { return g.absolute(filepath.FromSlash(placed.Path)) }
	isRead := func(placed level.Member) bool { return g.byPath[pathOf(placed)] != nil }
	if !slices.ContainsFunc(world.source.Members, isRead) && !slices.ContainsFunc(g.asked, func(e *entry) bool { return e.path == world.Path }) {
		return nil // it has nothing to do with the maps at hand
	}
	unread := map[string]*entry{}
	var missing []level.Fault
	for _, placed := range world.source.Members {
		path := filepath.FromSlash(placed.Path)
		name, _ := relative(g.absolute(filepath.Dir(world.Path)), pathOf(placed))
		_, err := g.stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, level.Fault{
				Rule: "missing-map", Place: placed.Place, Message: fmt.Sprintf("the world lists %q, which does not exist", name),
				Help: help.Textf("take it out of the world, or set seams = false under [world] if the world only helps editing"),
			})
		case formats.Of(formats.ByName(path)).ListsMaps:
			world.Err = placed.Place.Errorf("it lists %s, which is a world and no map", path)
		case !isRead(placed):
			unread[pathOf(placed)] = &entry{path: path, root: filepath.Dir(world.Path), config: g.config}
		}
	}
	added := g.readAll(ctx, lists.ByKey(unread))
	for _, placed := range world.source.Members {
		if m := g.byPath[pathOf(placed)]; m != nil && m.source != nil {
			for _, source := range m.source.Maps {
				if source.Placement == nil {
					source.Placement = &level.Placement{World: world.Path, Position: placed.Position}
				}
			}
		}
	}
	if len(missing) > 0 {
		world.Levels = []*level.Level{{Format: world.source.Format, Faults: missing}}
		added = append(added, world)
	}
	return added
}
