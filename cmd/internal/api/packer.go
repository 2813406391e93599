package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A packRequest is a puzzle, and the flags of the pack command.
type packRequest struct {
	puzzleRequest
	Count    bool `json:"count"`
	All      bool `json:"all"`
	Best     bool `json:"best"`
	Unique   bool `json:"unique"`
	Gaps     bool `json:"gaps"`
	Distinct bool `json:"distinct"`
	Hint     *int `json:"hint"`
	// Skip and Limit choose a page of All.
	Skip  int `json:"skip"`
	Limit int `json:"limit"`
}

type packProgress struct {
	Done      float64 `json:"done"`
	Solutions uint64  `json:"solutions,string"`
	Filled    int     `json:"filled"`
	// Placements are the best cover so far. Each report has them, since a client
	// that cancels gets no answer, and a transport drops reports that come too fast.
	Placements []wire.Placement `json:"placements,omitempty"`
}

func packPieces(ctx context.Context, c call[packRequest]) (any, error) {
	r := c.request
	file, err := r.open()
	if err != nil {
		return nil, err
	}
	if r.Limit < 0 || r.Limit > maxSolutions {
		return nil, fmt.Errorf("limit %d: use 1 to %d", r.Limit, maxSolutions)
	}
	solutionsThatFit := maxCells / max(1, len(file.Puzzle.BoardCells()))
	result, err := app.Pack(ctx, app.PackRequest{
		File: file, Count: r.Count, All: r.All, Best: r.Best, Unique: r.Unique, Hint: r.Hint,
		Skip: r.Skip, Limit: min(cmp.Or(r.Limit, maxSolutions), solutionsThatFit),
		Options: pack.Options{
			Gaps: r.Gaps, Distinct: r.Distinct,
			Threads: c.threads, Memory: searchMemory, Progress: reportPacking(file.Puzzle.Lattice, c.report),
		},
	})
	if err != nil {
		return nil, err
	}
	// The time limit gives an answer that says what was found by then. A shutdown does not.
	if result.Status == pack.Stopped && errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	return wire.NewPackResult(result), nil
}

// reportPacking converts a cover only when there is a better one.
func reportPacking(l lattice.Lattice, report func(any)) func(pack.Progress) {
	var last packProgress
	return func(now pack.Progress) {
		placements := last.Placements
		if now.Packing != nil && now.Filled > last.Filled {
			placements = wire.NewPlacements(l, now.Packing())
		}
		last = packProgress{Done: now.Done, Solutions: now.Solutions, Filled: now.Filled, Placements: placements}
		report(last)
	}
}
