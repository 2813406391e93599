// Package tiling holds a puzzle's geometry in the form that searches want:
// the open cells, and the ways in which each kind of piece can lie on them.
package tiling

import (
	"context"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/shape"
)

// A Kind is a class of interchangeable pieces.
type Kind struct {
	cover.Kind
	Name   string        // for messages
	Shapes []shape.Shape // its different orientations
}

// A Spot is the index of a cell in a task's padded box. Moving by a fixed
// offset adds a fixed number, and the padding keeps any form that touches an
// open cell inside the box, so no search checks a bound.
type Spot = int32

// A Form is one orientation of a kind, as offsets from its first cell.
type Form struct {
	Kind    int
	Shape   shape.Shape
	Offsets []Spot
}

// A Tile is a piece on the board.
type Tile struct {
	Kind  int
	Cells []image.Point
}

// A Task is cells to cover and pieces to cover them with. It is immutable.
type Task struct {
	// Kinds has Max 0 for a kind that fits nowhere, and Max Unlimited for one
	// that the board is too small to use up.
	Kinds []Kind
	Forms []Form // those that fit somewhere, by kind
	Gaps  bool   // cells may stay empty

	Bounds  image.Rectangle // of the open cells
	Cells   []image.Point
	Regions [][]image.Point // each in reading order
	Open    []bool          // by spot

	corner image.Point // of the padded box
	stride int
}

// New returns the task of covering some cells, given in reading order. It
// fails only if ctx ends.
func New(ctx context.Context, cells []image.Point, kinds []Kind, gaps bool) (*Task, error) {
	t := &Task{Kinds: slices.Clone(kinds), Gaps: gaps, Cells: cells}
	for _, c := range cells {
		t.Bounds = t.Bounds.Union(image.Rectangle{c, c.Add(image.Pt(1, 1))})
	}
	t.layOut()
	if err := t.findRegions(); err != nil {
		return nil, err
	}
	for kind := range t.Kinds {
		if err := t.addForms(ctx, kind); err != nil {
			return nil, err
		}
	}
	t.dropIdleLimits()
	return t, nil
}

func (t *Task) within(s shape.Shape) bool {
	return s.Size().X <= t.Bounds.Dx() && s.Size().Y <= t.Bounds.Dy()
}

func (t *Task) layOut() {
	margin := image.Pt(1, 1)
	for _, k := range t.Kinds {
		for _, s := range k.Shapes {
			if t.within(s) {
				margin = image.Pt(max(margin.X, s.Size().X), max(margin.Y, s.Size().Y))
			}
		}
	}
	t.corner, t.stride = t.Bounds.Min.Sub(margin), t.Bounds.Dx()+margin.X
	t.Open = make([]bool, t.stride*(t.Bounds.Dy()+2*margin.Y+1))
	for _, c := range t.Cells {
		t.Open[t.Spot(c)] = true
	}
}

func (t *Task) findRegions() error {
	if len(t.Cells) == 0 {
		return nil
	}
	open, err := grid.NewBits(t.Bounds.Dx(), t.Bounds.Dy())
	if err != nil {
		return err
	}
	for _, c := range t.Cells {
		open.Set(c.Sub(t.Bounds.Min), true)
	}
	regions, err := grid.FindRegions(open, grid.RegionOptions{Threads: 1})
	if err != nil {
		return err
	}
	t.Regions = regions.Cells()
	for _, region := range t.Regions {
		for i := range region {
			region[i] = region[i].Add(t.Bounds.Min)
		}
	}
	return nil
}

func (t *Task) addForms(ctx context.Context, kind int) error {
	k, before := &t.Kinds[kind], len(t.Forms)
	for _, s := range k.Shapes {
		if k.Max == 0 || !t.within(s) {
			continue
		}
		form := Form{Kind: kind, Shape: s, Offsets: t.offsets(s)}
		err := t.EachFit(ctx, form, func(Spot) bool {
			t.Forms = append(t.Forms, form)
			return false
		})
		if err != nil {
			return err
		}
	}
	if len(t.Forms) == before {
		k.Max = 0
	}
	return nil
}

