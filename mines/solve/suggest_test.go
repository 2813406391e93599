package solve_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/noguess"
	"github.com/gridkit/gridkit/mines/solve"
)

func TestSuggest(t *testing.T) {
	for _, test := range []struct {
		name, rows string
		total      int
		near       image.Point
		text       string
		reasons    int
	}{
		{"a chain", "1?1??", 2, image.Pt(0, 0), "(3,0) is safe.", 2},
		{"a right flag saves a step", "1F1??", 2, image.Pt(0, 0), "(3,0) is safe.", 1},
		{"a wrong flag", "1?1F?", 2, image.Pt(0, 0), "The flag at (3,0) is wrong: that cell is safe. Lift the flag, then open it.", 2},
		{"the easier cell, though further", "1?1???0", 2, image.Pt(3, 0), "(5,0) is safe.", 1},
		{"the nearer of two", "0???0", 1, image.Pt(4, 0), "(3,0) is safe.", 1},
		{"a guess", "?1?", 1, image.Pt(0, 0), "No cell is provably safe. The best guess is (0,0), whose chance of a mine is 50%.", 0},
		{"won", "1?", 1, image.Pt(0, 0), "There is no cell to suggest.", 0},
		{"impossible", "2?", 1, image.Pt(0, 0), "The position is impossible. The 2 at (0,0) sees only 1 covered cell.", 0},
	} {
		s := must(solve.Suggest(t.Context(), viewOf(test.total, grid.Eight(), test.rows), test.near, solve.Options{}))
		if s.Text != test.text || len(s.Reasons) != test.reasons {
			t.Errorf("%s: got %+v, want %q with %d reasons", test.name, s, test.text, test.reasons)
		}
	}
}

func TestSuggestionStandsOnItsOwn(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, neighbors := range everyNeighborhood() {
		for range 40 {
			view := smallPosition(rng, neighbors)
			s := must(solve.Suggest(t.Context(), view, image.Point{}, solve.Options{SkipBest: true}))
			for _, r := range s.Reasons {
				cited := newSkeptic(view)
				for _, used := range r.Uses {
					cited.accept(s.Reasons[used])
				}
				if !cited.proves(r, r.Numbers, r.Kind == mines.Total) {
					t.Fatalf("%s%+v does not follow from the rest of %+v", view, r, s)
				}
			}
			if s.Cell != nil && !slices.Contains(s.Reasons[len(s.Reasons)-1].Safe, *s.Cell) {
				t.Fatalf("%sthe last reason of %+v does not prove its cell", view, s)
			}
		}
	}
}

// Players report fair boards that seem to need a guess, and safe cells that explode.
func TestSuggestionsWinFairBoardsWithinTheirDifficulty(t *testing.T) {
	for _, neighbors := range []grid.Neighborhood{grid.Eight(), grid.Knight(), grid.Hex().Wrapped()} {
		for difficulty := mines.Single; difficulty <= mines.Total; difficulty++ {
			spec := mines.Spec{Size: image.Pt(10, 10), Mines: 20, Neighbors: neighbors}
			board := must(noguess.Deal(t.Context(), spec, noguess.Options{Seed: 1, Difficulty: difficulty}))
			game, hardest := must(mines.Play(board, mines.Move{Action: mines.ActionOpen, At: *board.Start})), mines.Single
			for game.State() == mines.Playing {
				s := must(solve.Suggest(t.Context(), game.View(), *board.Start, solve.Options{SkipBest: true}))
				if s.Cell == nil || s.Chance != 0 {
					t.Fatalf("%s%s", game.View(), s.Text)
				}
				for _, r := range s.Reasons {
					hardest = max(hardest, r.Kind)
				}
				must(game.Open(*s.Cell))
			}
			if game.State() != mines.Won || hardest != difficulty {
				t.Errorf("neighbours %v, difficulty %v: %v, with hints up to %v", neighbors, difficulty, game.State(), hardest)
			}
		}
	}
}

func TestReviewLoss(t *testing.T) {
	open := func(x, y int) mines.Move { return mines.Move{Action: mines.ActionOpen, At: image.Pt(x, y)} }
	for _, test := range []struct {
		rows    string
		moves   []mines.Move
		verdict solve.Verdict
		text    string
	}{
		{"*..", []mines.Move{open(1, 0), open(0, 0)}, solve.Unlucky,
			"Bad luck: no cell was provably safe, and the chance of a mine at (0,0) was 50%."},
		{"*..*...", []mines.Move{open(1, 0), open(0, 0)}, solve.Unlucky,
			"Bad luck: no cell was provably safe, and the chance of a mine at (0,0) was 50%. The best guess was …, at 25%."},
		{"*...", []mines.Move{open(1, 0), open(0, 0)}, solve.Avoidable,
			"A safe cell existed: (3,0) was provably safe, while the chance of a mine at (0,0) was 50%."},
		{".**.", []mines.Move{open(0, 0), open(1, 0)}, solve.Avoidable,
			"No cell was provably safe, but (1,0) was provably a mine."},
		// The chord opens 0,1 too, which the player could not see beforehand.
		{".* ..", []mines.Move{open(0, 0), {Action: mines.ActionFlag, At: image.Pt(1, 1)}, {Action: mines.ActionChord}}, solve.Avoidable,
			"A flag was wrong. No cell was provably safe, but the chord at (0,0) opened 2 cells, with a chance of 66.7% that one was a mine. The best guess was …, at 33.3%."},
		{"*.. ... ...", []mines.Move{open(1, 1), {Action: mines.ActionFlag, At: image.Pt(2, 2)}, {Action: mines.ActionChord, At: image.Pt(1, 1)}}, solve.Avoidable,
			"A flag was wrong. No cell was provably safe, but the chord at (1,1) opened 7 cells, with a chance of 87.5% that one was a mine. The best guess was …, at 12.5%."},
	} {
		game := must(mines.Play(must(minefile.ParseBoard(strings.Fields(test.rows))), test.moves...))
		review := must(solve.ReviewLoss(t.Context(), game, solve.Options{TrustFlags: true}))
		want := test.text
		if best := review.Instead.Cell; best != nil { // one of several equal guesses
			want = strings.Replace(want, "…", best.String(), 1)
		}
		if review.Verdict != test.verdict || review.Text != want {
			t.Errorf("%s: %s: %s\nwant %s: %s", test.rows, review.Verdict, review.Text, test.verdict, want)
		}
		game.Undo()
		if _, err := solve.ReviewLoss(t.Context(), game, solve.Options{}); err == nil {
			t.Errorf("%s: a game in play was reviewed", test.rows)
		}
	}
}
