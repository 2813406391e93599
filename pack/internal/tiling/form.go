package tiling

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/lattice"
)

// A Form is one orientation of a kind, as offsets from its first cell.
type Form struct {
	lattice.Figure
	Kind int
	// Variant is the figure's index in its kind if it has colours, and else 0. It
	// tells apart forms that cover the same cells.
	Variant int
	Size    lattice.Cell // of its box
	Offsets []Spot

	pointsDown Spot // as its first cell does
	demands    []demand
}

// A demand is what one cell of a form needs of the board: an open cell, in one
// of these colours.
type demand struct {
	offset Spot
	colors uint64
}

const anyColor = ^uint64(0)

func (t *Task) addForms(ctx context.Context, kind int) error {
	k, before := &t.Kinds[kind], len(t.Forms)
	for i, figure := range k.Figures {
		size := t.Lattice.Bounds(figure.Cells).Size()
		if k.Max == 0 || !t.holds(size) {
			continue
		}
		form := Form{Figure: figure, Kind: kind, Size: size, pointsDown: Spot(figure.Cells[0].Z) & t.pointsDown}
		if figure.Colors != nil {
			form.Variant = i
		}
		t.measure(&form)
		err := t.EachFit(ctx, &form, func(Spot) bool {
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

// measure sets a form's offsets and demands.
func (t *Task) measure(form *Form) {
	const largePiece = 64
	offset := func(c lattice.Cell) Spot { return t.Offset(c.Sub(form.Cells[0])) }
	form.Offsets = make([]Spot, len(form.Cells))
	for i, c := range form.Cells {
		form.Offsets[i] = offset(c)
	}
	// A large piece mostly fails by sticking out, so its outermost cells go first.
	if len(form.Cells) > largePiece {
		for _, axis := range []lattice.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}} {
			outermost := slices.MaxFunc(form.Cells, func(a, b lattice.Cell) int { return a.Sub(b).Dot(axis) })
			form.demands = append(form.demands, demand{offset(outermost), anyColor})
		}
	}
	for i, color := range form.Colors {
		if color != 0 {
			form.demands = append(form.demands, demand{form.Offsets[i], t.Accepts[color]})
		}
	}
}

// FormsOf returns the forms of a kind. The slice is the task's own.
func (t *Task) FormsOf(kind int) []Form {
	start := func(kind int) int {
		at, _ := slices.BinarySearchFunc(t.Forms, kind, func(form Form, kind int) int { return form.Kind - kind })
		return at
	}
	return t.Forms[start(kind):start(kind+1)]
}

// Suits reports whether a form may have its first cell at a spot, provided that
// all its cells are free: triangles point the right way, and colours match.
func (t *Task) Suits(form *Form, at Spot) bool {
	return at&t.pointsDown == form.pointsDown && (form.demands == nil || t.meets(form.demands, at))
}

func (t *Task) meets(demands []demand, at Spot) bool {
	for _, d := range demands {
		spot := at + d.offset
		if !t.Open[spot] || d.colors != anyColor && d.colors>>t.colors[spot]&1 == 0 {
			return false
		}
	}
	return true
}

// EachFit calls visit, until it returns false, with each spot at which a form
// can lie on the empty board. It fails only if ctx ends.
func (t *Task) EachFit(ctx context.Context, form *Form, visit func(Spot) bool) error {
	const offsetsPerCheck = 1 << 16
	unchecked := 0
	for _, c := range t.Cells {
		unchecked += len(form.Offsets)
		if unchecked > offsetsPerCheck {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			unchecked = 0
		}
		at := t.Spot(c)
		if t.Suits(form, at) && t.fits(form, at) && !visit(at) {
			break
		}
	}
	return nil
}

func (t *Task) fits(form *Form, at Spot) bool {
	for _, offset := range form.Offsets {
		if !t.Open[at+offset] {
			return false
		}
	}
	return true
}

// Tile returns the tile that a form makes at a spot.
func (t *Task) Tile(form *Form, at Spot) Tile {
	shift := t.Cell(at).Sub(form.Cells[0])
	cells := make([]lattice.Cell, len(form.Cells))
	for i, c := range form.Cells {
		cells[i] = c.Add(shift)
	}
	return Tile{form.Kind, cells, form.Colors}
}
