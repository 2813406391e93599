package tiling

import (
	"context"
	"image"

	"github.com/gridkit/gridkit/shape"
)

// A Part is cells whose packing depends on no others.
type Part struct {
	Cells  []image.Point
	Shifts []image.Point // to each part of the same shape, and 0,0 for this one
}

// Parts returns one part for each shape of region if the pieces never run out,
// and else one for the whole board.
func (t *Task) Parts() []Part {
	if !t.Free() || len(t.Regions) < 2 {
		return []Part{{t.Cells, []image.Point{{}}}}
	}
	var parts []Part
	byShape := make(map[shape.Shape]int)
	for _, region := range t.Regions {
		outline := shape.New(region...)
		i, known := byShape[outline]
		if !known {
			i, byShape[outline], parts = len(parts), len(parts), append(parts, Part{Cells: region})
		}
		parts[i].Shifts = append(parts[i].Shifts, region[0].Sub(parts[i].Cells[0]))
	}
	return parts
}

// Only returns the task of one part. It fails only if ctx ends.
func (t *Task) Only(ctx context.Context, part Part) (*Task, error) {
	if err := ctx.Err(); err != nil || len(part.Cells) == len(t.Cells) {
		return t, err
	}
	return New(ctx, part.Cells, t.Kinds, t.Gaps)
}

// Slabs divides the open cells into rectangles: each run of cells in the given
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
	for _, start := range t.Cells {
		if t.Open[t.Spot(start.Sub(along))] {
			continue
		}
		end := start
		for t.Open[t.Spot(end)] {
			end = end.Add(along)
		}
		run := image.Rectangle{start, end.Add(across)}
		i, continues := latest[run.Sub(across)]
		if !continues {
			i, slabs = len(slabs), append(slabs, run)
		}
		delete(latest, run.Sub(across))
		latest[run], slabs[i] = i, slabs[i].Union(run)
	}
	return slabs
}
