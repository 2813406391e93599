package pack

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/learn"
	"github.com/gridkit/gridkit/pack/internal/sweep"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/internal/walk"
	"github.com/gridkit/gridkit/shape"
)

// randomPuzzle cuts a small board, often a symmetric one, into pieces, so that
// many puzzles have solutions, and then disturbs the pieces and their counts.
func randomPuzzle(t testing.TB, random *rand.Rand) *Puzzle {
	size := image.Pt(1+random.IntN(5), 1+random.IntN(5))
	if random.IntN(3) == 0 {
		size.Y = size.X
	}
	p := &Puzzle{Board: rectangle(t, size.X, size.Y), OneSided: random.IntN(3) == 0}
	symmetry := shape.Free.Transforms()[random.IntN(8)]
	for range random.IntN(3) {
		c := image.Pt(random.IntN(size.X), random.IntN(size.Y))
		for range 4 {
			p.Board.Set(c, true)
			c = symmetry.Apply(c, size)
		}
	}
	p.Board.Set(image.Point{}, p.Board.At(image.Point{}) && p.Board.Count() < size.X*size.Y)
	once := random.IntN(2) == 0
	for i, cells := range cutUp(p, 2+random.IntN(5), random) {
		piece := Piece{Shape: shape.New(cells...).Transformed(shape.Transform{Turns: random.IntN(4)})}
		if !once {
			piece.Copies = []Copies{{}, {}, Exactly(2), AtLeast(0), AtLeast(1), Between(0, 1), Between(1, 3)}[random.IntN(7)]
		}
		if p.Pieces = append(p.Pieces, piece); random.IntN(12) == 0 {
			p.Placed = append(p.Placed, Placement{Piece: p.Name(i), Cells: cells})
		}
	}
	if last := len(p.Pieces) - 1; random.IntN(3) == 0 && len(p.Placed) == 0 {
		others, _ := shape.Polyominoes(p.Pieces[last].Shape.Area(), shape.OneSided)
		p.Pieces[last].Shape = others[random.IntN(len(others))]
	}
	if p.OneSided && random.IntN(2) == 0 { // a set that a mirror maps onto itself
		for i, piece := range p.Pieces {
			most, _ := piece.Copies.Max()
			p.Pieces[i].Copies = Between(0, most)
			p.Pieces = append(p.Pieces, Piece{Shape: piece.Shape.Transformed(shape.Transform{Flip: true}), Copies: p.Pieces[i].Copies})
		}
	}
	return p
}

// cutUp divides the board's empty cells into polyominoes of at most some area.
func cutUp(p *Puzzle, area int, random *rand.Rand) [][]image.Point {
	var pieces [][]image.Point
	left := p.Board.Clone().Not()
	for c := range left.Clone().All() {
		if !left.At(c) {
			continue
		}
		cells := []image.Point{c}
		left.Set(c, false)
		for try := 0; try < 8*area && len(cells) < area; try++ {
			step := shape.Transform{Turns: random.IntN(4)}.Apply(image.Pt(1, 0), image.Pt(1, 1))
			if next := cells[random.IntN(len(cells))].Add(step); left.At(next) {
				left.Set(next, false)
				cells = append(cells, next)
			}
		}
		pieces = append(pieces, cells)
	}
	return pieces
}

// eachRandomPuzzle runs check on the seeded puzzles that the naive search can do.
func eachRandomPuzzle(t *testing.T, allow rules, check func(t *testing.T, p *Puzzle, want map[string][]Placement)) {
	t.Parallel()
	puzzles := uint64(120)
	if os.Getenv("GRIDKIT_SLOW") != "" {
		puzzles = 3000
	}
	solvable, impossible := 0, 0
	for seed := range puzzles {
		p := randomPuzzle(t, rand.New(rand.NewPCG(seed, 0)))
		want := naiveSolutions(p, allow)
		switch {
		case want == nil:
			continue
		case len(want) == 0:
			impossible++
		default:
			solvable++
		}
		if check(t, p, want); t.Failed() {
			t.Fatalf("seed %d, %+v:\n%v\n%+v", seed, allow, p.Board, p)
		}
	}
	if solvable < 20 || impossible < 5 && !allow.unused {
		t.Errorf("only %d solvable and %d impossible puzzles were tried", solvable, impossible)
	}
}

func withAndWithoutGaps(t *testing.T, check func(t *testing.T, p *Puzzle, gaps bool, want map[string][]Placement)) {
	for _, gaps := range []bool{false, true} {
		t.Run(fmt.Sprint("gaps=", gaps), func(t *testing.T) {
			eachRandomPuzzle(t, rules{gaps: gaps}, func(t *testing.T, p *Puzzle, want map[string][]Placement) { check(t, p, gaps, want) })
		})
	}
}

