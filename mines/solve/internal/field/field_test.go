package field

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// row returns a field of one row, in which a digit is open and . is covered.
func row(mines int, cells string) *Field {
	f := New(cellgraph.New(image.Pt(len(cells), 1), grid.Eight()), mines)
	for c, shown := range cells {
		if shown != '.' {
			f.Reveal(Cell(c), int(shown-'0'))
		}
	}
	return f
}

func count(states []State, among []Cell, state State) (n int) {
	for _, c := range among {
		if states[c] == state {
			n++
		}
	}
	return n
}

// deduceNaively sweeps the board until no number decides an unknown cell.
func deduceNaively(g *cellgraph.Graph, states, truth []State) {
	for changed := true; changed; {
		changed = false
		for c := range Cell(g.Len()) {
			room := count(states, g.Sees(c), Unknown)
			need := count(truth, g.Sees(c), Mine) - count(states, g.Sees(c), Mine)
			if states[c] != Open || room == 0 || 0 < need && need < room {
				continue
			}
			for _, seen := range g.Sees(c) {
				if states[seen] == Unknown {
					states[seen] = truth[seen]
				}
			}
			changed = true
		}
	}
}

func TestDeduceEqualsNaiveSweeps(t *testing.T) {
	const mines = 20
	lopsided, err := grid.ParseNeighborhood("1,0 2,0 0,1 -1,2")
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, neighbors := range []grid.Neighborhood{grid.Eight(), grid.Hex().Wrapped(), lopsided} {
		original := New(cellgraph.New(image.Pt(9, 8), neighbors), mines)
		for range 40 {
			original.Reset(mines)
			order := rng.Perm(original.Len())
			truth := slices.Repeat([]State{Safe}, original.Len())
			for _, c := range order[:mines] {
				truth[c] = Mine
			}
			for _, c := range order[mines:][:rng.IntN(40)] {
				original.Reveal(Cell(c), count(truth, original.Sees(Cell(c)), Mine))
			}
			want := slices.Clone(original.State)
			deduceNaively(original.Graph, want, truth)
			f := original.Clone() // which must carry the numbers that are still to be looked at
			if !f.Deduce() || !slices.Equal(f.State, want) {
				t.Fatalf("%v: got the states %v, want %v", neighbors, f.State, want)
			}
			checkBookkeeping(t, f, truth)
		}
	}
}

// checkBookkeeping compares all that a field keeps up to date with its states.
func checkBookkeeping(t *testing.T, f *Field, truth []State) {
	t.Helper()
	var unknown, numbers, safe, taken []Cell
	for c := range Cell(f.Len()) {
		room := count(f.State, f.Sees(c), Unknown)
		if int(f.Room[c]) != room || f.State[c] == Open && f.Number(c) != count(truth, f.Sees(c), Mine) {
			t.Fatalf("cell %d has the room %d and the number %d", c, f.Room[c], f.Number(c))
		}
		switch {
		case f.State[c] == Unknown:
			unknown = append(unknown, c)
		case f.State[c] == Safe:
			safe = append(safe, c)
		case f.State[c] == Open && room > 0:
			numbers = append(numbers, c)
		}
	}
	if f.Unknown != len(unknown) || f.Mines != count(truth, unknown, Mine) {
		t.Fatalf("it counts %d mines in %d cells", f.Mines, f.Unknown)
	}
	if got := f.AppendNumbers(nil); !slices.Equal(got, numbers) {
		t.Fatalf("got the numbers %v, want %v", got, numbers)
	}
	for c := f.TakeSafe(); c != None; c = f.TakeSafe() {
		taken = append(taken, c)
	}
	slices.Sort(taken)
	if !slices.Equal(taken, safe) {
		t.Fatalf("took the safe cells %v, want %v", taken, safe)
	}
}

func TestDeduceFindsWhatCannotBeMet(t *testing.T) {
	for name, f := range map[string]*Field{
		"a number with too little room": row(2, "2..."),
		"two numbers that disagree":     row(1, "1.0."),
		"too few mines":                 row(1, ".2.."),
		"too many mines":                row(2, "0.."),
	} {
		if f.Deduce() {
			t.Errorf("%s passed", name)
		}
	}
}

func TestSplitterFollowsSharedCells(t *testing.T) {
	f := row(3, ".1.1.1..1.")
	var s Splitter
	if got, want := s.Parts(f), [][]Cell{{1, 3, 5}, {8}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got the parts %v, want %v", got, want)
	}
	if got, want := s.Around(f, 5, 2), []Cell{5, 3}; !slices.Equal(got, want) {
		t.Errorf("got the window %v, want %v", got, want)
	}
	f.Prove(4, Safe)
	if got, want := s.Parts(f), [][]Cell{{1, 3}, {5}, {8}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("with a cell proved, got the parts %v, want %v", got, want)
	}
}

func TestMarksEmptyWhenTheirStampWraps(t *testing.T) {
	var m Marks
	m.Reset(2)
	m.Add(0)
	m.now = math.MaxUint32
	m.Reset(2)
	if m.Has(0) || m.Has(1) || !m.Add(1) || m.Add(1) {
		t.Errorf("got the stamps %v at %d", m.stamps, m.now)
	}
}
