package project

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level/formats"
)

// A tree is where a project's files are: the disk, or a file system whose root
// stands for the working folder. It takes paths as a user gives them.
type tree struct {
	fsys    fs.FS
	onDisk  bool
	working string
}

func newTree(fsys fs.FS) tree {
	if fsys != nil {
		return tree{fsys: fsys, working: string(filepath.Separator)}
	}
	working, _ := os.Getwd() // without it, paths stay relative and a search upwards ends at "."
	return tree{fsys: formats.Disk, onDisk: true, working: working}
}

func (t tree) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(t.working, path)
}

// shortest returns a path relative to the working folder, if that is shorter.
func (t tree) shortest(absolute string) string {
	if relative, err := filepath.Rel(t.working, absolute); err == nil && len(relative) <= len(absolute) {
		return relative
	}
	return absolute
}

// nameOf returns a path in the form that the tree's files take.
func (t tree) nameOf(path string) string {
	if t.onDisk {
		return path
	}
	return cmp.Or(strings.TrimPrefix(filepath.ToSlash(t.absolute(path)), "/"), ".")
}

func (t tree) open(path string) (fs.File, error) {
	if t.onDisk {
		return os.Open(path) // formats.Disk would refuse a pipe that the user has named
	}
	return t.fsys.Open(t.nameOf(path))
}

func (t tree) stat(path string) (fs.FileInfo, error) { return fs.Stat(t.fsys, t.nameOf(path)) }

func (t tree) readDir(path string) ([]fs.DirEntry, error) { return fs.ReadDir(t.fsys, t.nameOf(path)) }

// readText reads a whole file of at most limit bytes.
func (t tree) readText(path string, limit int) ([]byte, error) {
	file, err := t.open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read from
	return textio.ReadText(file, limit)
}

// relative returns an absolute path from a folder, with forward slashes, and
// whether it lies in that folder.
func relative(folder, absolute string) (path string, inside bool) {
	path, err := filepath.Rel(folder, absolute)
	if err != nil {
		return filepath.ToSlash(absolute), false
	}
	return filepath.ToSlash(path), filepath.IsLocal(path)
}

// withoutPath drops the "open PATH:" from an error about path itself, which
// File.Path already names.
func withoutPath(err error, path string) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == path && pathErr.Error() == err.Error() {
		return pathErr.Err
	}
	return err
}
