package pack

import (
	"errors"
	"image"
	"iter"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack/internal/region"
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
	catalog       *region.Catalog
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
	equivalence := shape.OneSided
	if opts.Flip {
		equivalence = shape.Free
	}
	f := &Fitting{holes: board.Not(), pieces: table.Clone(), catalog: region.NewCatalog(equivalence)}
	var holes []int // by class
	classOf := func(o *region.Region) int {
		class := f.catalog.Class(o)
		if class == len(holes) {
			holes = append(holes, 0)
			f.pairs = append(f.pairs, 0)
		}
		return class
	}
	for _, hole := range region.All(f.holes) {
		class := classOf(hole)
		holes[class]++
	}
	for _, piece := range region.All(f.pieces) {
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
	type openHole struct {
		Part
		site region.Site
	}
	return func(yield func(Match) bool) {
		waiting := make([][]openHole, len(f.pairs))
		for class, pairs := range f.pairs {
			waiting[class] = make([]openHole, 0, pairs)
		}
		for hole := range f.regions(f.holes) {
			if hole.paired {
				waiting[hole.class] = append(waiting[hole.class], openHole{hole.part(), hole.Site})
			}
		}
		for piece := range f.regions(f.pieces) {
			if !piece.paired {
				continue
			}
			hole := waiting[piece.class][0]
			waiting[piece.class] = waiting[piece.class][1:]
			transform, _ := f.catalog.Transform(piece.Region, hole.site) // they are of one class
			if !yield(Match{Piece: piece.part(), Hole: hole.Part, Transform: transform}) {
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
		for r := range f.regions(set) {
			if !r.paired && !yield(r.part()) {
				return
			}
		}
	}
}

// A region is a piece or a hole, until the next one is read.
type classed struct {
	*region.Region
	index, class int
	paired       bool
}

func (r classed) part() Part { return Part{Index: r.index, Corner: r.Bounds.Min, Shape: r.Shape()} }

func (f *Fitting) regions(set *grid.Bits) iter.Seq[classed] {
	return func(yield func(classed) bool) {
		met := make([]int, len(f.pairs))
		for i, o := range region.All(set) {
			class := f.catalog.Class(o)
			met[class]++
			if !yield(classed{Region: o, index: i, class: class, paired: met[class] <= f.pairs[class]}) {
				return
			}
		}
	}
}
