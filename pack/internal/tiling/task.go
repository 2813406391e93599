// Package tiling holds a puzzle's geometry in the form that searches want:
// the open cells, and the ways in which each kind of piece can lie on them.
package tiling

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A Kind is a class of interchangeable pieces.
type Kind struct {
	cover.Kind
	Name    string           // for messages
	Figures []lattice.Figure // its different orientations
	Turns   bool             // they hold every turn of each other
	InParts bool             // its cells do not all join
}

// Compulsory returns a copy of the kinds with no more than their minimums.
func Compulsory(kinds []Kind) []Kind {
	kinds = slices.Clone(kinds)
	for i := range kinds {
		kinds[i].Max = kinds[i].Min
	}
	return kinds
}

// WithoutMinimums returns a copy of the kinds of which any may stay unused.
func WithoutMinimums(kinds []Kind) []Kind {
	kinds = slices.Clone(kinds)
	for i := range kinds {
		kinds[i].Min = 0
	}
	return kinds
}

// A Tile is a piece on the board.
type Tile struct {
	Kind   int
	Cells  []lattice.Cell
	Colors []uint8 // as in a figure
}

// Covered returns how many cells some tiles cover.
func Covered(tiles []Tile) (cells int) {
	for _, tile := range tiles {
		cells += len(tile.Cells)
	}
	return cells
}

// Rules are what a task asks of its cells, beside that pieces do not overlap.
// The zero value is to cover every cell of a square board.
type Rules struct {
	Lattice lattice.Lattice
	// AllOptional lets any cell stay empty. Otherwise only those in Optional may,
	// and at most MaxGaps of them.
	AllOptional bool
	Optional    map[lattice.Cell]bool
	MaxGaps     int
	// Colors numbers the colours of the board's cells, from 1. Accepts has, for
	// each colour of a piece's cell, a bit for each colour that it may lie on.
	Colors  map[lattice.Cell]uint8
	Accepts []uint64
}

// WithGaps returns a copy of the rules with every cell optional.
func (r Rules) WithGaps() Rules {
	r.AllOptional = true
	return r
}

// SlackOn returns the most of some cells that may stay empty at once.
func (r Rules) SlackOn(cells []lattice.Cell) int {
	if r.AllOptional {
		return len(cells)
	}
	optional := 0
	for i := 0; i < len(cells) && optional < len(r.Optional); i++ {
		if r.Optional[cells[i]] {
			optional++
		}
	}
	return min(optional, r.MaxGaps)
}

// A Task is cells to cover and pieces to cover them with. It is immutable.
type Task struct {
	Rules
	layout
	// Kinds has Max 0 for a kind that fits nowhere, and Max Unlimited for one
	// that the board is too small to use up.
	Kinds []Kind
	Forms []Form // those that fit somewhere, by kind

	Cells   []lattice.Cell
	Regions [][]lattice.Cell // each in the lattice's order
	Open    []bool           // by spot
	// Required counts the cells that must be covered, and Slack the most that
	// may stay empty at once.
	Required, Slack int

	optional []bool  // by spot; nil if all are alike
	colors   []uint8 // by spot; nil if no piece has a colour
}

// New returns the task of covering some cells, given in the lattice's order. It
// fails only if ctx ends.
func New(ctx context.Context, cells []lattice.Cell, kinds []Kind, rules Rules) (*Task, error) {
	t := &Task{Rules: rules, layout: newLayout(rules.Lattice, cells, kinds), Kinds: slices.Clone(kinds), Cells: cells}
	t.Open = make([]bool, t.spots)
	for _, c := range cells {
		t.Open[t.Spot(c)] = true
	}
	t.markOptional()
	t.markColors()
	t.findRegions()
	for kind := range t.Kinds {
		if err := t.addForms(ctx, kind); err != nil {
			return nil, err
		}
	}
	t.dropIdleLimits()
	return t, nil
}

func (t *Task) markOptional() {
	t.Slack = t.SlackOn(t.Cells)
	if t.AllOptional {
		return
	}
	t.Required = len(t.Cells)
	if t.Slack == 0 {
		return
	}
	t.optional = make([]bool, t.spots)
	for _, c := range t.Cells {
		if t.Optional[c] {
			t.optional[t.Spot(c)] = true
			t.Required--
		}
	}
}

