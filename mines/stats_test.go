package mines_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/mines"
)

func TestStats(t *testing.T) {
	tests := []struct {
		neighbors, rows string
		want            mines.Stats
	}{
		{"8", "... ... ...", mines.Stats{ThreeBV: 1, Openings: 1, ZiNi: 1}},
		{"8", "** **", mines.Stats{}},
		{"8", "... .*. ...", mines.Stats{ThreeBV: 8, Islands: 1, ZiNi: 5}},
		{"4", "... .*. ...", mines.Stats{ThreeBV: 4, Openings: 4, ZiNi: 4}},
		{"8", ".*.*...", mines.Stats{ThreeBV: 3, Openings: 1, Islands: 2, ZiNi: 3}},
		{"8", "..... *...* .*... ..*..", mines.Stats{ThreeBV: 8, Openings: 2, Islands: 3, ZiNi: 8}}, // 7 if ties went by rows
		{"-1,0", "....", mines.Stats{ThreeBV: 1, Openings: 1, ZiNi: 1}},
	}
	for _, test := range tests {
		if got, err := drawnBoard(t, test.neighbors, test.rows).Stats(t.Context()); got != test.want || err != nil {
			t.Errorf("%s under %s: got %+v, %v, want %+v", test.rows, test.neighbors, got, err, test.want)
		}
	}
}

// slowStats follows the definitions to the letter.
type slowStats struct {
	board *mines.Board
	units map[image.Point]image.Point // for a cell whose click clears 3BV, the first cell that clears the same
	done  map[image.Point]bool
}

func newSlowStats(board *mines.Board) slowStats {
	s := slowStats{board, map[image.Point]image.Point{}, map[image.Point]bool{}}
	safe := slices.DeleteFunc(cellsOf(board), board.Mines.At)
	cascades := map[image.Point]map[image.Point]int{}
	for _, p := range safe {
		cascades[p] = cascade(board, p)
	}
	opens := func(p, q image.Point) bool { _, ok := cascades[p][q]; return ok }
	for _, p := range safe {
		if !slices.ContainsFunc(safe, func(q image.Point) bool { return opens(q, p) && !opens(p, q) }) {
			s.units[p] = safe[slices.IndexFunc(safe, func(q image.Point) bool { return opens(q, p) })]
		}
	}
	return s
}

func (s slowStats) all() (stats mines.Stats) {
	var islands [][]image.Point
	for p, first := range s.units {
		switch {
		case p != first:
			continue
		case s.board.Hint(p) == 0:
			stats.Openings++
		default:
			merged := []image.Point{p}
			islands = slices.DeleteFunc(islands, func(island []image.Point) bool {
				touches := slices.ContainsFunc(island, func(q image.Point) bool {
					return slices.Contains(around(s.board, p), q) || slices.Contains(around(s.board, q), p)
				})
				if touches {
					merged = append(merged, island...)
				}
				return touches
			})
			islands = append(islands, merged)
		}
		stats.ThreeBV++
	}
	stats.Islands, stats.ZiNi = len(islands), s.zini()
	return stats
}

// chord returns the 3BV that chording p clears, and the clicks that it takes.
func (s slowStats) chord(p image.Point) (cleared, clicks int) {
	units := map[image.Point]bool{}
	for _, q := range append(around(s.board, p), p) {
		if unit, ok := s.units[q]; ok && !s.done[q] {
			units[unit] = true
		}
		if !s.done[q] && (q == p || s.board.Mines.At(q)) {
			clicks++
		}
	}
	return len(units), clicks + 1
}

func (s slowStats) zini() (total int) {
	byColumns := cellsOf(s.board)
	slices.SortStableFunc(byColumns, func(p, q image.Point) int { return p.X - q.X })
	for {
		var targets []image.Point
		best, cost := -1, 1
		for _, p := range byColumns {
			if _, ok := s.units[p]; ok && !s.done[p] && targets == nil {
				targets = []image.Point{p}
			}
			if cleared, clicks := s.chord(p); !s.board.Mines.At(p) && s.board.Hint(p) > 0 && cleared-clicks > best {
				targets, best, cost = append(around(s.board, p), p), cleared-clicks, clicks
			}
		}
		if targets == nil {
			return total
		}
		total += cost
		for _, p := range targets {
			s.done[p] = true
			for q := range cascade(s.board, p) {
				s.done[q] = s.done[q] || !s.board.Mines.At(p)
			}
		}
	}
}

func TestStatsEqualTheirDefinitions(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		board := anyBoard(t, r)
		got, err := board.Stats(t.Context())
		if want := newSlowStats(board).all(); got != want || err != nil || got.ZiNi > got.ThreeBV {
			t.Fatalf("under %v: got %+v, %v, want %+v on\n%v", board.Neighbors, got, err, want, board)
		}
	}
}

func TestStatsStop(t *testing.T) {
	board, err := mines.Deal(mines.Spec{Size: image.Pt(500, 500), Mines: 50_000}, mines.DealOptions{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := board.Stats(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkStats(b *testing.B) {
	for _, side := range []int{30, 1000, 3163} {
		board, err := mines.Deal(mines.Spec{Size: image.Pt(side, side), Mines: side * side / 5}, mines.DealOptions{})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				if _, err := board.Stats(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
		})
	}
}
