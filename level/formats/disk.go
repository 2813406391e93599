package formats

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Disk is the computer's own files, for [level.Options.FS]. Unlike [os.DirFS] it
// takes any path, since a map's tilesets often lie above its folder.
var Disk fs.FS = disk{}

type disk struct{}

// Open refuses a pipe or a device, which could keep a reader waiting for ever.
func (d disk) Open(name string) (fs.File, error) {
	info, err := d.Stat(name)
	if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("not a regular file")}
	}
	return os.Open(filepath.FromSlash(name))
}

// Stat implements [fs.StatFS].
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }
