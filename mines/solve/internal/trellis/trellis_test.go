package trellis

import (
	"image"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A kind of layout is its mines in all, and those among the probe's cells.
type kind struct{ mines, found int }

// count does what the package comment describes.
func count(t *Trellis) map[kind]int {
	layouts := map[kind]int{}
	if len(t.Ends) == 0 {
		return layouts
	}
	table := make([]int, t.Entries)
	table[0] = 1
	for _, step := range t.Steps {
		for _, e := range t.Edges[step.Edges.Start:step.Edges.End] {
			for k := range e.Width {
				table[e.To+k] += table[e.From+k] * int(Ways(step.Cells.Len())[e.Mines])
			}
		}
	}
	for _, end := range t.Ends {
		for k, ways := range table[end.Row:][:end.Width] {
			if ways > 0 {
				layouts[kind{int(end.Least) + k, end.Found}] = ways
			}
		}
	}
	return layouts
}

// countByTrying tries every layout of the cells that a problem concerns.
func countByTrying(p *Problem) map[kind]int {
	f := p.Field
	unknown := func(cells []field.Cell) (set uint) {
		for _, c := range cells {
			if f.State[c] == field.Unknown {
				set |= 1 << c
			}
		}
		return set
	}
	cells := unknown(p.Probe)
	for _, number := range p.Numbers {
		cells |= unknown(f.Sees(number))
	}
	layouts := map[kind]int{}
	for mines := cells; ; mines = (mines - 1) & cells {
		broken := func(number field.Cell) bool {
			return bits.OnesCount(mines&unknown(f.Sees(number))) != int(f.Need[number])
		}
		if !slices.ContainsFunc(p.Numbers, broken) {
			layouts[kind{bits.OnesCount(mines), bits.OnesCount(mines & unknown(p.Probe))}]++
		}
		if mines == 0 {
			return layouts
		}
	}
}

func TestPathsAreTheLayouts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var builder Builder
	var trellis Trellis
	possible := 0
	for round := range 300 {
		neighbors := []grid.Neighborhood{grid.Eight(), grid.Knight(), grid.Four().Wrapped()}[round%3]
		f := field.New(cellgraph.New(image.Pt(4, 4), neighbors), 0)
		cells := rng.Perm(f.Len())
		for _, c := range cells[:5] {
			f.Reveal(field.Cell(c), 1+rng.IntN(2))
		}
		problem := &Problem{Field: f, Numbers: f.AppendNumbers(nil), Budget: 1 << 20}
		if round%2 == 0 {
			problem.Probe = f.Sees(field.Cell(cells[5]))
		}
		want := countByTrying(problem)
		possible += min(1, len(want))
		for _, build := range []func(*Trellis, *Problem) bool{builder.Build, builder.BuildInBestOrder} {
			if !build(&trellis, problem) || !maps.Equal(count(&trellis), want) {
				t.Fatalf("round %d: got %v, want %v", round, count(&trellis), want)
			}
		}
		problem.Budget = 3
		if len(want) > 0 && builder.Build(&trellis, problem) {
			t.Fatalf("round %d: the budget was ignored", round)
		}
	}
	if possible < 100 {
		t.Errorf("only %d of the positions were possible", possible)
	}
}
