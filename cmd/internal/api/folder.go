package api

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
)

// A folder is the files of a request, and all the file system that a check gets.
// It notes which of them the check opens.
type folder struct {
	files fstest.MapFS
	// tops holds the first element of each path that has several: the folders that were dropped.
	tops   map[string]bool
	unread map[string]bool
	// byEnding lets a level's reference match any file, and not only a loose one.
	byEnding bool

	mu       sync.Mutex
	opened   map[string]bool
	referred map[string]bool // opened because a level refers to them
}

func newFolder(files []upload) *folder {
	f := &folder{files: fstest.MapFS{}, tops: map[string]bool{}, unread: map[string]bool{}, opened: map[string]bool{}, referred: map[string]bool{}}
	for _, file := range files {
		name := nameInFolder(file.Path)
		f.files[name] = &fstest.MapFile{Data: file.data()}
		f.unread[name] = file.Unread
		if top, _, isInside := strings.Cut(name, "/"); isInside {
			f.tops[top] = true
		}
	}
	return f
}

// nameInFolder turns whatever path a client gives a file into one that an fs.FS takes.
func nameInFolder(given string) string {
	name := path.Clean("/" + strings.ReplaceAll(given, `\`, "/"))[1:]
	if name == "" {
		return "level"
	}
	return name
}

func (f *folder) Stat(name string) (fs.FileInfo, error) { return f.files.Stat(name) }

func (f *folder) ReadDir(name string) ([]fs.DirEntry, error) { return f.files.ReadDir(name) }

func (f *folder) Open(name string) (fs.File, error) {
	f.note(f.opened, name)
	if f.unread[name] {
		return nil, notSentError{}
	}
	return f.files.Open(name)
}

func (f *folder) note(set map[string]bool, name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	set[name] = true
}

// openReferred opens a file that a level refers to.
func (f *folder) openReferred(reference string) (io.ReadCloser, error) {
	name, err := f.resolve(path.Clean(strings.ReplaceAll(reference, `\`, "/")))
	if err != nil {
		return nil, err
	}
	f.note(f.referred, name)
	return f.Open(name)
}

// resolve finds the file for a reference. Inside a dropped folder it must be exact,
// as on a disk. A browser does not tell where loose files came from, or what lies
// around a folder, so there "../art/cave.tsx" means the file whose path ends most
// like it. A tie is an error.
func (f *folder) resolve(reference string) (string, error) {
	if f.files[reference] != nil {
		return reference, nil
	}
	top, _, _ := strings.Cut(reference, "/")
	onlyLoose := f.tops[top] && !f.byEnding
	var best []string
	longest := 1
	for name := range f.files {
		if onlyLoose && strings.Contains(name, "/") {
			continue
		}
		shared := sharedEnding(name, reference)
		if shared > longest {
			best = nil
			longest = shared
		}
		if shared == longest {
			best = append(best, name)
		}
	}
	slices.Sort(best)
	switch len(best) {
	case 0:
		return "", notSentError{}
	case 1:
		return best[0], nil
	}
	return "", fmt.Errorf("it could be %s or %s", best[0], best[1])
}

// sharedEnding counts the last elements that two paths have in common.
func sharedEnding(a, b string) int {
	shared := 0
	for a != "." && b != "." && b != "/" && strings.EqualFold(path.Base(a), path.Base(b)) {
		shared++
		a, b = path.Dir(a), path.Dir(b)
	}
	return shared
}

// wanted lists the files that the check asked for, but whose content was not sent.
func (f *folder) wanted() []string {
	wanted := []string{}
	for _, name := range slices.Sorted(maps.Keys(f.opened)) {
		if f.unread[name] {
			wanted = append(wanted, name)
		}
	}
	return wanted
}

// notSentError is [fs.ErrNotExist] in the words of a request.
type notSentError struct{}

func (notSentError) Error() string { return "it was not sent with the level" }

func (notSentError) Unwrap() error { return fs.ErrNotExist }
