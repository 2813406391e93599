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
	levels, err := formats.Read(textio.Interruptible(ctx, r), opts.Options)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return Levels(ctx, levels, opts)
}

// Levels checks the levels of one file. A name in opts need not be in each of
// them, but it is an error if it is in none, unless it is [Options.Optional].
func Levels(ctx context.Context, levels []*level.Level, opts Options) (*Result, error) {
	if err := cmp.Or(opts.Validate(), validateLevels(levels)); err != nil {
		return nil, err
	}
	missing, err := validateQuestions(levels, opts)
	if err != nil {
		return nil, err
	}
	if levels, err = choose(levels, opts.Level); err != nil {
		return nil, err
	}
	file := newLedger(opts, missing)
	for _, lv := range levels {
		if err := newJudge(ctx, lv, opts, file).run(); err != nil {
			return nil, err
		}
	}
	return file.Result, nil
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

// choose returns the levels of this name, or all of them for no name.
func choose(levels []*level.Level, name string) ([]*level.Level, error) {
	if name == "" {
		return levels, nil
	}
	var chosen []*level.Level
	var names []string
	for _, lv := range levels {
		if names = append(names, lv.Name); lv.Name == name {
			chosen = append(chosen, lv)
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no level is called %q%s", name, offer(name, names))
	}
	return chosen, nil
}
