// Package atomicfile replaces a file in one step, so that a crash or a full
// disk leaves the old contents whole.
//
// It leaves only the last step to natefinch/atomic, whose WriteFile would give the
// file a new owner, make a new one private, and replace a link or a read-only file.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// WriteBytes replaces or creates the file at path with data.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write replaces or creates the file at path with what fill writes. It follows
// symbolic links, keeps the owner and the mode, and refuses a file that the user
// may not write.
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
	old, err := statWritable(path)
	if err != nil {
		return err
	}
	path = followLinks(path)
	// os.CreateTemp would ignore the umask and make a new file private.
	temp, err := os.OpenFile(beside(path, ".gridkit-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	hasOwner := old == nil || copyOwner(temp, old) == nil
	err = cmp.Or(fillAndSync(temp, old, fill), temp.Close())
	if err == nil && hasOwner {
		err = atomic.ReplaceFile(temp.Name(), path)
	}
	if err == nil && !hasOwner {
		if err := overwrite(path, temp.Name()); err != nil {
			return fmt.Errorf("%v; the new contents are in %s", err, temp.Name()) //nolint:errorlint // Write would keep only a wrapped error
		}
	}
	_ = os.Remove(temp.Name()) // after a rename it is gone already
	return err
}

// followLinks returns the file at the end of any symbolic links. Unlike
// [filepath.EvalSymlinks], it does not need that file to exist.
func followLinks(path string) string {
	const mostLinks = 255 // more than any system follows
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = beside(path, target)
		}
		path = target
	}
	return path
}

// beside returns a name within the folder of path. [filepath.Join] would cancel a
// ".." against the folder before it, which is wrong if that is a link.
func beside(path, name string) string {
	folder, _ := filepath.Split(path)
	return folder + name
}

// statWritable describes the file that is to be replaced, or returns nil if there is none.
func statWritable(path string) (fs.FileInfo, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil //nolint:nilnil // no file is no fault
	case err != nil:
		return nil, err
	case !old.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case old.Mode().Perm()&0o222 == 0:
		return nil, errors.New("the file is read-only")
	}
	// A rename asks only whether the user may write the folder.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return old, file.Close()
}

func fillAndSync(file *os.File, old fs.FileInfo, fill func(io.Writer) error) error {
	if old != nil {
		if err := file.Chmod(old.Mode()); err != nil {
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

// overwrite copies a finished file into the one at path. Only so can a user who
// may write another's file leave it that user's.
func overwrite(path, finished string) error {
	source, err := os.Open(finished)
	if err != nil {
		return err
	}
	defer source.Close() //nolint:errcheck // only read from
	target, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	size, err := io.Copy(target, source)
	if err == nil {
		err = cmp.Or(target.Truncate(size), target.Sync())
	}
	return cmp.Or(err, target.Close())
}
