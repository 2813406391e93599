package solve_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// canMeet reports, by backtracking, whether some numbers can be met around the
// cells that are decided, which map to whether they are mines.
func canMeet(view *mines.View, numbers []image.Point, decided map[image.Point]bool) bool {
	var next *image.Point
	for _, number := range numbers {
		need, room := int(view.At(number)), 0
		for _, p := range view.Spec().Neighbors.AppendNeighbors(nil, number, view.Size()) {
			if mine, known := decided[p]; mine {
				need--
			} else if !known && !view.At(p).Revealed() {
				if room++; next == nil {
					next = &p
				}
			}
		}
		if need < 0 || need > room {
			return false
		}
	}
	if next == nil {
		return true
	}
	defer delete(decided, *next)
	for _, mine := range []bool{false, true} {
		if decided[*next] = mine; canMeet(view, numbers, decided) {
			return true
		}
	}
	return false
}

// follows reports whether some numbers and the cited reasons force each cell of r.
func follows(view *mines.View, all []solve.Reason, r solve.Reason, numbers []image.Point) bool {
	decided := map[image.Point]bool{}
	for _, used := range r.Uses {
		for _, p := range all[used].Safe {
			decided[p] = false
		}
		for _, p := range all[used].Certain {
			decided[p] = true
		}
	}
	for opposite, cells := range map[bool][]image.Point{true: r.Safe, false: r.Certain} {
		for _, p := range cells {
			if decided[p] = opposite; canMeet(view, numbers, decided) {
				return false
			}
			delete(decided, p)
		}
	}
	return true
}

// Boards small enough for brute force have no groups that are cut down from a window.
func TestLargeGroupsAreSoundAndSpareNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 5))
	checked := 0
	for _, neighbors := range everyNeighborhood() {
		for range 18 {
			view, _ := scattered(rng, mines.Spec{Size: image.Pt(8, 8), Mines: 22, Neighbors: neighbors}, 0.55)
			reasons := must(solve.Explain(t.Context(), view, solve.Options{SkipBest: true})).Reasons
			for _, r := range reasons {
				if r.Kind != mines.Group || len(r.Numbers) <= 5 || len(r.Numbers) > 7 {
					continue
				}
				checked++
				if !follows(view, reasons, r, r.Numbers) || follows(view, reasons, r, allBut(r.Numbers, rng.IntN(len(r.Numbers)))) {
					t.Fatalf("%sneighbours %v: %+v is unsound, or can spare a number", view, neighbors, r)
				}
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d large groups were checked", checked)
	}
}
