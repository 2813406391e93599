package project

import (
	"cmp"
	"maps"
	"path/filepath"
	"reflect"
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

// override returns top, with base's value for each option that top does not set.
// Severities merge rule by rule.
func override(base, top check.Options) check.Options {
	// A start is replaced whole, though it takes two fields.
	if top.Start != "" || top.Starts != nil {
		base.Start, base.Starts = "", nil
	}
	if top.World.Start != "" {
		base.World.At = ""
	}
	if len(base.Severities) > 0 {
		merged := maps.Clone(base.Severities)
		maps.Copy(merged, top.Severities)
		top.Severities = merged
	}
	fillIn(reflect.ValueOf(&top).Elem(), reflect.ValueOf(base))
	return top
}

// fillIn gives each zero field of top the value of base's. An empty list is not
// zero, so it can clear another.
func fillIn(top, base reflect.Value) {
	switch {
	case base.IsZero() || !top.CanSet():
	case top.IsZero():
		top.Set(base)
	case top.Kind() == reflect.Struct:
		for i := range top.NumField() {
			fillIn(top.Field(i), base.Field(i))
		}
	}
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
