package pack

import (
	"errors"
	"image"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack/internal/outline"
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

// A Fitting is the answer of [Fit]. It keeps only how many pieces and holes
// there are of each shape, so each of its sequences goes over the grids again.
type Fitting struct {
	holes, pieces *grid.Bits
	equivalence   shape.Equivalence
	catalog       *outline.Catalog
	pairs         []int // by class: its first so many pieces fill its first so many holes
	filled        int
}

// Fit fills as many cells of a board as it can with pieces from a table. The
// holes are the 4-connected regions of cells that are not in board, and the
// pieces those of the cells in table. A piece is used once, and must fill a
// whole hole alone.
//
// It takes time in proportion to the cells of the two grids.
func Fit(board, table *grid.Bits, opts FitOptions) (*Fitting, error) {
	if board == nil || table == nil {
		return nil, errors.New("fitting needs both a board and a table")
	}
	f := &Fitting{holes: board.Clone().Not(), pieces: table.Clone(), equivalence: shape.OneSided}
	if opts.Flip {
		f.equivalence = shape.Free
	}
	f.catalog = outline.NewCatalog(f.equivalence)
	var holes []int // by class
	classOf := func(o *outline.Outline) int {
		class := f.catalog.Class(o)
		if class == len(holes) {
			holes, f.pairs = append(holes, 0), append(f.pairs, 0)
		}
		return class
	}
	for _, hole := range outline.All(f.holes) {
		class := classOf(hole)
		holes[class]++
	}
	for _, piece := range outline.All(f.pieces) {
		if class := classOf(piece); f.pairs[class] < holes[class] {
			f.pairs[class]++
			f.filled += piece.Area
		}
	}
	return f, nil
}

// Filled returns the number of cells that the pieces fill.
func (f *Fitting) Filled() int { return f.filled }

// Matches yields the pieces that are used, in order.
func (f *Fitting) Matches() iter.Seq[Match] {
	return func(yield func(Match) bool) {
		waiting := make([][]Part, len(f.pairs))
		for class, hole := range f.parts(f.holes, true) {
			waiting[class] = append(slices.Grow(waiting[class], f.pairs[class]-len(waiting[class])), hole)
		}
		transforms := f.equivalence.Transforms()
		for class, piece := range f.parts(f.pieces, true) {
			hole := waiting[class][0]
			waiting[class] = waiting[class][1:]
			how := slices.IndexFunc(transforms, func(t shape.Transform) bool { return piece.Shape.Transformed(t) == hole.Shape })
			if !yield(Match{Piece: piece, Hole: hole, Transform: transforms[how]}) {
				return
			}
		}
	}
}

// UnusedPieces yields the pieces that fill no hole, in order.
func (f *Fitting) UnusedPieces() iter.Seq[Part] { return f.unpaired(f.pieces) }

// EmptyHoles yields the holes that no piece fills, in order.
func (f *Fitting) EmptyHoles() iter.Seq[Part] { return f.unpaired(f.holes) }

func (f *Fitting) unpaired(set *grid.Bits) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for _, part := range f.parts(set, false) {
			if !yield(part) {
				return
			}
		}
	}
}

// parts yields the regions of set that are paired, or else those that are not,
// each after its class.
func (f *Fitting) parts(set *grid.Bits, paired bool) iter.Seq2[int, Part] {
	return func(yield func(int, Part) bool) {
		met := make([]int, len(f.pairs))
		for i, o := range outline.All(set) {
			class := f.catalog.Class(o)
			met[class]++
			if hasPair := met[class] <= f.pairs[class]; hasPair == paired && !yield(class, Part{i, o.Bounds.Min, o.Shape()}) {
				return
			}
		}
	}
}
