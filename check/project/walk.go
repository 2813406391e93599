package project

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check/baseline"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A run is one call of Check or Load.
type run struct {
	opts Options
	tree
	configs *configs
	cache   *level.Cache
	groups  []*group // one for each configuration in use
}

func newRun(opts Options) *run {
	t := newTree(opts.FS)
	return &run{opts: opts, tree: t, configs: newConfigs(t, opts), cache: new(level.Cache)}
}

// An entry is a path that a walk came to.
type entry struct {
	path   string
	root   string  // the folder that was named, or the file's own if it was named itself
	config *config // nil if err is set
	group  *group  // nil unless the file is to be checked

	err        error
	skipped    bool
	stdin      bool
	named      bool // it was named outright
	needsSniff bool // its ending is .json or .xml: it is skipped unless its content shows an editor's format
}

// walk lists what is to be checked, and sorts it into groups.
func (r *run) walk(paths []string) []*entry {
	w := &walker{run: r, reported: map[*config]bool{}}
	for _, path := range paths {
		w.visit(path)
	}
	byConfig := map[*config]*group{}
	for _, e := range w.entries {
		if e.err != nil || e.skipped || e.stdin {
			continue
		}
		if byConfig[e.config] == nil {
			byConfig[e.config] = newGroup(r, e.config)
			r.groups = append(r.groups, byConfig[e.config])
		}
		e.group = byConfig[e.config]
		e.group.asked = append(e.group.asked, e)
	}
	return w.entries
}

// A walker turns paths into entries.
type walker struct {
	*run
	only     *config // if set, the folders that others govern are left out
	entries  []*entry
	reported map[*config]bool // the broken configurations
}

func (w *walker) visit(path string) {
	if path == "-" && w.opts.Stdin != nil {
		// It has no folder to search from, so only a configuration that is named applies.
		c := w.configs.none
		if w.opts.Config != "" {
			c = w.configFor(".")
		}
		if c != nil {
			w.entries = append(w.entries, &entry{path: path, config: c, stdin: true})
		}
		return
	}
	info, err := w.stat(path)
	switch {
	case err != nil:
		w.fail(path, err)
	case info.IsDir():
		w.folder(path, path)
	default:
		w.file(path)
	}
}

func (w *walker) fail(path string, err error) {
	w.entries = append(w.entries, &entry{path: path, err: withoutPath(err, path)})
}

// configFor returns the configuration of a folder, or nil if it is broken. That
// is reported once, and the files that it governs are not checked.
func (w *walker) configFor(folder string) *config {
	c := w.configs.nearest(folder)
	if c.err == nil {
		return c
	}
	if !w.reported[c] {
		w.reported[c] = true
		w.fail(c.path, c.err)
	}
	return nil
}

// file adds a file that was named outright. A Tiled world stands for its maps.
func (w *walker) file(path string) {
	root := filepath.Dir(path)
	c := w.configFor(root)
	if c == nil {
		return
	}
	e := &entry{path: path, root: root, config: c, named: true}
	w.entries = append(w.entries, e)
	if !w.listsMaps(e) {
		return
	}
	world := w.read(e, false)
	if world.source == nil {
		return
	}
	for _, member := range world.source.Members {
		memberPath := filepath.FromSlash(member.Path)
		isListed := func(other *entry) bool { return other.path == memberPath }
		if _, err := w.stat(memberPath); err == nil && !slices.ContainsFunc(w.entries, isListed) {
			w.entries = append(w.entries, &entry{path: memberPath, root: root, config: c})
		}
	}
}

func (w *walker) folder(path, root string) {
	found, err := w.readDir(path)
	if err != nil {
		w.fail(path, err)
		return
	}
	c := w.configFor(path)
	if c == nil || w.only != nil && c != w.only {
		return
	}
	for _, item := range found {
		name := item.Name()
		inner := filepath.Join(path, name)
		excluded := c.excludes(w.absolute(inner))
		if item.IsDir() {
			if !excluded && !strings.HasPrefix(name, ".") && name != "node_modules" {
				w.folder(inner, root)
			}
			continue
		}
		e := &entry{path: inner, root: root, config: c}
		switch {
		case excluded || name == ConfigName || name == baseline.FileName || w.isSpecial(inner, item):
			e.skipped = true
		case c.lists(w.absolute(inner)) || formats.ByName(name) != "":
		case formats.MayHoldLevel(name):
			e.needsSniff = true
		default:
			e.skipped = true
		}
		w.entries = append(w.entries, e)
	}
}

// isSpecial reports a pipe, a device or a link to a folder. A broken link is
// not special: opening it gives the error.
func (w *walker) isSpecial(path string, item fs.DirEntry) bool {
	if item.Type().IsRegular() {
		return false
	}
	info, err := w.stat(path)
	return err == nil && !info.Mode().IsRegular()
}
