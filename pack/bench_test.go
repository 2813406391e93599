package pack

import (
	"fmt"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/patterns"
)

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

// BenchmarkFit shows the time per cell staying flat as the grids grow. The table
// is the board's holes, so that every piece is used.
func BenchmarkFit(b *testing.B) {
	for _, pattern := range patterns.All() {
		for _, side := range []int{1000, 3163, 10000} {
			b.Run(fmt.Sprintf("%s/%d", pattern.Name, side), func(b *testing.B) {
				table, cells := rectangle(b, side, side), pattern.Draw(side)
				for y := range side {
					table.SetRow(y, cells[y*side:][:side], grid.NewCharset("\x01"))
				}
				board := table.Clone().Not()
				for b.Loop() {
					if filled := must(Fit(board, table, FitOptions{}))(b).Filled(); filled != table.Count() {
						b.Fatalf("filled %d of %d cells", filled, table.Count())
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(side*side), "ns/cell")
			})
		}
	}
}
