package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/neural"
)

// A learner fits a network to samples, by least squares and AdamW.
type learner struct {
	network, average       guess.Network              // the average of recent networks is the one that plays
	gradient, mean, square guess.Network              // mean and square are Adam's moments of the gradient
	transposed             [neural.Width]neural.Layer // of network.Second, as the last step left it
	steps                  int

	// The errors since the last report, of the samples with full weight and of the rest.
	errors, noisyErrors tally
}

const (
	averaging   = 0.001 // the share of the average that each step replaces
	weightDecay = 0.02
)

// newLearner starts from a network or, if that is nil, from random weights.
func newLearner(rng *rand.Rand, start *guess.Network) *learner {
	l := new(learner)
	if start != nil {
		l.network = *start
	} else {
		for _, row := range l.network.Rows() {
			for i := range row {
				row[i] = float32(rng.NormFloat64() * 0.07)
			}
		}
	}
	l.average = l.network
	return l
}

// learn takes one round's steps, each on a random batch of samples.
func (l *learner) learn(rng *rand.Rand, samples []sample, rate float64) {
	for range stepsPerRound {
		for range batchSize {
			l.backpropagate(&samples[rng.IntN(len(samples))])
		}
		l.step(rate)
	}
}

// backpropagate adds a sample's gradient.
func (l *learner) backpropagate(s *sample) {
	n := &l.network
	position := guess.Vector(&s.position)
	cell := guess.Vector(&s.cell)
	outcome := guess.Vector(&s.outcome)
	first := n.Bias1
	first.Add(position, n.Position[:])
	first.Add(cell, n.Cell[:])
	first.Add(outcome, n.Outcome[:])
	var second neural.Layer
	value, slope := n.Forward(&first, &second)
	residual := s.survival*float32(value) - s.target
	if s.weight == 1 {
		l.errors.add(float64(residual))
	} else {
		l.noisyErrors.add(float64(residual))
	}

	// The gradient goes back from the last sum to the second layer, and to the first.
	atOutput := []float32{s.weight * residual * s.survival * float32(slope)}
	l.gradient.Last.Add(atOutput, []neural.Layer{second})
	var atSecond, atFirst neural.Layer
	atSecond.Add(atOutput, []neural.Layer{n.Last})
	keepActive(&atSecond, &second)
	accumulate(&l.gradient.Bias2, &atSecond)
	atSecond.AddTo(l.gradient.Second[:], first[:])
	atFirst.Add(atSecond[:], l.transposed[:])
	keepActive(&atFirst, &first)
	accumulate(&l.gradient.Bias1, &atFirst)
	atFirst.AddTo(l.gradient.Position[:], position)
	atFirst.AddTo(l.gradient.Cell[:], cell)
	atFirst.AddTo(l.gradient.Outcome[:], outcome)
}

func accumulate(sum, term *neural.Layer) { sum.Add([]float32{1}, []neural.Layer{*term}) }

// keepActive clears the gradient of the units that were rectified to 0.
func keepActive(gradient, units *neural.Layer) {
	for i, x := range units {
		mask := uint32(-int32(math.Float32bits(x)) >> 31) // all ones if x > 0
		gradient[i] = math.Float32frombits(math.Float32bits(gradient[i]) & mask)
	}
}

// step moves the network against the gradient, and clears that.
func (l *learner) step(rate float64) {
	const meanKept, squareKept = 0.9, 0.998
	l.steps++
	rate *= min(1, float64(l.steps)/2000) // a warm-up, while square is too small and the samples are few
	weights, average := l.network.Rows(), l.average.Rows()
	means, squares := l.mean.Rows(), l.square.Rows()
	for r, row := range l.gradient.Rows() {
		mean, square, weight := means[r], squares[r], weights[r]
		for i, g := range row {
			// The tiny terms keep idle weights clear of subnormal numbers, which are slow.
			mean[i] = meanKept*mean[i] + (1-meanKept)*g + 1e-20
			square[i] = squareKept*square[i] + (1-squareKept)*g*g + 1e-15
			weight[i] -= float32(rate) * (mean[i]/float32(math.Sqrt(float64(square[i]))) + weightDecay*weight[i])
			average[r][i] += averaging * (weight[i] - average[r][i])
		}
		*row = neural.Layer{}
	}
	for i := range l.transposed {
		for j := range l.transposed[i] {
			l.transposed[i][j] = l.network.Second[j][i]
		}
	}
}

// report returns the errors since the last report.
func (l *learner) report() string {
	noisyShare := l.noisyErrors.count / (l.errors.count + l.noisyErrors.count)
	text := fmt.Sprintf("error %.5f, noisy %.5f (%.2f)", math.Sqrt(l.errors.variance()), math.Sqrt(l.noisyErrors.variance()), noisyShare)
	l.errors, l.noisyErrors = tally{}, tally{}
	return text
}
