package tiling

import (
	"context"
	"image"

	"github.com/gridkit/gridkit/pack/lattice"
)

// A Part is cells whose packing depends on no others.
type Part struct {
	Cells  []lattice.Cell
	Shifts []lattice.Cell // to each part of the same shape, and zero for this one
}

// Parts returns one part for each shape of region if the pieces never run out,
// and else one for the whole board.
func (t *Task) Parts() []Part {
	if !t.Free() || t.Straddles() || len(t.Regions) < 2 {
		return []Part{{t.Cells, []lattice.Cell{{}}}}
	}
	var parts []Part
	byKey := make(map[string]int)
	for _, region := range t.Regions {
		key := t.Key(region)
		i, known := byKey[key]
		if !known {
			i = len(parts)
			byKey[key] = i
			parts = append(parts, Part{Cells: region})
		}
		parts[i].Shifts = append(parts[i].Shifts, region[0].Sub(parts[i].Cells[0]))
	}
	return parts
}

// Key returns a string that two sets of open cells share if one is the other
// shifted, with the same colours and optional cells.
func (t *Task) Key(cells []lattice.Cell) string {
	const optionalMark = 1 << 7 // above any colour
	marks := make([]uint8, len(cells))
	for i, c := range cells {
		marks[i] = t.Colors[c]
		if t.MayStayEmpty(t.Spot(c)) {
			marks[i] |= optionalMark
		}
	}
	return t.Lattice.NewFigure(cells, marks).Key()
}

// OfPart returns the task of one part. It fails only if ctx ends.
func (t *Task) OfPart(ctx context.Context, part Part) (*Task, error) {
	if err := ctx.Err(); err != nil || len(part.Cells) == len(t.Cells) {
		return t, err
	}
	return New(ctx, part.Cells, t.Kinds, t.Rules)
}

// Slabs divides a square board into rectangles: each run of cells in the given
// direction, right or down, joins the run before it if they have the same ends.
//
//	a a a # #       a a a # #
//	a a a # #       a a a # #
//	b b b b b       a a a b b
//	  right           down
func (t *Task) Slabs(along image.Point) []image.Rectangle {
	across := image.Pt(along.Y, along.X)
	var slabs []image.Rectangle
	latest := make(map[image.Rectangle]int) // slabs, by their last runs
	open := func(p image.Point) bool { return t.Open[t.Spot(lattice.Cell{X: p.X, Y: p.Y})] }
	for _, c := range t.Cells {
		start := image.Pt(c.X, c.Y)
		if open(start.Sub(along)) {
			continue
		}
		end := start
		for open(end) {
			end = end.Add(along)
		}
		run := image.Rectangle{start, end.Add(across)}
		i, continues := latest[run.Sub(across)]
		if !continues {
			i = len(slabs)
			slabs = append(slabs, run)
		}
		delete(latest, run.Sub(across))
		latest[run] = i
		slabs[i] = slabs[i].Union(run)
	}
	return slabs
}