func (t *Task) markColors() {
	if !slices.ContainsFunc(t.Kinds, func(k Kind) bool { return k.Figures[0].Colors != nil }) {
		return
	}
	t.colors = make([]uint8, t.spots)
	for _, c := range t.Cells {
		t.colors[t.Spot(c)] = t.Colors[c]
	}
}

func (t *Task) findRegions() {
	seen, regionAt := make([]bool, t.spots), make([]int32, t.spots)
	spots := make([]Spot, 0, len(t.Cells))
	for _, first := range t.Cells {
		if seen[t.Spot(first)] {
			continue
		}
		spots = t.flood(spots[:0], first, seen)
		if len(spots) == len(t.Cells) {
			t.Regions = [][]lattice.Cell{t.Cells}
			return
		}
		for _, spot := range spots {
			regionAt[spot] = int32(len(t.Regions))
		}
		t.Regions = append(t.Regions, make([]lattice.Cell, 0, len(spots)))
	}
	for _, c := range t.Cells {
		region := regionAt[t.Spot(c)]
		t.Regions[region] = append(t.Regions[region], c)
	}
}

// flood appends the spots of a cell's region by their distance from it, and marks
// them as seen.
func (t *Task) flood(to []Spot, first lattice.Cell, seen []bool) []Spot {
	seen[t.Spot(first)] = true
	to = append(to, t.Spot(first))
	for i := len(to) - 1; i < len(to); i++ {
		for _, step := range t.Steps(to[i]) {
			if next := to[i] + step; t.Open[next] && !seen[next] {
				seen[next] = true
				to = append(to, next)
			}
		}
	}
	return to
}

// AppendNeighbors appends the open spots that share a side with one.
func (t *Task) AppendNeighbors(to []Spot, spot Spot) []Spot {
	for _, step := range t.Steps(spot) {
		if t.Open[spot+step] {
			to = append(to, spot+step)
		}
	}
	return to
}

// dropIdleLimits lifts the limits that the area enforces anyway, since a
// search need not count the pieces of a free kind.
func (t *Task) dropIdleLimits() {
	var usable []*Kind
	for i := range t.Kinds {
		k := &t.Kinds[i]
		room := len(t.Cells) / k.Area
		if k.Max > 0 && k.Max >= room && k.Min <= room {
			k.Max = cover.Unlimited
			if room == 1 && k.Min == 1 {
				k.Max = 1
			}
		}
		if k.Max > 0 {
			usable = append(usable, k)
		}
	}
	if len(usable) == 1 && t.Exact() && usable[0].Max == cover.Unlimited && usable[0].Min <= len(t.Cells)/usable[0].Area {
		usable[0].Min = 0
	}
}

// Exact reports whether every cell must be covered.
func (t *Task) Exact() bool { return !t.AllOptional && t.Slack == 0 }

// MayStayEmpty reports whether the cell at an open spot is optional.
func (t *Task) MayStayEmpty(spot Spot) bool {
	return t.AllOptional || t.optional != nil && t.optional[spot]
}

// Uniform reports whether all cells are alike, and all pieces turn and are in
// one part. A packing of some cells then serves for any cells of that shape.
func (t *Task) Uniform() bool {
	return t.optional == nil && t.colors == nil &&
		!slices.ContainsFunc(t.Kinds, func(k Kind) bool { return k.InParts || !k.Turns })
}

// PlainSquares reports whether the task is a uniform one on squares.
func (t *Task) PlainSquares() bool { return t.Lattice == lattice.Square && t.Uniform() }

// Straddles reports whether some piece can lie in several regions at once.
func (t *Task) Straddles() bool {
	return slices.ContainsFunc(t.Kinds, func(k Kind) bool { return k.InParts && k.Max > 0 })
}

// Free reports whether no count of pieces or gaps ties one part of the board to
// another.
func (t *Task) Free() bool {
	limited := func(k Kind) bool { return !k.Free() && (k.Min > 0 || k.Max > 0) }
	return t.Slack == len(t.Cells)-t.Required && !slices.ContainsFunc(t.Kinds, limited)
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
func (t *Task) Coverable(ctx context.Context) (coverable, others []lattice.Cell, err error) {
	covered, left := make([]bool, len(t.Open)), len(t.Cells)
	for i := 0; i < len(t.Forms) && left > 0 && err == nil; i++ {
		err = t.EachFit(ctx, &t.Forms[i], func(at Spot) bool {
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
