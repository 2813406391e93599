package project

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A group is the files of one configuration, or those that have none.
type group struct {
	*run
	config *config
	asked  []*entry // the files to report on
	names  nameSearch

	// files lists those and all others that belong with them.
	files func() []*entry

	searched sync.Once          // fills in the rest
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
	g := &group{run: r, config: c, byPath: map[string]*member{}, names: nameSearch{found: map[check.Question]bool{}}}
	g.files = sync.OnceValue(g.listFiles)
	return g
}

func (g *group) listFiles() []*entry {
	w := &walker{run: g.run, only: g.config, reported: map[*config]bool{}}
	walked := map[string]bool{}
	for _, e := range g.asked {
		folder, deep := g.gameFolder(e)
		switch {
		case folder == "" || walked[folder]:
		case deep:
			w.folder(folder, folder)
		default:
			w.entries = append(w.entries, g.relatedFiles(folder)...)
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
	return lists.ByKey(byPath)
}

// gameFolder returns the folder that holds the other maps of a file's game, and
// whether they are all the levels below it. It is "" if the walk has already met them.
func (g *group) gameFolder(e *entry) (folder string, deep bool) {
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

// relatedFiles returns the files in a folder that may lead to those that were
// named, with no configuration to say so: Tiled worlds, and the maps of a format
// that names its files itself.
func (g *group) relatedFiles(folder string) []*entry {
	var found []*entry
	items, _ := g.readDir(folder) // a folder that cannot be listed has none
	for _, item := range items {
		format := formats.ByName(item.Name())
		isSameGame := formats.MayHoldLevel(item.Name()) && format != "" &&
			slices.ContainsFunc(g.asked, func(e *entry) bool { return formats.ByName(e.path) == format })
		if !item.IsDir() && (formats.Of(format).ListsMaps || isSameGame) {
			found = append(found, &entry{path: filepath.Join(folder, item.Name()), root: folder, config: g.config})
		}
	}
	return found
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

// checkMember fills in the outcome of one of the group's files. The first call reads them all.
func (g *group) checkMember(ctx context.Context, e *entry, file *File) (err error) {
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

// shouldYield sees each outcome in order, and reports whether to pass it on. The error
// of a whole group is passed on once, as that of its configuration, unless the
// caller's own options may be at fault.
func (g *group) shouldYield(e *entry, file *File) bool {
	if g == nil {
		return true
	}
	g.names.note(g, e, file)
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
