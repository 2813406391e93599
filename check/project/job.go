package project

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// maxFixBytes bounds a file that is fixed, since that holds it whole.
const maxFixBytes = 256 << 20

// A job is one file to check, or an outcome that the walk has already settled.
type job struct {
	File
	opts      check.Options
	stdin     io.Reader // read in place of Path
	fix       bool
	onlyTiled bool // skip it unless it is a Tiled map
}

func (j job) run(ctx context.Context) File {
	if j.Err == nil && !j.Skipped {
		if j.Err = ctx.Err(); j.Err == nil {
			j.Err = withoutPath(j.check(ctx), j.Path)
		}
	}
	if j.Err != nil {
		j.Result, j.Repair = nil, nil
	}
	return j.File
}

func (j *job) check(ctx context.Context) (err error) {
	if j.opts.Open == nil {
		j.opts.Open = openRegular
	}
	if j.stdin != nil {
		if j.fix {
			return errors.New("only a file can be fixed: name one")
		}
		j.Result, err = check.Read(ctx, j.stdin, j.opts)
		return err
	}

	file, err := os.Open(j.Path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read from
	content := io.Reader(file)
	if j.onlyTiled {
		var format level.Format
		if format, content, err = formats.ByContent(file); err != nil {
			return err
		}
		if j.Skipped = format != level.Tiled; j.Skipped {
			return nil
		}
	}
	if j.fix {
		return j.repair(ctx, file, content)
	}
	j.Result, err = check.Read(ctx, content, j.opts)
	return err
}

func (j *job) repair(ctx context.Context, file *os.File, content io.Reader) error {
	data, err := textio.ReadAll(content, maxFixBytes)
	if err != nil {
		return err
	}
	_ = file.Close() // Windows cannot replace an open file
	if j.Repair, err = check.Fix(ctx, data, j.opts); err != nil {
		return err
	}
	if j.Result = j.Repair.Result; len(j.Repair.Walls) == 0 {
		return nil
	}
	return atomicfile.WriteBytes(j.Path, j.Repair.Data)
}

// openRegular opens a file that a level refers to. A pipe or a device could
// keep the reader waiting for ever.
func openRegular(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: errors.New("not a regular file")}
	}
	return os.Open(path)
}

// withoutPath drops the "open PATH:" from an error about path itself, which
// File.Path already names.
func withoutPath(err error, path string) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == path && pathErr.Error() == err.Error() {
		return pathErr.Err
	}
	return err
}
