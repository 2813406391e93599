package solve_test

import (
	"context"
	"image"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// A skeptic checks arguments about a small position by trying every way to
// fill its covered cells. A set of those is a bit mask.
type skeptic struct {
	view       *mines.View
	bit        map[image.Point]uint32
	numbers    []image.Point
	sees       map[image.Point]uint32
	safe, mine uint32 // the cells taken as proved
}

func newSkeptic(view *mines.View) *skeptic {
	s := &skeptic{view: view, bit: map[image.Point]uint32{}, sees: map[image.Point]uint32{}}
	for _, p := range pointsOf(view.Size()) {
		if view.At(p).Revealed() {
			s.numbers = append(s.numbers, p)
		} else {
			s.bit[p] = 1 << len(s.bit)
		}
	}
	for _, p := range s.numbers {
		s.sees[p] = s.mask(view.Spec().Neighbors.AppendNeighbors(nil, p, view.Size()))
	}
	return s
}

func (s *skeptic) mask(cells []image.Point) (mask uint32) {
	for _, p := range cells {
		mask |= s.bit[p]
	}
	return mask
}

// sure returns the cells, not yet proved, on which all the fillings that meet
// some numbers agree, and whether there is any such filling.
func (s *skeptic) sure(numbers []image.Point, total bool) (safe, mine uint32, possible bool) {
	sees, digits := make([]uint32, len(numbers)), make([]int, len(numbers))
	for i, p := range numbers {
		sees[i], digits[i] = s.sees[p], int(s.view.At(p))
	}
	open := uint32(1<<len(s.bit)-1) &^ (s.safe | s.mine)
	safe, mine = open, open
	for chosen, more := open, true; more; chosen, more = (chosen-1)&open, chosen != 0 {
		filling := chosen | s.mine
		fits := !total || bits.OnesCount32(filling) == s.view.Spec().Mines
		for i := 0; fits && i < len(sees); i++ {
			fits = bits.OnesCount32(filling&sees[i]) == digits[i]
		}
		if fits {
			safe, mine, possible = safe&^filling, mine&filling, true
		}
	}
	return safe, mine, possible
}

// proves reports whether some numbers prove all that a reason concludes.
func (s *skeptic) proves(r solve.Reason, numbers []image.Point, total bool) bool {
	safe, mine, _ := s.sure(numbers, total)
	return s.mask(r.Safe)&^safe == 0 && s.mask(r.Certain)&^mine == 0
}

// fewerProve reports whether chosen and up to spare more of the rest prove r.
func (s *skeptic) fewerProve(r solve.Reason, chosen, rest []image.Point, spare int) bool {
	if spare == 0 {
		return s.proves(r, chosen, false)
	}
	for i := range rest {
		if s.fewerProve(r, append(chosen, rest[i]), rest[i+1:], spare-1) {
			return true
		}
	}
	return false
}

func (s *skeptic) accept(r solve.Reason) {
	s.safe, s.mine = s.safe|s.mask(r.Safe), s.mine|s.mask(r.Certain)
}

func allBut(points []image.Point, i int) []image.Point {
	return slices.Delete(slices.Clone(points), i, i+1)
}

// fault returns what is wrong with a reason, given those before it, or "".
func fault(view *mines.View, earlier []solve.Reason, r solve.Reason) string {
	cited, all := newSkeptic(view), newSkeptic(view)
	for _, used := range r.Uses {
		cited.accept(earlier[used])
	}
	for _, before := range earlier {
		all.accept(before)
	}
	total := r.Kind == mines.Total
	switch {
	case !cited.proves(r, r.Numbers, total):
		return "it does not follow from what it cites"
	case total && all.proves(r, all.numbers, false):
		return "it does not need the total"
	case !total && r.Kind != mines.Reasoning(min(len(r.Numbers), int(mines.Group))):
		return "its kind does not match its numbers"
	case !total && len(r.Numbers) <= 5 && all.fewerProve(r, nil, all.numbers, len(r.Numbers)-1):
		return "fewer numbers prove it"
	}
	for i := range r.Numbers {
		if all.proves(r, allBut(r.Numbers, i), total) {
			return "it can spare a number"
		}
	}
	return ""
}

// checkCover checks that the reasons prove each sure cell once, and no other.
func checkCover(t *testing.T, view *mines.View, e *solve.Explanation) {
	t.Helper()
	var safe, certain []image.Point
	for _, r := range e.Reasons {
		safe, certain = append(safe, r.Safe...), append(certain, r.Certain...)
	}
	readingOrder := func(a, b image.Point) int { return (a.Y-b.Y)*view.Size().X + a.X - b.X }
	slices.SortFunc(safe, readingOrder)
	slices.SortFunc(certain, readingOrder)
	if !slices.Equal(safe, e.Safe) || !slices.Equal(certain, e.Certain) {
		t.Fatalf("%sthe reasons prove %v and %v, the analysis %v and %v", view, safe, certain, e.Safe, e.Certain)
	}
}

// smallPosition returns a possible position with at most 13 covered cells.
func smallPosition(rng *rand.Rand, neighbors grid.Neighborhood) *mines.View {
	for {
		size := image.Pt(3+rng.IntN(3), 4)
		view, _ := scattered(rng, mines.Spec{Size: size, Mines: 2 + rng.IntN(5), Neighbors: neighbors}, 0.5)
		if strings.Count(view.String(), "?") <= 13 {
			return view
		}
	}
}

func TestReasonsAreSoundAndSimplest(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 1))
	kinds := map[mines.Reasoning]int{}
	for _, neighbors := range everyNeighborhood() {
		for range 150 {
			view := smallPosition(rng, neighbors)
			e := must(solve.Explain(t.Context(), view, solve.Options{SkipBest: true}))
			checkCover(t, view, e)
			for i, r := range e.Reasons {
				kinds[r.Kind]++
				if fault := fault(view, e.Reasons[:i], r); fault != "" {
					t.Fatalf("%s%d mines, neighbours %v, wrapped %t: %+v: %s", view, view.Spec().Mines, neighbors, neighbors.Wraps(), r, fault)
				}
			}
		}
	}
	for kind := mines.Single; kind <= mines.Total; kind++ {
		if kinds[kind] < 100 {
			t.Errorf("only %d reasons of kind %v were checked", kinds[kind], kind)
		}
	}
}

