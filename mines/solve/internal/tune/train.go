package main

import (
	"log"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A training is one run of self-play. In each round two schools make lessons with
// the last round's network, while the learner studies the earlier lessons.
type training struct {
	positions int
	rate      float64 // the first learning rate; it falls to nearly 0
	seed      uint64
	start     *guess.Network // nil for random weights
	save      func(*guess.Network) error
}

const (
	schools       = 2    // fixed, so that a run does not depend on the machine
	roundSize     = 2000 // lessons made while the learner takes stepsPerRound steps
	batchSize     = 400  // lessons per step
	stepsPerRound = 30
	warmUp        = 10_000    // lessons made before the first step
	memorySize    = 1_500_000 // the most lessons kept to study again
	saveEvery     = 500_000
)

func (t training) run() error {
	rng := rand.New(rand.NewPCG(t.seed, 0))
	learner := newLearner(rng, t.start)
	playing := learner.average
	var all [schools]*school
	for i := range all {
		all[i] = newSchool(rand.New(rand.NewPCG(t.seed, uint64(1+i))), &playing)
	}
	var memory []lesson
	for played := roundSize; played <= t.positions; played += roundSize {
		var fresh [schools][]lesson
		var round sync.WaitGroup
		for i, school := range all {
			round.Go(func() { fresh[i] = school.lessons(roundSize / schools) })
		}
		if played > warmUp {
			learner.learn(rng, memory, t.rate*(1-0.98*float64(played)/float64(t.positions)))
		}
		round.Wait()
		playing = learner.average
		memory = append(memory, slices.Concat(fresh[:]...)...)
		// The oldest lessons hold the judgements of a weaker network.
		stale := max(0, len(memory)-min(memorySize, warmUp+played/3))
		memory = memory[stale:]

		if played%saveEvery == 0 || played+roundSize > t.positions {
			log.Printf("%d positions: %s, optimism %.4f", played, learner.report(), all[0].optimism.excess)
			if err := t.save(&learner.average); err != nil {
				return err
			}
		}
	}
	return nil
}

// A school has a teacher for each preset and rule.
type school struct {
	rng      *rand.Rand
	teachers []*teacher // each appears once for each share of the games
	optimism optimism
}

func newSchool(rng *rand.Rand, network *guess.Network) *school {
	s := &school{rng: rng}
	settings := guess.Settings{Candidates: 7, Layouts: 150, EndgameBudget: 100_000, CountBudget: 1 << 20, Network: network}
	for _, game := range games {
		t := &teacher{Player: game.newPlayer(settings), game: game, rng: rng, optimism: &s.optimism, scout: game.newPlayer(settings)}
		s.teachers = append(s.teachers, slices.Repeat([]*teacher{t}, game.trainingShares)...)
	}
	return s
}

// lessons plays whole games until they have given at least n lessons.
func (s *school) lessons(n int) []lesson {
	var lessons []lesson
	for len(lessons) < n {
		lessons = s.teachers[s.rng.IntN(len(s.teachers))].playGame(lessons)
	}
	return lessons
}
