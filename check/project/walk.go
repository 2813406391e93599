package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/level/formats"
)

// A walker turns paths into jobs. Its methods return false once yield has.
type walker struct {
	opts    Options
	configs *configs
	yield   func(job) bool
}

func (w *walker) walk(paths []string) {
	for _, path := range paths {
		var more bool
		switch info, err := os.Stat(path); {
		case path == "-" && w.opts.Stdin != nil:
			more = w.stdin()
		case err != nil:
			more = w.fail(path, err)
		case info.IsDir():
			more = w.folder(path)
		default:
			more = w.withConfig(filepath.Dir(path), func(c *config) bool {
				j, _ := w.newJob(c, path)
				return w.yield(j)
			})
		}
		if !more {
			return
		}
	}
}

func (w *walker) fail(path string, err error) bool {
	return w.yield(job{File: File{Path: path, Err: withoutPath(err, path)}})
}

// withConfig calls use with the configuration of a folder. A broken one is
// reported once, and the files that it governs are not checked.
func (w *walker) withConfig(folder string, use func(*config) bool) bool {
	switch c := w.configs.nearest(folder); {
	case c.err == nil:
		return use(c)
	case c.reported:
		return true
	default:
		c.reported = true
		return w.fail(c.path, c.err)
	}
}

// stdin has no folder to search from, so only a configuration that is named applies.
func (w *walker) stdin() bool {
	send := func(c *config) bool {
		opts := underFlags(c.base, w.opts.Check)
		opts.Path = ""
		return w.yield(job{File: File{Path: "-"}, opts: opts, stdin: w.opts.Stdin, fix: w.opts.Fix})
	}
	if w.opts.Config == "" {
		return send(&config{})
	}
	return w.withConfig(".", send)
}

// newJob also reports whether one of the configuration's globs matches the file.
func (w *walker) newJob(c *config, path string) (j job, listed bool) {
	opts, listed := c.optionsFor(w.configs.absolute(path))
	opts = underFlags(opts, w.opts.Check)
	opts.Path = path
	return job{File: File{Path: path}, opts: opts, fix: w.opts.Fix}, listed
}

func (w *walker) folder(path string) bool {
	entries, err := os.ReadDir(path)
	if err != nil {
		return w.fail(path, err)
	}
	return w.withConfig(path, func(c *config) bool {
		for _, entry := range entries {
			if !w.entry(c, filepath.Join(path, entry.Name()), entry) {
				return false
			}
		}
		return true
	})
}

func (w *walker) entry(c *config, path string, entry fs.DirEntry) bool {
	name, excluded := entry.Name(), c.excludes(w.configs.absolute(path))
	if entry.IsDir() {
		return excluded || strings.HasPrefix(name, ".") || name == "node_modules" || w.folder(path)
	}
	j, listed := w.newJob(c, path)
	switch {
	case excluded || name == configName || isSpecial(path, entry):
		j.Skipped = true
	case listed || formats.ByName(name) != "":
	case strings.EqualFold(filepath.Ext(name), ".json"):
		j.onlyTiled = true
	default:
		j.Skipped = true
	}
	return w.yield(j)
}

// isSpecial reports a pipe, a device or a link to a folder. A broken link is
// not special: opening it gives the error.
func isSpecial(path string, entry fs.DirEntry) bool {
	if entry.Type().IsRegular() {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}
