package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/neural"
)

// A learner fits a network to lessons by Adam. Its loss has two terms. The
// level is each trial's error on the outcome that came up. The contrast is how
// the errors of a lesson's candidates differ, which is all that a choice depends on.
type learner struct {
	network, average       guess.Network // the average of recent networks is the one that plays
	gradient, mean, square guess.Network
	transposed             [neural.Width]neural.Layer // of network.Second
	steps                  int

	passes []pass
	errs   []float64
	// The sums of squares since the last report, and the trials in them.
	levelError, contrastError float64
	trials                    int
}

const (
	levelWeight = 0.3
	averaging   = 0.0005
	decay       = 0.02
)

// A pass is the network's work on one outcome.
type pass struct {
	first, second neural.Layer
	value, slope  float64
}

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

// learn takes one round's steps, each on a random batch of lessons.
func (l *learner) learn(rng *rand.Rand, lessons []*lesson, rate float64) {
	for range stepsPerRound {
		for range batchSize {
			l.study(lessons[rng.IntN(len(lessons))])
		}
		l.step(rate)
	}
}

// study adds a lesson's gradient.
func (l *learner) study(lesson *lesson) {
	meanErr := l.predict(lesson)
	var position neural.Layer
	passes := l.passes
	for i := range lesson.trials {
		t := &lesson.trials[i]
		level, contrast := l.errs[i], l.errs[i]-meanErr
		l.levelError += level * level
		l.contrastError += contrast * contrast
		l.trials++
		var cell neural.Layer
		for j := range t.Outcomes {
			// Trials that share a layout show related numbers. Pulling on the
			// contrast through all the outcomes keeps that from biasing it.
			pull := contrast * t.Outcomes[j].Chance / t.Safety
			if j == t.shown {
				pull += levelWeight * level
			}
			first := l.backward(&passes[j], float32(pull*t.Survival*passes[j].slope))
			first.AddTo(l.gradient.Outcome[:], guess.Vector(&t.Outcomes[j].Inputs))
			accumulate(&cell, &first)
		}
		cell.AddTo(l.gradient.Cell[:], guess.Vector(&t.Inputs))
		accumulate(&position, &cell)
		passes = passes[len(t.Outcomes):]
	}
	position.AddTo(l.gradient.Position[:], guess.Vector(&lesson.inputs))
	accumulate(&l.gradient.Bias1, &position)
}

func accumulate(sum, term *neural.Layer) { sum.Add([]float32{1}, []neural.Layer{*term}) }

// predict fills passes and errs, and returns the mean of errs.
func (l *learner) predict(lesson *lesson) (meanErr float64) {
	n := &l.network
	position := n.Bias1
	position.Add(guess.Vector(&lesson.inputs), n.Position[:])
	l.passes, l.errs = l.passes[:0], l.errs[:0]
	for i := range lesson.trials {
		t := &lesson.trials[i]
		cell := position
		cell.Add(guess.Vector(&t.Inputs), n.Cell[:])
		for j := range t.Outcomes {
			l.passes = append(l.passes, pass{first: cell})
			p := &l.passes[len(l.passes)-1]
			p.first.Add(guess.Vector(&t.Outcomes[j].Inputs), n.Outcome[:])
			p.value, p.slope = n.Finish(&p.first, &p.second)
			if j == t.shown {
				l.errs = append(l.errs, t.Survival*p.value-t.result)
			}
		}
		meanErr += l.errs[i] / float64(len(lesson.trials))
	}
	return meanErr
}

// backward takes the gradient at the last sum back to the first layer, and returns it there.
func (l *learner) backward(p *pass, pull float32) (first neural.Layer) {
	var second neural.Layer
	second.Add([]float32{pull}, []neural.Layer{l.network.Last})
	keepActive(&second, &p.second)
	l.gradient.Last.Add([]float32{pull}, []neural.Layer{p.second})
	accumulate(&l.gradient.Bias2, &second)
	second.AddTo(l.gradient.Second[:], p.first[:])
	first.Add(second[:], l.transposed[:])
	keepActive(&first, &p.first)
	return first
}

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
	rate *= min(1, float64(l.steps)/2000) // while square is too small and the lessons are few
	weights, average := l.network.Rows(), l.average.Rows()
	means, squares := l.mean.Rows(), l.square.Rows()
	for r, row := range l.gradient.Rows() {
		mean, square, weight := means[r], squares[r], weights[r]
		for i, g := range row {
			// The tiny terms keep idle weights clear of subnormal numbers, which are slow.
			mean[i] = meanKept*mean[i] + (1-meanKept)*g + 1e-20
			square[i] = squareKept*square[i] + (1-squareKept)*g*g + 1e-15
			weight[i] -= float32(rate) * (mean[i]/float32(math.Sqrt(float64(square[i]))) + decay*weight[i])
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
	n := float64(l.trials)
	text := fmt.Sprintf("level error %.5f, contrast error %.5f", math.Sqrt(l.levelError/n), math.Sqrt(l.contrastError/n))
	l.levelError, l.contrastError, l.trials = 0, 0, 0
	return text
}
