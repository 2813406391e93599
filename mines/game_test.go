package mines_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/mines"
)

// played returns the game after moves such as "open 1,2; flag 0,0".
func played(t *testing.T, board *mines.Board, script string) *mines.Game {
	t.Helper()
	var moves []mines.Move
	for text := range strings.SplitSeq(script, "; ") {
		var move mines.Move
		if _, err := fmt.Sscanf(text, "%s %d,%d", &move.Action, &move.At.X, &move.At.Y); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	game, err := mines.Play(board, moves...)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func summary(game *mines.Game) string {
	rows := strings.Join(strings.Fields(game.View().String()), " ")
	return fmt.Sprintf("%s: %s, %d left, %d moves", rows, game.State(), game.MinesLeft(), len(game.Moves()))
}

func TestRules(t *testing.T) {
	board := drawnBoard(t, "8", "*... .... ...*")
	for script, want := range map[string]string{
		"open 1,1":                      "???? ?1?? ????: playing, 2 left, 1 moves",
		"open 3,0":                      "?100 ?111 ????: playing, 2 left, 1 moves",
		"open 3,0; open 0,2":            "?100 1111 001?: won, 2 left, 2 moves",
		"open 3,0; open 0,2; open 0,0":  "?100 1111 001?: won, 2 left, 2 moves",
		"open 0,0; open 3,0":            "???? ???? ????: lost, 2 left, 1 moves",
		"flag 0,0; open 0,0":            "F??? ???? ????: playing, 1 left, 1 moves",
		"flag 0,0; flag 0,0":            "???? ???? ????: playing, 2 left, 2 moves",
		"flag 2,0; open 3,0":            "??F0 ??11 ????: playing, 1 left, 2 moves",
		"open 1,1; flag 1,1; open 1,1":  "???? ?1?? ????: playing, 2 left, 1 moves",
		"open 1,1; chord 1,1":           "???? ?1?? ????: playing, 2 left, 1 moves",
		"open 1,1; flag 0,0; chord 1,1": "F100 1111 001?: won, 1 left, 3 moves",
		"open 1,0; flag 0,1; chord 1,0": "?100 F111 ????: lost, 1 left, 3 moves",
	} {
		if got := summary(played(t, board, script)); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", script, got, want)
		}
	}
}

func TestBadMoves(t *testing.T) {
	board := drawnBoard(t, "8", "*.")
	_, err := mines.Play(board, mines.Move{Action: mines.ActionFlag}, mines.Move{Action: mines.ActionOpen, At: image.Pt(2, 0)})
	wantError(t, err, "move 2: cell 2,0 is off the 2x1 board")
	_, err = mines.Play(board, mines.Move{Action: "dig"})
	wantError(t, err, "open, flag or chord")
}

// cascade returns each opened cell's distance from a click, by relaxation.
func cascade(board *mines.Board, click image.Point) map[image.Point]int {
	distances := map[image.Point]int{click: 0}
	for changed := true; changed; {
		changed = false
		for p, distance := range distances {
			for _, q := range around(board, p) {
				if old, seen := distances[q]; board.Hint(p) == 0 && (!seen || old > distance+1) {
					distances[q], changed = distance+1, true
				}
			}
		}
	}
	return distances
}

func TestWavesAreDistances(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		board := anyBoard(t, r)
		click := image.Pt(r.IntN(board.Size().X), r.IntN(board.Size().Y))
		board.Mines.Set(click, false)
		game := played(t, board, mines.Move{Action: mines.ActionOpen, At: click}.String())
		got, change := map[image.Point]int{}, game.Undo()
		for distance, wave := range change.Waves {
			for _, p := range wave {
				got[p] = distance
			}
		}
		if want := cascade(board, click); !maps.Equal(got, want) || len(slices.Concat(change.Waves...)) != len(want) {
			t.Fatalf("from %v under %v: got %v, want %v on\n%v", click, board.Neighbors, got, want, board)
		}
	}
}

func TestUndoAndReplayRestoreAnyGame(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	actions := []mines.Action{mines.ActionOpen, mines.ActionFlag, mines.ActionChord}
	for range 300 {
		board := anyBoard(t, r)
		game, cells := played(t, board, "chord 0,0"), cellsOf(board)
		for range 40 {
			before := summary(game)
			change, err := game.Apply(mines.Move{Action: actions[r.IntN(3)], At: cells[r.IntN(len(cells))]})
			if err != nil || change.Empty() != (summary(game) == before) {
				t.Fatalf("%v, %v from %s to %s", change, err, before, summary(game))
			}
			restored, err := mines.Play(game.Board(), game.Moves()...)
			if err != nil || summary(restored) != summary(game) || !slices.Equal(restored.Exploded(), game.Exploded()) {
				t.Fatalf("restoring %s: %v", summary(game), err)
			}
			if !change.Empty() && (r.IntN(4) == 0 || game.State() == mines.Lost) {
				if undone := game.Undo(); !reflect.DeepEqual(undone, change) || summary(game) != before {
					t.Fatalf("undo gave %s, want %s", summary(game), before)
				}
			}
		}
	}
}

func TestFirstClick(t *testing.T) {
	spec := mines.Spec{Size: image.Pt(5, 5), Mines: 16}
	safe, errSafe := mines.NewGame(spec, mines.SafeDealer(1))
	opening, errOpening := mines.NewGame(spec, mines.OpeningDealer(1))
	if err := errors.Join(errSafe, errOpening); err != nil {
		t.Fatal(err)
	}
	for i := range 25 {
		p := image.Pt(i%5, i/5)
		_, errSafe = safe.Open(p)
		_, errOpening = opening.Open(p)
		if err := errors.Join(errSafe, errOpening); err != nil || !safe.At(p).Revealed() || opening.At(p) != 0 {
			t.Fatalf("first click at %v: %v, %s, %s", p, err, summary(safe), summary(opening))
		}
		safe.Undo()
		opening.Undo()
	}
}

func TestAFailedDealChangesNothing(t *testing.T) {
	game, err := mines.NewGame(mines.Spec{Size: image.Pt(3, 3), Mines: 4}, mines.OpeningDealer(1))
	if err != nil {
		t.Fatal(err)
	}
	_, err = game.Open(image.Pt(1, 1))
	wantError(t, err, "holds 0 to 0")
	if _, err := game.Open(image.Pt(0, 0)); err != nil || len(game.Moves()) != 1 {
		t.Errorf("the next click: %v, %s", err, summary(game))
	}
}

func TestADealerMustKeepToTheSpec(t *testing.T) {
	game, err := mines.NewGame(mines.Beginner(), func(mines.Spec, image.Point) (*mines.Board, error) {
		return drawnBoard(t, "8", ".*"), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	_, err = game.Open(image.Point{})
	wantError(t, err, "differs from the game")
}
