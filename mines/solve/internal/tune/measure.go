package main

import (
	"fmt"
	"io"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// A series is some layouts of one game, the same for whoever plays them.
type series struct {
	game     game
	seed     uint64
	layouts  int
	threads  int
	plainToo bool // whether each is also played to a win or a loss
}

// compare measures each variant, and each later one against the first.
func (s series) compare(out io.Writer, variants []string) error {
	var first measurement
	for i, variant := range variants {
		settings, err := s.game.parseVariant(variant)
		if err != nil {
			return err
		}
		m := s.measure(settings)
		fmt.Fprintln(out, variant)
		weighted, plain := m.tallies()
		printTallies(out, "  wins", weighted, plain)
		m.printLosses(out)
		if i == 0 {
			first = m
			continue
		}
		weighted, plain = m.gainsOver(first)
		printTallies(out, "  gain", weighted, plain)
	}
	return nil
}

// playOut returns a weighted playout of each layout.
func (s series) playOut(settings guess.Settings) []playout.Result {
	results := make([]playout.Result, s.layouts)
	s.game.newTeam(s.threads, settings).each(s.layouts, func(player *playout.Player, i int) {
		if s.game.start(player, seedOf(s.seed, i)) {
			results[i].Value = 1
			return
		}
		results[i] = player.Finish(player.ChooseCached())
	})
	return results
}

// playPlainly returns 1 for each layout that is won, and 0 for each that is lost.
func (s series) playPlainly(settings guess.Settings) []float64 {
	wins := make([]float64, s.layouts)
	s.game.newTeam(s.threads, settings).each(s.layouts, func(player *playout.Player, i int) {
		turn := playout.Turn{Won: s.game.start(player, seedOf(s.seed, i))}
		for !turn.Won && !turn.HitMine {
			turn = player.Open(player.ChooseCached().Cell)
		}
		if !turn.HitMine {
			wins[i] = 1
		}
	})
	return wins
}

// A measurement is a guesser's result on each layout of a series.
type measurement struct {
	weighted []playout.Result
	plain    []float64 // nil unless asked for
}

func (s series) measure(settings guess.Settings) measurement {
	m := measurement{weighted: s.playOut(settings)}
	if s.plainToo {
		m.plain = s.playPlainly(settings)
	}
	return m
}

// tallies sums up the weighted and the plain results: the gains over losing every game.
func (m measurement) tallies() (weighted, plain tally) {
	return m.gainsOver(measurement{make([]playout.Result, len(m.weighted)), make([]float64, len(m.plain))})
}

// gainsOver sums up the differences from another guesser, layout by layout.
func (m measurement) gainsOver(other measurement) (weighted, plain tally) {
	for i, result := range m.weighted {
		weighted.add(result.Value - other.weighted[i].Value)
	}
	for i, won := range m.plain {
		plain.add(won - other.plain[i])
	}
	return weighted, plain
}

func (m measurement) printLosses(out io.Writer) {
	for stage := range playout.Stages {
		var lost tally
		for _, result := range m.weighted {
			lost.add(result.Losses[stage])
		}
		fmt.Fprintf(out, "  lost, %s: %v\n", stage, lost)
	}
}

func printTallies(out io.Writer, title string, weighted, plain tally) {
	fmt.Fprintf(out, "%s, weighted: %v\n", title, weighted)
	if plain.count > 0 {
		fmt.Fprintf(out, "%s, plain: %v, which needs %.1f times the games\n", title, plain, plain.variance()/weighted.variance())
	}
}
