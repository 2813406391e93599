package race

import (
	"context"
	"math/rand/v2"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/fewest"
	"github.com/gridkit/gridkit/pack/internal/jigsaw"
	"github.com/gridkit/gridkit/pack/internal/learn"
	"github.com/gridkit/gridkit/pack/internal/repair"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/internal/walk"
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
	if useBricks && t.Classic() && t.Free() && r.Bound == len(t.Cells) {
		if brickRunner := newBrickRunner(t, r.opts); brickRunner != nil {
			r.runners = append(r.runners, weightedRunner{brickRunner, shareIf(large(t), largeShare)})
		}
	}
	r.runners = append(r.runners, weightedRunner{&jigsawRunner{task: t}, shareIf(largestPiece(t) > seldomFits, largeShare)})
	if largestPiece(t) > largestRepaired {
		return
	}
	r.runners = append(r.runners, weightedRunner{&repairRunner{race: r, strategy: repair.Insist}, shareIf(large(t), mediumShare)})
	if t.AllOptional {
		r.runners = append(r.runners, weightedRunner{&repairRunner{race: r, strategy: repair.Settle}, mediumShare})
	}
}

// enterListRunners enters the exact methods, once the others have had as long as
// it takes to list the placements.
func (r *race) enterListRunners(ctx context.Context) {
	const (
		freeCells   = 1 << 14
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
	if !t.Classic() { // on plain squares, the others are quicker
		if tables := fewest.New(listing.Problem); tables != nil {
			tables.Reduce(ctx, min(cells*workPerCell, mostReduction))
			random := rand.New(rand.NewPCG(r.opts.Seed, 0))
			runner := &fewestRunner{listing: listing, search: tables.NewSearch(), random: random}
			r.runners = append(r.runners, weightedRunner{runner, shareIf(!large(t) || !t.Free(), largeShare)})
		}
	}
	narrow := listing.Span <= narrowSpan
	r.runners = append(r.runners, weightedRunner{&walkRunner{race: r, listing: listing}, shareIf(narrow || t.AllOptional, largeShare)})
	if cells <= learnedCells {
		share := mediumShare
		if !t.AllOptional && !large(t) {
			share = largeShare
		}
		r.runners = append(r.runners, weightedRunner{&learnRunner{race: r, listing: listing}, share})
	}
}

func largestPiece(t *tiling.Task) int {
	cells := 0
	for i := range t.Forms {
		cells = max(cells, len(t.Forms[i].Offsets))
	}
	return cells
}

type jigsawRunner struct {
	task   *tiling.Task
	search *jigsaw.Search
	target int
}

func (p *jigsawRunner) run(_ context.Context, work, target int) report {
	if p.target != target {
		p.target, p.search = target, jigsaw.New(p.task, len(p.task.Cells)-target)
	}
	return exactReport(p.search.Run(work), target, p.search.Tiles)
}

type repairRunner struct {
	race     *race
	strategy repair.Strategy
	search   *repair.Search
}

func (p *repairRunner) run(_ context.Context, work, target int) report {
	if p.search == nil {
		p.search = repair.New(p.race.task, p.strategy, p.race.opts.Seed)
	}
	p.search.Run(work, target)
	return report{covered: p.search.Covered(), tiles: p.search.Tiles}
}

type walkRunner struct {
	race    *race
	listing *tiling.Listing
	search  *walk.Search
	target  int
}

func (w *walkRunner) run(_ context.Context, work, target int) report {
	const workPerStep = 20
	if w.search == nil {
		w.search = walk.New(w.listing.Problem, w.race.opts.Memory)
	}
	if w.target != target {
		w.target = target
		w.search.Start(nil, w.listing.Cells-target)
	}
	result := exactReport(w.search.Run(work/workPerStep), target, func() []tiling.Tile { return w.listing.Tiles(w.search.Solution()) })
	result.done = w.search.Done()
	return result
}

type learnRunner struct {
	race    *race
	listing *tiling.Listing
	search  *learn.Search
	target  int
	owes    int64 // work, for setting the search up
}

func (l *learnRunner) run(_ context.Context, work, target int) report {
	if l.target != target {
		// What was learned holds for one target only. While the target keeps
		// falling, setting up again and again must not eat the others' time.
		if l.owes -= int64(work); l.owes > 0 {
			return report{}
		}
		l.target, l.owes = target, 4*l.race.task.ListedCells()
		l.search = learn.New(l.listing.Problem, l.listing.Inward(), l.listing.Cells-target, l.race.opts.Seed)
	}
	return exactReport(l.search.Run(work), target, func() []tiling.Tile { return l.listing.Tiles(l.search.Solution()) })
}

// A fewestRunner cannot pause, so it saves up its turns and starts afresh with
// each try. Each is a little longer than the last, until one can get through.
type fewestRunner struct {
	listing *tiling.Listing
	search  *fewest.Search
	random  *rand.Rand
	saved   int64
	length  int64 // of the next try
}

func (f *fewestRunner) run(ctx context.Context, work, target int) report {
	const optionsPerWork, shortestTry = 2, 256 // the latter in passes over the options
	f.saved += optionsPerWork * int64(work)
	f.length = max(f.length, shortestTry*int64(f.listing.Len()))
	for f.saved >= f.length && ctx.Err() == nil {
		solution, outcome := f.search.Try(ctx, f.length, f.listing.Cells-target, f.random)
		if outcome != cover.Paused {
			return exactReport(outcome, target, func() []tiling.Tile { return f.listing.Tiles(solution) })
		}
		f.saved -= f.length
		f.length += f.length/3 + 1
	}
	return report{}
}

func exactReport(outcome cover.Outcome, target int, tiles func() []tiling.Tile) report {
	if outcome != cover.Found {
		return report{refuted: outcome == cover.Exhausted}
	}
	return report{covered: target, tiles: tiles}
}
