package pack

import (
	"image"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/shape"
)

// FitOptions say how pieces may move in [Fit].
type FitOptions struct {
	// Flip lets pieces flip over as well as turn.
	Flip bool
}

// A Part is a piece where it lies on the table, or a hole in the board.
type Part struct {
	Index  int         // among the pieces or the holes, in the reading order of their first cells
	Corner image.Point // the top left of its bounding box
	Shape  shape.Shape
}

// Cells yields the part's cells in reading order.
func (p Part) Cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for c := range p.Shape.Cells() {
			if !yield(c.Add(p.Corner)) {
				return
			}
		}
	}
}

// First returns the part's first cell in reading order.
func (p Part) First() image.Point {
	for c := range p.Cells() {
		return c
	}
	return p.Corner
}

// A Match is a piece and the hole that it fills.
type Match struct {
	Piece, Hole Part
	// Transform takes the piece's shape to the hole's. It flips only if it must,
	// and turns as little as it can.
	Transform shape.Transform
}

// A Fitting is the answer of [Fit].
type Fitting struct {
	outlines      *outlines
	pieces, holes []part
	filled        int
}

// A part is a [Part] in 16 bytes, since there may be many millions.
type part struct {
	x, y    int32
	outline int32
	partner int32 // the piece in this hole or the hole for this piece, or -1
}

// Fit fills as many cells of a board as it can with pieces from a table. The
// holes are the 4-connected regions of cells that are not in board, and the
// pieces those of the cells in table. A piece is used once, and must fill a
// whole hole alone.
//
// It takes time in proportion to the cells of the two grids.
func Fit(board, table *grid.Bits, opts FitOptions) (*Fitting, error) {
	f := &Fitting{outlines: newOutlines(opts.Flip)}
	var err error
	if f.holes, err = f.outlines.parts(board.Clone().Not()); err != nil {
		return nil, err
	}
	if f.pieces, err = f.outlines.parts(table); err != nil {
		return nil, err
	}
	// The unused pieces of each class wait in a list, in reading order.
	first, next := slices.Repeat([]int32{-1}, len(f.outlines.classes)), make([]int32, len(f.pieces))
	for i, piece := range slices.Backward(f.pieces) {
		class := f.outlines.classOf[piece.outline]
		next[i], first[class] = first[class], int32(i)
	}
	for i, hole := range f.holes {
		class := f.outlines.classOf[hole.outline]
		if piece := first[class]; piece >= 0 {
			first[class] = next[piece]
			f.holes[i].partner, f.pieces[piece].partner = piece, int32(i)
			f.filled += f.outlines.shapes[hole.outline].Area()
		}
	}
	return f, nil
}

// Filled returns the number of cells that the pieces fill.
func (f *Fitting) Filled() int { return f.filled }

func (f *Fitting) part(parts []part, i int) Part {
	return Part{i, image.Pt(int(parts[i].x), int(parts[i].y)), f.outlines.shapes[parts[i].outline]}
}

// Matches yields the pieces that are used, in order.
func (f *Fitting) Matches() iter.Seq[Match] {
	return func(yield func(Match) bool) {
		known := make(map[[2]int32]shape.Transform)
		for i, piece := range f.pieces {
			if piece.partner < 0 {
				continue
			}
			m := Match{Piece: f.part(f.pieces, i), Hole: f.part(f.holes, int(piece.partner))}
			pair := [2]int32{piece.outline, f.holes[piece.partner].outline}
			if _, ok := known[pair]; !ok {
				moves := f.outlines.equivalence.Transforms()
				known[pair] = moves[slices.IndexFunc(moves, func(t shape.Transform) bool { return m.Piece.Shape.Transformed(t) == m.Hole.Shape })]
			}
			if m.Transform = known[pair]; !yield(m) {
				return
			}
		}
	}
}

// UnusedPieces yields the pieces that fill no hole, in order.
func (f *Fitting) UnusedPieces() iter.Seq[Part] { return f.unmatched(f.pieces) }

// EmptyHoles yields the holes that no piece fills, in order.
func (f *Fitting) EmptyHoles() iter.Seq[Part] { return f.unmatched(f.holes) }

func (f *Fitting) unmatched(parts []part) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for i, p := range parts {
			if p.partner < 0 && !yield(f.part(parts, i)) {
				return
			}
		}
	}
}
