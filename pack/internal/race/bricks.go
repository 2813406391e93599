package race

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/refute"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// longestBrick is the longest side of a brick.
const longestBrick = 32

// A brickRunner tiles a board made of a few rectangles, with pieces that never run
// out. It races to tile small rectangles, the bricks, until straight cuts can
// divide the board into them. Two L trominoes make 3×2, which is enough for 6×5:
//
//	a a a b b b
//	a a a b b b
//	c c d d e e
//	c c d d e e
//	c c d d e e
type brickRunner struct {
	task       *tiling.Task
	opts       Options
	wall       wall
	plans      [][]image.Rectangle // ways to divide the board
	candidates []*candidate
	debt       int // work done ahead of its turns
}

// A candidate is a rectangle, at least as wide as tall, that may be a brick.
type candidate struct {
	size image.Point
	race *race
}

// newBrickRunner returns nil if the board is too ragged.
func newBrickRunner(t *tiling.Task, opts Options) *brickRunner {
	const brickMemory, mostRectangles = 1 << 20, 32
	plans := slices.DeleteFunc([][]image.Rectangle{t.Slabs(image.Pt(1, 0)), t.Slabs(image.Pt(0, 1))},
		func(plan []image.Rectangle) bool { return len(plan) > mostRectangles })
	if len(plans) == 0 {
		return nil
	}
	size := image.Pt(t.Bounds.Size().X, t.Bounds.Size().Y)
	b := &brickRunner{
		task:  t,
		plans: plans,
		opts:  Options{Threads: 1, Seed: opts.Seed, Memory: min(opts.Memory, brickMemory)},
		wall:  wall{size: size, bricks: make(map[image.Point][]tiling.Tile)},
	}
	for width := 1; width <= min(max(size.X, size.Y), longestBrick); width++ {
		for height := 1; height <= min(width, size.X, size.Y) && 2*width*height <= len(t.Cells); height++ {
			b.candidates = append(b.candidates, &candidate{size: image.Pt(width, height)})
		}
	}
	return b
}

// price ranks the candidates, and the cheapest goes next. It is the cube of the
// area times the work spent, so a small one gets far more work than a large one.
func (c *candidate) price() int64 {
	price := int64(c.size.X * c.size.Y)
	price *= price * price
	if c.race == nil {
		return price
	}
	return price * (1 + c.race.spent/firstTurn/largeShare)
}

func (b *brickRunner) run(ctx context.Context, work, _ int) report {
	for b.debt -= work; b.debt < 0 && len(b.candidates) > 0 && ctx.Err() == nil; {
		c := slices.MinFunc(b.candidates, func(a, b *candidate) int { return cmp.Compare(a.price(), b.price()) })
		tiles, decided := b.try(ctx, c)
		if tiles != nil {
			b.wall.add(c.size, tiles)
			b.debt += b.wall.size.X * b.wall.size.Y
			if i := slices.IndexFunc(b.plans, b.wall.canBuild); i >= 0 {
				return report{covered: len(b.task.Cells), tiles: func() []tiling.Tile { return b.wall.build(b.plans[i]) }}
			}
		}
		if decided {
			b.candidates = slices.DeleteFunc(b.candidates, func(other *candidate) bool {
				return other == c || tiles != nil && b.wall.divisible(other.size)
			})
		}
	}
	b.debt = max(b.debt, 0)
	return report{}
}

// try gives a candidate one round, and returns its tiling if it has one.
func (b *brickRunner) try(ctx context.Context, c *candidate) (tiles []tiling.Tile, decided bool) {
	b.debt += len(b.candidates)
	if c.race == nil {
		c.race = b.newRace(ctx, c.size)
		if c.race == nil {
			return nil, true
		}
	}
	spent, turn := c.race.spent, c.race.turn
	c.race.round(ctx)
	b.debt += max(int(c.race.spent-spent), turn)
	if c.race.Covered == c.size.X*c.size.Y {
		return c.race.tiles(), true
	}
	return nil, c.race.Decided()
}

// newRace returns the race for a rectangle, or nil if it plainly has no tiling.
func (b *brickRunner) newRace(ctx context.Context, size image.Point) *race {
	if refute.ByArea(b.task.Kinds, size.X*size.Y, 0) != "" {
		return nil
	}
	cells := lattice.Box{Max: lattice.Cell{X: size.X - 1, Y: size.Y - 1}}.Cells()
	b.debt += firstTurn + len(cells)*len(b.task.Forms)
	t, err := tiling.New(ctx, cells, b.task.Kinds, tiling.Rules{})
	if err != nil {
		return nil
	}
	if reason, err := refute.Task(ctx, t); reason != "" || err != nil {
		return nil
	}
	r, _ := newRace(ctx, t, b.opts, false) // nil if ctx has ended
	return r
}
