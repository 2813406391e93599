// Package store keeps the terminal game's files between runs: the game in
// progress, and the best times.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
)

// A Store is the files of one run. Where a path is empty, it keeps nothing.
type Store struct {
	// Path is the saved game. [Store.Save] changes it if another run has taken it.
	Path string
	// Named means that the player gave Path, so the file there may be anything.
	Named bool
	// BestPath is the best times.
	BestPath string

	seen []byte // the file at Path, as this run last read or wrote it
}

// Default returns the store in the user's configuration folder.
func Default() (*Store, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return &Store{}, err
	}
	dir = filepath.Join(dir, "gridkit")
	return &Store{Path: filepath.Join(dir, "mines.json"), BestPath: filepath.Join(dir, "mines-best.json")}, nil
}

// Load returns the saved game, or nil. If there is a file that it cannot use, it
// is an error if the player named it. Otherwise a notice says what became of it:
// a damaged one is renamed, and any other is left alone, also by [Store.Save].
func (s *Store) Load() (game *app.MinesGame, notice string, err error) {
	if s.Path == "" {
		return nil, "", nil
	}
	s.seen, err = read(s.Path)
	if err == nil && len(s.seen) == 0 {
		return nil, "", nil
	}
	if err == nil {
		game, err = app.ParseMinesSave(s.seen)
	}
	if err == nil {
		return game, "", nil
	}
	if s.Named {
		return nil, "", fmt.Errorf("%s does not open as a saved game (%w). It is left as it is: choose another file", s.Path, err)
	}
	newer := errors.Is(err, app.ErrNewerSave)
	_, unreadable := errors.AsType[*fs.PathError](err)
	if !unreadable && !newer {
		aside := FreeName(func(n int) string { return fmt.Sprintf("%s.damaged-%d", s.Path, n) })
		if os.Rename(s.Path, aside) == nil {
			s.seen = nil
			return nil, fmt.Sprintf("The saved game is damaged (%v). It was set aside as %s.", err, aside), nil
		}
	}
	notice = fmt.Sprintf("%s is left as it is, and this game will not be saved: %v.", s.Path, err)
	s.Path = ""
	return nil, notice, nil
}

// read returns the text of a file, or nothing if there is no such file.
func read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	// Reading a pipe or a device could wait for ever.
	if err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("not a regular file")}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read from
	return textio.ReadText(file, app.MaxMinesSave)
}

// FreeName returns the first of name(1), name(2) and so on that no file has.
func FreeName(name func(n int) string) string {
	for n := 1; ; n++ {
		if _, err := os.Lstat(name(n)); err != nil {
			return name(n)
		}
	}
}

// Save replaces the saved game in one step. If the file has changed since this
// run last saw it, it holds someone else's game. This one then moves to a new
// file beside it, such as mines-2.json.
func (s *Store) Save(game *app.MinesGame) error {
	if s.Path == "" {
		return nil
	}
	var text bytes.Buffer
	if err := game.Save().Write(&text); err != nil {
		return err
	}
	unlock, err := lock(s.Path)
	if err != nil {
		return err
	}
	defer unlock()
	current, err := read(s.Path)
	if err != nil || len(current) > 0 && !bytes.Equal(current, s.seen) {
		extension := filepath.Ext(s.Path)
		stem := strings.TrimSuffix(s.Path, extension)
		s.Path = FreeName(func(n int) string { return fmt.Sprintf("%s-%d%s", stem, n+1, extension) })
	}
	if err := atomicfile.WriteBytes(s.Path, text.Bytes()); err != nil {
		return err
	}
	s.seen = text.Bytes()
	return nil
}

// lock keeps other runs from changing a file, which they try at the same moment
// when their terminals close together. It makes the file's folder if need be.
func lock(path string) (unlock func(), err error) {
	// No run holds the lock for this long, so an older one was left by a crash.
	const patience = 3 * time.Second
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	name := path + ".gridkit-lock"
	deadline := time.Now().Add(patience)
	for {
		err := os.Mkdir(name, 0o700)
		switch {
		case err == nil, errors.Is(err, fs.ErrExist) && time.Now().After(deadline):
			return func() { _ = os.Remove(name) }, nil // if it stays, the next run only waits
		case !errors.Is(err, fs.ErrExist):
			return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
		}
		time.Sleep(10 * time.Millisecond)
	}
}
