package main

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// A game is a board and the rule of its first click.
type game struct {
	name           string
	spec           mines.Spec
	first          image.Point
	zero           bool // whether the first click shows 0
	trainingShares int  // how often it is played in training
}

var games = []game{
	{name: "expert", spec: mines.Expert(), trainingShares: 8},
	{name: "expert-modern", spec: mines.Expert(), first: image.Pt(3, 3), zero: true, trainingShares: 3},
	{name: "intermediate", spec: mines.Intermediate(), trainingShares: 3},
	{name: "intermediate-modern", spec: mines.Intermediate(), first: image.Pt(2, 2), zero: true, trainingShares: 3},
	{name: "beginner", spec: mines.Beginner(), trainingShares: 3},
	{name: "beginner-modern", spec: mines.Beginner(), first: image.Pt(2, 2), zero: true, trainingShares: 3},
}

func gameNamed(name string) (game, error) {
	for _, g := range games {
		if g.name == name {
			return g, nil
		}
	}
	return game{}, fmt.Errorf("there is no game %q", name)
}

func (g game) newPlayer(settings guess.Settings) *playout.Player {
	position := field.New(cellgraph.New(g.spec.Size, grid.Eight()), g.spec.Mines)
	return &playout.Player{Guesser: guess.New(context.Background(), position, settings)}
}

// start makes the first click, and reports whether that wins.
func (g game) start(player *playout.Player, seed uint64) (won bool) {
	return player.Start(g.spec.Mines, player.Cell(g.first), g.zero, seed)
}

// seedOf returns the seed of one layout of a series.
func seedOf(series uint64, index int) uint64 {
	return rand.NewPCG(series, uint64(index)).Uint64()
}

// A team is players with the same settings, one for each thread.
type team []*playout.Player

func (g game) newTeam(threads int, settings guess.Settings) team {
	players := make(team, threads)
	for i := range players {
		players[i] = g.newPlayer(settings)
	}
	return players
}

// each calls job for every index below n, on all the team's threads. A job keeps
// its result by its index, so that no result depends on the number of threads.
func (t team) each(n int, job func(player *playout.Player, index int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	for _, player := range t {
		running.Go(func() {
			for index := int(next.Add(1)) - 1; index < n; index = int(next.Add(1)) - 1 {
				job(player, index)
			}
		})
	}
	running.Wait()
}
