package repair

import (
	"math/bits"

	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A piece is a form on the board. It is known by the spot of its first cell.
type piece struct {
	form   int32
	index  int32 // in board.ofKind
	weight int64 // of its cells
	step   int   // when it was placed
	met    int   // the last trial that overlapped it
}

// The owners of spots that no piece covers. They are spots in the padding.
const (
	wall tiling.Spot = iota
	nobody
)

// A board holds pieces that do not overlap.
type board struct {
	*tiling.Task
	order   []tiling.Spot
	rank    []int32       // by spot: the inverse of order
	owner   []tiling.Spot // by spot
	weight  []int64       // by spot
	pieces  []piece       // by spot
	ofKind  [][]tiling.Spot
	empty   []uint64 // a bit for each rank
	front   int      // no earlier word of empty has a bit set
	placed  int      // pieces
	covered int      // cells
	owed    int      // the area that the kinds' minimums still demand
	missing int      // cells that must be covered, and are not
}

func newBoard(t *tiling.Task) board {
	spots := len(t.Open)
	b := board{
		Task:    t,
		order:   t.Inward(),
		rank:    make([]int32, spots),
		owner:   make([]tiling.Spot, spots),
		weight:  make([]int64, spots),
		pieces:  make([]piece, spots),
		ofKind:  make([][]tiling.Spot, len(t.Kinds)),
		empty:   make([]uint64, len(t.Cells)/64+1),
		owed:    int(t.Owed()),
		missing: t.Required,
	}
	for rank, spot := range b.order {
		b.rank[spot], b.owner[spot] = int32(rank), nobody
		if b.wanted(spot) {
			b.weight[spot] = cellWeight
			b.empty[rank/64] |= 1 << (rank % 64)
		}
	}
	return b
}

// wanted reports whether the search tries to cover a cell. Where some cells must
// be covered, it covers the optional ones only in passing.
func (b *board) wanted(spot tiling.Spot) bool { return b.Required == 0 || !b.MayStayEmpty(spot) }

// emptyFrom returns the rank of the first empty cell from the given rank on, or
// the number of cells.
func (b *board) emptyFrom(rank int) int {
	for b.front < len(b.empty)-1 && b.empty[b.front] == 0 {
		b.front++
	}
	for rank = max(rank, 64*b.front); rank < len(b.order); rank = (rank | 63) + 1 {
		if word := b.empty[rank/64] >> (rank % 64); word != 0 {
			return rank + bits.TrailingZeros64(word)
		}
	}
	return len(b.order)
}

// strike takes a cell off the list of empty ones.
func (b *board) strike(spot tiling.Spot) { b.empty[b.rank[spot]/64] &^= 1 << (b.rank[spot] % 64) }

func (b *board) place(form int, at tiling.Spot, step int) {
	f := &b.Forms[form]
	p := piece{form: int32(form), index: int32(len(b.ofKind[f.Kind])), step: step}
	for _, offset := range f.Offsets {
		spot := at + offset
		b.owner[spot] = at
		b.strike(spot)
		p.weight += b.weight[spot]
		if !b.MayStayEmpty(spot) {
			b.missing--
		}
	}
	if int(p.index) < b.Kinds[f.Kind].Min {
		b.owed -= len(f.Offsets)
	}
	b.pieces[at] = p
	b.ofKind[f.Kind] = append(b.ofKind[f.Kind], at)
	b.placed++
	b.covered += len(f.Offsets)
}

func (b *board) lift(at tiling.Spot) {
	p := b.pieces[at]
	f := &b.Forms[p.form]
	for _, offset := range f.Offsets {
		spot := at + offset
		b.owner[spot] = nobody
		if !b.MayStayEmpty(spot) {
			b.missing++
		}
		if b.wanted(spot) {
			rank := b.rank[spot]
			b.empty[rank/64] |= 1 << (rank % 64)
			b.front = min(b.front, int(rank/64))
		}
	}
	same := b.ofKind[f.Kind]
	last := len(same) - 1
	same[p.index], b.pieces[same[last]].index = same[last], p.index
	b.ofKind[f.Kind] = same[:last]
	if last < b.Kinds[f.Kind].Min {
		b.owed += len(f.Offsets)
	}
	b.placed--
	b.covered -= len(f.Offsets)
}

// A placement is where a piece lies.
type placement struct {
	form int32
	at   tiling.Spot
}

// appendPlacements appends those of all the pieces on the board.
func (b *board) appendPlacements(to []placement) []placement {
	for _, same := range b.ofKind {
		for _, at := range same {
			to = append(to, placement{b.pieces[at].form, at})
		}
	}
	return to
}
