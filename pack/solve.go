package pack

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/race"
	"github.com/gridkit/gridkit/pack/internal/repair"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A Status is how a search ended.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Impossible Status = "impossible"
	Stopped    Status = "stopped" // the context ended first
)

// exhaustive is the reason when there is no cheaper one.
const exhaustive = "an exhaustive search found none"

// A Result is the answer of [Solve] or [Best].
type Result struct {
	Status Status
	// Reason says why a puzzle is impossible.
	Reason string
	// Placements has the given pieces first, and the others in the lattice's order.
	Placements []Placement
	// Filled is the number of cells that the solution covers.
	Filled int
	// Bound is set by Best: no packing covers more cells. It equals Filled unless
	// the search was stopped.
	Bound int
}

// Hint returns a copy of the result with only n of the pieces that the search placed.
func (r Result) Hint(n int) Result {
	if first := slices.IndexFunc(r.Placements, func(p Placement) bool { return !p.Given }); first >= 0 {
		r.Placements = slices.Clone(r.Placements[:first+min(max(n, 0), len(r.Placements)-first)])
	}
	return r
}

// Solve finds one solution, or proves that there is none.
//
// With gaps allowed, it places the copies that the puzzle demands, and then
// optional ones wherever they still fit.
func Solve(ctx context.Context, p *Puzzle, opts Options) (Result, error) {
	m, opts, err := prepare(p, opts, false)
	if err != nil {
		return Result{}, err
	}
	kinds := m.kinds
	if opts.Gaps {
		kinds = tiling.Compulsory(kinds)
	}
	t, reason, err := m.task(ctx, kinds, opts.Gaps)
	if err != nil {
		return Result{Status: Stopped}, err
	}
	if reason != "" {
		return Result{Status: Impossible, Reason: reason}, nil
	}
	tiles, standing := race.Run(ctx, t, opts.race(false, func(s race.Standing, _ func() []tiling.Tile) { opts.Progress(Progress{Done: s.Done}) }))
	if standing.Bound < 0 {
		return Result{Status: Impossible, Reason: exhaustive}, nil
	}
	if !standing.Decided() {
		return Result{Status: Stopped}, ctx.Err()
	}
	if opts.Gaps {
		tiles, err = m.addOptional(ctx, tiles)
		if err != nil {
			return Result{Status: Stopped}, err
		}
	}
	return m.solved(t, tiles), nil
}

// Best covers as many cells as can be. Any may stay empty and pieces may stay
// unused, so only the maximum of each count holds. If ctx ends first, the result
// has the best packing so far and a bound.
func Best(ctx context.Context, p *Puzzle, opts Options) (Result, error) {
	m, opts, err := prepare(p, opts, false)
	if err != nil {
		return Result{}, err
	}
	result := m.solved(nil, nil)
	given := result.Filled
	standing := race.Standing{Bound: len(m.cells)}
	if t, err := tiling.New(ctx, m.cells, tiling.WithoutMinimums(m.kinds), m.rules.WithGaps()); err == nil {
		progress := func(s race.Standing, tiles func() []tiling.Tile) {
			packing := func() []Placement { return m.placements(t, tiles()) }
			opts.Progress(Progress{Done: s.Done, Filled: given + s.Covered, Bound: given + s.Bound, Packing: packing})
		}
		var tiles []tiling.Tile
		tiles, standing = race.Run(ctx, t, opts.race(true, progress))
		result = m.solved(t, tiles)
	}
	result.Bound = given + standing.Bound
	if !standing.Decided() {
		result.Status = Stopped
		return result, ctx.Err()
	}
	return result, nil
}

func prepare(p *Puzzle, opts Options, listing bool) (*model, Options, error) {
	opts, err := opts.settled(listing)
	if err != nil {
		return nil, opts, err
	}
	m, err := newModel(p)
	return m, opts, err
}

func (o Options) race(most bool, progress func(race.Standing, func() []tiling.Tile)) race.Options {
	return race.Options{Most: most, Threads: o.Threads, Seed: o.Seed, Memory: o.Memory / 2, Progress: progress}
}

func (m *model) solved(t *tiling.Task, tiles []tiling.Tile) Result {
	result := Result{Status: Solved, Placements: m.placements(t, tiles)}
	for _, placed := range result.Placements {
		result.Filled += len(placed.Cells)
	}
	return result
}

// addOptional lays the copies that are left over into the gaps between tiles.
func (m *model) addOptional(ctx context.Context, tiles []tiling.Tile) ([]tiling.Tile, error) {
	kinds, covered := tiling.WithoutMinimums(m.kinds), make(map[Cell]bool)
	for _, tile := range tiles {
		if kinds[tile.Kind].Max != cover.Unlimited {
			kinds[tile.Kind].Max--
		}
		for _, c := range tile.Cells {
			covered[c] = true
		}
	}
	gaps := slices.DeleteFunc(slices.Clone(m.cells), func(c Cell) bool { return covered[c] })
	t, err := tiling.New(ctx, gaps, kinds, m.rules.WithGaps())
	if err != nil {
		return nil, err
	}
	return append(tiles, repair.Greedy(ctx, t)...), ctx.Err()
}