// mistyped returns a position with a few numbers changed, or with another total.
func mistyped(rng *rand.Rand, view *mines.View) *mines.View {
	points := pointsOf(view.Size())
	spec := view.Spec()
	spec.Mines = max(0, spec.Mines+rng.IntN(5)-2)
	wrong := must(mines.NewView(spec))
	for _, p := range points {
		cell := view.At(p)
		if cell.Revealed() && rng.IntN(len(points)) == 0 {
			cell ^= 1
		}
		wrong.Set(p, cell)
	}
	return wrong
}

func TestConflictsAreMinimal(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 2))
	byTotal := map[bool]int{}
	for _, neighbors := range everyNeighborhood() {
		for range 100 {
			view := mistyped(rng, smallPosition(rng, neighbors))
			s := newSkeptic(view)
			fits := func(numbers []image.Point, total bool) bool {
				_, _, possible := s.sure(numbers, total)
				return possible
			}
			c := must(solve.Explain(t.Context(), view, solve.Options{SkipBest: true})).Conflict
			if (c == nil) != fits(s.numbers, true) {
				t.Fatalf("%s%d mines: the conflict is %+v", view, view.Spec().Mines, c)
			}
			if c == nil {
				continue
			}
			byTotal[c.Total]++
			right := c.Minimal && !fits(c.Numbers, c.Total) && c.Total == fits(s.numbers, false)
			for i := range c.Numbers {
				right = right && fits(allBut(c.Numbers, i), c.Total)
			}
			if !right {
				t.Fatalf("%s%d mines, neighbours %v: %+v is not a minimal conflict", view, view.Spec().Mines, neighbors, c)
			}
		}
	}
	if byTotal[true] < 100 || byTotal[false] < 100 {
		t.Errorf("too few conflicts were checked: %v", byTotal)
	}
}

func TestReasonsAgreeUnderAnyBudget(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 3))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	abridged := 0
	for _, neighbors := range everyNeighborhood() {
		view, _ := scattered(rng, mines.Spec{Size: image.Pt(14, 12), Mines: 45, Neighbors: neighbors}, 0.4)
		checkCover(t, view, must(solve.Explain(ended, view, solve.Options{SkipBest: true})))
		for budget := 1; budget < 1<<20; budget *= 6 {
			e := must(solve.Explain(t.Context(), view, solve.Options{SkipBest: true, Budget: budget}))
			checkCover(t, view, e)
			if last := len(e.Reasons) - 1; last >= 0 && strings.Contains(e.Reasons[last].Text, "was stopped") {
				abridged++
			}
		}
	}
	if abridged == 0 {
		t.Error("no search for reasons ran out of budget")
	}
}

// words returns all that an explanation says.
func words(e *solve.Explanation) string {
	if e.Conflict != nil {
		return e.Conflict.Text
	}
	var lines []string
	for _, r := range e.Reasons {
		lines = append(lines, r.Text)
	}
	return strings.Join(lines, "\n")
}

