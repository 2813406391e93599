package mines_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// drawnBoard returns the board with these rows, which blanks separate.
func drawnBoard(t testing.TB, neighbors, rows string) *mines.Board {
	t.Helper()
	bits, err := grid.ParseBits(strings.ReplaceAll(rows, " ", "\n"), "*")
	if err != nil {
		t.Fatal(err)
	}
	n, err := grid.ParseNeighborhood(neighbors)
	if err != nil {
		t.Fatal(err)
	}
	return &mines.Board{Mines: bits, Neighbors: n}
}

// anyBoard returns a small board of any density, under any kind of neighbourhood.
func anyBoard(t testing.TB, r *rand.Rand) *mines.Board {
	t.Helper()
	spec := mines.Spec{Size: image.Pt(1+r.IntN(10), 1+r.IntN(10))}
	spec.Mines = r.IntN(1 + spec.Size.X*spec.Size.Y/(1+r.IntN(6)))
	offsets := []image.Point{{1, 0}}
	for range r.IntN(9) {
		offsets = append(offsets, image.Pt(r.IntN(5)-2, r.IntN(5)-2))
	}
	custom, err := grid.NewNeighborhood(slices.DeleteFunc(offsets, image.Point{}.Eq)...)
	if err != nil {
		t.Fatal(err)
	}
	spec.Neighbors = []grid.Neighborhood{grid.Eight(), grid.Four(), grid.Knight(), grid.Hex(), custom, custom}[r.IntN(6)]
	if wrapped := spec.Neighbors.Wrapped(); r.IntN(3) == 0 && wrapped.Check(spec.Size) == nil {
		spec.Neighbors = wrapped
	}
	board, err := mines.Deal(spec, mines.DealOptions{Seed: r.Uint64()})
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func cellsOf(board *mines.Board) []image.Point {
	return slices.Collect(board.Mines.Blank().Not().All())
}

func around(board *mines.Board, p image.Point) []image.Point {
	return board.Neighbors.AppendNeighbors(nil, p, board.Size())
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

func TestBoardCheck(t *testing.T) {
	wantError(t, new(mines.Board).Validate(), "no grid")
	board := drawnBoard(t, "hex", "*. .. ..")
	board.Start = &image.Point{0, 0}
	wantError(t, board.Validate(), "start 0,0 is a mine")
	board.Start = &image.Point{2, 0}
	wantError(t, board.Validate(), "start 2,0 is off the 2x3 board")
	board.Neighbors = board.Neighbors.Wrapped()
	wantError(t, board.Validate(), "even height")
	wantError(t, drawnBoard(t, "1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0", ".").Validate(), "at most 9")
}

func TestNames(t *testing.T) {
	if spec, err := mines.ParsePreset("Expert"); err != nil || spec.Size != image.Pt(30, 16) || spec.Mines != 99 {
		t.Errorf("got %v, %v", spec, err)
	}
	_, err := mines.ParsePreset("exprt")
	wantError(t, err, `did you mean "expert"`)
	for kind := range mines.Total + 1 {
		text, _ := kind.MarshalText()
		got := mines.Pair
		if err := got.UnmarshalText(text); got != kind || err != nil {
			t.Errorf("%q came back as %v, %v", text, got, err)
		}
	}
	wantError(t, new(mines.Reasoning).UnmarshalText([]byte("hard")), "single, pair, group or total")
}
