package editor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// Files opens the files that a level refers to, and keeps a list of them.
type Files struct {
	opts   level.Options
	refers map[string]bool
}

// NewFiles returns the files that the options give access to.
func NewFiles(opts level.Options) *Files {
	opts.Cache = cmp.Or(opts.Cache, new(level.Cache))
	return &Files{opts: opts, refers: map[string]bool{}}
}

// Resolve returns the path of a file that s refers to.
func (s *Source) Resolve(reference string) string {
	path := filepath.FromSlash(strings.ReplaceAll(reference, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(s.Path), path)
}

// Mention lists a file, such as an image, that s names. It is not opened.
func (f *Files) Mention(s *Source, reference string) {
	if reference != "" {
		f.refers[s.Resolve(reference)] = true
	}
}

// Refers returns the paths of the files that were read or mentioned.
func (f *Files) Refers() []string { return slices.Sorted(maps.Keys(f.refers)) }

// Read reads the file at a resolved path and passes it to parse. An error names
// the kind of file, such as "tileset", and its path.
func (f *Files) Read(kind, path string, parse func(*Source) error) error {
	f.refers[path] = true
	source, err := f.readSource(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the path is named below
	}
	if err == nil {
		err = parse(source)
	}
	if err != nil {
		return fmt.Errorf("%s %w", kind, textio.InFile(path, err))
	}
	return nil
}

func (f *Files) readSource(path string) (*Source, error) {
	if path == filepath.Clean(f.opts.Path) {
		return nil, errors.New("the file refers to itself, in a loop")
	}
	file, err := f.open(path)
	if err != nil {
		return nil, err
	}
	source, err := ReadSource(file, path)
	if err := cmp.Or(err, file.Close()); err != nil {
		return nil, err
	}
	source.referred = true
	return source, nil
}

func (f *Files) open(path string) (io.ReadCloser, error) {
	switch {
	case f.opts.Open != nil:
		return f.opts.Open(path)
	case f.opts.FS != nil:
		return f.opts.FS.Open(filepath.ToSlash(path))
	}
	return nil, errors.New("the level needs this file too, and it was not provided")
}

// List returns the names in a folder, in order.
func (f *Files) List(folder string) ([]string, error) {
	if f.opts.FS == nil {
		return nil, errors.New("its folder cannot be listed")
	}
	return Share(f, "folder "+folder, func(*Files) ([]string, error) {
		entries, err := fs.ReadDir(f.opts.FS, filepath.ToSlash(folder))
		return lists.Map(entries, fs.DirEntry.Name), err
	})
}

// Share returns what load returns, and calls it only once for all the maps that
// have the same cache. Each of them still learns which files it read.
func Share[T any](f *Files, key string, load func(*Files) (T, error)) (T, error) {
	type shared struct {
		value  T
		refers map[string]bool
	}
	loaded, err := f.opts.Cache.Load(key, func() (any, error) {
		own := NewFiles(f.opts)
		value, err := load(own)
		return shared{value, own.refers}, err
	})
	maps.Copy(f.refers, loaded.(shared).refers)
	return loaded.(shared).value, err
}
