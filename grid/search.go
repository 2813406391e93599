package grid

import (
	"context"
	"fmt"
	"image"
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

// Search explores the cells of open breadth first, from starts that must be in
// bounds but need not be open. If ctx ends first, it returns the context's error.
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
		arrival: newMoveTable(open.Size(), moves.Len()),
	}
	if opts.Slide {
		routes.odd = open.Blank()
	}
	s := search{Routes: routes, unseen: open.Clone(), frontier: newFrontier(open), until: opts.Until}
	if err := s.run(ctx, from); err != nil {
		return nil, err
	}
	routes.reached = s.unseen // reused, to spare a large grid another copy
	routes.reached.Invert()
	routes.reached.Keep(open)
	routes.reached.Add(starts)
	return routes, nil
}

// A search is the state that Routes no longer needs once it is complete.
type search struct {
	*Routes
	unseen   *Bits // open, and not yet reached
	frontier *frontier
	distance int // of the cells now being reached
	until    func(image.Point) bool
	done     bool
}

// cellsPerPoll is how many cells a search expands between looks at its context.
const cellsPerPoll = 1 << 10

func (s *search) run(ctx context.Context, from []image.Point) error {
	for _, p := range from {
		if !s.done && !s.frontier.waiting.At(p) {
			s.reach(p, 0)
		}
	}
	for expanded := 0; !s.done && !s.frontier.empty(); {
		s.distance++
		for p := range s.frontier.nextWave() {
			if expanded%cellsPerPoll == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			expanded++
			if s.odd != nil {
				s.slideFrom(p)
			} else {
				s.stepFrom(p)
			}
			if s.done {
				break
			}
		}
	}
	return nil
}

func (s *search) stepFrom(p image.Point) {
	unseen := s.unseen
	for move, d := range s.moves.offsets[p.Y&1] {
		q := p.Add(d)
		if !unseen.contains(q) {
			if !s.moves.wrap {
				continue
			}
			q = q.Mod(s.bounds)
		}
		word, bit := unseen.locate(q)
		if unseen.words[word]&bit != 0 {
			s.reach(q, move)
			if s.done {
				return
			}
		}
	}
}

// slideFrom ends each slide at a cell of an earlier wave, whose own slide covers
// the rest of the line. Each cell is so passed once per direction, and the search
// is linear.
func (s *search) slideFrom(p image.Point) {
	for move := range s.moves.Len() {
		for q := s.step(p, move); !s.done; q = s.step(q, move) {
			if s.unseen.At(q) {
				s.odd.Set(q, s.distance%2 == 1)
				s.reach(q, move)
			} else if !s.frontier.waiting.At(q) {
				break
			}
		}
	}
}

func (s *search) reach(p image.Point, move int) {
	word, bit := s.unseen.locate(p)
	s.unseen.words[word] &^= bit
	s.frontier.add(word, bit)
	s.arrival.set(p, move)
	s.done = s.until != nil && s.until(p)
}
