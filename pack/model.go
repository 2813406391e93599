package pack

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/internal/order"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/proof"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/shape"
)

// A model is a puzzle as the searches see it: the placed pieces are part of the
// board, and pieces of one shape are one kind.
type model struct {
	puzzle  *Puzzle
	cells   []image.Point // still to be covered, in reading order
	kinds   []tiling.Kind
	kindOf  map[shape.Shape]int // by canonical form
	members [][]member          // by kind
	given   []Placement
}

// A member is one of the pieces of a kind, and the copies left of it.
type member struct {
	name     string
	min, max int
}

func newModel(p *Puzzle) (*model, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	m := &model{puzzle: p, kindOf: make(map[shape.Shape]int)}
	empty, used := p.Board.Clone().Not(), make(map[string]int)
	for _, placed := range p.Placed {
		for _, c := range placed.Cells {
			empty.Set(c, false)
		}
		used[placed.Piece]++
		m.given = append(m.given, Placement{placed.Piece, slices.SortedFunc(slices.Values(placed.Cells), order.Reading), true})
	}
	m.cells = slices.AppendSeq(make([]image.Point, 0, empty.Count()), empty.All())

	forms := make([]shape.Shape, len(p.Pieces))
	for i, piece := range p.Pieces {
		forms[i], _ = piece.Shape.Canonical(p.equivalence())
	}
	m.addKinds(slices.Compact(slices.SortedFunc(slices.Values(forms), shape.Compare)))
	for i, piece := range p.Pieces {
		name := p.Name(i)
		most, limited := piece.Copies.Max()
		if limited {
			most -= used[name]
		}
		m.addMember(m.kindOf[forms[i]], member{name, max(piece.Copies.Min()-used[name], 0), most})
	}
	return m, nil
}

// addKinds orders the kinds from awkward to easy, as the searches like to try
// them. How the puzzle lists or draws its pieces then makes no difference.
func (m *model) addKinds(forms []shape.Shape) {
	score := make(map[shape.Shape]int)
	for _, form := range forms {
		kind := tiling.Kind{Kind: cover.Kind{Area: form.Area()}, Shapes: form.Orientations(m.puzzle.equivalence())}
		m.kinds, score[form] = append(m.kinds, kind), jaggedness(form)-len(kind.Shapes)
	}
	slices.SortStableFunc(m.kinds, func(a, b tiling.Kind) int {
		return cmp.Or(cmp.Compare(b.Area, a.Area), cmp.Compare(score[b.Shapes[0]], score[a.Shapes[0]]))
	})
	for i, kind := range m.kinds {
		m.kindOf[kind.Shapes[0]] = i
	}
	m.members = make([][]member, len(m.kinds))
}

// jaggedness is twice a shape's perimeter plus its corners.
func jaggedness(s shape.Shape) int {
	// Where two cells share a side, or an even number a corner, the marks cancel.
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

func (m *model) addMember(kind int, piece member) {
	sum := func(a, b, ceiling int) int { return int(min(int64(a)+int64(b), int64(ceiling))) }
	k := &m.kinds[kind]
	k.Name = cmp.Or(k.Name, strconv.Quote(piece.name))
	k.Min, k.Max = sum(k.Min, piece.min, cover.Unlimited-1), sum(k.Max, piece.max, cover.Unlimited)
	m.members[kind] = append(m.members[kind], piece)
}

// task returns the puzzle's task, or else the reason why it has no solution.
func (m *model) task(ctx context.Context, kinds []tiling.Kind, gaps bool) (t *tiling.Task, reason string, err error) {
	if reason = proof.Areas(kinds, len(m.cells), gaps); reason != "" {
		return nil, reason, nil
	}
	if t, err = tiling.New(ctx, m.cells, kinds, gaps); err == nil {
		reason, err = proof.Refute(ctx, t)
	}
	if reason != "" || err != nil {
		return nil, reason, err
	}
	return t, "", nil
}

// placements names the tiles, and returns them in reading order after the
// given pieces. Each member of a kind gets its minimum before any gets more.
func (m *model) placements(tiles []tiling.Tile) []Placement {
	slices.SortFunc(tiles, func(a, b tiling.Tile) int { return order.Reading(a.Cells[0], b.Cells[0]) })
	all := append(make([]Placement, 0, len(m.given)+len(tiles)), m.given...)
	used := make([]int, len(m.kinds))
	for _, tile := range tiles {
		all = append(all, Placement{Piece: nameOfCopy(m.members[tile.Kind], used[tile.Kind]), Cells: tile.Cells})
		used[tile.Kind]++
	}
	return all
}

func nameOfCopy(members []member, n int) string {
	for _, piece := range members {
		if n < piece.min {
			return piece.name
		}
		n -= piece.min
	}
	for _, piece := range members[:len(members)-1] {
		if n < piece.max-piece.min {
			return piece.name
		}
		n -= piece.max - piece.min
	}
	return members[len(members)-1].name
}
