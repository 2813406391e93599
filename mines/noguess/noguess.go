package noguess

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// maxCells bounds a board, which takes about 120 bytes a cell to make.
const maxCells = 1 << 20

// ErrNotFound means that the search used up its budget. Such a board may or may
// not exist. The budget counts steps, not time, so every machine agrees.
var ErrNotFound = errors.New("no board without a guess was found within the search budget")

// Options choose among the fair boards of a [mines.Spec].
type Options struct {
	Seed  uint64
	Index int // which board of the seed's series, from 0

	// Start is the first click, which shows 0. Nil means the centre, or a corner
	// if the mines need the room or one-way offsets reach more from there.
	Start *image.Point

	// Difficulty is the hardest kind of reasoning that the board needs: that kind
	// solves it, and the easier kinds do not. With the zero value, a board needs
	// at most [mines.Pair], and perhaps to see that no mines are left.
	Difficulty mines.Reasoning

	Threads int // for [Series]; 0 means all
}

// Deal returns a board that logic alone solves from its Start. It has at most
// 2^20 cells. Within one version, the same arguments give the same board.
//
// The error is [ErrNotFound], the context's, or one that names a bad argument.
func Deal(ctx context.Context, spec mines.Spec, opts Options) (*mines.Board, error) {
	r, err := newRequest(spec, opts)
	if err != nil {
		return nil, err
	}
	return newGenerator(r).deal(ctx, opts.Index)
}

// Dealer returns the rule for [mines.NewGame] under which a game needs no guess
// from its first click, wherever that is. It ignores opts.Start.
func Dealer(ctx context.Context, opts Options) mines.Dealer {
	return func(spec mines.Spec, start image.Point) (*mines.Board, error) {
		opts := opts
		opts.Start = &start
		return Deal(ctx, spec, opts)
	}
}

// A request is what all the boards of a series have in common.
type request struct {
	spec       mines.Spec
	graph      *cellgraph.Graph
	start      image.Point
	seed       uint64
	difficulty mines.Reasoning
}

func newRequest(spec mines.Spec, opts Options) (*request, error) {
	spec.Neighbors = spec.Neighbors.Or(grid.Eight())
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	switch {
	case spec.Size.X*spec.Size.Y > maxCells:
		return nil, fmt.Errorf("size %dx%d is too large: a no-guess board has at most %d cells", spec.Size.X, spec.Size.Y, maxCells)
	case opts.Difficulty < 0 || opts.Difficulty > mines.Total:
		return nil, fmt.Errorf("difficulty is %d: use Single, Pair, Group or Total, or 0 for the default", opts.Difficulty)
	}
	if err := threads.Check(opts.Threads); err != nil {
		return nil, err
	}
	r := &request{spec: spec, graph: cellgraph.New(spec.Size, spec.Neighbors), seed: opts.Seed, difficulty: opts.Difficulty}
	if opts.Start != nil {
		r.start = *opts.Start
	} else {
		r.start = bestStart(spec)
	}
	return r, nil
}
