package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

func TestLearningLowersTheError(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lessons := newPlayer(rng, guess.Trained()).lessons(40)
	l := newLearner(rng, false)
	study := func() (level float64) {
		l.level = 0
		for _, lesson := range lessons {
			l.study(lesson)
		}
		l.step(0.2) // the first steps are taken at a small share of this
		return l.level
	}
	first, last := study(), 0.0
	for range 40 {
		last = study()
	}
	if !(last < first/2) {
		t.Errorf("the error went from %v to %v", first, last)
	}
}

func TestWriteKeepsTheWeights(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.go")
	if err := write(path, guess.Trained()); err != nil {
		t.Fatal(err)
	}
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if committed, err := os.ReadFile("../guess/weights.go"); err != nil || !bytes.Equal(written, committed) {
		t.Errorf("the weights do not come back as they are committed (%v)", err)
	}
}
