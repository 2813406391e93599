package project

import (
	"context"
	"io"
	"io/fs"
	"math"

	"github.com/gridkit/gridkit/check"
)

// minStreamedBytes is the least size of a file that is worth reading twice, if
// the first reading proves nothing.
const minStreamedBytes = 1 << 20

// provesClean reports whether a large file is known to have no finding without
// its grid being held. It leaves the file's position where it was.
func (r *run) provesClean(ctx context.Context, e *entry, opened fs.File) bool {
	content, canReread := opened.(io.ReaderAt)
	if !r.opts.OnlyFindings || !canReread {
		return false
	}
	info, err := opened.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() < minStreamedBytes {
		return false
	}
	return check.ProveClean(ctx, io.NewSectionReader(content, 0, math.MaxInt64), r.optionsFor(e))
}
