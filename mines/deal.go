package mines

import (
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/internal/random"
)

// DealOptions choose among the boards of a [Spec].
type DealOptions struct {
	Seed    uint64
	Index   int          // which board of the seed's series, from 0
	Start   *image.Point // a cell to keep safe; nil for none
	Opening bool         // keep the start's neighbours safe too, so that it shows 0
}

// Deal returns a random board, on which every layout that the options allow is
// equally likely. The same arguments give the same board on every platform and
// in every version.
func Deal(spec Spec, opts DealOptions) (*Board, error) {
	return deal(context.Background(), spec, opts)
}

func deal(ctx context.Context, spec Spec, opts DealOptions) (*Board, error) {
	spec.Neighbors = spec.Neighbors.Or(grid.Eight())
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	safe, err := opts.safeCells(spec)
	if err != nil {
		return nil, err
	}
	mines, err := grid.NewBits(spec.Size.X, spec.Size.Y)
	if err != nil {
		return nil, err
	}
	scatter(ctx, mines, spec.Mines, safe, random.New(opts.Seed, opts.Index))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	board := &Board{Mines: mines, Neighbors: spec.Neighbors}
	if opts.Start != nil {
		board.Start = new(*opts.Start)
	}
	return board, nil
}

// Series yields the count boards that [Deal] gives from opts.Index on. It ends
// after an error.
func Series(ctx context.Context, spec Spec, opts DealOptions, count int) iter.Seq2[*Board, error] {
	return func(yield func(*Board, error) bool) {
		next := opts
		for range count {
			board, err := deal(ctx, spec, next)
			if !yield(board, err) || err != nil {
				return
			}
			next.Index++
		}
	}
}

// safeCells returns, in order, the reading-order numbers of the cells that must
// stay free of mines.
func (o DealOptions) safeCells(spec Spec) ([]int, error) {
	if o.Start == nil {
		if o.Opening {
			return nil, errors.New("an opening needs a start")
		}
		return nil, nil
	}
	start := *o.Start
	if err := spec.checkCell("start", start); err != nil {
		return nil, err
	}
	cells := []image.Point{start}
	promise := "a safe start"
	if o.Opening {
		cells = spec.appendNeighbors(cells, start)
		promise = "an opening"
	}
	if room := spec.cells() - len(cells); spec.Mines > room {
		return nil, fmt.Errorf("mines is %d: with %s at %d,%d, a %dx%d board holds 0 to %d",
			spec.Mines, promise, start.X, start.Y, spec.Size.X, spec.Size.Y, room)
	}
	safe := make([]int, len(cells))
	for i, p := range cells {
		safe[i] = p.Y*spec.Size.X + p.X
	}
	slices.Sort(safe)
	return safe, nil
}

// scatter lays count mines outside the safe cells by Floyd's sampling, which
// draws one number per mine at any density. For 2 mines in 5 cells, it draws from
// cells 0 to 3, and then from 0 to 4; if that repeats the first, it takes cell 4.
//
// Changing any step would change the board that a seed gives. It stops early if
// the context ends.
func scatter(ctx context.Context, mines *grid.Bits, count int, safe []int, source *random.Source) {
	const pollEvery = 1 << 16
	size := mines.Size()
	candidate := func(n int) image.Point {
		for _, skipped := range safe {
			if n >= skipped {
				n++
			}
		}
		return image.Pt(n%size.X, n/size.X)
	}
	candidates := size.X*size.Y - len(safe)
	for last := candidates - count; last < candidates; last++ {
		if last%pollEvery == 0 && ctx.Err() != nil {
			return
		}
		p := candidate(source.Below(last + 1))
		if mines.At(p) {
			p = candidate(last)
		}
		mines.Set(p, true)
	}
}

// A Dealer makes a game's board once the first click, start, is known.
// [SafeDealer] and [OpeningDealer] return one, and so does package noguess.
type Dealer func(spec Spec, start image.Point) (*Board, error)

// SafeDealer returns the classic rule: the first click is never a mine.
func SafeDealer(seed uint64) Dealer {
	return func(spec Spec, start image.Point) (*Board, error) {
		return Deal(spec, DealOptions{Seed: seed, Start: &start})
	}
}

// OpeningDealer returns the modern rule: the first click always shows 0.
func OpeningDealer(seed uint64) Dealer {
	return func(spec Spec, start image.Point) (*Board, error) {
		return Deal(spec, DealOptions{Seed: seed, Start: &start, Opening: true})
	}
}
