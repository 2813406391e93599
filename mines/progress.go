package mines

import (
	"context"
	"image"
	"slices"
)

// A Progress counts how much of a board's 3BV a game has solved: each number
// that no zero opens, and each opening whose zeros and border are all open.
type Progress struct {
	grid    *statsGrid
	covered []int // by opening, from 1: how many of its cells are not yet open
	solved  int
}

// NewProgress starts the count for a board on which no cell is open. It takes
// the same boards as [Board.Stats].
func NewProgress(ctx context.Context, b *Board) (*Progress, error) {
	s, err := newStatsGrid(ctx, b)
	if err != nil {
		return nil, err
	}
	p := &Progress{grid: s, covered: make([]int, s.findOpenings()+1)}
	s.findLoneNumbers()
	for cell := range s.cells {
		for _, opening := range p.openingsOf(cell) {
			p.covered[opening]++
		}
	}
	return p, ctx.Err()
}

// Add takes in the cells that a move opened.
func (p *Progress) Add(change Change) {
	for _, wave := range change.Waves {
		for _, at := range wave {
			p.open(at)
		}
	}
}

// Solved returns the 3BV solved so far. Once the game is won, that is all of it.
func (p *Progress) Solved() int { return p.solved }

func (p *Progress) open(at image.Point) {
	cell := p.grid.sees.Cell(at)
	if p.grid.has(cell, markLone) {
		p.solved++
	}
	for _, opening := range p.openingsOf(cell) {
		p.covered[opening]--
		if p.covered[opening] == 0 {
			p.solved++
		}
	}
}

// openingsOf returns the openings that a cell is part of. A number can border several.
func (p *Progress) openingsOf(cell int32) []int32 {
	s := p.grid
	if s.openings[cell] != 0 {
		return s.openings[cell : cell+1]
	}
	var buffer [maxHint]int32
	var openings []int32
	for _, neighbor := range s.seenBy.Around(cell, &buffer) {
		opening := s.openings[neighbor]
		if opening != 0 && !slices.Contains(openings, opening) {
			openings = append(openings, opening)
		}
	}
	return openings
}
