// Package race finds one packing. No method is best on every puzzle, and which
// one will be is hard to tell, so several take turns until one has an answer.
//
//	round       1    2    3
//	on board    -    -    -          Each round is twice as long as the last.
//	repair      -    -    found      Both finish in round 3, and repair wins.
//	cdcl             -    found
//
// Turns are measured in work, not in time, and the first finisher in a fixed
// order wins the round. The answer is therefore the same on any machine and
// with any number of threads.
package race

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// Options are the goal and the means of a race.
type Options struct {
	// Most asks for the most cells to be covered. The task must allow gaps and
	// have no minimums. Otherwise the goal is any packing that keeps the task's
	// rules.
	Most    bool
	Threads int
	Seed    uint64
	Memory  int64
	// Progress is called after each round; tiles returns the best packing so far.
	Progress func(now Standing, tiles func() []tiling.Tile)
}

// A Standing is what is known so far.
type Standing struct {
	Covered int     // by the best packing found
	Bound   int     // no packing covers more; under a fixed goal, -1 if none meets it
	Done    float64 // an estimate of the part of the search that is over
}

// Decided reports whether there is no more to find out.
func (s Standing) Decided() bool { return s.Covered >= s.Bound }

// Run races until the task is decided or ctx ends, and returns the best packing.
func Run(ctx context.Context, t *tiling.Task, opts Options) ([]tiling.Tile, Standing) {
	var parts []*partRace
	for _, cells := range t.Parts() {
		parts = append(parts, &partRace{Part: cells})
	}
	opts.Memory /= int64(len(parts))
	tiles := func() (all []tiling.Tile) {
		for _, part := range parts {
			all = part.appendTiles(all)
		}
		return all
	}
	standing := Standing{Bound: len(t.Cells)}
	for round := 0; round == 0 || !standing.Decided() && ctx.Err() == nil; round++ {
		standing = Standing{}
		for _, part := range parts {
			own := part.advance(ctx, t, opts)
			if own.Bound < 0 {
				return nil, own
			}
			standing.Covered += min(own.Covered, own.Bound) * len(part.Shifts)
			standing.Bound += own.Bound * len(part.Shifts)
			standing.Done += own.Done / float64(len(parts))
		}
		opts.Progress(standing, tiles)
	}
	return tiles(), standing
}

// A partRace is the race for one part of the board.
type partRace struct {
	tiling.Part
	race *race
}

// advance runs one more round, if the part needs it.
func (part *partRace) advance(ctx context.Context, whole *tiling.Task, opts Options) Standing {
	if part.race == nil {
		t, err := whole.OfPart(ctx, part.Part)
		if err == nil {
			part.race, err = newRace(ctx, t, opts, true)
		}
		if err != nil {
			return Standing{Bound: len(part.Cells)}
		}
	}
	part.race.round(ctx)
	return part.race.Standing
}

func (part *partRace) appendTiles(tiles []tiling.Tile) []tiling.Tile {
	if part.race == nil {
		return tiles
	}
	own := part.race.tiles()
	if tiles == nil && len(part.Shifts) == 1 {
		return slices.Clip(own)
	}
	for _, shift := range part.Shifts {
		tiles = appendMoved(tiles, own, shift.Add)
	}
	return tiles
}

func appendMoved(to, tiles []tiling.Tile, move func(lattice.Cell) lattice.Cell) []tiling.Tile {
	if len(to)+len(tiles) > cap(to) { // append alone would grow a long list by only a quarter
		to = slices.Grow(to, len(to)+len(tiles))
	}
	for _, tile := range tiles {
		tile.Cells = slices.Clone(tile.Cells)
		for i, c := range tile.Cells {
			tile.Cells[i] = move(c)
		}
		to = append(to, tile)
	}
	return to
}
