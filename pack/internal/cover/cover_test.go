package cover_test

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/backtrack"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// symmetries returns those of a case whose cells must all be covered.
func symmetries(c enginetest.Case) (g cover.Group) {
	l, cells := c.Task.Lattice, c.Task.Cells
	kinds := make([]int, len(c.Task.Kinds))
	for kind := range kinds {
		kinds[kind] = kind
	}
	for _, motion := range l.Motions(true, true) {
		var moved []lattice.Cell
		for _, cell := range cells {
			moved = append(moved, motion.Apply(cell))
		}
		if l.NewFigure(moved, nil).Key() != l.NewFigure(cells, nil).Key() {
			continue
		}
		shift := l.Bounds(cells).Min.Sub(l.Bounds(moved).Min)
		s := c.Listing.Symmetry(func(cell lattice.Cell) lattice.Cell { return motion.Apply(cell).Add(shift) }, kinds, make([][]int, len(kinds)))
		if !slices.ContainsFunc(g, s.Equal) {
			g = append(g, s)
		}
	}
	return g[1:]
}

// eachSymmetric gives check the solutions as sorted options.
func eachSymmetric(t *testing.T, check func(l *tiling.Listing, g cover.Group, solutions [][]cover.Option)) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		if !c.Task.Exact() {
			return
		}
		var solutions [][]cover.Option
		for _, tiles := range c.Solutions {
			solutions = append(solutions, c.Listing.OptionsOf(tiles))
		}
		check(c.Listing, symmetries(c), solutions)
	})
}

// holdersOf counts the jobs, and the copies of jobs, that a solution belongs to.
func holdersOf(l *tiling.Listing, solution []cover.Option, jobs []cover.Job) (holders int) {
	for _, job := range jobs {
		parts := [][]cover.Option{job.Options}
		for _, s := range job.Copies {
			parts = append(parts, l.Images(job.Options, s))
		}
		for _, part := range parts {
			if !slices.ContainsFunc(part, func(o cover.Option) bool { return !slices.Contains(solution, o) }) {
				holders++
			}
		}
	}
	return holders
}

func TestEachSolutionIsInOneJobOrCopy(t *testing.T) {
	eachSymmetric(t, func(l *tiling.Listing, g cover.Group, solutions [][]cover.Option) {
		whole, orbit := cover.Job{Group: g}, []int32{0}
		for _, s := range g {
			orbit = append(orbit, s.Cell[0])
		}
		ways := map[string][]cover.Job{"split": cover.Split(t.Context(), []cover.Job{whole}, 6, l.Divide)}
		if len(g) < 16 {
			ways["by orbit"] = l.DivideByOrbit(whole, orbit, l.Options(0, l.Cells), g)
		}
		if kinds := l.Confinable(g); kinds != nil {
			ways["confined"] = l.Confine(kinds[0], g)
		}
		for way, jobs := range ways {
			for _, solution := range solutions {
				if holders := holdersOf(l, solution, jobs); holders != 1 {
					t.Errorf("%s: %v is in %d jobs", way, solution, holders)
				}
			}
		}
	})
}

func TestFoldedHasTheSolutionsThatASymmetryKeeps(t *testing.T) {
	eachSymmetric(t, func(l *tiling.Listing, g cover.Group, solutions [][]cover.Option) {
		for _, s := range g {
			kept, folded := 0, 0
			for _, solution := range solutions {
				if slices.Equal(l.Images(solution, s), solution) {
					kept++
				}
			}
			backtrack.New(l.Folded(s), 1<<20).Each(t.Context(), nil, func([]cover.Option) bool { folded++; return true })
			if folded != kept {
				t.Errorf("%v keeps %d solutions, but the folded problem has %d", s.Cell, kept, folded)
			}
		}
	})
}
