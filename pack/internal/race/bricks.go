package race

import (
	"cmp"
	"context"
	"image"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/proof"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/shape"
)

// longestBrick is the longest side of a brick; see [wall.plan] for its ceiling.
const longestBrick = 32

// A bricklayer tiles a rectangle with pieces that never run out. It races to
// tile small rectangles, the bricks, until straight cuts can divide the large
// one into them.
type bricklayer struct {
	task       *tiling.Task
	opts       Options
	wall       wall
	candidates []*candidate
	debt       int // work done ahead of its turns
}

// A candidate is a rectangle, at least as wide as tall, that may be a brick.
type candidate struct {
	size image.Point
	race *race
}

func newBricklayer(t *tiling.Task, opts Options) *bricklayer {
	const brickMemory = 1 << 20
	size := t.Bounds.Size()
	b := &bricklayer{
		task: t,
		opts: Options{Threads: 1, Seed: opts.Seed, Memory: min(opts.Memory, brickMemory)},
		wall: wall{size: size, bricks: make(map[image.Point][]tiling.Tile)},
	}
	for width := 1; width <= min(max(size.X, size.Y), longestBrick); width++ {
		for height := 1; height <= min(width, size.X, size.Y) && 2*width*height <= len(t.Cells); height++ {
			b.candidates = append(b.candidates, &candidate{size: image.Pt(width, height)})
		}
	}
	return b
}

// price ranks the candidates: a small one gets far more work than a large one.
func (c *candidate) price() int64 {
	price := int64(c.size.X * c.size.Y)
	price *= price * price
	if c.race == nil {
		return price
	}
	return price * (1 + c.race.spent/firstTurn/favorite)
}

func (b *bricklayer) run(ctx context.Context, work, _ int) report {
	for b.debt -= work; b.debt < 0 && len(b.candidates) > 0 && ctx.Err() == nil; {
		c := slices.MinFunc(b.candidates, func(a, b *candidate) int { return cmp.Compare(a.price(), b.price()) })
		tiles, decided := b.try(ctx, c)
		if tiles != nil {
			b.wall.add(c.size, tiles)
			if b.debt += len(b.task.Cells); b.wall.divisible(b.wall.size) {
				return report{covered: len(b.task.Cells), tiles: func() []tiling.Tile { return b.wall.build(b.task.Bounds.Min) }}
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
func (b *bricklayer) try(ctx context.Context, c *candidate) (tiles []tiling.Tile, decided bool) {
	b.debt += len(b.candidates)
	if c.race == nil {
		if c.race = b.enter(ctx, c.size); c.race == nil {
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

// enter returns the race for a rectangle, or nil if it plainly has no tiling.
func (b *bricklayer) enter(ctx context.Context, size image.Point) *race {
	if proof.Areas(b.task.Kinds, size.X*size.Y, false) != "" {
		return nil
	}
	var cells []image.Point
	for i := range size.X * size.Y {
		cells = append(cells, image.Pt(i%size.X, i/size.X))
	}
	b.debt += firstTurn + len(cells)*len(b.task.Forms)
	t, err := tiling.New(ctx, cells, b.task.Kinds, false)
	if err != nil {
		return nil
	}
	if reason, err := proof.Refute(ctx, t); reason != "" || err != nil {
		return nil
	}
	r, _ := newRace(ctx, t, b.opts, false) // nil if ctx has ended
	return r
}

// A wall knows which rectangles up to its size can be cut into its bricks.
type wall struct {
	size   image.Point
	bricks map[image.Point][]tiling.Tile
	cuts   []int8 // see cut
}

// A cut is uncuttable, a whole brick, a width to cut off the left or, negated,
// a height to cut off the top.
const (
	uncuttable = 0
	wholeBrick = 127
)

func (w *wall) cut(size image.Point) *int8 { return &w.cuts[(size.Y-1)*w.size.X+size.X-1] }

func (w *wall) holds(size image.Point) bool { return size.X <= w.size.X && size.Y <= w.size.Y }

// divisible reports whether a rectangle, or else the same one turned, is made of
// bricks. It needs at least one brick.
func (w *wall) divisible(size image.Point) bool {
	if !w.holds(size) {
		size = image.Pt(size.Y, size.X)
	}
	return *w.cut(size) != uncuttable
}

func (w *wall) add(size image.Point, tiles []tiling.Tile) {
	w.bricks[image.Pt(size.Y, size.X)] = appendMoved(nil, tiles, func(p image.Point) image.Point {
		return shape.Transform{Turns: 1}.Apply(p, size)
	})
	w.bricks[size] = tiles
	w.plan()
}

// plan finds a cut for every size. Along each row and column of the table it
// keeps two words: which of the first 64 lengths are divisible, and which of
// the last 64, backwards. A bit that they share is a cut into two good parts.
//
//	lengths     1 2 3 4 5 6 7 8 9 │ 10?
//	divisible   . . . # . # . # . │
//	first       . . . # . # . # .        bit i: length i+1
//	last        . # . # . # . . .        bit i: length 10-(i+1), so 10 = 4+6
func (w *wall) plan() {
	w.cuts = make([]int8, w.size.X*w.size.Y)
	for size := range w.bricks {
		if w.holds(size) {
			*w.cut(size) = wholeBrick
		}
	}
	columns := make([]lengths, w.size.X+1)
	for height := 1; height <= w.size.Y; height++ {
		var row lengths
		for width := 1; width <= w.size.X; width++ {
			cut := w.cut(image.Pt(width, height))
			*cut = cmp.Or(*cut, row.cut(), -columns[width].cut())
			row.note(width, *cut != uncuttable)
			columns[width].note(height, *cut != uncuttable)
		}
	}
}

type lengths struct{ first, last uint64 }

func (l *lengths) cut() int8 {
	if l.first&l.last == 0 {
		return uncuttable
	}
	return int8(1 + bits.TrailingZeros64(l.first&l.last))
}

func (l *lengths) note(length int, divisible bool) {
	if l.last <<= 1; divisible {
		l.first, l.last = l.first|1<<(length-1), l.last|1
	}
}

// build returns the tiles of the whole wall, which must be divisible.
func (w *wall) build(corner image.Point) []tiling.Tile {
	var tiles []tiling.Tile
	for parts := []image.Rectangle{{corner, corner.Add(w.size)}}; len(parts) > 0; {
		part := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		near, far := part, part
		switch cut := int(*w.cut(part.Size())); {
		case cut == wholeBrick:
			tiles = appendMoved(tiles, w.bricks[part.Size()], part.Min.Add)
			continue
		case cut > 0:
			near.Max.X, far.Min.X = part.Min.X+cut, part.Min.X+cut
		default:
			near.Max.Y, far.Min.Y = part.Min.Y-cut, part.Min.Y-cut
		}
		parts = append(parts, far, near)
	}
	return tiles
}
