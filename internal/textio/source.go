package textio

import (
	"context"
	"io"
	"io/fs"
)

// A sized is a reader that stands in for a file, and remembers its size.
type sized struct {
	io.Reader
	size int64
}

// knownSize returns the size of the regular file or the memory that r reads, or 0.
func knownSize(r io.Reader) int64 {
	switch r := r.(type) {
	case sized:
		return r.size
	case interface{ Len() int }:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// Interruptible returns a reader of r that fails once ctx has ended.
func Interruptible(ctx context.Context, r io.Reader) io.Reader {
	return sized{interruptible{ctx, r}, knownSize(r)}
}

type interruptible struct {
	ctx context.Context
	r   io.Reader
}

func (i interruptible) Read(p []byte) (int, error) {
	if err := i.ctx.Err(); err != nil {
		return 0, err
	}
	return i.r.Read(p)
}
