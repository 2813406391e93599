package pack

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/shape"
)

func boxed(t testing.TB, l lattice.Lattice, sets string, sides ...int) *Puzzle {
	t.Helper()
	p := &Puzzle{Lattice: l}
	if err := p.SetBox(sides...); err != nil {
		t.Fatal(err)
	}
	return addSets(t, p, sets)
}

func TestPublishedCountsOnOtherLattices(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		puzzle        *Puzzle
		all, distinct int64
	}{
		{boxed(t, lattice.Cube, "soma", 3, 3, 3), 11520, 240},
		{boxed(t, lattice.Cube, "tetracubes", 2, 4, 4), 11120, 695},
		{boxed(t, lattice.Cube, "solid-pentominoes", 2, 5, 6), 2112, 264},
		{boxed(t, lattice.Cube, "dicubes=any", 2, 2, 2), 9, 2},
		{boxed(t, lattice.Hex, "tetrahexes", 7, 4), 18, 9},
		{boxed(t, lattice.Triangle, "hexiamonds", 9, 4), 148, 74},
	} {
		all, distinct := count(t, c.puzzle, Options{}).Int64(), count(t, c.puzzle, Options{Distinct: true}).Int64()
		if all != c.all || distinct != c.distinct {
			t.Errorf("%d and %d distinct, want %d and %d", all, distinct, c.all, c.distinct)
		}
	}
}

func TestSolvesLargePuzzlesOnEachLattice(t *testing.T) {
	t.Parallel()
	frame := &Puzzle{Board: rectangle(t, 150, 150)}
	corner := Cell{X: 149, Y: 149}
	frame.Pieces = []Piece{{Cells: slices.DeleteFunc(frame.BoardCells(), func(c Cell) bool { return c == corner })}, {Cells: []Cell{corner}}}
	for name, p := range map[string]*Puzzle{
		"pentahexes":         boxed(t, lattice.Hex, "pentahexes", 11, 10),
		"heptiamonds":        boxed(t, lattice.Triangle, "heptiamonds", 12, 7),
		"Y pentacubes":       boxed(t, lattice.Cube, "pentominoes:Y=any", 5, 5, 5),
		"any tetracubes":     boxed(t, lattice.Cube, "tetracubes=any", 12, 12, 12),
		"a board-size piece": frame,
	} {
		result := must(Solve(t.Context(), p, Options{}))(t)
		if err := verify(p, result.Placements, rules{}); result.Status != Solved || err != nil {
			t.Errorf("%s: %s %s, %v", name, result.Status, result.Reason, err)
		}
	}
}

func TestMisfitsAreReasons(t *testing.T) {
	t.Parallel()
	with := func(p *Puzzle, piece Piece) *Puzzle {
		piece.Name, p.Pieces = "ring", slices.Clip(p.Pieces)
		p.Pieces = append(p.Pieces, piece)
		return p
	}
	drawn := func(rows string, copies Copies) Piece {
		return Piece{Shape: must(shape.Parse(rows))(t), Copies: copies}
	}
	square := func(sets string, width, height int) *Puzzle { return boxed(t, lattice.Square, sets, width, height) }
	const ring = "###/#.#/###"
	shell := slices.Delete(lattice.Box{Max: Cell{X: 2, Y: 2, Z: 2}}.Cells(), 13, 14)
	for _, c := range []struct {
		puzzle *Puzzle
		want   string
	}{
		{with(square("pentominoes tetrominoes", 11, 8), drawn(ring, Copies{})), `"ring" has a hole of 1 cell`},
		{with(square("pentominoes tetrominoes", 11, 8), drawn(ring, Between(0, 1))), "and without it, the areas differ"},
		{with(square("pentominoes=any tetrominoes=any", 20, 20), drawn("#####/#...#/#...#/#####", Copies{})), "a hole of 6 cells"},
		{with(square("pentominoes=any monominoes", 20, 20), drawn(ring, Exactly(3))), "too few to fill the holes"},
		{with(square("tetrominoes:O=any pentominoes:X=any trominoes:I=any", 20, 20), drawn("####/#..#/##.#", Copies{})), "a cell beside it"},
		{with(boxed(t, lattice.Hex, "tetrahexes=any", 11, 10), Piece{Cells: lattice.Hex.Steps(Cell{})}), "a hole of 1 cell"},
		{with(boxed(t, lattice.Cube, "tetracubes=any", 5, 5, 6), Piece{Cells: shell}), "a hole of 1 cell"},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		result, _ := Solve(ctx, c.puzzle, Options{})
		cancel()
		if result.Status != Impossible || !strings.Contains(result.Reason, c.want) {
			t.Errorf("%s, %q; want %q", result.Status, result.Reason, c.want)
		}
	}
	// A wall or an optional cell may lie in the hole.
	walled := with(square("dominoes=any", 5, 3), drawn(ring, Copies{}))
	walled.Board.Set(image.Pt(1, 1), true)
	optional := with(square("dominoes=any", 5, 3), drawn(ring, Copies{}))
	optional.Optional = []Cell{{X: 1, Y: 1}}
	for _, p := range []*Puzzle{walled, optional} {
		if got := count(t, p, Options{}).Int64(); got != 3 {
			t.Errorf("%d solutions, want 3", got)
		}
	}
}
