package project

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gridkit/gridkit/check"
)

const configName = "gridkit.toml"

// A config is one gridkit.toml. The zero value sets nothing.
type config struct {
	path     string // for messages
	folder   string // absolute; globs are relative to it
	exclude  []glob
	base     check.Options
	sections []section

	err      error
	reported bool
}

// A section sets options for the files that match any of its globs.
type section struct {
	files []glob
	opts  check.Options
}

// optionsFor returns the options of a file, and whether a section lists it.
func (c *config) optionsFor(absolute string) (opts check.Options, listed bool) {
	opts = c.base
	for _, s := range c.sections {
		if c.matches(s.files, absolute) {
			opts, listed = override(opts, s.opts), true
		}
	}
	return opts, listed
}

func (c *config) excludes(absolute string) bool { return c.matches(c.exclude, absolute) }

func (c *config) matches(globs []glob, absolute string) bool {
	if len(globs) == 0 {
		return false
	}
	relative, err := filepath.Rel(c.folder, absolute)
	return err == nil && slices.ContainsFunc(globs, func(g glob) bool { return g.matches(filepath.ToSlash(relative)) })
}

// A glob is a valid pattern. As in .gitignore, one with no slash inside it
// matches a name in any folder. Letter case is ignored, so that a project is
// checked alike on every system.
type glob struct{ pattern string }

func (g glob) matches(relative string) bool {
	pattern := strings.TrimSuffix(g.pattern, "/")
	if !strings.Contains(pattern, "/") {
		relative = path.Base(relative)
	}
	pattern = strings.TrimPrefix(path.Clean(pattern), "/")
	return doublestar.MatchUnvalidated(strings.ToLower(pattern), strings.ToLower(relative))
}

// underFlags returns a file's configured options, overridden by the caller's. A
// configuration speaks of many files at once, so a file may lack what it names.
func underFlags(configured, flags check.Options) check.Options {
	opts := override(configured, flags)
	opts.Optional = slices.Clone(flags.Optional)
	if flags.Start == "" {
		opts.Optional = append(opts.Optional, configured.Start)
	}
	if flags.Reach == nil {
		opts.Optional = append(opts.Optional, configured.Reach...)
	}
	if flags.Gates == nil {
		for _, gate := range configured.Gates {
			opts.Optional = append(opts.Optional, gate.Gate, gate.Goal)
		}
	}
	return opts
}

// override returns base with each field that top sets. Severities merge rule by rule.
func override(base, top check.Options) check.Options {
	top.Format = cmp.Or(top.Format, base.Format)
	top.Wall, top.Floor = cmp.Or(top.Wall, base.Wall), cmp.Or(top.Floor, base.Floor)
	top.Start, top.Textures = cmp.Or(top.Start, base.Start), cmp.Or(top.Textures, base.Textures)
	top.Neighbors = top.Neighbors.Or(base.Neighbors)
	if top.Solid == nil {
		top.Solid = base.Solid
	}
	if top.Reach == nil {
		top.Reach = base.Reach
	}
	if top.Gates == nil {
		top.Gates = base.Gates
	}
	if len(base.Severities) > 0 {
		merged := maps.Clone(base.Severities)
		maps.Copy(merged, top.Severities)
		top.Severities = merged
	}
	return top
}

// configs finds the configuration of each folder, and reads each file once.
type configs struct {
	working  string
	only     *config // if set, it governs every folder
	byFolder map[string]*config
}

func newConfigs(opts Options) *configs {
	working, _ := os.Getwd() // without it, paths stay relative and the search ends at "."
	cs := &configs{working: working, byFolder: map[string]*config{}}
	switch {
	case opts.NoConfig:
		cs.only = &config{}
	case opts.Config != "":
		cs.only = loadConfig(opts.Config, filepath.Dir(cs.absolute(opts.Config)))
	}
	return cs
}

func (cs *configs) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(cs.working, path)
}

// nearest returns the configuration in a folder, or in the nearest above it.
func (cs *configs) nearest(folder string) *config {
	if cs.only != nil {
		return cs.only
	}
	absolute := cs.absolute(folder)
	if c, ok := cs.byFolder[absolute]; ok {
		return c
	}
	c := &config{}
	if info, err := os.Stat(filepath.Join(absolute, configName)); err == nil && info.Mode().IsRegular() {
		c = loadConfig(cs.shortest(filepath.Join(absolute, configName)), absolute)
	} else if parent := filepath.Dir(absolute); parent != absolute {
		c = cs.nearest(parent)
	}
	cs.byFolder[absolute] = c
	return c
}

// shortest returns a path relative to the working folder, if that is shorter.
func (cs *configs) shortest(absolute string) string {
	if relative, err := filepath.Rel(cs.working, absolute); err == nil && len(relative) < len(absolute) {
		return relative
	}
	return absolute
}
