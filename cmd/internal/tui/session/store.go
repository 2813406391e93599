package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxSave is room for the largest board, and a few moves on each of its cells.
const maxSave = 64 << 20

// A Store is the file that keeps a game. With no path, it keeps nothing.
type Store struct{ Path string }

// DefaultPath returns where the game is kept unless the player says otherwise.
func DefaultPath() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "gridkit", "mines.json"), err
}

// Load returns the saved game, or nil. If there is a file that it cannot use, a
// notice for the player says what became of it: a damaged one is renamed, and
// any other is left alone, by this call and by every later [Store.Save].
func (st *Store) Load() (s *Session, notice string) {
	if st.Path == "" {
		return nil, ""
	}
	text, err := st.read()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ""
	}
	if err == nil {
		if s, err = decode(text); err == nil {
			return s, ""
		}
	}
	path := st.Path
	if _, unreadable := errors.AsType[*fs.PathError](err); !unreadable && !errors.Is(err, errNewer) {
		if aside, asideErr := setAside(path); asideErr == nil {
			return nil, fmt.Sprintf("The saved game is damaged (%v). It was set aside as %s.", err, aside)
		}
	}
	st.Path = ""
	return nil, fmt.Sprintf("%s is left as it is, and this game will not be saved: %v.", path, err)
}

func (st *Store) read() ([]byte, error) {
	// Reading a pipe or a device could wait for ever.
	if info, err := os.Stat(st.Path); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: st.Path, Err: errors.New("not a regular file")}
	}
	file, err := os.Open(st.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read from
	return textio.ReadText(file, maxSave)
}

// setAside gives a file a name that no other has, and returns it.
func setAside(path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); errors.Is(err, fs.ErrNotExist) {
			return aside, os.Rename(path, aside)
		} else if err != nil {
			return "", err
		}
	}
}

// Save replaces the saved game in one step.
func (st *Store) Save(s *Session) error {
	if st.Path == "" {
		return nil
	}
	// A newer gridkit may have run since Load.
	if text, err := st.read(); err == nil && errors.Is(checkVersion(text), errNewer) {
		return fmt.Errorf("%s is left as it is: %w", st.Path, errNewer)
	}
	if err := os.MkdirAll(filepath.Dir(st.Path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(st.Path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "\t")
		return encoder.Encode(s.record())
	})
}
