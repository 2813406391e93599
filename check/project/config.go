package project

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/check"
)

// ConfigName is the name of the file that configures the levels in and below its folder.
const ConfigName = "gridkit.toml"

// A config is one gridkit.toml. The zero value sets nothing.
type config struct {
	path     string // for messages
	folder   string // absolute; globs are relative to it
	exclude  []glob
	base     check.Options
	sections []sectionKeys
	err      error
}

// optionsFor returns the options of a file.
func (c *config) optionsFor(absolute string) check.Options {
	opts := c.base
	for _, s := range c.sections {
		if c.matches(s.Files, absolute) {
			s.applyTo(&opts, filepath.Dir(c.path))
		}
	}
	return opts
}

// lists reports whether a section is for a file.
func (c *config) lists(absolute string) bool {
	return slices.ContainsFunc(c.sections, func(s sectionKeys) bool { return c.matches(s.Files, absolute) })
}

func (c *config) excludes(absolute string) bool { return c.matches(c.exclude, absolute) }

func (c *config) matches(globs []glob, absolute string) bool {
	if len(globs) == 0 {
		return false
	}
	path, _ := relative(c.folder, absolute)
	return slices.ContainsFunc(globs, func(g glob) bool { return g.matches(path) })
}

// describesPlay reports whether even text maps need to be judged together.
func (c *config) describesPlay() bool {
	hasTables := func(s sectionKeys) bool { return len(s.Warps)+len(s.Locks)+len(s.Ledges) > 0 }
	return c.base.World.Start+c.base.World.Goal != "" || len(c.base.Warps)+len(c.base.Locks)+len(c.base.Ledges) > 0 ||
		slices.ContainsFunc(c.sections, hasTables)
}

// underFlags returns a file's configured options, overridden by the caller's. A
// configuration speaks of many files at once, so a file may lack what it names.
func underFlags(configured, flags check.Options) check.Options {
	opts := override(configured, flags)
	opts.Optional = slices.Clone(flags.Optional)
	byFlags := flags.Questions()
	for _, q := range opts.Questions() {
		if !slices.Contains(byFlags, q) {
			opts.Optional = append(opts.Optional, q.Name)
		}
	}
	return opts
}

// override returns top, with base's value for each key of a configuration that
// top does not set. Severities merge rule by rule. It runs for every file, and
// reflection would slow a folder of small maps by a seventh.
func override(base, top check.Options) check.Options {
	top.Format = cmp.Or(top.Format, base.Format)
	top.Wall = cmp.Or(top.Wall, base.Wall)
	top.Floor = cmp.Or(top.Floor, base.Floor)
	top.Layout.Separator = cmp.Or(top.Layout.Separator, base.Layout.Separator)
	top.Layout.SkipLines = cmp.Or(top.Layout.SkipLines, base.Layout.SkipLines)
	top.Layout.SkipColumns = cmp.Or(top.Layout.SkipColumns, base.Layout.SkipColumns)
	top.Textures = cmp.Or(top.Textures, base.Textures)
	top.Neighbors = top.Neighbors.Or(base.Neighbors)
	top.Solid = orList(top.Solid, base.Solid)
	top.Passable = orList(top.Passable, base.Passable)
	top.Ignore = orList(top.Ignore, base.Ignore)
	top.Ground = orList(top.Ground, base.Ground)
	top.Enter = cmp.Or(top.Enter, base.Enter)
	top.Leave = cmp.Or(top.Leave, base.Leave)
	top.Player = cmp.Or(top.Player, base.Player)
	top.Moves = top.Moves.Or(base.Moves)
	top.NoCornerCutting = top.NoCornerCutting || base.NoCornerCutting
	top.Edge = cmp.Or(top.Edge, base.Edge)
	top.SideOn = top.SideOn || base.SideOn
	if top.Start == "" && top.Starts == nil {
		top.Start = base.Start
		top.Starts = base.Starts
	}
	top.Reach = orList(top.Reach, base.Reach)
	top.Touch = orList(top.Touch, base.Touch)
	top.Gates = orList(top.Gates, base.Gates)
	top.Warps = orList(top.Warps, base.Warps)
	top.Locks = orList(top.Locks, base.Locks)
	top.Slide = orList(top.Slide, base.Slide)
	top.Ledges = orList(top.Ledges, base.Ledges)
	if top.World.Start == "" {
		top.World.Start = base.World.Start
		top.World.At = base.World.At
	}
	top.World.Goal = cmp.Or(top.World.Goal, base.World.Goal)
	top.World.NoSeams = top.World.NoSeams || base.World.NoSeams
	top.World.Budget = cmp.Or(top.World.Budget, base.World.Budget)
	if len(base.Severities) > 0 {
		merged := maps.Clone(base.Severities)
		maps.Copy(merged, top.Severities)
		top.Severities = merged
	}
	return top
}

// orList keeps an empty list apart from a missing one, so that it can clear another.
func orList[T any](list, fallback []T) []T {
	if list == nil {
		return fallback
	}
	return list
}

// configs finds the configuration of each folder, and reads each file once.
type configs struct {
	tree
	none *config // governs the folders that have none
	only *config // if set, it governs every folder

	mu       sync.Mutex
	byFolder map[string]*config
}

func newConfigs(t tree, opts Options) *configs {
	cs := &configs{tree: t, none: &config{}, byFolder: map[string]*config{}}
	switch {
	case opts.NoConfig:
		cs.only = cs.none
	case opts.Config != "" || opts.ConfigText != nil:
		cs.only = cs.load(cmp.Or(opts.Config, ConfigName), opts.ConfigText)
	}
	return cs
}

// nearest returns the configuration in a folder, or in the nearest above it.
func (cs *configs) nearest(folder string) *config {
	if cs.only != nil {
		return cs.only
	}
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return cs.search(cs.absolute(folder))
}

func (cs *configs) search(folder string) *config {
	if c, ok := cs.byFolder[folder]; ok {
		return c
	}
	c := cs.none
	path := filepath.Join(folder, ConfigName)
	if info, err := cs.stat(path); err == nil && info.Mode().IsRegular() {
		c = cs.load(cs.shortest(path), nil)
	} else if parent := filepath.Dir(folder); parent != folder {
		c = cs.search(parent)
	}
	cs.byFolder[folder] = c
	return c
}
