package project

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/textio"
)

// findDamaged returns the JSON files that were skipped as no level, but that a
// warp names and that are not even JSON. Such a file is a map that is damaged
// from its start, and not a missing one.
func (g *group) findDamaged() []check.File {
	stemOf := func(name string) string {
		return strings.TrimSuffix(strings.ToLower(path.Base(filepath.ToSlash(name))), ".json")
	}
	missing := map[string]bool{}
	for _, l := range g.world.Links {
		if l.State == check.LinkNoMap {
			missing[stemOf(l.Target)] = true
		}
	}
	var damaged []check.File
	for _, e := range g.files() {
		isSkippedJSON := e.needsSniff && g.byPath[g.absolute(e.path)] == nil && strings.EqualFold(filepath.Ext(e.path), ".json")
		if !isSkippedJSON || !missing[stemOf(e.path)] {
			continue
		}
		if err := g.syntaxError(e); err != nil {
			damaged = append(damaged, check.File{Path: e.path, Options: g.optionsFor(e), Err: err})
		}
	}
	return damaged
}

// syntaxError says why a file is not JSON. It returns nil if it is, or if that cannot be told.
func (g *group) syntaxError(e *entry) error {
	const maxBytes = 64 << 20
	info, err := g.stat(e.path)
	canRead := err == nil && info.Mode().IsRegular() && info.Size() <= maxBytes
	if !canRead {
		return nil
	}
	text, err := g.readText(e.path, maxBytes)
	if _, cannotOpen := errors.AsType[*fs.PathError](err); cannotOpen {
		return nil // its own job reports that
	}
	if err != nil {
		return err
	}
	return textio.ParseJSON(text, new(jsontext.Value))
}

// damagedOutcomes returns those of the damaged maps that were asked for, as failed files.
func (g *group) damagedOutcomes() []File {
	var failed []File
	for _, file := range g.damaged {
		if slices.ContainsFunc(g.asked, func(e *entry) bool { return g.absolute(e.path) == g.absolute(file.Path) }) {
			failed = append(failed, File{Path: file.Path, Config: g.config.path, Err: file.Err})
		}
	}
	return failed
}
