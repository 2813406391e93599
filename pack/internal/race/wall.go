package race

import (
	"cmp"
	"image"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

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
	w.bricks[image.Pt(size.Y, size.X)] = appendMoved(nil, tiles, func(c lattice.Cell) lattice.Cell {
		return lattice.Cell{X: size.Y - 1 - c.Y, Y: c.X} // a quarter turn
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
	l.last <<= 1
	if divisible {
		l.first |= 1 << (length - 1)
		l.last |= 1
	}
}

func (w *wall) canBuild(rectangles []image.Rectangle) bool {
	return !slices.ContainsFunc(rectangles, func(r image.Rectangle) bool { return !w.divisible(r.Size()) })
}

// build returns the tiles of rectangles that are divisible.
func (w *wall) build(rectangles []image.Rectangle) []tiling.Tile {
	var tiles []tiling.Tile
	for parts := slices.Clone(rectangles); len(parts) > 0; {
		part := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		near, far := part, part
		switch cut := int(*w.cut(part.Size())); {
		case cut == wholeBrick:
			tiles = appendMoved(tiles, w.bricks[part.Size()], lattice.Cell{X: part.Min.X, Y: part.Min.Y}.Add)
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
