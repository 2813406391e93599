package mines_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// People share seeds. If this test fails, mend the code and not the test.
func TestSeededBoardsNeverChange(t *testing.T) {
	tests := []struct {
		spec mines.Spec
		opts mines.DealOptions
		want string // the start of the board's SHA-256
	}{
		{mines.Beginner(), mines.DealOptions{}, "8bbf003ab1ad255d"},
		{mines.Expert(), mines.DealOptions{Seed: 1}, "bc5afcdb23f74460"},
		{mines.Expert(), mines.DealOptions{Seed: math.MaxUint64, Index: 1_000_000}, "a7a785e30eae478f"},
		{mines.Intermediate(), mines.DealOptions{Seed: 7, Start: &image.Point{3, 5}}, "e2feb89736e455de"},
		{mines.Intermediate(), mines.DealOptions{Seed: 7, Start: &image.Point{3, 5}, Opening: true}, "d16aa10cbb20cba0"},
		{mines.Spec{Size: image.Pt(129, 70), Mines: 9000}, mines.DealOptions{Seed: 42}, "b267169908062fb4"},
	}
	for _, test := range tests {
		board, err := mines.Deal(test.spec, test.opts)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(board.String()))); got != test.want {
			t.Errorf("seed %d gives %s, want %s", test.opts.Seed, got, test.want)
		}
	}
}

func TestEveryLayoutIsEquallyLikely(t *testing.T) {
	const layouts, each = 56, 500 // 3 mines in the 8 cells beside the start
	const chiSquaredLimit = 93    // passed by chance once in 1,000 at 55 degrees of freedom
	for name, options := range map[string]func(i int) mines.DealOptions{
		"seeds":  func(i int) mines.DealOptions { return mines.DealOptions{Seed: uint64(i), Start: &image.Point{1, 0}} },
		"series": func(i int) mines.DealOptions { return mines.DealOptions{Index: i, Start: &image.Point{1, 0}} },
	} {
		seen := map[string]float64{}
		for i := range layouts * each {
			board, err := mines.Deal(mines.Spec{Size: image.Pt(3, 3), Mines: 3}, options(i))
			if err != nil {
				t.Fatal(err)
			}
			seen[board.String()]++
		}
		chiSquared := 0.0
		for _, count := range seen {
			chiSquared += (count - each) * (count - each) / each
		}
		if len(seen) != layouts || chiSquared > chiSquaredLimit {
			t.Errorf("%s: %d layouts, chi-squared %.0f", name, len(seen), chiSquared)
		}
	}
}

func TestAFullBoardLeavesJustTheOpening(t *testing.T) {
	for _, neighbors := range []grid.Neighborhood{grid.Eight(), grid.Knight().Wrapped(), grid.Hex().Wrapped()} {
		for i := range 24 {
			spec, start := mines.Spec{Size: image.Pt(4, 6), Neighbors: neighbors}, image.Pt(i%4, i/4)
			spec.Mines = 23 - len(neighbors.AppendNeighbors(nil, start, spec.Size))
			board, err := mines.Deal(spec, mines.DealOptions{Start: &start, Opening: true})
			if err != nil || board.Mines.Count() != spec.Mines || board.Mines.At(start) || board.Hint(start) != 0 {
				t.Fatalf("from %v under %v: %v\n%v", start, neighbors, err, board)
			}
		}
	}
}

func TestDealRefuses(t *testing.T) {
	tests := []struct {
		width, height, mines int
		opts                 mines.DealOptions
		want                 string
	}{
		{0, 3, 0, mines.DealOptions{}, "size is 0x3"},
		{3, 3, -1, mines.DealOptions{}, "mines is -1"},
		{3, 3, 10, mines.DealOptions{}, "holds 0 to 9"},
		{3, 3, 9, mines.DealOptions{Start: &image.Point{}}, "with a safe start at 0,0, a 3x3 board holds 0 to 8"},
		{3, 3, 6, mines.DealOptions{Start: &image.Point{}, Opening: true}, "holds 0 to 5"},
		{3, 3, 1, mines.DealOptions{Opening: true}, "needs a start"},
		{3, 3, 1, mines.DealOptions{Start: &image.Point{0, -1}}, "start 0,-1 is off"},
		{1 << 20, 1 << 20, 1, mines.DealOptions{}, "too large"},
	}
	for _, test := range tests {
		_, err := mines.Deal(mines.Spec{Size: image.Pt(test.width, test.height), Mines: test.mines}, test.opts)
		wantError(t, err, test.want)
	}
}
