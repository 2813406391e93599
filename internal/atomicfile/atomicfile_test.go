package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func oldFile(t *testing.T, mode fs.FileMode) string {
	path := filepath.Join(t.TempDir(), "지도 1.txt")
	if err := os.WriteFile(path, []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

// expectAlone checks the file's contents, and that nothing was left beside it.
func expectAlone(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q, %v; want %q", got, err, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	path := oldFile(t, 0o644)
	err := Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return &fs.PathError{Op: "write", Path: "temporary", Err: syscall.ENOSPC}
	})
	if !errors.Is(err, syscall.ENOSPC) || !strings.HasPrefix(err.Error(), "cannot write "+path) || strings.Contains(err.Error(), "temporary") {
		t.Errorf("got %v", err)
	}
	expectAlone(t, path, "old")
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	path := oldFile(t, 0o444)
	if err := WriteBytes(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	expectAlone(t, path, "old")
}

func TestLinksAndPermissionsStay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and permissions")
	}
	path, link := oldFile(t, 0o600), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(path, link), WriteBytes(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	expectAlone(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestDanglingLink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links")
	}
	// The second link is reached through a linked folder, so its ".." leads to actual.
	actual, other := t.TempDir(), t.TempDir()
	link := filepath.Join(other, "first")
	err := errors.Join(
		os.Mkdir(filepath.Join(actual, "inner"), 0o700),
		os.Symlink(filepath.Join(actual, "inner"), filepath.Join(other, "folder")),
		os.Symlink("folder/second", link),
		os.Symlink("../target", filepath.Join(actual, "inner", "second")),
		WriteBytes(link, []byte("new")),
	)
	if err != nil {
		t.Fatal(err)
	}
	if text, err := os.ReadFile(filepath.Join(actual, "target")); err != nil || string(text) != "new" {
		t.Errorf("the target holds %q, %v", text, err)
	}
	if _, err := os.Readlink(link); err != nil {
		t.Errorf("the link was replaced: %v", err)
	}
}
