package race

import (
	"context"
	"math/rand/v2"

	"github.com/gridkit/gridkit/pack/internal/backtrack"
	"github.com/gridkit/gridkit/pack/internal/cdcl"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/fewest"
	"github.com/gridkit/gridkit/pack/internal/repair"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// The shares of a round.
const (
	smallShare  = 1
	mediumShare = 4
	largeShare  = 12
)

func shareIf(likely bool, share int) int {
	if likely {
		return share
	}
	return smallShare
}

// large reports whether a board is past the size at which exact methods are the
// likelier to win.
func large(t *tiling.Task) bool { return len(t.Cells) > 512 }

// enterLocalRunners enters the methods that need no list of placements.
func (r *race) enterLocalRunners(useBricks bool) {
	const (
		seldomFits = 24 // cells of a piece that rarely fits by chance
		// One step of local search takes time as the square of a piece's cells.
		largestRepaired = 1 << 12
	)
	t := r.task
	if useBricks && t.PlainSquares() && t.Free() && r.Bound == len(t.Cells) {
		if bricks := newBrickRunner(t, r.opts); bricks != nil {
			r.enter(bricks.run, shareIf(large(t), largeShare))
		}
	}
	largest := 0
	for i := range t.Forms {
		largest = max(largest, len(t.Forms[i].Offsets))
	}
	r.enter(onBoardRunner(t), shareIf(largest > seldomFits, largeShare))
	if largest > largestRepaired {
		return
	}
	r.enter(repairRunner(t, repair.Insist, r.opts.Seed), shareIf(large(t), mediumShare))
	if t.AllOptional {
		r.enter(repairRunner(t, repair.Settle, r.opts.Seed), mediumShare)
	}
}

// enterListRunners enters the exact methods, once the others have had as long as
// it takes to list the placements.
func (r *race) enterListRunners(ctx context.Context) {
	const (
		freeCells   = 1 << 14 // so few are listed at once
		workPerCell = 16
		// learnedCells keeps clause learning within about 200 MB.
		learnedCells  = 1 << 23
		mostReduction = 1 << 28
		narrowSpan    = 40
	)
	t := r.task
	cells := t.ListedCells()
	if r.listed || (cells-freeCells)*workPerCell > r.spent {
		return
	}
	r.listed = true
	listing, err := t.List(ctx)
	if err != nil { // too large or too late; the others go on
		return
	}
	if !t.PlainSquares() { // on plain squares, the others are quicker
		if tables := fewest.New(listing.Problem); tables != nil {
			tables.Reduce(ctx, min(cells*workPerCell, mostReduction))
			r.enter(fewestRunner(listing, tables.NewSearch(), r.opts.Seed), shareIf(!large(t) || !t.Free(), largeShare))
		}
	}
	r.enter(memoRunner(listing, r.opts.Memory), shareIf(listing.Span <= narrowSpan || t.AllOptional, largeShare))
	if cells <= learnedCells {
		share := mediumShare
		if !t.AllOptional && !large(t) {
			share = largeShare
		}
		r.enter(cdclRunner(listing, 4*cells, r.opts.Seed), share)
	}
}

// Each runner sets its search up on its first turn, which an easy puzzle never
// reaches, and the exact ones start again whenever the target falls.

func onBoardRunner(t *tiling.Task) runner {
	var search *backtrack.OnBoard
	aim := 0
	return func(_ context.Context, work, target int) report {
		if aim != target {
			aim = target
			search = backtrack.NewOnBoard(t, len(t.Cells)-target)
		}
		return exactReport(search.Run(work), target, search.Tiles)
	}
}

func repairRunner(t *tiling.Task, strategy repair.Strategy, seed uint64) runner {
	var search *repair.Search
	return func(_ context.Context, work, target int) report {
		if search == nil {
			search = repair.New(t, strategy, seed)
		}
		search.Run(work, target)
		return report{covered: search.Covered(), tiles: search.Tiles}
	}
}

func memoRunner(l *tiling.Listing, memory int64) runner {
	const workPerStep = 20
	search, aim := backtrack.New(l.Problem, memory), 0
	return func(_ context.Context, work, target int) report {
		if aim != target {
			aim = target
			search.Start(nil, l.Cells-target)
		}
		result := exactReport(search.Run(work/workPerStep), target, func() []tiling.Tile { return l.Tiles(search.Solution()) })
		result.done = search.Done()
		return result
	}
}

// cdclRunner sits out turns to pay for setting up, since what it has learned holds
// for one target only, and a target that keeps falling would eat the others' time.
func cdclRunner(l *tiling.Listing, setupWork int64, seed uint64) runner {
	var search *cdcl.Search
	aim, debt := 0, int64(0)
	return func(_ context.Context, work, target int) report {
		if aim != target {
			debt -= int64(work)
			if debt > 0 {
				return report{}
			}
			aim, debt = target, setupWork
			search = cdcl.New(l.Problem, l.Inward(), l.Cells-target, seed)
		}
		return exactReport(search.Run(work), target, func() []tiling.Tile { return l.Tiles(search.Solution()) })
	}
}

// fewestRunner cannot pause, so it saves up its turns and starts afresh with each
// try. Each is a little longer than the last, until one can get through.
func fewestRunner(l *tiling.Listing, search *fewest.Search, seed uint64) runner {
	const optionsPerWork, shortestTry = 2, 256 // the latter in passes over the options
	random := rand.New(rand.NewPCG(seed, 0))
	saved, length := int64(0), shortestTry*int64(l.Len())
	return func(ctx context.Context, work, target int) report {
		saved += optionsPerWork * int64(work)
		for saved >= length && ctx.Err() == nil {
			solution, outcome := search.Try(ctx, length, l.Cells-target, random)
			if outcome != cover.Paused {
				return exactReport(outcome, target, func() []tiling.Tile { return l.Tiles(solution) })
			}
			saved -= length
			length += length/3 + 1
		}
		return report{}
	}
}

// exactReport is the report of a method whose failure proves the target out of reach.
func exactReport(outcome cover.Outcome, target int, tiles func() []tiling.Tile) report {
	if outcome != cover.Found {
		return report{refuted: outcome == cover.Exhausted}
	}
	return report{covered: target, tiles: tiles}
}
