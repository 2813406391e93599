package grid

import "image"

// Routes holds a shortest route from the nearest start to every cell that a
// [Search] reached, in at most a byte per cell for up to 16 moves.
type Routes struct {
	starts  *Bits
	bounds  image.Rectangle
	moves   Neighborhood
	reached *Bits
	arrival moveTable // the move that first landed on each cell
	odd     *Bits     // for slides, the cells at an odd distance; else nil
}

// Reached reports whether the search reached p.
func (r *Routes) Reached(p image.Point) bool { return r.reached.At(p) }

// To returns the cells that a shortest route to p stops on, both ends included,
// or nil if the search did not reach p.
func (r *Routes) To(p image.Point) []image.Point {
	if !r.Reached(p) {
		return nil
	}
	moves := 0 // counted first, since a route can be half the grid
	for q := p; !r.starts.At(q); q = r.previous(q) {
		moves++
	}
	route := make([]image.Point, moves+1)
	route[moves] = p
	for i := moves; i > 0; i-- {
		route[i-1] = r.previous(route[i])
	}
	return route
}

// previous returns where the move that first reached p began. A slide passes
// only over cells as far from the start as p, so it began at the first cell
// behind p whose distance has the other parity:
//
//	distance  2 3 3 3 3    the slide to the last cell began at the first
func (r *Routes) previous(p image.Point) image.Point {
	move := r.arrival.at(p)
	q := r.stepBack(p, move)
	for r.odd != nil && r.odd.At(q) == r.odd.At(p) {
		q = r.stepBack(q, move)
	}
	return q
}

func (r *Routes) step(p image.Point, move int) image.Point {
	return r.wrap(p.Add(r.moves.offsets[p.Y&1][move]))
}

func (r *Routes) stepBack(p image.Point, move int) image.Point {
	fromRow := p.Y - r.moves.offsets[0][move].Y // a move's Y is the same on all rows
	return r.wrap(p.Sub(r.moves.offsets[fromRow&1][move]))
}

func (r *Routes) wrap(p image.Point) image.Point {
	if r.moves.wrap && !p.In(r.bounds) {
		return p.Mod(r.bounds)
	}
	return p
}

// A moveTable holds a move's index for each cell, in 2, 4 or 8 bits.
type moveTable struct {
	width int
	bits  uint64 // per cell
	data  []byte
}

func newMoveTable(size image.Point, moves int) moveTable {
	bits := uint64(2)
	for moves > 1<<bits {
		bits *= 2
	}
	return moveTable{width: size.X, bits: bits, data: make([]byte, (uint64(size.X*size.Y)*bits+7)/8)}
}

func (t *moveTable) place(p image.Point) (index, shift uint64) {
	bit := uint64(p.Y*t.width+p.X) * t.bits
	return bit / 8, bit % 8
}

// set may be called once for a cell.
func (t *moveTable) set(p image.Point, move int) {
	index, shift := t.place(p)
	t.data[index] |= byte(move) << shift
}

func (t *moveTable) at(p image.Point) int {
	index, shift := t.place(p)
	return int(t.data[index]>>shift) & (1<<t.bits - 1)
}
