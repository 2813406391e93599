package pack

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/backtrack"
	"github.com/gridkit/gridkit/pack/internal/cdcl"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/fewest"
	"github.com/gridkit/gridkit/pack/internal/repair"
	"github.com/gridkit/gridkit/pack/internal/sweep"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// randomBoard returns a small board, often a symmetric one, away from the origin.
func randomBoard(l lattice.Lattice, random *rand.Rand) []Cell {
	var size Cell
	switch l {
	case lattice.Square:
		size = Cell{X: random.IntN(5), Y: random.IntN(4)}
	case lattice.Cube:
		size = Cell{X: random.IntN(3), Y: random.IntN(3), Z: random.IntN(2)}
	case lattice.Hex:
		size = Cell{X: random.IntN(4), Y: random.IntN(3)}
	case lattice.Triangle:
		size = Cell{X: random.IntN(3), Y: random.IntN(3), Z: 1}
	}
	cells := lattice.Box{Max: size}.Cells()
	if l != lattice.Cube && random.IntN(3) == 0 { // a rosette
		cells = []Cell{{}, {X: 1}, {Y: 1}}[:2+random.IntN(2)]
		for _, m := range movesOf(l)[:len(movesOf(l))/2] {
			cells = append(cells, m.apply(cells[0]), m.apply(cells[1]), m.apply(cells[len(cells)-1]))
		}
		cells = slices.Compact(l.Sorted(cells))
	}
	for range min(random.IntN(3), len(cells)-1) {
		at := random.IntN(len(cells))
		cells = slices.Delete(cells, at, at+1)
	}
	for i := range cells {
		cells[i] = cells[i].Add(Cell{X: -3, Y: -1})
	}
	return cells
}

// randomPuzzle cuts a board into pieces, so that many puzzles have solutions, and
// then disturbs the pieces, their counts and the rules.
func randomPuzzle(l lattice.Lattice, random *rand.Rand) *Puzzle {
	p := &Puzzle{Lattice: l, Cells: randomBoard(l, random)}
	if random.IntN(3) == 0 {
		p.Flip = new(l == lattice.Cube)
	}
	once := random.IntN(2) == 0
	for i, cells := range cutUp(p, 2+random.IntN(4), random) {
		piece := Piece{Cells: cells}
		if !once {
			piece.Copies = []Copies{{}, {}, Exactly(2), AtLeast(0), AtLeast(1), Between(0, 1), Between(1, 3)}[random.IntN(7)]
		}
		if p.Pieces = append(p.Pieces, piece); random.IntN(12) == 0 {
			p.Placed = append(p.Placed, Placement{Piece: p.Name(i), Cells: cells})
		}
	}
	if last := &p.Pieces[len(p.Pieces)-1]; random.IntN(3) == 0 && len(p.Placed) == 0 {
		others := l.Polyforms(min(len(last.Cells), 4), false)
		last.Cells = others[random.IntN(len(others))].Cells
	}
	if random.IntN(5) == 0 { // a set that a mirror maps onto itself
		for i, piece := range p.Pieces {
			most, _ := piece.Copies.Max()
			p.Pieces[i].Copies = Between(0, most)
			twin := l.NewFigure(piece.Cells, nil).Moved(l.Mirror())
			p.Pieces = append(p.Pieces, Piece{Cells: twin.Cells, Copies: p.Pieces[i].Copies})
		}
		p.KeepMirrors = random.IntN(3) == 0
	}
	if random.IntN(3) > 0 {
		addRules(p, random)
	}
	return p
}

// addRules adds optional cells, colours, pieces in parts and limits on moves.
func addRules(p *Puzzle, random *rand.Rand) {
	some := func(cells []Cell) []Cell {
		odds := 1 + random.IntN(3)
		return slices.DeleteFunc(slices.Clone(cells), func(Cell) bool { return random.IntN(odds) > 0 })
	}
	piece := func() *Piece { return &p.Pieces[random.IntN(len(p.Pieces))] }
	if random.IntN(2) == 0 {
		p.Optional = some(p.Cells)
		p.MaxEmpty = []*int{nil, nil, new(random.IntN(4))}[random.IntN(3)]
		if spare := piece(); len(p.Placed) == 0 {
			spare.Copies = Between(0, random.IntN(2))
		}
	}
	if len(p.Placed) > 0 {
		return
	}
	if random.IntN(3) == 0 {
		p.Colors = make(map[Cell]string)
		for _, c := range some(p.Cells) {
			p.Colors[c] = "red"
		}
		painted := piece()
		painted.Colors = map[Cell]string{painted.Cells[0]: "red"}
		p.ColorRules = []map[string][]string{nil, {"red": {"", "red"}}, {"red": {""}}}[random.IntN(3)]
	}
	if a, b := piece(), piece(); random.IntN(3) == 0 && a != b {
		a.Cells, a.InParts = slices.Compact(p.Lattice.Sorted(slices.Concat(a.Cells, b.Cells))), true
		b.Copies = Between(0, 1)
	}
	if random.IntN(3) == 0 {
		piece().Flip = new(random.IntN(2) == 0)
	}
	if random.IntN(3) == 0 {
		piece().Turn = new(false)
	}
}

