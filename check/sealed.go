package check

import (
	"context"
	"io"
	"reflect"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level/formats"
)

// ProveClean is a shortcut for a huge plain map, which needs memory for only a few
// rows. It returns true only if [Read] would give no error, finding or note.
// False says nothing: read the file again, with Read.
func ProveClean(ctx context.Context, r io.Reader, opts Options) bool {
	return opts.Validate() == nil && asksOnlyForSealing(opts) && formats.ProveSealed(textio.Interruptible(ctx, r), opts.Reading())
}

// asksOnlyForSealing reports whether no option is set but those that cannot find
// fault with a sealed map. Any option that is not listed here counts as asking for more.
func asksOnlyForSealing(opts Options) bool {
	opts.Path, opts.ProjectPath = "", ""
	opts.FS, opts.Open, opts.Cache = nil, nil, nil
	opts.Format, opts.Wall, opts.Floor, opts.Layout = "", "", "", gridtext.Layout{}
	opts.Neighbors, opts.Moves = grid.Neighborhood{}, grid.Neighborhood{}
	opts.Severities = nil
	opts.MaxCells, opts.MaxFindings = 0, 0
	return reflect.ValueOf(opts).IsZero()
}
