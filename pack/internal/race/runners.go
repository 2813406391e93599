package race

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/jigsaw"
	"github.com/gridkit/gridkit/pack/internal/learn"
	"github.com/gridkit/gridkit/pack/internal/repair"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/internal/walk"
)

// The shares of a round.
const (
	longShot = 1
	fair     = 4
	favorite = 12
)

func shareIf(likely bool, share int) int {
	if likely {
		return share
	}
	return longShot
}

// large reports whether a board is past the size at which exact methods are the
// likelier to win.
func large(t *tiling.Task) bool { return len(t.Cells) > 512 }

// enterLocalRunners enters the methods that need no list of placements.
func (r *race) enterLocalRunners(useBricks bool) {
	t := r.task
	if useBricks && t.Free() && r.Bound == len(t.Cells) {
		if bricklayer := newBricklayer(t, r.opts); bricklayer != nil {
			r.entrants = append(r.entrants, entrant{bricklayer, shareIf(large(t), favorite)})
		}
	}
	r.entrants = append(r.entrants, entrant{&puzzler{task: t}, shareIf(hasLargePieces(t), favorite)})
	r.entrants = append(r.entrants, entrant{&repairer{race: r, temper: repair.Insist}, shareIf(large(t), fair)})
	if t.Gaps {
		r.entrants = append(r.entrants, entrant{&repairer{race: r, temper: repair.Settle}, fair})
	}
}

// enterListRunners enters the exact methods, once the others have had as long as
// it takes to list the placements.
func (r *race) enterListRunners(ctx context.Context) {
	const (
		freeCells   = 1 << 14
		workPerCell = 16
		// learnedCells keeps clause learning within about 200 MB.
		learnedCells = 1 << 23
		narrowSpan   = 40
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
	narrow := listing.Span <= narrowSpan
	r.entrants = append(r.entrants, entrant{&walker{race: r, listing: listing}, shareIf(narrow || t.Gaps, favorite)})
	if cells <= learnedCells {
		share := fair
		if !t.Gaps && !large(t) {
			share = favorite
		}
		r.entrants = append(r.entrants, entrant{&learner{race: r, listing: listing}, share})
	}
}

// hasLargePieces reports whether some piece would seldom fit by chance.
func hasLargePieces(t *tiling.Task) bool {
	return slices.ContainsFunc(t.Forms, func(f tiling.Form) bool { return len(f.Offsets) > 24 })
}

type puzzler struct {
	task   *tiling.Task
	search *jigsaw.Search
	target int
}

func (p *puzzler) run(_ context.Context, work, target int) report {
	if p.target != target {
		p.target, p.search = target, jigsaw.New(p.task, len(p.task.Cells)-target)
	}
	return exactReport(p.search.Run(work), target, p.search.Tiles)
}

type repairer struct {
	race   *race
	temper repair.Temper
	search *repair.Search
}

func (p *repairer) run(_ context.Context, work, target int) report {
	if p.search == nil {
		p.search = repair.New(p.race.task, p.temper, p.race.opts.Seed)
	}
	p.search.Run(work, target)
	return report{covered: p.search.Covered(), tiles: p.search.Tiles}
}

type walker struct {
	race    *race
	listing *tiling.Listing
	search  *walk.Search
	target  int
}

func (w *walker) run(_ context.Context, work, target int) report {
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

type learner struct {
	race    *race
	listing *tiling.Listing
	search  *learn.Search
	target  int
	owes    int64 // work, for setting the search up
}

func (l *learner) run(_ context.Context, work, target int) report {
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

func exactReport(outcome cover.Outcome, target int, tiles func() []tiling.Tile) report {
	if outcome != cover.Found {
		return report{refuted: outcome == cover.Exhausted}
	}
	return report{covered: target, tiles: tiles}
}
