package project

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A nameSearch tracks which of a configuration's names have turned up. One file may
// lack a name, but one that all lack is a mistake that would silently drop a question.
type nameSearch struct {
	asked []check.Question
	found map[check.Question]bool
	// sample holds the first file's levels, whose names a message offers.
	sample []*level.Level
	failed bool // a file that may have any name has been reported as unreadable
}

// note takes in the names that a checked file was asked for, and those that it has.
func (s *nameSearch) note(g *group, e *entry, file *File) {
	s.failed = s.failed || file.Err != nil
	if file.Result == nil || g.config.path == "" {
		return
	}
	opts := g.optionsFor(e)
	for _, q := range opts.Questions() {
		if slices.Contains(opts.Optional, q.Name) && !slices.Contains(s.asked, q) {
			s.asked = append(s.asked, q)
		}
	}
	levels := lists.Map(file.Result.Levels, func(verdict check.Verdict) *level.Level { return verdict.Level })
	s.search(levels)
}

func (s *nameSearch) missing() []check.Question {
	return slices.DeleteFunc(slices.Clone(s.asked), func(q check.Question) bool { return s.found[q] })
}

func (s *nameSearch) search(levels []*level.Level) {
	for _, q := range s.missing() {
		s.found[q] = q.IsIn(levels)
	}
	if len(s.missing()) == 0 {
		s.sample = nil
	} else if s.sample == nil {
		s.sample = levels
	}
}

// unmatched returns an error for each glob and name of the group's configuration
// that matches nothing in the whole project.
func (g *group) unmatched(ctx context.Context) []error {
	if ctx.Err() != nil {
		return nil
	}
	errs := g.unmatchedGlobs()
	if len(g.names.missing()) == 0 {
		return errs
	}
	var known []*level.Level
	unread := ""
	for _, e := range g.files() {
		if g.names.failed || len(g.names.missing()) == 0 || ctx.Err() != nil {
			return errs
		}
		m := g.byPath[g.absolute(e.path)]
		if m == nil {
			m = g.read(e, true)
		}
		if m.Err != nil {
			unread = fmt.Sprintf(" (%s could not be read)", e.path)
		}
		g.names.search(m.Levels)
		if len(m.Levels) > 0 && m.Levels[0].Map != nil {
			known = append(known, m.Levels...)
		}
	}
	for _, q := range g.names.missing() {
		errs = append(errs, fmt.Errorf("%w%s", q.NotFound("project", slices.Concat(g.names.sample, known)), unread))
	}
	return errs
}

// unmatchedGlobs returns an error for each glob of a section that matches no file.
func (g *group) unmatchedGlobs() []error {
	var globs []glob
	for _, s := range g.config.sections {
		globs = append(globs, s.Files...)
	}
	// Each list of files costs more than the one before.
	var paths []string
	for _, list := range []func() []*entry{func() []*entry { return g.asked }, g.files, g.everyFile} {
		if len(globs) == 0 {
			return nil
		}
		paths = nil
		for _, e := range list() {
			path, _ := relative(g.config.folder, g.absolute(e.path))
			paths = append(paths, path)
		}
		globs = slices.DeleteFunc(globs, func(pattern glob) bool { return slices.ContainsFunc(paths, pattern.matches) })
	}
	var errs []error
	for _, pattern := range globs {
		errs = append(errs, fmt.Errorf("[[levels]] files %q matches no file%s", pattern.pattern, pattern.advise(paths)))
	}
	return errs
}

// everyFile lists the levels in the configuration's folder.
func (g *group) everyFile() []*entry {
	w := &walker{run: g.run, only: g.config, reported: map[*config]bool{}}
	w.folder(g.shortest(g.config.folder), "")
	return slices.DeleteFunc(w.entries, func(e *entry) bool { return e.err != nil || e.skipped || e.needsSniff })
}
