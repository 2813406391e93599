package guess

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// endgames returns positions that need a guess, and have some hundreds of layouts.
func endgames(t *testing.T, count int) []*Guesser {
	spec := mines.Spec{Size: image.Pt(8, 7), Mines: 13}
	rng := rand.New(rand.NewPCG(1, 1))
	var found []*Guesser
	for len(found) < count {
		g := guesserAt(t, spec)
		mined := make([]bool, g.Len())
		g.Odds().Draw(rng, mined)
		show := func(cell field.Cell) (number int) {
			for _, seen := range g.Sees(cell) {
				if mined[seen] {
					number++
				}
			}
			return number
		}
		for range 8 {
			if cell := field.Cell(rng.IntN(g.Len())); !mined[cell] && g.State[cell] == field.Unknown {
				g.Reveal(cell, show(cell))
			}
		}
		if !g.Advance(show) && g.Odds().Layouts() > 100 && g.Odds().Layouts() < 1000 {
			found = append(found, g)
		}
	}
	return found
}

func TestExpansionsApproachTheExactValue(t *testing.T) {
	var squares [3]float64
	for _, g := range endgames(t, 60) {
		exact, ok := g.WinChance()
		if !ok {
			continue // past the budget
		}
		g.Layouts = 0 // leaves the whole position to the look-ahead
		g.LeastGain = 1e-9
		g.findFiftyFifties()
		for i, expansions := range []int{0, 10, 150} {
			g.Expansions = expansions
			miss := g.lookAhead().Value - exact
			squares[i] += miss * miss
		}
	}
	if !(squares[1] < squares[0] && squares[2] < squares[1]) {
		t.Errorf("the squared errors with no, few and many expansions are %v", squares)
	}
}

func TestTheSearchExpandsWhatCanChangeTheChoice(t *testing.T) {
	newLine := func(value float64, chances ...float64) line {
		var l line
		for _, chance := range chances {
			l.branches = append(l.branches, branch{chance: chance, value: value})
		}
		l.update()
		return l
	}
	lines := []line{newLine(0.50, 0.4, 0.4), newLine(0.49, 0.7, 0.1), newLine(0.2, 0.8)}
	next, closeGain := mostUseful(lines, 0.02)
	if next != &lines[1] {
		t.Errorf("the close rival has the likeliest outcome, but it chose %v", next)
	}
	if _, gain := mostUseful([]line{lines[0], lines[2]}, 0.02); gain > closeGain/1000 {
		t.Errorf("a hopeless rival is worth %v, and a close one %v", gain, closeGain)
	}
}

func TestEstimateTakesOutAClosedPart(t *testing.T) {
	// One of the two cells in the corner is a mine, and nothing can tell which.
	g := guesserAt(t, mines.Expert(), "..*", "36*", "***")
	unknown := g.Unknown
	e, ok := g.Estimate()
	if !ok || math.Abs(e.Closed-0.5) > tolerance || g.Unknown != unknown-2 || e.Reason != LookAhead {
		t.Errorf("got %+v, %v, and settled %d cells", e, ok, unknown-g.Unknown)
	}
}

func TestLinks(t *testing.T) {
	for _, test := range []struct {
		rows []string
		cell image.Point
		want link
	}{
		{[]string{"1"}, image.Pt(1, 0), grouped},
		// Under these numbers, cells 0 and 3 are both mines, or else cell 1 is.
		{[]string{"1222"}, image.Pt(1, 1), alone},
		{[]string{"1222"}, image.Pt(0, 1), twinned},
	} {
		g := guesserAt(t, mines.Expert(), test.rows...)
		cell := g.Cell(test.cell)
		part := g.odds.PartOf(cell)
		for group, step := range part.Steps {
			if got := linkOf(&g.odds.Chances, part, group); slices.Contains(part.Group(step), cell) && got != test.want {
				t.Errorf("%v in %v has the link %v, want %v", test.cell, test.rows, got, test.want)
			}
		}
	}
}
