package grid

import (
	"context"
	"fmt"
	"image"
	"slices"
)

// SearchOptions says how a [Search] moves and when it stops.
type SearchOptions struct {
	// Neighbors are the moves; the default is [Four]. A move needs only its
	// landing cell to be open.
	Neighbors Neighborhood
	// Slide lets one move repeat its offset until it is blocked, as a rook does.
	Slide bool
	// Until, if not nil, is called once for each cell that is reached, the starts
	// first and then by rising distance. The search ends when it returns true.
	Until func(image.Point) bool
}

// Routes holds a shortest route from the nearest start to every cell that a
// [Search] reached, in about half a byte per cell.
type Routes struct {
	starts  *Bits
	bounds  image.Rectangle
	moves   Neighborhood
	reached *Bits
	arrival moveTable // the move that first landed on each cell
	odd     *Bits     // for slides, the cells at an odd distance; else nil
}

// Search explores open breadth first from cells of the grid, which need not be
// open themselves. If ctx ends first, it returns the context's error.
func Search(ctx context.Context, open *Bits, from []image.Point, opts SearchOptions) (*Routes, error) {
	moves := opts.Neighbors.Or(four)
	if err := moves.Check(open.Size()); err != nil {
		return nil, err
	}
	starts := open.Blank()
	for _, p := range from {
		if !open.contains(p) {
			return nil, fmt.Errorf("start %d,%d is outside the %dx%d grid", p.X, p.Y, open.width, open.height)
		}
		starts.Set(p, true)
	}
	routes := &Routes{
		starts: starts, bounds: open.Bounds(), moves: moves,
		reached: open.Blank(), arrival: newMoveTable(open.Size(), moves.Len()),
	}
	if opts.Slide {
		routes.odd = open.Blank()
	}
	s := search{Routes: routes, open: open, frontier: newFrontier(open), until: opts.Until}
	if err := s.run(ctx, from); err != nil {
		return nil, err
	}
	return routes, nil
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
	route := append(make([]image.Point, 0, moves+1), p)
	for !r.starts.At(p) {
		p = r.previous(p)
		route = append(route, p)
	}
	slices.Reverse(route)
	return route
}

// previous returns where the move that first reached p began. A slide passes
// only over cells as far from the start as p, so it began at the first cell
// behind p whose distance has the other parity.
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

// A search is the state that Routes no longer needs once it is complete.
type search struct {
	*Routes
	open     *Bits
	frontier *frontier
	distance int // of the cells now being reached
	until    func(image.Point) bool
	done     bool
}

// cellsPerPoll is how many cells a search leaves between looks at its context.
const cellsPerPoll = 1 << 10

func (s *search) run(ctx context.Context, from []image.Point) error {
	for _, p := range from {
		if !s.done && !s.reached.At(p) {
			s.reach(p, 0)
		}
	}
	for left := 0; !s.done && !s.frontier.empty(); {
		s.distance++
		for p := range s.frontier.nextWave() {
			if left%cellsPerPoll == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			left++
			if s.leave(p); s.done {
				break
			}
		}
	}
	return nil
}

// leave makes every move from p.
func (s *search) leave(p image.Point) {
	for move := 0; move < s.moves.Len() && !s.done; move++ {
		if s.odd != nil {
			s.slide(p, move)
		} else if q := s.step(p, move); s.open.At(q) && !s.reached.At(q) {
			s.reach(q, move)
		}
	}
}

// slide stops at a cell of an earlier wave, whose own slide covers the rest of
// the line. Each cell is so passed once per direction, and the search is linear.
func (s *search) slide(p image.Point, move int) {
	for q := s.step(p, move); s.open.At(q) && !s.done; q = s.step(q, move) {
		if !s.reached.At(q) {
			s.odd.Set(q, s.distance%2 == 1)
			s.reach(q, move)
		} else if !s.frontier.waiting.At(q) {
			return
		}
	}
}

func (s *search) reach(p image.Point, move int) {
	s.reached.Set(p, true)
	s.arrival.set(p, move)
	s.frontier.addCell(p)
	s.done = s.until != nil && s.until(p)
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
