package project

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A census follows which of a configuration's names have turned up. One file may
// lack a name, but one that all lack is a mistake that would hide a question.
type census struct {
	asked []check.Question
	found map[check.Question]bool
	// sample holds the first file's levels, whose names a message offers.
	sample []*level.Level
	failed bool // a file that may have any name has been reported as unreadable
}

func (c *census) note(g *group, e *entry, file *File) {
	c.failed = c.failed || file.Err != nil
	if file.Result == nil || g.config.path == "" {
		return
	}
	opts := g.optionsFor(e)
	for _, q := range opts.Questions() {
		if slices.Contains(opts.Optional, q.Name) && !slices.Contains(c.asked, q) {
			c.asked = append(c.asked, q)
		}
	}
	var levels []*level.Level
	for _, verdict := range file.Result.Levels {
		levels = append(levels, verdict.Level)
	}
	c.search(levels)
}

func (c *census) missing() []check.Question {
	return slices.DeleteFunc(slices.Clone(c.asked), func(q check.Question) bool { return c.found[q] })
}

func (c *census) search(levels []*level.Level) {
	for _, q := range c.missing() {
		if c.found == nil {
			c.found = map[check.Question]bool{}
		}
		c.found[q] = q.IsIn(levels)
	}
	if len(c.missing()) == 0 {
		c.sample = nil
	} else if c.sample == nil {
		c.sample = levels
	}
}

// deadWords returns an error for each glob and name of the group's configuration
// that matches nothing in the whole project.
func (g *group) deadWords(ctx context.Context) []error {
	if ctx.Err() != nil {
		return nil
	}
	errs := g.deadGlobs()
	if len(g.census.missing()) == 0 {
		return errs
	}
	var known []*level.Level
	unread := ""
	for _, e := range g.files() {
		if g.census.failed || len(g.census.missing()) == 0 || ctx.Err() != nil {
			return errs
		}
		levels, err := g.levelsOf(e)
		if err != nil {
			unread = fmt.Sprintf(" (%s could not be read)", e.path)
		}
		g.census.search(levels)
		if len(levels) > 0 && levels[0].Map != nil {
			known = append(known, levels...)
		}
	}
	for _, q := range g.census.missing() {
		errs = append(errs, fmt.Errorf("%w%s", q.NotFound("project", slices.Concat(g.census.sample, known)), unread))
	}
	return errs
}

// levelsOf returns a file's levels, and reads it if the world has not.
func (g *group) levelsOf(e *entry) ([]*level.Level, error) {
	if m := g.byPath[g.absolute(e.path)]; m != nil {
		return m.Levels, m.Err
	}
	if info, err := g.stat(e.path); err != nil || !info.Mode().IsRegular() || g.listsMaps(e) {
		return nil, err
	}
	opened, content, isText, err := g.openLevel(e)
	if err != nil {
		return nil, err
	}
	defer opened.Close() //nolint:errcheck // only read from
	if isText && e.ifEditors {
		return nil, nil
	}
	return formats.Read(content, g.optionsFor(e).Reading())
}

func (g *group) deadGlobs() []error {
	var dead []glob
	for _, s := range g.config.sections {
		dead = append(dead, s.files...)
	}
	// Each list of files costs more than the one before.
	var paths []string
	for _, list := range []func() []*entry{func() []*entry { return g.asked }, g.files, g.everyFile} {
		if len(dead) == 0 {
			return nil
		}
		paths = nil
		for _, e := range list() {
			path, _ := relative(g.config.folder, g.absolute(e.path))
			paths = append(paths, path)
		}
		dead = slices.DeleteFunc(dead, func(pattern glob) bool { return slices.ContainsFunc(paths, pattern.matches) })
	}
	var errs []error
	for _, pattern := range dead {
		errs = append(errs, fmt.Errorf("[[levels]] files %q matches no file%s", pattern.pattern, pattern.advise(paths)))
	}
	return errs
}

// everyFile lists the levels in the configuration's folder.
func (g *group) everyFile() []*entry {
	w := &walker{run: g.run, only: g.config, reported: map[*config]bool{}}
	w.folder(g.shortest(g.config.folder), "")
	return slices.DeleteFunc(w.entries, func(e *entry) bool { return e.err != nil || e.skipped || e.ifEditors })
}

// advise ends the message about a glob that matches none of some paths.
func (g glob) advise(paths []string) string {
	if strings.Contains(g.pattern, `\`) {
		return ": write / between folders, on every system"
	}
	if len(paths) == 0 {
		return ""
	}
	return fmt.Sprintf(": globs start from the configuration's folder, where there is such a file as %s", textio.Printable(paths[0]))
}

func valuesByKey[V any](m map[string]V) []V {
	var values []V
	for _, key := range slices.Sorted(maps.Keys(m)) {
		values = append(values, m[key])
	}
	return values
}
