package pack

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/shape"
)

// symmetries returns the turns and flips that map the puzzle onto itself.
func (m *model) symmetries(l *tiling.Listing) cover.Group {
	// Each cell of the board's box is marked: 0 for solid, 1 for empty, or 2 and
	// up for the given piece that covers it.
	var box image.Rectangle
	marks := make(map[image.Point]int, len(m.cells))
	mark := func(cells []image.Point, as int) {
		for _, c := range cells {
			marks[c], box = as, box.Union(image.Rectangle{c, c.Add(image.Pt(1, 1))})
		}
	}
	mark(m.cells, 1)
	for i, given := range m.given {
		mark(given.Cells, 2+i)
	}
	var group cover.Group
	for _, move := range shape.Free.Transforms()[1:] {
		markAfter := func(c image.Point) int { return marks[move.Apply(c.Sub(box.Min), box.Size()).Add(box.Min)] }
		all := func(cells []image.Point, as int) bool {
			return !slices.ContainsFunc(cells, func(c image.Point) bool { return markAfter(c) != as })
		}
		broken := slices.ContainsFunc(m.given, func(given Placement) bool {
			other := markAfter(given.Cells[0])
			return other < 2 || len(m.given[other-2].Cells) != len(given.Cells) || !all(given.Cells, other)
		})
		upright := move.Turns%2 == 0 || box.Dx() == box.Dy()
		if kinds := m.kindsAfter(move); upright && kinds != nil && !broken && all(m.cells, 1) {
			group = append(group, l.Symmetry(move, kinds))
		}
	}
	return group
}

// kindsAfter returns the kind that each becomes under a transform, or nil if
// that changes the set of pieces.
func (m *model) kindsAfter(move shape.Transform) []int {
	after := make([]int, len(m.kinds))
	for i, kind := range m.kinds {
		after[i] = i
		if !move.Flip || !m.puzzle.OneSided || kind.Max == 0 {
			continue
		}
		mirrored, _ := kind.Shapes[0].Transformed(move).Canonical(shape.OneSided)
		twin, found := m.kindOf[mirrored]
		if !found || m.kinds[twin].Kind != kind.Kind {
			return nil
		}
		after[i] = twin
	}
	return after
}
