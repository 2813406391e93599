package grid

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/gridkit/gridkit/internal/patterns"
)

// The comparison with OpenCV is in tools/bench. These are for profiling.

func benchmarkPatterns(b *testing.B, prepare func(set *Bits, n Neighborhood) (work func())) {
	const side = 4096
	for _, pattern := range patterns.All() {
		b.Run(pattern.Name, func(b *testing.B) {
			set, cells := newBits(side, side), pattern.Draw(side)
			for y := range side {
				set.SetRow(y, cells[y*side:], NewCharset("\x01"))
			}
			for _, n := range []Neighborhood{Four(), Eight()} {
				b.Run(n.String(), func(b *testing.B) {
					work := prepare(set, n)
					least := time.Hour
					for b.Loop() {
						start := time.Now()
						work()
						least = min(least, time.Since(start))
					}
					b.ReportMetric(float64(least)/(side*side), "least-ns/cell")
				})
			}
		})
	}
}

func BenchmarkLabels(b *testing.B) {
	var buffers regionBuffers
	benchmarkPatterns(b, func(set *Bits, n Neighborhood) func() {
		return func() {
			buffers.regions.find(set, n, 1)
			buffers.regions.Labels(&buffers.labels)
		}
	})
}

func BenchmarkStats(b *testing.B) {
	var buffers regionBuffers
	benchmarkPatterns(b, func(set *Bits, n Neighborhood) func() {
		return func() {
			buffers.regions.find(set, n, 1)
			buffers.stats = buffers.regions.Stats(buffers.stats)
		}
	})
}

func largestRegion(set *Bits, n Neighborhood) image.Point {
	regions, _ := FindRegions(set, RegionOptions{Neighbors: n})
	return slices.MaxFunc(regions.Stats(nil), func(a, b Region) int { return a.Area() - b.Area() }).First()
}

func BenchmarkFlood(b *testing.B) {
	benchmarkPatterns(b, func(set *Bits, n Neighborhood) func() {
		start := largestRegion(set, n)
		return func() { Flood(set, start, n) }
	})
}

func BenchmarkSearch(b *testing.B) {
	benchmarkPatterns(b, func(set *Bits, n Neighborhood) func() {
		from := []image.Point{largestRegion(set, n)}
		return func() { _, _ = Search(b.Context(), set, from, SearchOptions{Neighbors: n}) }
	})
}

func BenchmarkExposed(b *testing.B) {
	benchmarkPatterns(b, func(set *Bits, n Neighborhood) func() {
		return func() { Exposed(set, set, n).Count() }
	})
}
