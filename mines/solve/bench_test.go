package solve_test

import (
	"context"
	"errors"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// referee plays one of a seed's games through Analyze, as an outside program would.
func referee(t *testing.T, spec mines.Spec, rule solve.Rule, seed uint64, index int) (won bool) {
	game := must(mines.NewGame(spec, func(spec mines.Spec, start image.Point) (*mines.Board, error) {
		return mines.Deal(spec, mines.DealOptions{Seed: seed, Index: index, Start: &start, Opening: rule == solve.Modern})
	}))
	for game.State() == mines.Playing {
		a := must(solve.Analyze(t.Context(), game.View(), solve.Options{Rule: rule}))
		for _, p := range append(a.Safe, *a.Best) {
			must(game.Open(p))
		}
		if len(a.Safe) > 0 && game.State() == mines.Lost {
			t.Fatalf("a safe cell exploded in\n%v", game.View())
		}
	}
	return game.State() == mines.Won
}

func TestBenchPlaysTheMovesOfAnalyze(t *testing.T) {
	const games, seed = 8, 5
	specs := []mines.Spec{mines.Expert(), {Size: image.Pt(4, 4), Mines: 3}}
	for _, neighbors := range everyNeighborhood() {
		specs = append(specs, mines.Spec{Size: image.Pt(9, 8), Mines: 16, Neighbors: neighbors})
	}
	total := solve.Score{}
	for i, spec := range specs {
		rule := []solve.Rule{solve.Classic, solve.Classic, solve.Modern}[i%3]
		for game := range games {
			opts := solve.BenchOptions{Games: games, Seed: seed, Rule: rule, Shard: game + 1, Shards: games}
			score := must(solve.Bench(t.Context(), spec, opts))
			if won := referee(t, spec, rule, seed, game); won != (score.Wins == 1) {
				t.Errorf("%v, game %d: Bench scores %v, but the referee's result is %v", spec, game, score, won)
			}
			total = solve.Score{Games: total.Games + 1, Wins: total.Wins + score.Wins}
		}
	}
	if rate := total.Rate(); rate < 0.2 || rate > 0.85 {
		t.Errorf("the games are too one-sided: %v", total)
	}
}

func TestShardsAndThreadsAgree(t *testing.T) {
	opts := solve.BenchOptions{Games: 100, Seed: 9, Threads: 1}
	whole := must(solve.Bench(t.Context(), mines.Expert(), opts))
	var sum solve.Score
	for opts.Threads, opts.Shard, opts.Shards = 3, 1, 7; opts.Shard <= opts.Shards; opts.Shard++ {
		score := must(solve.Bench(t.Context(), mines.Expert(), opts))
		sum = solve.Score{Games: sum.Games + score.Games, Wins: sum.Wins + score.Wins}
	}
	if sum != whole || whole.Games != 100 {
		t.Errorf("the shards add up to %v, and the whole is %v", sum, whole)
	}
}

func TestBenchOnExtremeBoards(t *testing.T) {
	for _, test := range []struct {
		size      image.Point
		mines     int
		low, high float64
	}{
		{image.Pt(1, 1), 0, 1, 1},
		{image.Pt(5, 5), 24, 1, 1},
		{image.Pt(2, 2), 1, 0.2, 0.5}, // a third
		{image.Pt(20, 20), 300, 0, 0},
		{image.Pt(150, 150), 1000, 0.5, 1},
	} {
		score := must(solve.Bench(t.Context(), mines.Spec{Size: test.size, Mines: test.mines}, solve.BenchOptions{Games: 60}))
		if rate := score.Rate(); score.Games != 60 || rate < test.low || rate > test.high {
			t.Errorf("%v with %d mines: %v", test.size, test.mines, score)
		}
	}
}

func TestBenchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	score, err := solve.Bench(ctx, mines.Beginner(), solve.BenchOptions{
		Games:    math.MaxInt32,
		Progress: func(solve.Score, int) { cancel() },
	})
	if !errors.Is(err, context.Canceled) || score.Games == 0 || score.Games > 1_000_000 {
		t.Errorf("got %v, %v", score, err)
	}
}

func TestBenchRefusesBadInput(t *testing.T) {
	full := mines.Spec{Size: image.Pt(3, 3), Mines: 1, Neighbors: grid.Eight()}
	for want, opts := range map[string]solve.BenchOptions{
		"games is -1":     {Games: -1},
		"threads is -2":   {Threads: -2},
		"shard is 3 of 2": {Shard: 3, Shards: 2},
		"effort is 6":     {Effort: 6},
		"an opening":      {Rule: solve.Modern},
	} {
		if _, err := solve.Bench(t.Context(), full, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func TestInterval(t *testing.T) {
	for score, want := range map[solve.Score][2]float64{
		{Games: 263, Wins: 81}: {0.2553, 0.3662},
		{Games: 20, Wins: 0}:   {0, 0.1611},
		{Games: 29, Wins: 1}:   {0.0061, 0.1718},
		{}:                     {0, 1},
	} {
		if low, high := score.Interval(); math.Abs(low-want[0]) > 5e-5 || math.Abs(high-want[1]) > 5e-5 {
			t.Errorf("%v: got %v to %v, want %v", score, low, high, want)
		}
	}
}

func BenchmarkExpertGame(b *testing.B) {
	must(solve.Bench(b.Context(), mines.Expert(), solve.BenchOptions{Games: b.N, Threads: 1}))
}
