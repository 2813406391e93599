package noguess_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/noguess"
)

func spec(width, height, count int) mines.Spec {
	return mines.Spec{Size: image.Pt(width, height), Mines: count}
}

// everyNeighborhood returns a spec under each kind of neighbourhood, on a plane
// and on a torus.
func everyNeighborhood(t *testing.T, s mines.Spec) (specs []mines.Spec) {
	t.Helper()
	for _, name := range []string{"8", "4", "knight", "hex", "1,0 0,1 1,1 -1,1 -1,-1 2,0", "1,0 0,1 1,1 2,1"} {
		neighbors, err := grid.ParseNeighborhood(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, s.Neighbors = range []grid.Neighborhood{neighbors, neighbors.Wrapped()} {
			specs = append(specs, s)
		}
	}
	return specs
}

func describe(s mines.Spec) string {
	return fmt.Sprintf("%dx%d with %d under %q, wrapping %v", s.Size.X, s.Size.Y, s.Mines, s.Neighbors, s.Neighbors.Wraps())
}

func series(t *testing.T, s mines.Spec, opts noguess.Options, count int) (boards []*mines.Board) {
	t.Helper()
	for board, err := range noguess.Series(t.Context(), s, opts, count) {
		if err != nil {
			t.Fatalf("%s: %v", describe(s), err)
		}
		if got := board.Spec(); got.Size != s.Size || got.Mines != s.Mines || board.Hint(*board.Start) != 0 {
			t.Fatalf("%s: got this board, starting at %v:\n%v", describe(s), board.Start, board)
		}
		boards = append(boards, board)
	}
	if len(boards) != count {
		t.Fatalf("got %d boards, want %d", len(boards), count)
	}
	return boards
}

func checkFair(t *testing.T, s mines.Spec, opts noguess.Options, count int) {
	t.Helper()
	for _, board := range series(t, s, opts, count) {
		if !solves(t, board, mines.Pair, true) {
			t.Fatalf("%s: from %v, this board needs a guess:\n%v", describe(s), board.Start, board)
		}
	}
}

func TestAThousandBoardsAreFair(t *testing.T) {
	for _, s := range everyNeighborhood(t, spec(8, 6, 11)) {
		checkFair(t, s, noguess.Options{Seed: 1}, 65)
	}
	checkFair(t, mines.Expert(), noguess.Options{Seed: 2}, 20)
	checkFair(t, spec(30, 16, 170), noguess.Options{Seed: 3}, 6)
	checkFair(t, spec(30, 30, 240), noguess.Options{Seed: 4}, 2)
	checkFair(t, spec(9, 9, 30), noguess.Options{Seed: 5}, 100)
	checkFair(t, spec(9, 9, 30), noguess.Options{Seed: 6, Start: &image.Point{}}, 100)
}

func TestAThousandLargeBoardsOfEachKindAreFair(t *testing.T) {
	corpus.Slow(t)
	for _, s := range []mines.Spec{mines.Expert(), spec(30, 16, 170), spec(30, 30, 240)} {
		checkFair(t, s, noguess.Options{Seed: 7}, 1000)
	}
}

// This one passes the budget during its last plays.
func TestALargeBoardThatIsNearlyFairIsFinished(t *testing.T) {
	corpus.Slow(t)
	series(t, spec(1024, 1024, 315_000), noguess.Options{Seed: 1}, 1)
}

func TestCheckerRejectsUnfairBoards(t *testing.T) {
	unfair := 0
	for index := range 20 {
		board, err := mines.Deal(spec(9, 9, 30), mines.DealOptions{Index: index, Start: &image.Point{4, 4}, Opening: true})
		if err != nil {
			t.Fatal(err)
		}
		if !solves(t, board, mines.Pair, true) {
			unfair++
		}
	}
	if unfair < 18 {
		t.Errorf("only %d of 20 dense uniform boards need a guess", unfair)
	}
}

func TestDifficultyIsTheHardestReasoningNeeded(t *testing.T) {
	for difficulty := mines.Single; difficulty <= mines.Total; difficulty++ {
		for _, s := range append(everyNeighborhood(t, spec(8, 6, 12)), mines.Beginner(), mines.Intermediate()) {
			for _, board := range series(t, s, noguess.Options{Difficulty: difficulty}, 3) {
				if !solves(t, board, difficulty, false) {
					t.Errorf("%s: %v does not solve\n%v", describe(s), difficulty, board)
				}
				if difficulty > mines.Single && solves(t, board, difficulty-1, false) {
					t.Errorf("%s: %v is not needed for\n%v", describe(s), difficulty, board)
				}
			}
		}
	}
}

func TestDenseBoardsAreNotTrivial(t *testing.T) {
	for count, least := range map[int]int{99: 160, 170: 205} {
		const boards = 200
		sum := 0
		for _, board := range series(t, spec(30, 16, count), noguess.Options{}, boards) {
			stats, err := board.Stats(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			sum += stats.ThreeBV
		}
		if sum < least*boards {
			t.Errorf("mean 3BV with %d mines is %d, want at least %d", count, sum/boards, least)
		}
	}
}

func TestEveryStartAndDensityOfASmallBoard(t *testing.T) {
	for count := range 22 {
		for i := range 30 {
			checkFair(t, spec(6, 5, count), noguess.Options{Start: &image.Point{i % 6, i / 6}}, 1)
		}
	}
}

func TestDefaultStart(t *testing.T) {
	oneWay := mines.Beginner()
	oneWay.Neighbors, _ = grid.NewNeighborhood(image.Pt(-1, 0), image.Pt(0, 1))
	for want, s := range map[image.Point]mines.Spec{{15, 8}: mines.Expert(), {0, 0}: spec(3, 3, 1), {8, 0}: oneWay} {
		if got := *series(t, s, noguess.Options{}, 1)[0].Start; got != want {
			t.Errorf("%s starts at %v, want %v", describe(s), got, want)
		}
	}
}

func TestSeriesIsDealForAnyThreads(t *testing.T) {
	for _, threads := range []int{1, 2, 5} {
		for i, board := range series(t, mines.Expert(), noguess.Options{Seed: 9, Index: 3, Threads: threads}, 12) {
			want, err := noguess.Deal(t.Context(), mines.Expert(), noguess.Options{Seed: 9, Index: 3 + i})
			if err != nil || !want.Mines.Equal(board.Mines) {
				t.Fatalf("board %d differs with %d threads (%v)", i, threads, err)
			}
		}
	}
}

func TestSeriesStopsWhenTheCallerDoes(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range noguess.Series(ctx, mines.Expert(), noguess.Options{}, 1<<30) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("got %v after cancelling", last)
	}
	for range noguess.Series(t.Context(), mines.Expert(), noguess.Options{}, 1<<30) {
		break // returns only once its threads have ended
	}
}

func TestImpossibleRequestSaysSo(t *testing.T) {
	// An odd number of mines on a board two cells wide always leaves a 50/50.
	board, err := noguess.Deal(t.Context(), spec(2, 4, 1), noguess.Options{})
	if board != nil || !errors.Is(err, noguess.ErrNotFound) {
		t.Errorf("got %v and\n%v", err, board)
	}
}

func TestBadRequests(t *testing.T) {
	tests := []struct {
		spec mines.Spec
		opts noguess.Options
		want string
	}{
		{spec(9, 9, 78), noguess.Options{}, "with an opening at 0,0, a 9x9 board holds 0 to 77"},
		{spec(0, 9, 1), noguess.Options{}, "size is 0x9"},
		{spec(2000, 2000, 1), noguess.Options{}, "at most 1048576 cells"},
		{mines.Beginner(), noguess.Options{Start: &image.Point{9, 0}}, "start 9,0 is off"},
		{mines.Beginner(), noguess.Options{Difficulty: 5}, "difficulty is 5"},
		{mines.Beginner(), noguess.Options{Threads: -1}, "threads is -1"},
	}
	for _, test := range tests {
		if _, err := noguess.Deal(t.Context(), test.spec, test.opts); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, s := range []mines.Spec{mines.Expert(), spec(30, 16, 170), spec(30, 30, 240), spec(9, 9, 30), spec(316, 316, 20000)} {
		b.Run(fmt.Sprintf("%dx%d-%d", s.Size.X, s.Size.Y, s.Mines), func(b *testing.B) {
			for index := 0; b.Loop(); index++ {
				if _, err := noguess.Deal(b.Context(), s, noguess.Options{Index: index}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
