package tiling

import (
	"context"
	"errors"
	"image"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/shape"
)

// MaxListed is the most cells that all the placements of a [Listing] may have
// together. Every pentomino everywhere on 256×256 takes 20 million.
const MaxListed = 1 << 25

// ErrTooLarge reports a task that passes [MaxListed].
var ErrTooLarge = errors.New("too many placements to list")

// A Listing is a task with every placement written out as an option.
type Listing struct {
	*cover.Problem
	task   *Task
	spots  []Spot  // by cell
	cellAt []int32 // by spot
}

// ListedCells returns at least the number of cells in all the placements.
func (t *Task) ListedCells() int64 {
	var cells int64
	for _, form := range t.Forms {
		cells += int64(t.room(form)) * int64(len(form.Offsets))
	}
	return cells
}

// room returns at least the number of places for a form.
func (t *Task) room(form Form) int {
	play := t.Bounds.Size().Sub(form.Shape.Size())
	return min((play.X+1)*(play.Y+1), len(t.Cells))
}

// List writes out the placements. It fails with [ErrTooLarge], or if ctx ends.
func (t *Task) List(ctx context.Context) (*Listing, error) {
	if t.ListedCells() > MaxListed {
		return nil, ErrTooLarge
	}
	l := &Listing{task: t, spots: t.scanOrder(), cellAt: make([]int32, len(t.Open))}
	for cell, spot := range l.spots {
		l.cellAt[spot] = int32(cell)
	}
	b, gap := t.newBuilder()
	pockets := newPocketFinder(t)
	var cells []int32
	for _, form := range t.Forms {
		err := t.EachFit(ctx, form, func(at Spot) bool {
			if t.Gaps || !pockets.cutOffBy(form, at) {
				cells = cells[:0]
				for _, offset := range form.Offsets {
					cells = append(cells, l.cellAt[at+offset])
				}
				b.Add(form.Kind, 1, cells)
			}
			return true
		})
		if err != nil {
			return nil, err
		}
	}
	for cell := 0; t.Gaps && cell < len(l.spots); cell++ {
		b.Add(gap, 1, []int32{int32(cell)})
	}
	l.Problem = b.Problem()
	return l, nil
}

func (t *Task) newBuilder() (b *cover.Builder, gap int) {
	var kinds []cover.Kind
	for _, k := range t.Kinds {
		kinds = append(kinds, k.Kind)
	}
	options, cells, gap := 0, int(t.ListedCells()), -1
	for _, form := range t.Forms {
		options += t.room(form)
	}
	if t.Gaps {
		options, cells, gap = options+len(t.Cells), cells+len(t.Cells), len(kinds)
		kinds = append(kinds, cover.Kind{Area: 1, Max: cover.Unlimited})
	}
	b = cover.NewBuilder(len(t.Cells), kinds, gap)
	b.Grow(options, cells)
	return b, gap
}

// Spots returns the spot of each cell. The slice is the listing's own.
func (l *Listing) Spots() []Spot { return l.spots }

// Neighbors returns the cells that share a side with each cell, or -1 for a wall.
func (l *Listing) Neighbors() [][4]int32 {
	neighbors := make([][4]int32, l.Cells)
	for cell, spot := range l.spots {
		for side, step := range l.task.Steps() {
			if neighbors[cell][side] = -1; l.task.Open[spot+step] {
				neighbors[cell][side] = l.cellAt[spot+step]
			}
		}
	}
	return neighbors
}

// Inward returns the cells in the order of [Task.Inward].
func (l *Listing) Inward() []int32 {
	order := l.task.Inward()
	for i, spot := range order {
		order[i] = l.cellAt[spot]
	}
	return order
}

// Tiles returns the pieces that options place, which leaves out the gaps.
func (l *Listing) Tiles(options []cover.Option) []Tile {
	tiles := make([]Tile, 0, len(options))
	points := make([]image.Point, 0, l.Cells)
	var spots []Spot
	for _, o := range options {
		if l.KindOf(o) == l.Gap {
			continue
		}
		spots = spots[:0]
		for _, cell := range l.CellsOf(o) {
			spots = append(spots, l.spots[cell])
		}
		slices.Sort(spots)
		for _, spot := range spots {
			points = append(points, l.task.Point(spot))
		}
		tiles, points = append(tiles, Tile{l.KindOf(o), slices.Clip(points)}), points[len(points):]
	}
	return tiles
}

// Options returns the options, sorted, of tiles that cover every cell.
func (l *Listing) Options(tiles []Tile) []cover.Option {
	options := make([]cover.Option, len(tiles))
	for i, tile := range tiles {
		cells := make([]int32, len(tile.Cells))
		for j, c := range tile.Cells {
			cells[j] = l.cellAt[l.task.Spot(c)]
		}
		options[i] = l.Find(tile.Kind, cells)
	}
	slices.Sort(options)
	return options
}

// Symmetry returns what a transform does to the problem. It must map the open
// cells onto themselves, and each kind to the one that kinds gives.
func (l *Listing) Symmetry(move shape.Transform, kinds []int) *cover.Symmetry {
	s := &cover.Symmetry{Cell: make([]int32, l.Cells), Kind: kinds}
	if l.Gap >= 0 {
		s.Kind = append(slices.Clip(kinds), l.Gap)
	}
	box := l.task.Bounds
	for cell, spot := range l.spots {
		moved := move.Apply(l.task.Point(spot).Sub(box.Min), box.Size()).Add(box.Min)
		s.Cell[cell] = l.cellAt[l.task.Spot(moved)]
	}
	return s
}
