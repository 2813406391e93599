package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/pack"
)

// A packRequest is a puzzle, and the flags of the pack command.
type packRequest struct {
	puzzleRequest
	Count    bool `json:"count"`
	All      bool `json:"all"`
	Best     bool `json:"best"`
	Gaps     bool `json:"gaps"`
	Distinct bool `json:"distinct"`
	Hint     *int `json:"hint"`
	// Skip and Limit choose a page of All.
	Skip  int `json:"skip"`
	Limit int `json:"limit"`
}

func (r packRequest) validate() error {
	switch many := r.Count || r.All; {
	case r.Count && r.All, r.Best && many:
		return errors.New(`give only one of "count", "all" and "best"`)
	case r.Distinct && !many:
		return errors.New(`"distinct" needs "count" or "all"`)
	case r.Hint != nil && (many || *r.Hint < 0):
		return errors.New(`"hint" is a number of pieces, from 0, of one solution`)
	case r.Skip < 0:
		return fmt.Errorf("skip %d: use 0 or more", r.Skip)
	case r.Limit < 0 || r.Limit > maxSolutions:
		return fmt.Errorf("limit %d: use 1 to %d", r.Limit, maxSolutions)
	}
	return nil
}

type packProgress struct {
	Done      float64 `json:"done"`
	Solutions uint64  `json:"solutions,string"`
	Filled    int     `json:"filled"`
}

// A solutionPage is some consecutive solutions. Its tally is "stopped" unless
// the search reached the last one.
type solutionPage struct {
	wire.Tally
	Solutions [][]wire.Placement `json:"solutions"`
}

func packPieces(ctx context.Context, c call[packRequest]) (any, error) {
	r := c.request
	puzzle, err := r.read()
	if err = cmp.Or(err, r.validate()); err != nil {
		return nil, err
	}
	opts := pack.Options{Gaps: r.Gaps, Distinct: r.Distinct, Threads: c.threads, Memory: searchMemory}
	opts.Progress = func(now pack.Progress) {
		c.report(packProgress{Done: now.Done, Solutions: now.Solutions, Filled: now.Filled})
	}
	answer, err := r.search(ctx, puzzle, opts)
	if errors.Is(err, context.DeadlineExceeded) {
		return answer, nil // it says that it was stopped, and what was found by then
	}
	return answer, err
}

func (r packRequest) search(ctx context.Context, puzzle *pack.Puzzle, opts pack.Options) (any, error) {
	switch {
	case r.Count:
		tally, err := pack.Count(ctx, puzzle, opts)
		return wire.NewTally(tally), err
	case r.All:
		return r.list(ctx, puzzle, opts)
	}
	find, convert := pack.Solve, wire.NewPacking
	if r.Best {
		find, convert = pack.Best, wire.NewBestPacking
	}
	result, err := find(ctx, puzzle, opts)
	if r.Hint != nil {
		result = result.Hint(*r.Hint)
	}
	return convert(result), err
}

func (r packRequest) list(ctx context.Context, puzzle *pack.Puzzle, opts pack.Options) (solutionPage, error) {
	size := puzzle.Board.Size()
	limit := min(cmp.Or(r.Limit, maxSolutions), maxCells/(size.X*size.Y))
	page, seen := solutionPage{Solutions: [][]wire.Placement{}}, 0
	tally, err := pack.All(ctx, puzzle, opts, func(placements []pack.Placement) bool {
		if seen++; seen > r.Skip {
			page.Solutions = append(page.Solutions, wire.NewPacking(pack.Result{Placements: placements}).Placements)
		}
		return len(page.Solutions) < limit
	})
	page.Tally = wire.NewTally(tally)
	return page, err
}
