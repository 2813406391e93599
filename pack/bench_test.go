package pack

import "testing"

func BenchmarkCount(b *testing.B) {
	for _, c := range []struct {
		name   string
		puzzle *Puzzle
	}{
		{"pentominoes-10x6", withSets(b, rectangle(b, 10, 6), "pentominoes")},
		{"pentominoes-12x5", withSets(b, rectangle(b, 12, 5), "pentominoes")},
		{"pentominoes-8x8", withSets(b, rectangle(b, 8, 8, withoutCenter()...), "pentominoes")},
		{"one-sided-30x3", withSets(b, rectangle(b, 30, 3), "one-sided-pentominoes")},
		{"any-tetrominoes-8x8", withSets(b, rectangle(b, 8, 8), "tetrominoes=any")},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				count(b, c.puzzle, Options{Distinct: true, Threads: 1})
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	puzzle := withSets(b, rectangle(b, 15, 15), "pentominoes:Y=any")
	for seed := uint64(0); b.Loop(); seed++ {
		must(Solve(b.Context(), puzzle, Options{Seed: seed, Threads: 1}))(b)
	}
}
