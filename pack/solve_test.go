package pack

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/shape"
)

func solidWhere(t *testing.T, width, height int, solid func(x, y int) bool) *grid.Bits {
	board := rectangle(t, width, height)
	for i := range width * height {
		board.Set(image.Pt(i%width, i/width), solid(i%width, i/width))
	}
	return board
}

func TestSolvesHardAndLargePuzzles(t *testing.T) {
	t.Parallel()
	cut := &Puzzle{Board: rectangle(t, 60, 60)}
	for _, cells := range cutUp(cut, 500, rand.New(rand.NewPCG(1, 1))) {
		if len(cells) > 100 {
			cut.Pieces = append(cut.Pieces, Piece{Shape: lattice.ShapeOf(cells).Transformed(shape.Transform{Turns: 1})})
			continue
		}
		for _, c := range cells {
			cut.Board.Set(image.Pt(c.X, c.Y), true)
		}
	}
	for name, p := range map[string]*Puzzle{
		"clause learning":  withSets(t, rectangle(t, 15, 15), "pentominoes:Y=any"),
		"bricks":           withSets(t, solidWhere(t, 70, 60, func(x, y int) bool { return x >= 30 && y < 25 }), "pentominoes:Y=any"),
		"one-sided bricks": withSets(t, rectangle(t, 36, 50), "one-sided-tetrominoes:L=any"),
		"local search":     withSets(t, rectangle(t, 256, 256, image.Pt(100, 37)), "trominoes:L=any"),
		"exact counts":     withSets(t, rectangle(t, 40, 40), "tetrominoes=80"),
		"ranges":           withSets(t, rectangle(t, 50, 50), "tetrominoes:T=20-40 pentominoes:X=10+ trominoes:L=any dominoes=0-3"),
		"regions":          withSets(t, solidWhere(t, 69, 69, func(x, y int) bool { return x%7 == 6 || y%10 == 9 }), "trominoes:L=any"),
		"matching":         withSets(t, rectangle(t, 100, 100, image.Pt(1, 1), image.Pt(97, 98)), "dominoes=any"),
		"hexominoes":       withSets(t, solidWhere(t, 19, 12, func(x, y int) bool { return y == 11 && x != 9 }), "hexominoes"),
		"large pieces":     cut,
	} {
		result := must(Solve(t.Context(), p, Options{}))(t)
		if err := verify(p, result.Placements, rules{}); result.Status != Solved || err != nil {
			t.Errorf("%s: %s %s, %v", name, result.Status, result.Reason, err)
		}
	}
}

func TestSolveIsTheSameOnAnyThreads(t *testing.T) {
	t.Parallel()
	p := withSets(t, rectangle(t, 15, 15), "pentominoes:Y=any")
	solve := func(threads int) Result { return must(Solve(t.Context(), p, Options{Seed: 2, Threads: threads}))(t) }
	if !reflect.DeepEqual(solve(1), solve(4)) {
		t.Error("the solutions differ")
	}
}

