package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A learner fits a network to lessons by Adam. Its loss has two terms. The
// level is each trial's error on the outcome that came up. The contrast is how
// the errors of a lesson's candidates differ, which is all that a choice depends on.
type learner struct {
	network, average       guess.Network // the average of recent networks is the one that plays
	gradient, mean, square guess.Network
	steps                  int

	passes          []pass
	level, contrast float64
	trials          int
}

const (
	levelWeight = 0.3
	averaging   = 0.002
	decay       = 0.01
)

// A pass is the network's work on one outcome.
type pass struct {
	first        guess.Layer
	second       [guess.Hidden2]float32
	value, slope float64
}

// A tensor is one of a network's fields.
type tensor struct {
	name, goType string
	rows         [][]float32
}

func tensors(n *guess.Network) []tensor {
	rows := func(matrix [][guess.Hidden1]float32) (rows [][]float32) {
		for i := range matrix {
			rows = append(rows, matrix[i][:])
		}
		return rows
	}
	return []tensor{
		{"Position", "[PositionFeatures][Hidden1]float32", rows(n.Position[:])},
		{"Cell", "[CellFeatures][Hidden1]float32", rows(n.Cell[:])},
		{"Outcome", "[OutcomeFeatures][Hidden1]float32", rows(n.Outcome[:])},
		{"Bias1", "[Hidden1]float32", [][]float32{n.Bias1[:]}},
		{"Second", "[Hidden2][Hidden1]float32", rows(n.Second[:])},
		{"Bias2", "[Hidden2]float32", [][]float32{n.Bias2[:]}},
		{"Last", "[Hidden2]float32", [][]float32{n.Last[:]}},
		{"Bias3", "[1]float32", [][]float32{n.Bias3[:]}},
	}
}

func rowsOf(n *guess.Network) (rows [][]float32) {
	for _, t := range tensors(n) {
		rows = append(rows, t.rows...)
	}
	return rows
}

func newLearner(rng *rand.Rand, resume bool) *learner {
	l := new(learner)
	if resume {
		l.network = *guess.Trained()
	} else {
		for _, row := range rowsOf(&l.network) {
			for i := range row {
				row[i] = float32(rng.NormFloat64() * 0.1)
			}
		}
	}
	l.average = l.network
	return l
}

// study adds a lesson's gradient.
func (l *learner) study(lesson *lesson) {
	errs, meanErr := l.predict(lesson), 0.0
	for _, err := range errs {
		meanErr += err / float64(len(errs))
	}
	var position guess.Layer
	passes := l.passes
	for i := range lesson.trials {
		t := &lesson.trials[i]
		contrast := errs[i] - meanErr
		level := t.Survival*passes[t.shown].value - t.result
		l.level, l.contrast, l.trials = l.level+level*level, l.contrast+contrast*contrast, l.trials+1
		var cell guess.Layer
		for j := range t.Outcomes {
			pull := contrast * t.Outcomes[j].Chance / t.Safety
			if j == t.shown {
				pull += levelWeight * level
			}
			first := l.backward(&passes[j], float32(pull*t.Survival*passes[j].slope))
			addOuter(l.gradient.Outcome[:], t.Outcomes[j].Features[:], &first)
			addScaled((*[guess.Hidden1]float32)(&cell), 1, &first)
		}
		addOuter(l.gradient.Cell[:], t.Features[:], &cell)
		addScaled((*[guess.Hidden1]float32)(&position), 1, &cell)
		passes = passes[len(t.Outcomes):]
	}
	addOuter(l.gradient.Position[:], lesson.features[:], &position)
	addScaled(&l.gradient.Bias1, 1, &position)
}

// predict fills passes, and returns each trial's error in its value once it is known to be safe.
func (l *learner) predict(lesson *lesson) (errs []float64) {
	n := &l.network
	position := guess.Layer(n.Bias1)
	position.Add(lesson.features[:], n.Position[:])
	l.passes = l.passes[:0]
	for i := range lesson.trials {
		t := &lesson.trials[i]
		cell, value := position, 0.0
		cell.Add(t.Features[:], n.Cell[:])
		for j := range t.Outcomes {
			l.passes = append(l.passes, pass{first: cell})
			p := &l.passes[len(l.passes)-1]
			p.first.Add(t.Outcomes[j].Features[:], n.Outcome[:])
			p.value, p.slope = guess.Squash(n.Finish(&p.first, &p.second))
			value += t.Outcomes[j].Chance * p.value
		}
		errs = append(errs, value*t.Survival/t.Safety-t.result)
	}
	return errs
}

// backward takes the gradient at the output back to the first layer, and returns it there.
func (l *learner) backward(p *pass, pull float32) (first guess.Layer) {
	l.gradient.Bias3[0] += pull
	for i, x := range p.second {
		if x > 0 {
			second := pull * l.network.Last[i]
			l.gradient.Last[i] += pull * x
			l.gradient.Bias2[i] += second
			addScaled(&l.gradient.Second[i], second, &p.first)
			addScaled((*[guess.Hidden1]float32)(&first), second, (*guess.Layer)(&l.network.Second[i]))
		}
	}
	for j, x := range p.first {
		if x == 0 {
			first[j] = 0
		}
	}
	return first
}

func addOuter(matrix [][guess.Hidden1]float32, features []float32, layer *guess.Layer) {
	for i, x := range features {
		if x != 0 {
			addScaled(&matrix[i], x, layer)
		}
	}
}

func addScaled(dst *[guess.Hidden1]float32, scale float32, src *guess.Layer) {
	for j := 0; j <= len(dst)-4; j += 4 {
		dst[j] += scale * src[j]
		dst[j+1] += scale * src[j+1]
		dst[j+2] += scale * src[j+2]
		dst[j+3] += scale * src[j+3]
	}
}

// step moves the network against the gradient, and clears that.
func (l *learner) step(rate float64) {
	const meanKept, squareKept = 0.9, 0.999
	l.steps++
	rate *= min(1, float64(l.steps)/500) // while square is still too small
	follow := float32(max(averaging, 10/float64(l.steps+10)))
	weights, average := rowsOf(&l.network), rowsOf(&l.average)
	mean, square := rowsOf(&l.mean), rowsOf(&l.square)
	for r, row := range rowsOf(&l.gradient) {
		for i, g := range row {
			// The tiny terms keep idle weights clear of subnormal numbers, which are slow.
			mean[r][i] = meanKept*mean[r][i] + (1-meanKept)*g + 1e-20
			square[r][i] = squareKept*square[r][i] + (1-squareKept)*g*g + 1e-15
			weights[r][i] -= float32(rate) * (mean[r][i]/float32(math.Sqrt(float64(square[r][i]))) + decay*weights[r][i])
			average[r][i] += follow * (weights[r][i] - average[r][i])
		}
		clear(row)
	}
}

// report returns the errors since the last report.
func (l *learner) report() string {
	n := float64(l.trials)
	text := fmt.Sprintf("level error %.5f, contrast error %.5f", math.Sqrt(l.level/n), math.Sqrt(l.contrast/n))
	l.level, l.contrast, l.trials = 0, 0, 0
	return text
}
