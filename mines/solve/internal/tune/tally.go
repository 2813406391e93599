package main

import (
	"fmt"
	"math"
)

// A tally gathers the mean and the spread of some numbers.
type tally struct {
	count, sum, squares float64
}

func (t *tally) add(x float64) {
	t.count++
	t.sum += x
	t.squares += x * x
}

func (t tally) mean() float64 { return t.sum / t.count }

func (t tally) variance() float64 { return t.squares/t.count - t.mean()*t.mean() }

func (t tally) standardError() float64 { return math.Sqrt(t.variance() / t.count) }

// String gives the mean and its standard error, in percentage points.
func (t tally) String() string {
	return fmt.Sprintf("%.3f ± %.3f", 100*t.mean(), 100*t.standardError())
}
