package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A training is one run of self-play. In each round two workers make samples with
// the last round's network, while the learner trains on the earlier samples.
type training struct {
	positions int
	rate      float64 // the first learning rate; it falls to nearly 0
	seed      uint64
	start     *guess.Network // nil for random weights
	save      func(*guess.Network) error
}

const (
	workers       = 2    // fixed, so that a run does not depend on the machine
	roundSize     = 2000 // samples made while the learner takes stepsPerRound steps
	batchSize     = 400  // samples per step
	stepsPerRound = 30
	warmUp        = 10_000    // samples made before the first step
	bufferSize    = 1_500_000 // the most samples that the replay buffer keeps
	saveEvery     = 500_000
)

func (t training) run() error {
	if least := warmUp + roundSize; t.positions < least {
		return fmt.Errorf("--positions must be at least %d: fewer end before the first step of learning", least)
	}
	rng := rand.New(rand.NewPCG(t.seed, 0))
	learner := newLearner(rng, t.start)
	playing := learner.average // a copy, which changes only between rounds
	var all [workers]*worker
	for i := range all {
		all[i] = newWorker(rand.New(rand.NewPCG(t.seed, uint64(1+i))), &playing)
	}
	var buffer []sample
	for played := roundSize; played <= t.positions; played += roundSize {
		var fresh [workers][]sample
		var round sync.WaitGroup
		for i, worker := range all {
			round.Go(func() { fresh[i] = worker.samples(roundSize / workers) })
		}
		if played > warmUp {
			rate := t.rate * (1 - 0.98*float64(played)/float64(t.positions))
			learner.learn(rng, buffer, rate)
		}
		round.Wait()
		playing = learner.average
		buffer = append(buffer, slices.Concat(fresh[:]...)...)
		// The oldest samples hold the judgements of a weaker network.
		stale := max(0, len(buffer)-min(bufferSize, warmUp+played/3))
		buffer = buffer[stale:]

		if played%saveEvery == 0 || played+roundSize > t.positions {
			log.Printf("%d positions: %s, optimism %.4f", played, learner.report(), all[0].optimism.excess)
			if err := t.save(&learner.average); err != nil {
				return err
			}
		}
	}
	return nil
}

// A worker has an actor for each preset and rule.
type worker struct {
	rng      *rand.Rand
	actors   []*actor // each appears once for each share of the games
	optimism optimism
}

func newWorker(rng *rand.Rand, network *guess.Network) *worker {
	w := &worker{rng: rng}
	settings := guess.Settings{Candidates: 7, Layouts: 150, EndgameBudget: 100_000, CountBudget: 1 << 20, Network: network}
	for _, game := range games {
		a := &actor{Player: game.newPlayer(settings), game: game, rng: rng, optimism: &w.optimism, scout: game.newPlayer(settings)}
		w.actors = append(w.actors, slices.Repeat([]*actor{a}, game.trainingShares)...)
	}
	return w
}

// samples plays whole games until they have given at least n samples.
func (w *worker) samples(n int) []sample {
	var samples []sample
	for len(samples) < n {
		samples = w.actors[w.rng.IntN(len(w.actors))].playGame(samples)
	}
	return samples
}
