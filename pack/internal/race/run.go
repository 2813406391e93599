// Package race finds one packing. No method is best on every puzzle, and which
// one will be is hard to tell, so several take turns until one has an answer.
//
// Turns are measured in work, not in time, and the first finisher in a fixed
// order wins the round. The answer is therefore the same on any machine and
// with any number of threads.
package race

import (
	"context"
	"image"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// Options are the goal and the means of a race.
type Options struct {
	// Most asks for the most cells to be covered. The task must allow gaps and
	// have no minimums. Otherwise the goal is every cell or, if the task allows
	// gaps, the area of its minimums.
	Most     bool
	Threads  int
	Seed     uint64
	Memory   int64
	Progress func(Standing)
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
	var heats []*heat
	for _, part := range t.Parts() {
		heats = append(heats, &heat{Part: part})
	}
	opts.Memory /= int64(len(heats))
	standing := Standing{Bound: len(t.Cells)}
	for round := 0; round == 0 || !standing.Decided() && ctx.Err() == nil; round++ {
		standing = Standing{}
		for _, h := range heats {
			own := h.advance(ctx, t, opts)
			if own.Bound < 0 {
				return nil, own
			}
			standing.Covered += own.Covered * len(h.Shifts)
			standing.Bound += own.Bound * len(h.Shifts)
			standing.Done += own.Done / float64(len(heats))
		}
		opts.Progress(standing)
	}
	var tiles []tiling.Tile
	for _, h := range heats {
		tiles = h.appendTiles(tiles)
	}
	return tiles, standing
}

// A heat is the race for one part of the board.
type heat struct {
	tiling.Part
	race *race
}

// advance runs one more round, if the heat needs it.
func (h *heat) advance(ctx context.Context, whole *tiling.Task, opts Options) Standing {
	if h.race == nil {
		t, err := whole.Only(ctx, h.Part)
		if err == nil {
			h.race, err = newRace(ctx, t, opts, true)
		}
		if err != nil {
			return Standing{Bound: len(h.Cells)}
		}
	}
	h.race.round(ctx)
	return h.race.Standing
}

func (h *heat) appendTiles(tiles []tiling.Tile) []tiling.Tile {
	if h.race == nil {
		return tiles
	}
	own := h.race.tiles()
	for _, shift := range h.Shifts {
		tiles = appendMoved(tiles, own, shift.Add)
	}
	return tiles
}

func appendMoved(to, tiles []tiling.Tile, move func(image.Point) image.Point) []tiling.Tile {
	for _, tile := range tiles {
		tile.Cells = slices.Clone(tile.Cells)
		for i, c := range tile.Cells {
			tile.Cells[i] = move(c)
		}
		to = append(to, tile)
	}
	return to
}
