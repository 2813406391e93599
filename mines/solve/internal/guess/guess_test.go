package guess

import (
	"bytes"
	"context"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// guesserAt returns a guesser on a board that is covered but for some rows at its
// top left. A digit is open, * is a proved mine and . is covered.
func guesserAt(t *testing.T, spec mines.Spec, rows ...string) *Guesser {
	spec.Neighbors = grid.Eight()
	f := field.New(cellgraph.New(spec.Size, spec.Neighbors), spec.Mines)
	for y, row := range rows {
		for x, shown := range row {
			switch cell := f.Cell(image.Pt(x, y)); shown {
			case '.':
			case '*':
				f.Prove(cell, field.Mine)
			default:
				f.Reveal(cell, int(shown-'0'))
			}
		}
	}
	g := New(context.Background(), f, SettingsFor(spec, 3))
	g.Book = nil
	if !f.Deduce() || !g.Count(nil) {
		t.Fatal("the position is impossible")
	}
	return g
}

func TestWeightsComeBackAsCommitted(t *testing.T) {
	text, err := Trained().MarshalText()
	if err != nil || !bytes.Equal(text, trainedText) {
		t.Errorf("the text differs (%v)", err)
	}
	renamed := bytes.Replace(trainedText, []byte("Cell.Risk"), []byte("Cell.Other"), 1)
	if err := new(Network).UnmarshalText(renamed); err == nil || !strings.Contains(err.Error(), "Cell.Risk") {
		t.Errorf("the weights of another input gave %v", err)
	}
}

func TestBookAnswersInEveryMirror(t *testing.T) {
	spec := mines.Expert()
	book, err := ParseBook("# a comment\n0,0=1 -> 2,1 # another\n")
	if err != nil {
		t.Fatal(err)
	}
	for corner, want := range map[image.Point]image.Point{{0, 0}: {2, 1}, {29, 0}: {27, 1}, {0, 15}: {2, 14}, {29, 15}: {27, 14}} {
		g := guesserAt(t, spec)
		g.Book = book
		g.Reveal(g.Cell(corner), 1)
		g.Count(nil)
		if move := g.Choose(); g.Point(move.Cell) != want || move.Reason != Given {
			t.Errorf("after %v: got %v, want %v", corner, g.Point(move.Cell), want)
		}
	}
	g := guesserAt(t, spec, "2")
	g.Book = book
	if g.Choose().Reason != LookAhead {
		t.Error("the book answered an opening that it lacks")
	}
}

func TestOnlyExpertHasABook(t *testing.T) {
	torus := mines.Expert()
	torus.Neighbors = grid.Eight().Wrapped()
	if BookFor(mines.Expert()) == nil || BookFor(torus) != nil || BookFor(mines.Beginner()) != nil {
		t.Error("a book is missing, or belongs to another game")
	}
}

func TestLuckHasTheMeanZero(t *testing.T) {
	g := guesserAt(t, mines.Expert(), "1")
	move := g.Consider(g.Cell(image.Pt(2, 0)))
	mean, total := 0.0, 0.0
	for _, o := range g.outcomes {
		mean += o.Chance * float64(move.Luck[o.Found])
		total += o.Chance
	}
	if math.Abs(mean) > 1e-6 || math.Abs(total-move.Safety) > 1e-9 || move.Luck[0] <= 0 {
		t.Errorf("the mean is %v over a chance of %v, and a 0 is worth %v", mean, total, move.Luck[0])
	}
}

func TestAFiftyFiftyIsTakenAtOnce(t *testing.T) {
	// One of the two cells in the corner is a mine, and only the two mines beside
	// them could have told which.
	g := guesserAt(t, mines.Expert(), "..*", "36*", "***")
	move := g.Choose()
	if at := g.Point(move.Cell); move.Reason != Forced || at.Y != 0 || at.X > 1 {
		t.Errorf("got %v for reason %v", at, move.Reason)
	}
}
