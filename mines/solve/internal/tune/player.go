package main

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A lesson is a position, and how some of its candidates fared on one layout.
type lesson struct {
	features [guess.PositionFeatures]float32
	trials   []trial
}

// A trial is a candidate that was opened, and played on for a little.
type trial struct {
	guess.Candidate
	shown  int     // the outcome that came up
	result float64 // the value of where it led
}

// A player makes lessons. It never dies: where a guess would hit a mine, it
// draws another layout that fits what it has seen.
type player struct {
	rng      *rand.Rand
	tables   []*table // a board appears once for each share of the games
	optimism optimism
}

func newPlayer(rng *rand.Rand, network *guess.Network) *player {
	p := &player{rng: rng, optimism: optimism{excess: 0.005}}
	settings := guess.Settings{Depth: 1, Candidates: 10, Layouts: 150, EndgameBudget: 100_000, CountBudget: 1 << 20, Network: network}
	add := func(shares int, spec mines.Spec, start image.Point) {
		f := field.New(field.NewGraph(spec.Size, grid.Eight()), spec.Mines)
		t := &table{
			Guesser: guess.New(context.Background(), f, settings),
			rng:     rng, optimism: &p.optimism,
			spec: spec, start: start, zero: start != image.Point{},
		}
		p.tables = append(p.tables, slices.Repeat([]*table{t}, shares)...)
	}
	add(5, mines.Expert(), image.Pt(0, 0))
	add(3, mines.Expert(), image.Pt(3, 3))
	add(3, mines.Intermediate(), image.Pt(0, 0))
	add(3, mines.Intermediate(), image.Pt(2, 2))
	add(3, mines.Beginner(), image.Pt(0, 0))
	add(3, mines.Beginner(), image.Pt(2, 2))
	return p
}

// lessons plays whole games until they have given at least n lessons.
func (p *player) lessons(n int) (lessons []*lesson) {
	for len(lessons) < n {
		lessons = append(lessons, p.tables[p.rng.IntN(len(p.tables))].play()...)
	}
	return lessons
}

// optimism measures how far the best candidate's value exceeds its result. The
// best of several estimates is too high on average; left in the results, that
// would make lines with many guesses look better than they are.
type optimism struct {
	excess float64 // a running mean, as a share of the value
}

func (o *optimism) observe(value, result float64) {
	const memory, usualValue = 30_000, 0.5
	o.excess += (value*(1-o.excess) - result) / (memory * usualValue)
}
