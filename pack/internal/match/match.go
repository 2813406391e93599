// Package match packs dominoes and single cells. A domino joins a dark cell of
// a chessboard to a light one, so the most that fit is a maximum bipartite
// matching, which needs no search.
package match

import (
	"slices"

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
// the board has room for.
func Solve(t *tiling.Task, target int) (tiles []tiling.Tile, most int) {
	var single, domino tiling.Kind
	var singleKind, dominoKind int
	for _, form := range t.Forms {
		if len(form.Offsets) == 1 {
			single, singleKind = t.Kinds[form.Kind], form.Kind
		} else {
			domino, dominoKind = t.Kinds[form.Kind], form.Kind
		}
	}
	m := newMatching(t)
	most = m.maximize()
	dominoes := min(most, domino.Max, (len(t.Cells)-single.Min)/2)
	singles := min(single.Max, len(t.Cells)-2*dominoes)
	if dominoes < domino.Min || 2*dominoes+singles < target {
		return nil, most
	}
	tiles = make([]tiling.Tile, 0, dominoes+singles)
	covered := make([]bool, len(t.Open))
	for _, c := range t.Cells {
		if at := t.Spot(c); m.mate[at] > at && len(tiles) < dominoes {
			tiles = append(tiles, tiling.Tile{Kind: dominoKind, Cells: []lattice.Cell{c, t.Cell(m.mate[at])}})
			covered[at], covered[m.mate[at]] = true, true
		}
	}
	for _, c := range t.Cells {
		if !covered[t.Spot(c)] && len(tiles) < dominoes+singles {
			tiles = append(tiles, tiling.Tile{Kind: singleKind, Cells: []lattice.Cell{c}})
		}
	}
	return tiles, most
}

// none is a spot in the padding.
const none tiling.Spot = 0

type matching struct {
	*tiling.Task
	dark []tiling.Spot
	mate []tiling.Spot
	// For each dark cell in this phase's forest: the dark cell that it was
	// reached from, and the root of its tree.
	parent, root []tiling.Spot
}

func newMatching(t *tiling.Task) *matching {
	n := len(t.Open)
	m := &matching{Task: t, mate: make([]tiling.Spot, n), parent: make([]tiling.Spot, n), root: make([]tiling.Spot, n)}
	for _, c := range t.Cells {
		if t.Lattice.Shade(c) == 0 {
			m.dark = append(m.dark, t.Spot(c))
		}
	}
	return m
}

// maximize returns the size of a maximum matching.
func (m *matching) maximize() int {
	size := 0
	for gained := 1; gained > 0; size += gained {
		gained = m.phase()
	}
	return size
}

// phase grows a tree of alternating paths from every unmatched dark cell at
// once, breadth first, and matches each root whose tree meets a free light cell.
// Shifting the dominoes along such a path makes room for one more:
//
//	. a a b b .    becomes    c c a a b b
func (m *matching) phase() (gained int) {
	clear(m.root)
	var queue []tiling.Spot
	for _, dark := range m.dark {
		if m.mate[dark] == none {
			m.parent[dark], m.root[dark] = none, dark
			queue = append(queue, dark)
		}
	}
	for i := 0; i < len(queue); i++ {
		dark := queue[i]
		for _, step := range m.Steps(dark) {
			light := dark + step
			switch next := m.mate[light]; {
			case !m.Open[light] || m.mate[m.root[dark]] != none:
			case next == none:
				m.augment(dark, light)
				gained++
			case m.root[next] == none:
				m.parent[next], m.root[next] = dark, m.root[dark]
				queue = append(queue, next)
			}
		}
	}
	return gained
}

// augment shifts the dominoes along the path from a free light cell to a root.
func (m *matching) augment(dark, light tiling.Spot) {
	for ; dark != none; dark = m.parent[dark] {
		m.mate[light] = dark
		m.mate[dark], light = light, m.mate[dark]
	}
}
