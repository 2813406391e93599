package pack

import (
	"image"
	"math/big"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

// must unwraps a result: must(f())(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func rectangle(t testing.TB, width, height int, solid ...image.Point) *grid.Bits {
	t.Helper()
	board := must(grid.NewBits(width, height))(t)
	for _, c := range solid {
		board.Set(c, true)
	}
	return board
}

// drawnBoard reads rows of # and . between slashes.
func drawnBoard(t testing.TB, rows string) *grid.Bits {
	t.Helper()
	return must(grid.ParseBits(strings.ReplaceAll(rows, "/", "\n"), "#"))(t)
}

// withSets makes a puzzle from words such as "pentominoes" or "tetrominoes:T=any".
func withSets(t testing.TB, board *grid.Bits, sets string) *Puzzle {
	t.Helper()
	return addSets(t, &Puzzle{Board: board}, sets)
}

func addSets(t testing.TB, p *Puzzle, sets string) *Puzzle {
	t.Helper()
	for word := range strings.FieldsSeq(sets) {
		name, copies, given := strings.Cut(word, "=")
		if !given {
			copies = "1"
		}
		if err := p.AddSet(name, must(ParseCopies(copies))(t)); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func count(t testing.TB, p *Puzzle, opts Options) *big.Int {
	t.Helper()
	return must(Count(t.Context(), p, opts))(t).Solutions
}

func cellsUnder(solution []Placement) int {
	cells := 0
	for _, placed := range solution {
		cells += len(placed.Cells)
	}
	return cells
}