func TestReasons(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		board      *grid.Bits
		sets, want string
		gaps       bool
	}{
		{rectangle(t, 8, 8), "pentominoes", "the board has 64 empty cells, and the pieces cover 60", false},
		{rectangle(t, 5, 5), "dominoes=any", "no choice of the pieces adds up", false},
		{rectangle(t, 30, 2), "pentominoes", "fits nowhere", false},
		{rectangle(t, 5, 5), "pentominoes:X=any", "no piece can cover cell 0,0", false},
		{drawnBoard(t, "..#..../..#...."), "trominoes=any", "the region at 0,0 has 4 cells", false},
		{drawnBoard(t, "...#.../#.###.#"), "dominoes=any", "the region at 0,0 has 3 dark and 1 light cells", false},
		{rectangle(t, 12, 12, image.Pt(0, 0), image.Pt(11, 11)), "dominoes=any", "70 dark and 72 light cells", false},
		{rectangle(t, 15, 14), "hexominoes", "chessboard; then the board has 105 dark and 105 light cells, but the pieces cover an even number", false},
		{rectangle(t, 7, 30), "hexominoes", "colouring argument", false},
		{rectangle(t, 10, 10), "tetrominoes:L=any", "dark where x is even", false},
		{rectangle(t, 10, 10), "tetrominoes:I=any", "colouring argument", false},
		{drawnBoard(t, "#.##.#/....../#.##.#"), "dominoes=any", "at most 3 dominoes", false},
		{rectangle(t, 9, 9), "tetrominoes:O=17", "x is odd and y is odd", true},
		{drawnBoard(t, "..#../..#.."), "trominoes:L=2 dominoes", "no more than 6 of them fit", true},
		{rectangle(t, 10, 10), "pentominoes:X=14", "exhaustive", true},
		{rectangle(t, 100, 100), "tetrominoes:S=any", "exhaustive", false},
	} {
		result := must(Solve(t.Context(), withSets(t, c.board, c.sets), Options{Gaps: c.gaps}))(t)
		if result.Status != Impossible || !strings.Contains(result.Reason, c.want) {
			t.Errorf("%s in %v: %s, %q; want %q", c.sets, c.board.Size(), result.Status, result.Reason, c.want)
		}
	}
}

func TestGapsOnRoomyBoards(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		side, least int
		sets        string
	}{{9, 60, "pentominoes"}, {8, 60, "pentominoes"}, {200, 210, "hexominoes"}, {30, 400, "pentominoes:X=any"}} {
		p := withSets(t, rectangle(t, c.side, c.side), c.sets)
		result := must(Solve(t.Context(), p, Options{Gaps: true}))(t)
		if err := verify(p, result.Placements, rules{gaps: true}); err != nil || result.Filled < c.least {
			t.Errorf("%s on %d: %d cells, %v", c.sets, c.side, result.Filled, err)
		}
	}
}

func TestBestProvesItsAnswer(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		side, want int
		sets       string
	}{
		{7, 45, "pentominoes"}, {10, 65, "pentominoes:X=any"}, {10, 96, "tetrominoes:I=any"},
		{51, 2500, "tetrominoes:O=any"}, {64, 4095, "trominoes:L=any"}, {33, 1088, "dominoes=any"},
	} {
		p := withSets(t, rectangle(t, c.side, c.side), c.sets)
		result := must(Best(t.Context(), p, Options{}))(t)
		if err := verify(p, result.Placements, rules{true, true}); err != nil || result.Filled != c.want || result.Bound != c.want {
			t.Errorf("%s on %d: %d of at most %d, %v; want %d", c.sets, c.side, result.Filled, result.Bound, err, c.want)
		}
	}
}

func TestStoppedBestHasAPackingAndABound(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := withSets(t, rectangle(t, 40, 40), "pentominoes:X=any")
	result, err := Best(ctx, p, Options{Progress: func(p Progress) {
		if p.Filled > 1000 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || result.Status != Stopped || result.Filled <= 1000 || result.Bound <= result.Filled || result.Bound > 1595 {
		t.Errorf("%s with %d of at most %d, %v", result.Status, result.Filled, result.Bound, err)
	}
	if err := verify(p, result.Placements, rules{true, true}); err != nil {
		t.Error(err)
	}
	if result, err := Solve(ctx, withSets(t, rectangle(t, 15, 15), "pentominoes:Y=any"), Options{}); err == nil || result.Status != Stopped {
		t.Errorf("after its context, Solve gives %s, %v", result.Status, err)
	}
}

func TestHintKeepsTheGivenPieces(t *testing.T) {
	p := withSets(t, rectangle(t, 4, 2), "dominoes=any")
	p.Placed = []Placement{{Piece: "I", Cells: []Cell{{X: 3, Y: 1}, {X: 3}}}}
	result := must(Solve(t.Context(), p, Options{}))(t)
	for n, want := range map[int]int{0: 1, 2: 3, 9: 4} {
		if hint := result.Hint(n).Placements; len(hint) != want || !hint[0].Given {
			t.Errorf("a hint of %d is %v", n, hint)
		}
	}
}
