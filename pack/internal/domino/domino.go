// Package domino packs and counts dominoes without a search. A domino joins a dark
// cell of a chessboard to a light one, so the most that fit is a maximum bipartite
// matching, and the tilings of a board are its perfect matchings.
package domino

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/internal/matching"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// Applies reports whether a task is uniform, on a lattice that can be chequered,
// and has no piece larger than a domino.
func Applies(t *tiling.Task) bool {
	return t.Lattice != lattice.Hex && t.Uniform() &&
		!slices.ContainsFunc(t.Forms, func(f tiling.Form) bool { return len(f.Offsets) > 2 })
}

// Solve covers as many cells as the kinds' limits allow. It returns nil tiles
// if that is fewer than target or breaks a minimum, and the most dominoes that
// the board has room for. It fails only if ctx ends.
func Solve(ctx context.Context, t *tiling.Task, target int) (tiles []tiling.Tile, most int, err error) {
	var single, domino tiling.Kind
	var singleKind, dominoKind int
	for _, form := range t.Forms {
		if len(form.Offsets) == 1 {
			single, singleKind = t.Kinds[form.Kind], form.Kind
		} else {
			domino, dominoKind = t.Kinds[form.Kind], form.Kind
		}
	}
	next, most, err := pairUp(ctx, t)
	if err != nil {
		return nil, 0, err
	}
	dominoes := min(most, domino.Max, (len(t.Cells)-single.Min)/2)
	singles := min(single.Max, len(t.Cells)-2*dominoes)
	if dominoes < domino.Min || 2*dominoes+singles < target {
		return nil, most, nil
	}
	tiles = make([]tiling.Tile, 0, dominoes+singles)
	covered := make([]bool, len(t.Open))
	for _, c := range t.Cells {
		if at := t.Spot(c); next[at] != 0 && len(tiles) < dominoes {
			tiles = append(tiles, tiling.Tile{Kind: dominoKind, Cells: []lattice.Cell{c, t.Cell(next[at])}})
			covered[at], covered[next[at]] = true, true
		}
	}
	for _, c := range t.Cells {
		if !covered[t.Spot(c)] && len(tiles) < dominoes+singles {
			tiles = append(tiles, tiling.Tile{Kind: singleKind, Cells: []lattice.Cell{c}})
		}
	}
	return tiles, most, nil
}

// pairUp lays the most dominoes. By the spot of each one's first cell, it returns
// that of the second.
func pairUp(ctx context.Context, t *tiling.Task) (next []tiling.Spot, pairs int, err error) {
	dark := make([]tiling.Spot, 0, len(t.Cells)/2+1)
	graph := matching.Graph{Edges: make([][]int32, 0, cap(dark)), Rights: len(t.Open)}
	lights := make([]tiling.Spot, 0, cap(dark)*len(t.Steps(0)))
	for _, c := range t.Cells {
		if t.Lattice.Shade(c) == 0 {
			dark = append(dark, t.Spot(c))
			lights = t.AppendNeighbors(lights[len(lights):], t.Spot(c))
			graph.Edges = append(graph.Edges, lights)
		}
	}
	m, err := matching.Maximum(ctx, graph)
	if err != nil {
		return nil, 0, err
	}
	next = make([]tiling.Spot, len(t.Open))
	for i, light := range m.RightOf {
		if light != matching.None {
			next[min(dark[i], light)] = max(dark[i], light)
		}
	}
	return next, m.Size, nil
}