// cutUp divides the board into pieces of at most some area.
func cutUp(p *Puzzle, area int, random *rand.Rand) [][]Cell {
	var pieces [][]Cell
	left := make(map[Cell]bool)
	for _, c := range p.BoardCells() {
		left[c] = true
	}
	for _, c := range p.BoardCells() {
		if !left[c] {
			continue
		}
		cells := []Cell{c}
		delete(left, c)
		for try := 0; try < 8*area && len(cells) < area; try++ {
			from := cells[random.IntN(len(cells))]
			steps := p.Lattice.Steps(from)
			if next := from.Add(steps[random.IntN(len(steps))]); left[next] {
				delete(left, next)
				cells = append(cells, next)
			}
		}
		pieces = append(pieces, cells)
	}
	return pieces
}

// A trial is a puzzle and all its solutions, by picture.
type trial struct {
	*oracle
	allow rules
	want  map[string][]Placement
}

func (c trial) check(t *testing.T, solution []Placement) {
	t.Helper()
	if err := c.verify(solution, c.allow); err != nil {
		t.Error(err)
	}
}

// eachRandomPuzzle runs check on the seeded puzzles of each lattice that the
// naive search can do.
func eachRandomPuzzle(t *testing.T, allow rules, check func(*testing.T, trial)) {
	puzzles := uint64(60)
	if os.Getenv("GRIDKIT_SLOW") != "" {
		puzzles = 1500
	}
	for l := lattice.Square; l.Valid(); l++ {
		t.Run(fmt.Sprint(l, allow), func(t *testing.T) {
			t.Parallel()
			solvable, impossible := 0, 0
			for seed := range puzzles {
				o := newOracle(randomPuzzle(l, rand.New(rand.NewPCG(seed, 0))))
				want := o.solutions(allow)
				switch {
				case want == nil:
					continue
				case len(want) == 0:
					impossible++
				default:
					solvable++
				}
				if check(t, trial{o, allow, want}); t.Failed() {
					t.Fatalf("seed %d: %+v", seed, o.Puzzle)
				}
			}
			if solvable < 10 || impossible < 3 && !allow.unused {
				t.Errorf("only %d solvable and %d impossible puzzles were tried", solvable, impossible)
			}
		})
	}
}

// One test asks all the questions, since the naive search takes most of the time.
func TestEveryMethodAgreesWithNaiveSearch(t *testing.T) {
	t.Parallel()
	for _, gaps := range []bool{false, true} {
		eachRandomPuzzle(t, rules{gaps: gaps}, func(t *testing.T, c trial) {
			checkSolve(t, c)
			checkCountAndAll(t, c)
			checkListedEngines(t, c)
			checkUnlistedEngines(t, c)
		})
	}
}

func checkSolve(t *testing.T, c trial) {
	result, err := Solve(t.Context(), c.Puzzle, Options{Gaps: c.allow.gaps})
	switch {
	case err != nil || (result.Status == Solved) != (len(c.want) > 0):
		t.Errorf("got %+v, %v, but there are %d solutions", result, err, len(c.want))
	case result.Status == Solved:
		c.check(t, result.Placements)
	case result.Reason == "":
		t.Error("no reason is given")
	}
}

// checkCountAndAll checks that the shards count and list each orbit once.
func checkCountAndAll(t *testing.T, c trial) {
	all := c.symmetries(c.allow)
	for distinct, symmetries := range map[bool][]viewpoint{false: all[:1], true: all} {
		orbits := make(map[string]bool)
		for _, solution := range c.want {
			orbits[orbitOf(solution, symmetries)] = true
		}
		opts := Options{Gaps: c.allow.gaps, Distinct: distinct, Shards: 1 + len(c.want)%3}
		counted, listed := 0, make(map[string]bool)
		for opts.Shard = 1; opts.Shard <= opts.Shards; opts.Shard++ {
			counted += int(count(t, c.Puzzle, opts).Int64())
			for solution, err := range Solutions(t.Context(), c.Puzzle, opts) {
				orbit := orbitOf(solution, symmetries)
				if err != nil || listed[orbit] || !orbits[orbit] {
					t.Errorf("%+v: solution %v: %v; listed before: %v", opts, solution, err, listed[orbit])
				}
				c.check(t, solution)
				listed[orbit] = true
			}
		}
		if counted != len(orbits) || len(listed) != len(orbits) {
			t.Errorf("%+v: counted %d and listed %d, want %d", opts, counted, len(listed), len(orbits))
		}
		checkBurnside(t, c, distinct, len(orbits))
	}
}

