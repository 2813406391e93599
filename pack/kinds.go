package pack

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/shape"
)

// A draftKind is a kind, and what decides its place among the others.
type draftKind struct {
	tiling.Kind
	key         string
	outline     shape.Shape // on squares
	awkwardness int
}

// addKinds orders the kinds from awkward to easy, as the searches like to try
// them. How the puzzle lists or draws its pieces then makes no difference. It
// returns the kind of each piece.
func (m *model) addKinds() []int {
	p := m.puzzle
	keys := make([]string, len(p.Pieces))
	byKey := make(map[string]*draftKind)
	for i, piece := range p.Pieces {
		draft := m.draftKind(piece)
		keys[i] = draft.key
		if earlier := byKey[draft.key]; earlier == nil || !earlier.Turns {
			byKey[draft.key] = draft
		}
	}
	drafts := slices.SortedFunc(maps.Values(byKey), func(a, b *draftKind) int {
		return cmp.Or(
			cmp.Compare(b.Area, a.Area),
			cmp.Compare(b.awkwardness, a.awkwardness),
			shape.Compare(a.outline, b.outline),
			strings.Compare(a.key, b.key),
		)
	})
	m.kindOf = make(map[string]int)
	m.members = make([][]member, len(drafts))
	for kind, draft := range drafts {
		m.kinds = append(m.kinds, draft.Kind)
		m.kindOf[draft.key] = kind
	}
	kinds := make([]int, len(keys))
	for i, key := range keys {
		kinds[i] = m.kindOf[key]
	}
	return kinds
}

func (m *model) draftKind(piece Piece) *draftKind {
	l, cells := m.puzzle.Lattice, piece.AllCells()
	draft := &draftKind{}
	draft.Area, draft.Turns = len(cells), m.puzzle.Turns(piece)
	draft.InParts = piece.InParts && len(l.Regions(cells)) > 1
	draft.Figures = m.puzzle.orientations(piece, m.colors)
	draft.key = keyOfFigures(draft.Figures)
	if l == lattice.Square {
		draft.outline = lattice.ShapeOf(draft.Figures[0].Cells)
		draft.awkwardness = jaggedness(draft.outline) - len(draft.Figures)
	} else {
		draft.awkwardness = 2*len(l.Rim(draft.Figures[0].Cells)) - len(draft.Figures)/2
	}
	return draft
}

// orientations returns the ways in which a piece can lie.
func (p *Puzzle) orientations(piece Piece, colors palette) []lattice.Figure {
	cells := piece.AllCells()
	if p.Lattice != lattice.Square || len(piece.Colors) > 0 || !p.Turns(piece) {
		numbers := make([]uint8, len(cells))
		for i, c := range cells {
			numbers[i] = colors.number(piece.Colors[c])
		}
		return p.Lattice.NewFigure(cells, numbers).Orientations(p.Lattice.Motions(p.Turns(piece), p.Flips(piece)))
	}
	// Package shape turns a polyomino without sorting its cells.
	equivalence := shape.OneSided
	if p.Flips(piece) {
		equivalence = shape.Free
	}
	canonical, _ := lattice.ShapeOf(cells).Canonical(equivalence)
	var figures []lattice.Figure
	for _, turned := range canonical.Orientations(equivalence) {
		figures = append(figures, lattice.Figure{Cells: appendCells(make([]Cell, 0, len(cells)), turned.Cells())})
	}
	return figures
}

// keyOfFigures returns a string that only equal sets of figures share.
func keyOfFigures(figures []lattice.Figure) string {
	keys := make([]string, len(figures))
	for i, figure := range figures {
		key := figure.Key()
		keys[i] = strconv.Itoa(len(key)) + ":" + key
	}
	slices.Sort(keys)
	return strings.Join(keys, "")
}

// jaggedness is twice a shape's perimeter plus its corners.
func jaggedness(s shape.Shape) int {
	// At twice the scale, each cell marks its corners, its sides and its middle. Where
	// two cells share a side, or an even number a corner, the marks cancel.
	marks := make(map[image.Point]bool)
	for c := range s.Cells() {
		for i := range 9 {
			at := c.Mul(2).Add(image.Pt(i%3, i/3))
			marks[at] = !marks[at]
		}
	}
	score := 0
	for at, marked := range marks {
		if odd := at.X%2 + at.Y%2; marked && odd < 2 {
			score += 1 + odd
		}
	}
	return score
}
