// Package enginetest gives the engines' tests small random puzzles, with all their
// solutions from a naive search that uses none of the engines' code.
package enginetest

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A Case is a puzzle and its solutions.
type Case struct {
	Task    *tiling.Task
	Listing *tiling.Listing
	// Solutions holds each under its [Key].
	Solutions map[string][]tiling.Tile
}

// Key returns a string that only equal packings share.
func Key(tiles []tiling.Tile) string {
	var keys []string
	for _, tile := range tiles {
		key := []byte{0xff, byte(tile.Kind)}
		for _, c := range tile.Cells {
			key = append(key, byte(c.X), byte(c.Y), byte(c.Z))
		}
		keys = append(keys, string(key))
	}
	slices.Sort(keys)
	return strings.Join(keys, "")
}

// Has reports whether some tiles are a solution.
func (c Case) Has(tiles []tiling.Tile) bool { return c.Solutions[Key(tiles)] != nil }

// An Enumerator counts and lists the solutions of a job.
type Enumerator interface {
	Count(ctx context.Context, job []cover.Option) (solutions uint64, done bool)
	Each(ctx context.Context, job []cover.Option, visit func([]cover.Option) bool) bool
}

// CheckJobs fails the test unless the jobs together count and list the case's solutions.
func (c Case) CheckJobs(t *testing.T, search Enumerator, jobs []cover.Job) {
	t.Helper()
	counted, listed := 0, make(map[string]bool)
	for _, job := range jobs {
		found, _ := search.Count(t.Context(), job.Options)
		counted += int(found)
		search.Each(t.Context(), job.Options, func(solution []cover.Option) bool {
			tiles := c.Listing.Tiles(solution)
			listed[Key(tiles)] = true
			return c.Has(tiles)
		})
	}
	if counted != len(c.Solutions) || len(listed) != len(c.Solutions) {
		t.Errorf("counted %d and listed %d, want %d", counted, len(listed), len(c.Solutions))
	}
}

// Each runs check on seeded puzzles of every lattice, whose pieces have at most so
// many cells. A third of the puzzles use each piece at most once.
func Each(t *testing.T, largest int, check func(Case)) {
	t.Helper()
	puzzles, mostNodes := uint64(180), 1000
	if os.Getenv("GRIDKIT_SLOW") != "" {
		puzzles, mostNodes = 1000, 3000
	}
	for seed := range puzzles {
		random := rand.New(rand.NewPCG(seed, 0))
		cells, rules := randomBoard(lattice.Lattice(seed%4), random)
		kinds := randomKinds(rules.Lattice, largest, seed%3 == 0, random)
		s := naiveSearch{Rules: rules, kinds: kinds, nodes: mostNodes, used: make([]int, len(kinds)), found: map[string][]tiling.Tile{}}
		s.fill(cells, []tiling.Tile{}, 0)
		if s.nodes < 0 {
			continue
		}
		task, _ := tiling.New(t.Context(), cells, kinds, rules) // the context outlasts the test
		listing, _ := task.List(t.Context())
		check(Case{task, listing, s.found})
		if t.Failed() {
			t.Fatalf("seed %d: %v on %v, %+v", seed, kinds, cells, rules)
		}
	}
}

func randomBoard(l lattice.Lattice, random *rand.Rand) ([]lattice.Cell, tiling.Rules) {
	corner := lattice.Cell{X: 1 + random.IntN(3), Y: 1 + random.IntN(3)}
	if l.HasZ() {
		corner = lattice.Cell{X: 1 + random.IntN(2), Y: 1, Z: 1}
	}
	cells := l.Sorted(lattice.Box{Max: corner}.Cells())
	rules := tiling.Rules{Lattice: l, AllOptional: random.IntN(6) == 0}
	switch random.IntN(4) {
	case 0:
		cells = slices.DeleteFunc(cells, func(c lattice.Cell) bool { return c != corner && random.IntN(4) == 0 })
	case 1:
		rules.Optional = map[lattice.Cell]bool{cells[0]: true, cells[1]: true, corner: true}
		rules.MaxGaps = 1 + random.IntN(3)
	}
	return cells, rules
}

