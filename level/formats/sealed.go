package formats

import (
	"io"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/plain"
)

// ProveSealed reads a file as a stream, without building its level. It returns true
// only if [Read] would give a plain map of nothing but walls and floor, with some
// floor, none that touches void even at a corner, and no void that walls enclose.
// False says nothing: the proof gives up at anything unusual.
func ProveSealed(r io.Reader, opts level.Options) bool {
	if opts.Validate() != nil {
		return false
	}
	start, r, err := peek(r)
	if err == nil && opts.Format == "" {
		opts.Format, err = choose(start, opts)
	}
	return err == nil && opts.Format == level.Plain && plain.ProveSealed(r, opts)
}
