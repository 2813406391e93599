// Package cover states a packing puzzle without its geometry: numbered cells,
// and options that each cover some of them and use up pieces of one kind. A
// solution is a set of options that covers every cell once.
//
//	cells 0 1 2    options  domino:01  domino:12  dot:0  dot:1  dot:2
//	               one solution: domino:01 and dot:2
//
// The search engines work on this form, so that they serve alike for a board,
// for a board with gaps, and for a board folded along a symmetry.
package cover

import (
	"math"
	"slices"
)

// Unlimited is the Max of a kind that never runs out.
const Unlimited = math.MaxInt32

// An Outcome says why a search that can be resumed has returned.
type Outcome int

// The outcomes.
const (
	Paused    Outcome = iota // its steps ran out
	Found                    // it holds a solution
	Exhausted                // there are no more solutions
)

// A Kind is a class of interchangeable pieces.
type Kind struct {
	Area     int // board cells that one copy covers
	Min, Max int // copies that a solution uses
}

// Free reports whether a solution may use any number of copies.
func (k Kind) Free() bool { return k.Min == 0 && k.Max == Unlimited }

// Tally returns as much of a number of used copies as the rest of a search
// depends on. Without a maximum, it stops at the minimum.
func (k Kind) Tally(used int) int {
	if k.Max == Unlimited {
		return min(used, k.Min)
	}
	return used
}

// Owed returns the area of the copies that the minimum still demands.
func (k Kind) Owed(used int) int { return max(k.Min-used, 0) * k.Area }

// An Option is an index into a problem's options, which are sorted by their
// first cells.
type Option = int32

// A Piece is what an option places.
type Piece struct {
	Kind int
	// Variant tells apart the options of one kind on the same cells, which a
	// coloured piece can have.
	Variant int
}

type option struct {
	start, size     int32 // in Problem.cells
	kind            uint16
	variant, copies uint8
}

// A Problem is immutable, and safe to share between threads. Its cells are
// numbered in the order in which a search should fill them.
type Problem struct {
	Cells int
	Kinds []Kind
	// Gap is the kind that stands for a cell left empty, or -1.
	Gap int
	// Fold is the most board cells that one cell stands for.
	Fold int
	// Span is the longest stretch of cell numbers that one option reaches over.
	Span int

	options []option
	near    []uint64 // see Near
	cells   []int32
	first   []Option // for each cell, and one past the last
}

// A Builder collects the options of a problem.
type Builder struct{ problem Problem }

// NewBuilder starts a problem; the arguments are the fields of [Problem].
func NewBuilder(cells int, kinds []Kind, gap int) *Builder {
	return &Builder{Problem{Cells: cells, Kinds: kinds, Gap: gap, Fold: 1, Span: 1}}
}

// Grow makes room for more options, which have so many cells in all.
func (b *Builder) Grow(options, cells int) {
	b.problem.options = slices.Grow(b.problem.options, options)
	b.problem.cells = slices.Grow(b.problem.cells, cells)
}

// Add adds an option that covers the cells, given in any order. Among options
// with the same first cell, searches try the earliest added first.
func (b *Builder) Add(piece Piece, copies int, cells []int32) {
	p := &b.problem
	start := len(p.cells)
	p.cells = append(p.cells, cells...)
	slices.Sort(p.cells[start:])
	p.options = append(p.options, option{int32(start), int32(len(cells)), uint16(piece.Kind), uint8(piece.Variant), uint8(copies)})
}

// Finish sorts the options by their first cells, and returns the problem. The
// builder must not be used again.
func (b *Builder) Finish() *Problem {
	p := &b.problem
	p.first = make([]Option, p.Cells+1)
	for _, o := range p.options {
		p.first[p.cells[o.start]+1]++
	}
	for cell := range p.Cells {
		p.first[cell+1] += p.first[cell]
	}
	added, next := p.options, slices.Clone(p.first)
	p.options, p.near = make([]option, len(added)), make([]uint64, len(added))
	for _, o := range added {
		cells := p.cells[o.start:][:o.size]
		at := next[cells[0]]
		next[cells[0]]++
		p.options[at] = o
		p.Span = max(p.Span, int(cells[len(cells)-1]-cells[0])+1)
		for _, c := range cells {
			p.near[at] |= 1 << uint(c-cells[0]) // a far cell shifts out
		}
	}
	return p
}

// Len returns the number of options.
func (p *Problem) Len() int { return len(p.options) }

// From returns the range of the options whose first cell is the given one.
func (p *Problem) From(cell int) (first, end Option) { return p.first[cell], p.first[cell+1] }

// Options returns a new list of the options whose first cell is from one cell up
// to, but not including, another.
func (p *Problem) Options(from, to int) []Option {
	options := make([]Option, p.first[to]-p.first[from])
	for i := range options {
		options[i] = p.first[from] + Option(i)
	}
	return options
}

// CellsOf returns the cells of an option, in rising order.
func (p *Problem) CellsOf(o Option) []int32 {
	return p.cells[p.options[o].start:][:p.options[o].size]
}

// Near returns the cells of an option that lie within 64 of its first, as bits
// from that one up.
func (p *Problem) Near(o Option) uint64 { return p.near[o] }

// KindOf returns the kind of piece that an option places.
func (p *Problem) KindOf(o Option) int { return int(p.options[o].kind) }

// PieceOf returns the piece that an option places.
func (p *Problem) PieceOf(o Option) Piece { return Piece{p.KindOf(o), int(p.options[o].variant)} }

// CopiesOf returns how many copies an option uses: one, unless the problem is
// folded.
func (p *Problem) CopiesOf(o Option) int { return int(p.options[o].copies) }

// Find returns the option, which must exist, that lays a piece on these cells.
// It sorts the caller's slice.
func (p *Problem) Find(piece Piece, cells []int32) Option {
	slices.Sort(cells)
	for o, end := p.From(int(cells[0])); o < end; o++ {
		if p.PieceOf(o) == piece && slices.Equal(p.CellsOf(o), cells) {
			return o
		}
	}
	panic("cover: no such option")
}

// Owed returns the area that the kinds' minimums claim.
func (p *Problem) Owed() int {
	owed := 0
	for _, k := range p.Kinds {
		owed += k.Owed(0)
	}
	return owed
}

// ByCell returns, for each cell, those of some options that cover it.
func (p *Problem) ByCell(options []Option) [][]Option {
	sizes, total := make([]int, p.Cells), 0
	for _, o := range options {
		for _, cell := range p.CellsOf(o) {
			sizes[cell]++
			total++
		}
	}
	// There may be millions, so the lists share one allocation.
	rest, byCell := make([]Option, total), make([][]Option, p.Cells)
	for cell, size := range sizes {
		byCell[cell], rest = rest[:0:size], rest[size:]
	}
	for _, o := range options {
		for _, cell := range p.CellsOf(o) {
			byCell[cell] = append(byCell[cell], o)
		}
	}
	return byCell
}
