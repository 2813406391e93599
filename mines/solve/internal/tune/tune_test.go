package main

import (
	"context"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

func TestLearningLowersTheError(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	samples := newWorker(rng, guess.Trained()).samples(100)
	l := newLearner(rng, nil)
	epoch := func() (squares float64) {
		l.errors = tally{}
		for i := range samples {
			l.backpropagate(&samples[i])
		}
		l.step(0.2) // the first steps are taken at a small share of this
		return l.errors.squares
	}
	first, last := epoch(), 0.0
	for range 40 {
		last = epoch()
	}
	if !(last < first/2) {
		t.Errorf("the error went from %v to %v", first, last)
	}
}

func TestTrainingThatWouldLearnNothingIsRefused(t *testing.T) {
	if err := (training{positions: roundSize - 1}).run(); err == nil {
		t.Error("no error")
	}
}

// If the targets are right, the committed network is near them, and above as often as below.
func TestTheNetworkFitsFreshSamples(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	l := newLearner(rng, guess.Trained())
	for _, sample := range newWorker(rng, guess.Trained()).samples(2000) {
		l.backpropagate(&sample)
	}
	if math.Abs(l.errors.mean()) > 0.01 || l.errors.variance() > 0.06*0.06 {
		t.Errorf("the errors have the mean %v and the variance %v", l.errors, l.errors.variance())
	}
}

func TestEveryGameIsMeasuredWithTheNetwork(t *testing.T) {
	for _, game := range games {
		if settings, err := game.parseVariant("effort=2"); err != nil || settings.Network == nil {
			t.Errorf("%s has no network (%v)", game.name, err)
		}
	}
}

// The board is small and dense, so that most games need several guesses.
var crowded = game{spec: mines.Spec{Size: image.Pt(7, 6), Mines: 10, Neighbors: grid.Eight()}}

func TestWeightedPlayAgreesWithPlainPlay(t *testing.T) {
	const layouts, effort = 4000, 2
	s := series{game: crowded, seed: 1, layouts: layouts, threads: 2, plainToo: true}
	weighted, plain := s.measure(guess.SettingsFor(crowded.spec, effort)).tallies()
	score, err := solve.Bench(context.Background(), crowded.spec, solve.BenchOptions{Games: layouts, Effort: effort})
	if err != nil {
		t.Fatal(err)
	}
	for _, rate := range []float64{plain.mean(), score.Rate()} {
		if math.Abs(weighted.mean()-rate) > 3*plain.standardError() {
			t.Errorf("weighted play gives %v, and plain play %v", weighted, 100*rate)
		}
	}
	if weighted.variance() > plain.variance()/2 {
		t.Errorf("the variance fell only from %v to %v", plain.variance(), weighted.variance())
	}
}

func TestThreadsChangeNoPlayout(t *testing.T) {
	settings := guess.SettingsFor(crowded.spec, 2)
	one := series{game: crowded, layouts: 200, threads: 1}.playOut(settings)
	three := series{game: crowded, layouts: 200, threads: 3}.playOut(settings)
	if !slices.Equal(one, three) {
		t.Error("the results differ")
	}
}

func TestContestReplacesABadMove(t *testing.T) {
	settings := guess.SettingsFor(crowded.spec, 2)
	players := crowded.newTeam(2, settings)
	adviser := crowded.newPlayer(settings)
	// Find a first click that shows 2, whose neighbours are mines two times in three.
	for seed := uint64(0); crowded.start(adviser, seed) || adviser.Number(0) != 2; {
		seed++
	}
	position := adviser.Clone()
	good := &entrant{move: adviser.Choose()}
	c := contest{holder: &entrant{move: adviser.Consider(1)}, challengers: []*entrant{good}}
	if winner := c.run(players, position, 1, 2000); winner != good {
		t.Errorf("the cell beside a 2 won:\n%s", c.describe(position))
	}
}

func TestBookSearchSettlesTheCommonestOpenings(t *testing.T) {
	var text strings.Builder
	search := bookSearch{game: crowded, seed: 1, threads: 2, layouts: 3 * fewestLayouts, openings: 4}
	if err := search.run(&text); err != nil {
		t.Fatal(err)
	}
	if !search.settled["0,0=1"] || search.settled["0,0=3 1,0=* 0,1=* 1,1=*"] {
		t.Errorf("a 1 in the corner is common and a 3 is rare, but it settled %v", search.settled)
	}
	book, err := guess.ParseBook(text.String())
	if err != nil || !maps.Equal(book, search.book) {
		t.Errorf("wrote %v, and read %v back: %v", search.book, book, err)
	}
}