func TestWording(t *testing.T) {
	for _, test := range []struct {
		rows  string
		total int
		want  string // one of the lines
	}{
		{"?1??", 1, "Only 1 mine is left, and the 1 at (1,0) needs 1 mine. So (3,0) is safe."},
		{"?1??", 2, "2 mines are left, and the 1 at (1,0) needs 1 mine. The rest must fill every other cell, so (3,0) is a mine."},
		{"??", 0, "No mine is left, so (0,0) and (1,0) are safe."},
		{"??", 2, "2 mines are left for 2 cells, so (0,0) and (1,0) are mines."},
		{"0?1?", 1, "The 0 at (0,0) sees no mine, so (1,0) is safe."},
		{"0?1?", 1, "As (1,0) is safe, the 1 at (2,0) has only 1 cell left, so (3,0) is a mine."},
		{"1?1?", 1, "The 1 at (0,0) sees only 1 covered cell, so (1,0) is a mine."},
		{"1?1?", 1, "The 1 at (2,0) already has its mine at (1,0), so (3,0) is safe."},
		{"F1?", 1, "(0,0) is flagged, and taken as a mine."},
		{"11? ???", 1, "The 1 at (0,0) needs 1 mine, in cells that it shares with the 1 at (1,0). That is all that the latter needs, so (2,0) and (2,1) are safe."},
		{"121 ???", 2, "The 2 at (1,0) needs 2 mines, but the cells that it shares with the 1 at (0,0) hold at most 1, so (2,1) is a mine."},
		{"2?? ??2 ?2? 1??", 4, "The 2 at (0,0) and the 1 at (0,3) need 3 mines between them, but the cells that they share with the 2 at (1,2) hold at most 2, " +
			"so (1,0) is a mine. The shared cells must then hold all that the latter needs, so (2,2) and (2,3) are safe."},
		{"1?1? ???? ?1?? ??11", 3, "If (2,1) were a mine, the 1 at (2,0) would make (1,0) and (1,1) safe, the 1 at (1,2) would make (0,1) safe, " +
			"and the 1 at (0,0) would have too few cells left. So it is safe."},
		{"2??? ??3? 2?3? ????", 4, "If (1,1) were safe, the 2 at (0,0) and the 3 at (2,2) would bring the count to at least 5 mines, but 4 mines are left. So it is a mine."},
		{"01?? 0??? ?1?1 ???0", 2, "If (3,0) were safe, no layout of the 2 mines left would satisfy the 1 at (1,0), the 1 at (1,2) and the 1 at (3,2). So it is a mine."},

		{"?3?", 2, "The 3 at (1,0) sees only 2 covered cells."},
		{"01", 0, "The 1 at (1,0) sees no covered cell."},
		{"F1F", 2, "The 1 at (1,0) sees 2 flags."},
		{"FF?", 1, "The board has 1 mine, but 2 flags."},
		{"00", 1, "The board has 1 mine, but no covered cell."},
		{"1?", 2, "The board has 2 mines, but only 1 covered cell."},
		{"?1?", 0, "The board has 0 mines, but the 1 at (1,0) needs 1 mine."},
		{"?1?F", 1, "The flags leave 0 of the board's 1 mine, but the 1 at (1,0) needs 1 mine."},
		{"?1??", 3, "The board has 3 mines, but the 1 at (1,0) leaves room for at most 2."},
		{"0?1", 1, "The 0 at (0,0) would make (1,0) safe, and the 1 at (2,0) would have too few cells left."},
		{"1?2? 1??? 2?22 ??1?", 2, "No layout satisfies the 2 at (0,2), the 2 at (2,2) and the 2 at (3,2) at once."},
	} {
		view := viewOf(test.total, grid.Eight(), strings.Fields(test.rows)...)
		got := words(must(solve.Explain(t.Context(), view, solve.Options{TrustFlags: true})))
		if !slices.Contains(strings.Split(got, "\n"), test.want) {
			t.Errorf("%s with %d mines:\n%s\nlacks:\n%s", test.rows, test.total, got, test.want)
		}
	}
}

func TestCorpusPositionsAreExplained(t *testing.T) {
	for _, position := range corpusPositions(t) {
		view := viewOf(position.Mines, grid.Eight(), position.Grid...)
		e := must(solve.Explain(t.Context(), view, solve.Options{SkipBest: true}))
		if checkCover(t, view, e); strings.Contains(words(e), "was stopped") {
			t.Errorf("%sthe budget did not suffice", view)
		}
	}
}