func randomKinds(l lattice.Lattice, largest int, once bool, random *rand.Rand) []tiling.Kind {
	var kinds []tiling.Kind
	draws := 1 + random.IntN(4)
	if once {
		draws = 7
	}
	for range draws {
		k := cover.Kind{Area: 1 + random.IntN(largest), Min: random.IntN(3) / 2, Max: 1}
		if !once {
			k.Max = []int{1, 2, 3, cover.Unlimited, cover.Unlimited}[random.IntN(5)]
			k.Min = min(k.Min*(1+random.IntN(2)), k.Max)
		}
		cells := []lattice.Cell{{}}
		for len(cells) < k.Area {
			rim := l.Rim(l.Sorted(cells))
			cells = append(cells, rim[random.IntN(len(rim))])
		}
		figures := l.NewFigure(cells, nil).Orientations(l.Motions(true, true))
		if !slices.ContainsFunc(kinds, func(other tiling.Kind) bool { return other.Figures[0].Key() == figures[0].Key() }) {
			kinds = append(kinds, tiling.Kind{Kind: k, Figures: figures, Turns: true})
		}
	}
	return kinds
}

type naiveSearch struct {
	tiling.Rules
	kinds []tiling.Kind
	used  []int
	nodes int // left
	found map[string][]tiling.Tile
}

// fill covers the first of the empty cells in each way, or leaves it as a gap.
func (s *naiveSearch) fill(empty []lattice.Cell, tiles []tiling.Tile, gaps int) {
	s.nodes--
	if s.nodes < 0 {
		return
	}
	if len(empty) == 0 {
		for kind, k := range s.kinds {
			if s.used[kind] < k.Min {
				return
			}
		}
		s.found[Key(tiles)] = slices.Clone(tiles)
		return
	}
	if s.AllOptional || s.Optional[empty[0]] && gaps < s.MaxGaps {
		s.fill(empty[1:], tiles, gaps+1)
	}
	for kind, k := range s.kinds {
		for _, figure := range k.Figures {
			shift := empty[0].Sub(figure.Cells[0])
			var cells []lattice.Cell
			for _, c := range figure.Cells {
				cells = append(cells, c.Add(shift))
			}
			rest := slices.DeleteFunc(slices.Clone(empty), func(c lattice.Cell) bool { return slices.Contains(cells, c) })
			if len(rest) == len(empty)-k.Area && s.used[kind] < k.Max && (s.Lattice != lattice.Triangle || shift.Z == 0) {
				s.used[kind]++
				s.fill(rest, append(tiles, tiling.Tile{Kind: kind, Cells: cells}), gaps)
				s.used[kind]--
			}
		}
	}
}

// Box returns the task of filling a rectangle, less some cells, with the polyominoes
// of one area, each from least to most times.
func Box(t *testing.T, width, height, area, least, most int, solid ...lattice.Cell) (*tiling.Task, *tiling.Listing) {
	var kinds []tiling.Kind
	for _, form := range lattice.Square.Polyforms(area, true) {
		figures := form.Orientations(lattice.Square.Motions(true, true))
		kinds = append(kinds, tiling.Kind{Kind: cover.Kind{Area: area, Min: least, Max: most}, Figures: figures, Turns: true})
	}
	cells := lattice.Box{Max: lattice.Cell{X: width - 1, Y: height - 1}}.Cells()
	cells = slices.DeleteFunc(cells, func(c lattice.Cell) bool { return slices.Contains(solid, c) })
	task, _ := tiling.New(t.Context(), cells, kinds, tiling.Rules{})
	listing, _ := task.List(t.Context())
	return task, listing
}
