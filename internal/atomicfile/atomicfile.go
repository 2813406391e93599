// Package atomicfile replaces a file in one step, so that a crash or a full
// disk leaves the old contents whole.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteBytes replaces or creates the file at path with data.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write replaces or creates the file at path with what fill writes. It follows
// symbolic links, keeps the permissions, and refuses a read-only file.
func Write(path string, fill func(io.Writer) error) error {
	if err := replace(path, fill); err != nil {
		// The user knows the file by its own name, not by the temporary one.
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errors.New("not a regular file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("the file is read-only")
	}

	// os.CreateTemp would ignore the umask and make a new file private.
	temp, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".gridkit-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = fillAndSync(temp, old, fill)
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to report
	}
	return err
}

func fillAndSync(file *os.File, old fs.FileInfo, fill func(io.Writer) error) error {
	if old != nil {
		if err := file.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	buffered := bufio.NewWriter(file)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Sync()
}
