//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func TestTheOwnerAndTheModeStay(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const mode = 0o750 | fs.ModeSetgid
	path := oldFile(t, 0o600)
	if err := errors.Join(os.Chown(path, 1234, 5678), os.Chmod(path, mode), WriteBytes(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	expectAlone(t, path, "new")
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if owner := info.Sys().(*syscall.Stat_t); owner.Uid != 1234 || owner.Gid != 5678 || info.Mode() != mode {
		t.Errorf("got %d:%d, %v", owner.Uid, owner.Gid, info.Mode())
	}
}

func TestAFileThatOnlyOthersMayWriteIsRefused(t *testing.T) {
	if os.Getuid() == 0 {
		t.Skip("root may write any file")
	}
	path := oldFile(t, 0o600)
	if err := os.Chmod(path, 0o464); err != nil {
		t.Fatal(err)
	}
	if err := WriteBytes(path, []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	expectAlone(t, path, "old")
}

func TestOverwriteCutsALongerFile(t *testing.T) {
	path, finished := oldFile(t, 0o600), oldFile(t, 0o600)
	if err := errors.Join(WriteBytes(finished, []byte("n")), overwrite(path, finished)); err != nil {
		t.Fatal(err)
	}
	expectAlone(t, path, "n")
}
