package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/level"
)

// The stamp marks a folder as a trial's own, and keeps it out of git.
const (
	stampName = ".gitignore"
	stampText = "# Written by gridkit trial.\n*\n"
)

// A folder holds the files of a trial. It writes and removes only files with
// the names that a trial gives, and only where it has put its stamp.
type folder struct {
	dir     string
	created bool     // it was not the user's own empty folder
	support []string // the stamp and the textures
}

func openFolder(opts Options) (*folder, error) {
	f := &folder{dir: opts.Dir}
	if err := f.claim(); err != nil {
		return nil, err
	}
	if opts.Format != level.Cub {
		return f, nil
	}
	textures := textureSet{opts.Dir, opts.PNG}
	for _, face := range faces {
		data, err := textures.encode(face)
		if err != nil {
			return nil, err
		}
		if err := f.addSupport(textures.path(face), data); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// claim creates the folder, or makes sure that it holds none of the user's files.
func (f *folder) claim() error {
	stamp := filepath.Join(f.dir, stampName)
	entries, err := os.ReadDir(f.dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		f.created = true
		err = os.MkdirAll(f.dir, 0o777)
	case len(entries) > 0:
		if text, _ := os.ReadFile(stamp); string(text) != stampText {
			return fmt.Errorf("folder %s holds other files: name a new or empty one for the maps", f.dir)
		}
		f.created = true
	}
	if err != nil {
		return fmt.Errorf("cannot use %s for the maps: %w", f.dir, err)
	}
	return f.addSupport(stamp, []byte(stampText))
}

func (f *folder) addSupport(path string, data []byte) error {
	f.support = append(f.support, path)
	return atomicfile.WriteBytes(path, data)
}

func (f *folder) mapPath(c Case) string  { return filepath.Join(f.dir, c.Name) }
func (f *folder) notePath(c Case) string { return f.mapPath(c) + ".txt" }

func (f *folder) writeMap(c Case) (path string, err error) {
	return f.mapPath(c), atomicfile.WriteBytes(f.mapPath(c), []byte(c.Text))
}

// explain writes a note beside a map that the program got wrong.
func (f *folder) explain(o Outcome, command []string) error {
	expected := "accept it: keep running, or exit with status 0"
	if !o.Good() {
		expected = `reject it [` + o.Rule + `]: write the line "Error" and then a message, and exit with a status other than 0`
	}
	note := fmt.Sprintf("%s: %s\n\n%s\nThe program should %s.\nIt %s.\n\nCommand: %s\n",
		o.Name, o.Verdict, o.Explanation, expected, o.Behavior, strings.Join(command, " "))
	if o.Stderr != "" {
		note += "\nStandard error:\n" + o.Stderr
	}
	return atomicfile.WriteBytes(f.notePath(o.Case), []byte(note))
}

// discard removes a map, and any note that an earlier trial left on it.
func (f *folder) discard(c Case) error { return remove(f.mapPath(c), f.notePath(c)) }

// tidy removes the folder's support files, unless a map is left that needs them.
func (f *folder) tidy() error {
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !slices.Contains(f.support, filepath.Join(f.dir, entry.Name())) {
			return nil
		}
	}
	if f.created {
		return remove(append(f.support, f.dir)...)
	}
	return remove(f.support...)
}

func remove(paths ...string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
