package race

import (
	"context"
	"sync"

	"github.com/gridkit/gridkit/pack/internal/domino"
	"github.com/gridkit/gridkit/pack/internal/refute"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A unit of work is a few nanoseconds. Rounds start short, for the many easy
// puzzles, and grow until they take some hundredths of a second.
const (
	firstTurn   = 1 << 12
	longestTurn = 1 << 20
)

// A runner is one method. Each call looks on, for about so much work, for a
// packing that covers target cells.
type runner func(ctx context.Context, work, target int) report

// A report is what a runner has to show after a turn.
type report struct {
	covered int // by its best packing that meets the minimums
	tiles   func() []tiling.Tile
	refuted bool    // no packing covers the target
	done    float64 // an estimate of the part of its search that is over
}

// A weightedRunner is a runner and its share of each round.
type weightedRunner struct {
	run   runner
	share int
}

// A race is the search on one task. It always aims at its bound, and lowers
// that whenever a runner shows it to be out of reach.
type race struct {
	Standing
	task    *tiling.Task
	opts    Options
	bounds  *refute.Bound // nil under a fixed goal
	runners []weightedRunner
	listed  bool // the runners that need a listing have entered
	turn    int
	spent   int64
	tiles   func() []tiling.Tile
}

// newRace fails only if ctx ends.
func newRace(ctx context.Context, t *tiling.Task, opts Options, useBricks bool) (*race, error) {
	r := &race{task: t, opts: opts, turn: firstTurn, tiles: func() []tiling.Tile { return nil }}
	r.Bound = max(int(t.Owed()), len(t.Cells)-t.Slack)
	if domino.Applies(t) {
		return matchDominoes(ctx, t, r.Bound)
	}
	if opts.Most {
		bounds, err := refute.NewBound(ctx, t)
		if err != nil {
			return nil, err
		}
		r.bounds = bounds
		r.Bound = bounds.AtMost(len(t.Cells))
	}
	r.enterLocalRunners(useBricks)
	return r, nil
}

// matchDominoes returns a race that is decided from the start.
func matchDominoes(ctx context.Context, t *tiling.Task, target int) (*race, error) {
	tiles, _, err := domino.Solve(ctx, t, target)
	if err != nil {
		return nil, err
	}
	r := &race{turn: firstTurn, tiles: func() []tiling.Tile { return tiles }}
	r.Covered = tiling.Covered(tiles)
	r.Bound = r.Covered
	if tiles == nil {
		r.Bound = -1
	}
	return r, nil
}

func (r *race) enter(run runner, share int) {
	r.runners = append(r.runners, weightedRunner{run, share})
}

// round gives each runner a turn, unless the race is decided.
func (r *race) round(ctx context.Context) {
	if r.Decided() || ctx.Err() != nil {
		return
	}
	r.enterListRunners(ctx)
	refuted := false
	for _, report := range r.takeTurns(ctx) {
		if report.covered > r.Covered {
			r.Covered, r.tiles = report.covered, report.tiles
		}
		r.Done = max(r.Done, report.done)
		refuted = refuted || report.refuted
	}
	if refuted {
		r.lowerBound()
	}
	r.turn = min(2*r.turn, longestTurn)
	if r.Decided() { // let the runners' memory go
		tiles := r.tiles()
		*r = race{Standing: r.Standing, tiles: func() []tiling.Tile { return tiles }}
		r.Done = 1
	}
}

// takeTurns returns the runners' reports, up to the first that meets the bound.
func (r *race) takeTurns(ctx context.Context) []report {
	reports := make([]report, len(r.runners))
	take := func(i int) { reports[i] = r.runners[i].run(ctx, r.turn*r.runners[i].share, r.Bound) }
	together := r.opts.Threads > 1 && r.turn == longestTurn
	if together {
		var running sync.WaitGroup
		places := make(chan struct{}, r.opts.Threads)
		for i := range r.runners {
			places <- struct{}{}
			running.Go(func() { take(i); <-places })
		}
		running.Wait()
	}
	for i, e := range r.runners {
		if !together {
			take(i)
		}
		r.spent += int64(r.turn * e.share)
		if reports[i].covered >= r.Bound {
			return reports[:i+1]
		}
	}
	return reports
}

func (r *race) lowerBound() {
	r.Done = 0
	if r.bounds == nil {
		r.Bound = -1
	} else {
		r.Bound = r.bounds.AtMost(r.Bound - 1)
	}
}
