package tiling

import (
	"context"
	"errors"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/lattice"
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
	play := t.Bounds.Size().Sub(form.Size)
	return min((play.X+1)*(play.Y+1)*(play.Z+1), len(t.Cells))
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
	for i := range t.Forms {
		form := &t.Forms[i]
		err := t.EachFit(ctx, form, func(at Spot) bool {
			if pockets == nil || !pockets.cutOffBy(form, at) {
				cells = cells[:0]
				for _, offset := range form.Offsets {
					cells = append(cells, l.cellAt[at+offset])
				}
				b.Add(cover.Piece{Kind: form.Kind, Variant: form.Variant}, 1, cells)
			}
			return true
		})
		if err != nil {
			return nil, err
		}
	}
	for cell, spot := range l.spots {
		if t.MayStayEmpty(spot) {
			b.Add(cover.Piece{Kind: gap}, 1, []int32{int32(cell)})
		}
	}
	l.Problem = b.Finish()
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
	if !t.Exact() {
		options += len(t.Cells)
		cells += len(t.Cells)
		gap = len(kinds)
		kinds = append(kinds, cover.Kind{Area: 1, Max: cover.Unlimited})
		if t.Slack < len(t.Cells)-t.Required {
			kinds[gap].Max = t.Slack
		}
	}
	b = cover.NewBuilder(len(t.Cells), kinds, gap)
	b.Grow(options, cells)
	return b, gap
}

// Spots returns the spot of each cell. The slice is the listing's own.
func (l *Listing) Spots() []Spot { return l.spots }

// Neighbors returns the cells that share a side with each cell. It returns nil
// if a piece in parts could fill a pocket that is smaller than itself.
func (l *Listing) Neighbors() [][]int32 {
	if l.task.Straddles() {
		return nil
	}
	neighbors := make([][]int32, l.Cells)
	for cell, spot := range l.spots {
		neighbors[cell] = l.cellsAt(l.task.AppendNeighbors(nil, spot))
	}
	return neighbors
}

// Inward returns the cells in the order of [Task.Inward].
func (l *Listing) Inward() []int32 { return l.cellsAt(l.task.Inward()) }

// cellsAt overwrites spots with their cells, and returns them.
func (l *Listing) cellsAt(spots []Spot) []int32 {
	for i, spot := range spots {
		spots[i] = l.cellAt[spot]
	}
	return spots
}

// Tiles returns the pieces that options place, which leaves out the gaps.
func (l *Listing) Tiles(options []cover.Option) []Tile {
	tiles := make([]Tile, 0, len(options))
	points := make([]lattice.Cell, 0, l.Cells)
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
			points = append(points, l.task.Cell(spot))
		}
		piece := l.PieceOf(o)
		colors := l.task.Kinds[piece.Kind].Figures[piece.Variant].Colors
		tiles = append(tiles, Tile{piece.Kind, slices.Clip(points), colors})
		points = points[len(points):]
	}
	return tiles
}

// OptionsOf returns the options, sorted, of tiles that have no colours and cover
// every cell.
func (l *Listing) OptionsOf(tiles []Tile) []cover.Option {
	options := make([]cover.Option, len(tiles))
	for i, tile := range tiles {
		cells := make([]int32, len(tile.Cells))
		for j, c := range tile.Cells {
			cells[j] = l.cellAt[l.task.Spot(c)]
		}
		options[i] = l.Find(cover.Piece{Kind: tile.Kind}, cells)
	}
	slices.Sort(options)
	return options
}

// Symmetry returns what a move of the cells does to the problem. It must map the
// open cells onto themselves, and the pieces as the fields of [cover.Symmetry] say.
func (l *Listing) Symmetry(move func(lattice.Cell) lattice.Cell, kinds []int, variants [][]int) *cover.Symmetry {
	s := &cover.Symmetry{Cell: make([]int32, l.Cells), Kind: kinds, Variant: variants}
	if l.Gap >= 0 {
		s.Kind = append(slices.Clip(kinds), l.Gap)
		s.Variant = append(slices.Clip(variants), nil)
	}
	for cell, spot := range l.spots {
		s.Cell[cell] = l.cellAt[l.task.Spot(move(l.task.Cell(spot)))]
	}
	return s
}
