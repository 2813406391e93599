package project

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A group is the files of one configuration, or those that have none.
type group struct {
	*run
	config *config
	asked  []*entry // the files to report on
	census census

	// files lists those and all others that belong with them.
	files func() []*entry

	searched sync.Once
	byPath   map[string]*member // by absolute path
	world    *check.World
	damaged  []check.File // see findDamaged
	err      error        // why none of its maps can be judged
	errShown bool
}

// A member is a file of a group that has been read.
type member struct {
	check.File
	source    *level.File // nil if it is not one that a world takes, or was not read
	listsMaps bool
	index     int // among the world's files
}

// errGroup stands for the error of a whole group, in each of its files.
var errGroup = errors.New("the game cannot be judged")

func newGroup(r *run, c *config) *group {
	g := &group{run: r, config: c}
	g.files = sync.OnceValue(g.listFiles)
	return g
}

func (g *group) listFiles() []*entry {
	w := &walker{run: g.run, only: g.config, reported: map[*config]bool{}}
	walked := map[string]bool{}
	for _, e := range g.asked {
		folder, deep := g.homeOf(e)
		switch {
		case folder == "" || walked[folder]:
		case deep:
			w.folder(folder, folder)
		default:
			w.entries = append(w.entries, g.companions(folder)...)
		}
		walked[folder] = true
	}
	// The order is that of the paths, so that it does not depend on what was asked for.
	byPath := map[string]*entry{}
	for _, e := range slices.Concat(w.entries, g.asked) {
		if e.err == nil && !e.skipped {
			byPath[g.absolute(e.path)] = e
		}
	}
	return valuesByKey(byPath)
}

// homeOf returns the folder that holds a file's neighbours, and whether they are
// all the levels below it. It is "" if the walk has already met them.
func (g *group) homeOf(e *entry) (folder string, deep bool) {
	c := g.config
	_, inside := relative(c.folder, g.absolute(e.root))
	switch {
	case c.path != "" && inside && (e.named || filepath.Base(c.path) == ConfigName):
		if g.absolute(e.root) == c.folder && !e.named {
			return "", true
		}
		return g.shortest(c.folder), true
	case !e.named:
		return "", true
	}
	return e.root, c.path != ""
}

// companions returns the files in a folder that may lead to those that were
// named, with no configuration to say so: Tiled worlds, and the maps of a format
// that names its files itself.
func (g *group) companions(folder string) []*entry {
	var found []*entry
	items, _ := g.readDir(folder) // a folder that cannot be listed has none
	for _, item := range items {
		format := formats.ByName(item.Name())
		isKin := formats.MayHoldLevel(item.Name()) && format != "" &&
			slices.ContainsFunc(g.asked, func(e *entry) bool { return formats.ByName(e.path) == format })
		if !item.IsDir() && (formats.Of(format).ListsMaps || isKin) {
			found = append(found, &entry{path: filepath.Join(folder, item.Name()), root: folder, config: g.config})
		}
	}
	return found
}

// read reads a file, unless it is a text map that can be judged alone.
func (r *run) read(e *entry) *member {
	m := &member{File: check.File{Path: e.path, Options: r.optionsFor(e)}, listsMaps: r.listsMaps(e)}
	if formats.Of(r.formatOf(e)).Text && !e.config.describesPlay() {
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
	if isText && (e.ifEditors || !e.config.describesPlay()) {
		return m
	}
	reading := m.Options.Reading()
	reading.Format = r.formatOf(e)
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
		return g.read(entries[i])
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
	g.byPath = map[string]*member{}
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
				Help: "take it out of the world, or set seams = false under [world] if the world only helps editing",
			})
		case formats.Of(formats.ByName(path)).ListsMaps:
			world.Err = placed.Place.Errorf("it lists %s, which is a world and no map", path)
		case !isRead(placed):
			unread[pathOf(placed)] = &entry{path: path, root: filepath.Dir(world.Path), config: g.config}
		}
	}
	added := g.readAll(ctx, valuesByKey(unread))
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

func (g *group) search(ctx context.Context) {
	var files []check.File
	for i, m := range g.load(ctx) {
		m.index = i
		files = append(files, m.File)
	}
	g.world = check.NewWorld(files)
	g.damaged = g.findDamaged()
	if g.damaged != nil {
		g.world = check.NewWorld(append(files, g.damaged...))
	}
	if g.err == nil {
		g.err = g.world.Search(ctx)
	}
}

// judge fills in the outcome of one of the group's files. The first call reads them all.
func (g *group) judge(ctx context.Context, e *entry, file *File) (err error) {
	g.searched.Do(func() { g.search(ctx) })
	if ctx.Err() != nil {
		return ctx.Err()
	}
	m := g.byPath[g.absolute(e.path)]
	if m == nil {
		return errors.New("it changed while it was read")
	}
	if m.source != nil {
		file.Refers = m.source.Refers
	}
	switch {
	case m.Err != nil:
		return m.Err
	case m.listsMaps && len(m.Levels) == 0:
		file.Skipped = true // its maps have the findings
		return nil
	case g.err != nil:
		return errGroup
	}
	file.Result, err = g.world.Judge(ctx, m.index)
	return err
}

// admit sees each outcome in order, and reports whether to pass it on. The error
// of a whole group is passed on once, as that of its configuration, unless the
// caller's own options may be at fault.
func (g *group) admit(e *entry, file *File) bool {
	if g == nil {
		return true
	}
	g.census.note(g, e, file)
	if !errors.Is(file.Err, errGroup) {
		return true
	}
	file.Err = g.err
	flags := g.opts.Check
	if g.config.path == "" || len(flags.Solid)+len(flags.Ground)+len(flags.Questions()) > 0 || flags.World.Goal != "" {
		return true
	}
	file.Path = g.config.path
	isFirst := !g.errShown
	g.errShown = true
	return isFirst
}
