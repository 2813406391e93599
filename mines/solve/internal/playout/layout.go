package playout

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// Deal takes up a position, and hides a random layout of it that depends only
// on the seed.
func (p *Player) Deal(position *field.Field, seed uint64) {
	p.CopyFrom(position)
	p.hide(seed)
}

// Start begins a game on a random layout that depends only on the seed. The
// first cell is safe, and if zero is set so are its neighbours. It reports
// whether the first click wins.
func (p *Player) Start(mines int, first field.Cell, zero bool, seed uint64) (won bool) {
	p.Reset(mines)
	p.Prove(first, field.Safe)
	if zero {
		for _, neighbor := range p.Sees(first) {
			p.Prove(neighbor, field.Safe)
		}
	}
	p.hide(seed)
	return p.Advance(p.Show)
}

// hide starts a new layout, for the position as it stands.
func (p *Player) hide(seed uint64) {
	p.seed = seed
	p.order = rand.New(rand.NewPCG(seed, 0)).Perm(p.Len())
	p.draw(field.None)
}

// draw hides a layout of the position in which a cell, if any, is safe. Each
// such layout is equally likely.
func (p *Player) draw(safe field.Cell) {
	if !p.Count(nil) {
		panic("playout: the position is too large to draw a layout of")
	}
	// Two lines of play that meet in one position draw the same layout from there on.
	stream := uint64(p.Unknown)<<32 | uint64(uint32(safe))
	rng := rand.New(rand.NewPCG(p.seed, stream))
	p.mined = make([]bool, p.Len())
	p.Odds().Draw(rng, p.mined)
	for safe != field.None && p.mined[safe] {
		p.Odds().Draw(rng, p.mined)
	}
	p.sortInterior(safe)
}

// sortInterior moves the interior's mines to its first cells in the order.
func (p *Player) sortInterior(safe field.Cell) {
	interior := make([]int, 0, p.Odds().Interior())
	mines := 0
	for _, i := range p.order {
		cell := field.Cell(i)
		if p.State[cell] != field.Unknown || !p.Odds().IsInterior(cell) || cell == safe {
			continue
		}
		interior = append(interior, i)
		if p.mined[cell] {
			mines++
		}
	}
	for rank, cell := range interior {
		p.mined[cell] = rank < mines
	}
}

// Show returns the number on a safe cell.
func (p *Player) Show(cell field.Cell) int {
	number := 0
	for _, seen := range p.Sees(cell) {
		if p.mined[seen] {
			number++
		}
	}
	return number
}