func (t *Task) offsets(s shape.Shape) []Spot {
	offsets := make([]Spot, 0, s.Area())
	for c := range s.Cells() {
		offsets = append(offsets, t.Spot(c))
	}
	for i := range slices.Backward(offsets) {
		offsets[i] -= offsets[0]
	}
	return offsets
}

// dropIdleLimits lifts the limits that the area enforces anyway, since a
// search need not count the pieces of a free kind.
func (t *Task) dropIdleLimits() {
	var usable []*Kind
	for i := range t.Kinds {
		k := &t.Kinds[i]
		if most := len(t.Cells) / k.Area; k.Max > 0 && k.Max >= most && k.Min <= most {
			k.Max = cover.Unlimited
			if most == 1 && k.Min == 1 {
				k.Max = 1
			}
		}
		if k.Max > 0 {
			usable = append(usable, k)
		}
	}
	if len(usable) == 1 && !t.Gaps && usable[0].Max == cover.Unlimited && usable[0].Min <= len(t.Cells)/usable[0].Area {
		usable[0].Min = 0
	}
}

// Spot returns the index of a cell.
func (t *Task) Spot(p image.Point) Spot {
	return Spot((p.Y-t.corner.Y)*t.stride + p.X - t.corner.X)
}

// Point returns the cell at an open spot.
func (t *Task) Point(s Spot) image.Point {
	return t.corner.Add(image.Pt(int(s)%t.stride, int(s)/t.stride))
}

// Steps returns the offsets of the four cells that share a side with a cell.
func (t *Task) Steps() [4]Spot { return [4]Spot{Spot(-t.stride), -1, 1, Spot(t.stride)} }

// EachFit calls visit, until it returns false, with each spot at which a form
// lies wholly on open cells. It fails only if ctx ends.
func (t *Task) EachFit(ctx context.Context, form Form, visit func(Spot) bool) error {
	const cellsPerCheck = 1 << 12
	for i, c := range t.Cells {
		if i%cellsPerCheck == cellsPerCheck-1 && ctx.Err() != nil {
			return ctx.Err()
		}
		if at := t.Spot(c); t.fits(form, at) && !visit(at) {
			break
		}
	}
	return nil
}

func (t *Task) fits(form Form, at Spot) bool {
	for _, offset := range form.Offsets {
		if !t.Open[at+offset] {
			return false
		}
	}
	return true
}

// Tile returns the tile that a form makes at a spot.
func (t *Task) Tile(form Form, at Spot) Tile {
	cells := make([]image.Point, len(form.Offsets))
	for i, offset := range form.Offsets {
		cells[i] = t.Point(at + offset)
	}
	return Tile{form.Kind, cells}
}

// Free reports whether no count of pieces ties one part of the board to
// another.
func (t *Task) Free() bool {
	return !slices.ContainsFunc(t.Kinds, func(k Kind) bool { return !k.Free() && (k.Min > 0 || k.Max > 0) })
}

// Owed returns the area that the kinds' minimums claim.
func (t *Task) Owed() int64 {
	var owed int64
	for _, k := range t.Kinds {
		owed += int64(k.Min) * int64(k.Area)
	}
	return owed
}

// Coverable returns the cells on which some piece can lie, and the others.
func (t *Task) Coverable(ctx context.Context) (coverable, others []image.Point, err error) {
	covered, left := make([]bool, len(t.Open)), len(t.Cells)
	for i := 0; i < len(t.Forms) && left > 0 && err == nil; i++ {
		err = t.EachFit(ctx, t.Forms[i], func(at Spot) bool {
			for _, offset := range t.Forms[i].Offsets {
				if !covered[at+offset] {
					covered[at+offset] = true
					left--
				}
			}
			return true
		})
	}
	if left == 0 {
		return t.Cells, nil, nil
	}
	for _, c := range t.Cells {
		if covered[t.Spot(c)] {
			coverable = append(coverable, c)
		} else {
			others = append(others, c)
		}
	}
	return coverable, others, err
}