func TestCountAndAllAgreeWithNaiveSearch(t *testing.T) {
	withAndWithoutGaps(t, func(t *testing.T, p *Puzzle, gaps bool, want map[string][]Placement) {
		for _, distinct := range []bool{false, true} {
			symmetries := []int{0}
			if distinct {
				symmetries = naiveSymmetries(p)
			}
			orbits := make(map[string]bool)
			for _, solution := range want {
				orbits[orbitOf(p, solution, symmetries)] = true
			}
			checkShards(t, p, Options{Gaps: gaps, Distinct: distinct, Shards: 1 + len(want)%3}, symmetries, orbits)
		}
	})
}

// checkShards checks that the shards count and list each of the orbits once.
func checkShards(t *testing.T, p *Puzzle, opts Options, symmetries []int, orbits map[string]bool) {
	t.Helper()
	counted, listed := 0, make(map[string]bool)
	for opts.Shard = 1; opts.Shard <= opts.Shards; opts.Shard++ {
		counted += int(count(t, p, opts).Int64())
		_, err := All(t.Context(), p, opts, func(solution []Placement) bool {
			orbit := orbitOf(p, solution, symmetries)
			if err := verify(p, solution, rules{gaps: opts.Gaps}); err != nil || listed[orbit] || !orbits[orbit] {
				t.Errorf("%+v: solution %v: %v; listed before: %v", opts, solution, err, listed[orbit])
			}
			listed[orbit] = true
			return true
		})
		if err != nil {
			t.Error(err)
		}
	}
	if counted != len(orbits) || len(listed) != len(orbits) {
		t.Errorf("%+v: counted %d and listed %d, want %d", opts, counted, len(listed), len(orbits))
	}
}

func TestSolveAgreesWithNaiveSearch(t *testing.T) {
	withAndWithoutGaps(t, func(t *testing.T, p *Puzzle, gaps bool, want map[string][]Placement) {
		result, err := Solve(t.Context(), p, Options{Gaps: gaps})
		switch {
		case err != nil || (result.Status == Solved) != (len(want) > 0):
			t.Errorf("got %+v, %v, but there are %d solutions", result, err, len(want))
		case result.Status == Solved:
			if err := verify(p, result.Placements, rules{gaps: gaps}); err != nil {
				t.Error(err)
			}
		case result.Reason == "":
			t.Error("no reason is given")
		}
	})
}

func TestBestAgreesWithNaiveSearch(t *testing.T) {
	allow := rules{gaps: true, unused: true}
	eachRandomPuzzle(t, allow, func(t *testing.T, p *Puzzle, want map[string][]Placement) {
		most := 0
		for _, solution := range want {
			most = max(most, cellsUnder(solution))
		}
		result, err := Best(t.Context(), p, Options{})
		if err != nil || result.Status != Solved || result.Filled != most || result.Bound != most || cellsUnder(result.Placements) != most {
			t.Errorf("got %+v, %v; want %d cells", result, err, most)
		}
		if err := verify(p, result.Placements, allow); err != nil {
			t.Error(err)
		}
	})
}

// Small puzzles reach only some of the engines through the public functions, and
// only after the cheap proofs. Here each one gets every puzzle.
func TestEachEngineAgreesWithNaiveSearch(t *testing.T) {
	withAndWithoutGaps(t, func(t *testing.T, p *Puzzle, gaps bool, want map[string][]Placement) {
		m, l := listed(t, p, gaps)
		for _, memory := range []int64{1, defaultMemory} {
			swept, _ := sweep.Count(t.Context(), l.Problem, []cover.Job{{}}, sweep.Options{Threads: 2, Memory: memory, Progress: func(float64) {}})
			walked := 0
			walk.New(l.Problem, memory).Each(t.Context(), nil, func([]cover.Option) bool { walked++; return true })
			if int(swept.Int64()) != len(want) || walked != len(want) {
				t.Errorf("with %d bytes: swept %v and walked %d, want %d", memory, swept, walked, len(want))
			}
		}
		search := learn.New(l.Problem, l.Inward(), l.Cells, 1)
		if outcome := search.Run(1 << 30); (outcome == cover.Found) != (len(want) > 0) || outcome == cover.Paused {
			t.Errorf("clause learning ends with %v, but there are %d solutions", outcome, len(want))
		} else if outcome == cover.Found {
			if err := verify(p, m.placements(l.Tiles(search.Solution())), rules{gaps: gaps}); err != nil {
				t.Error(err)
			}
		}
	})
}

func listed(t testing.TB, p *Puzzle, gaps bool) (*model, *tiling.Listing) {
	t.Helper()
	m := must(newModel(p))(t)
	task := must(tiling.New(t.Context(), m.cells, slices.Clone(m.kinds), gaps))(t)
	return m, must(task.List(t.Context()))(t)
}