// checkBurnside counts by merging states, which the plan picks for larger puzzles.
func checkBurnside(t *testing.T, c trial, distinct bool, want int) {
	p, _, err := newPlan(t.Context(), c.Puzzle, Options{Gaps: c.allow.gaps, Distinct: distinct})
	if err != nil || p == nil {
		return
	}
	if p.jobs = []cover.Job{{}}; !distinct {
		p.group = nil
	}
	if got, _ := p.countByStates(t.Context()); int(got.Int64()) != want {
		t.Errorf("distinct %v: merging states counts %v, want %d", distinct, got, want)
	}
}

// Small puzzles reach only some of the engines through the public functions, and
// only after the cheap proofs. Here each one gets every puzzle.
func checkListedEngines(t *testing.T, c trial) {
	m, l := listed(t, c.Puzzle, c.allow.gaps)
	task := taskOf(t, m, c.allow.gaps)
	for _, memory := range []int64{1, defaultMemory} {
		swept, _ := sweep.Count(t.Context(), l.Problem, []cover.Job{{}}, sweep.Options{Threads: 2, Memory: memory, Progress: func(float64) {}})
		walked := 0
		backtrack.New(l.Problem, memory).Each(t.Context(), nil, func([]cover.Option) bool { walked++; return true })
		if int(swept.Int64()) != len(c.want) || walked != len(c.want) {
			t.Errorf("with %d bytes: swept %v and walked %d, want %d", memory, swept, walked, len(c.want))
		}
	}
	search := fewest.New(l.Problem).NewSearch()
	if got, _ := search.Count(t.Context(), nil); int(got) != len(c.want) {
		t.Errorf("by fewest options: %d, want %d", got, len(c.want))
	}
	solution, outcome := search.Try(t.Context(), 1<<40, task.Slack, rand.New(rand.NewPCG(1, 1)))
	checkOutcome(t, c, "fewest options", outcome, func() []Placement { return m.placements(task, l.Tiles(solution)) })
	learner := cdcl.New(l.Problem, l.Inward(), task.Slack, 1)
	checkOutcome(t, c, "clause learning", learner.Run(1<<30), func() []Placement { return m.placements(task, l.Tiles(learner.Solution())) })
}

func checkOutcome(t *testing.T, c trial, engine string, outcome cover.Outcome, solution func() []Placement) {
	if (outcome == cover.Found) != (len(c.want) > 0) || outcome == cover.Paused {
		t.Errorf("%s ends with %v, but there are %d solutions", engine, outcome, len(c.want))
	} else if outcome == cover.Found {
		c.check(t, solution())
	}
}

// These two work on the board itself, and race only on large puzzles.
func checkUnlistedEngines(t *testing.T, c trial) {
	m := must(newModel(c.Puzzle))(t)
	task, _, _ := m.task(t.Context(), m.kinds, c.allow.gaps)
	if task == nil || len(task.Forms) == 0 {
		return
	}
	plain := backtrack.NewOnBoard(task, task.Slack)
	checkOutcome(t, c, "on the board", plain.Run(1<<30), func() []Placement { return m.placements(task, plain.Tiles()) })
	target := max(len(task.Cells)-task.Slack, 1)
	for _, strategy := range []repair.Strategy{repair.Insist, repair.Settle} {
		local := repair.New(task, strategy, 1)
		if local.Run(1<<16, target); local.Covered() >= target {
			c.check(t, m.placements(task, local.Tiles()))
		}
	}
}

func TestBestAgreesWithNaiveSearch(t *testing.T) {
	t.Parallel()
	eachRandomPuzzle(t, rules{gaps: true, unused: true}, func(t *testing.T, c trial) {
		most := 0
		for _, solution := range c.want {
			most = max(most, cellsUnder(solution))
		}
		result, err := Best(t.Context(), c.Puzzle, Options{})
		if err != nil || result.Status != Solved || result.Filled != most || result.Bound != most || cellsUnder(result.Placements) != most {
			t.Errorf("got %+v, %v; want %d cells", result, err, most)
		}
		c.check(t, result.Placements)
	})
}

func taskOf(t testing.TB, m *model, gaps bool) *tiling.Task {
	t.Helper()
	rules := m.rules
	rules.AllOptional = gaps
	return must(tiling.New(t.Context(), m.cells, m.kinds, rules))(t)
}

func listed(t testing.TB, p *Puzzle, gaps bool) (*model, *tiling.Listing) {
	t.Helper()
	m := must(newModel(p))(t)
	return m, must(taskOf(t, m, gaps).List(t.Context()))(t)
}
