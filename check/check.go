package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// Read reads a level file and checks it. A faulty level is a result; an error
// means that the file could not be judged.
func Read(ctx context.Context, r io.Reader, opts Options) (*Result, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	levels, err := formats.Read(textio.Interruptible(ctx, r), opts.Reading())
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return Levels(ctx, levels, opts)
}

// Levels checks the levels of one file. A name in opts need not be in each of
// them, but it is an error if it is in none, unless it is [Options.Optional].
func Levels(ctx context.Context, levels []*level.Level, opts Options) (*Result, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	if err := validateLevels(levels); err != nil {
		return nil, err
	}
	world := NewWorld([]File{{Path: opts.Path, Levels: levels, Options: opts}})
	if err := world.Search(ctx); err != nil {
		return nil, err
	}
	return world.Judge(ctx, 0)
}

func validateLevels(levels []*level.Level) error {
	for _, lv := range levels {
		if lv == nil || (lv.Walls == nil) != (lv.Floor == nil) {
			return errors.New("a level needs both Walls and Floor, or neither")
		}
		for _, plane := range [...]*grid.Bits{lv.Floor, lv.Unknown, lv.Collectibles} {
			if plane != nil && plane.Size() != lv.Size() {
				return fmt.Errorf("the planes of level %q differ in size", lv.Name)
			}
		}
	}
	return nil
}
