package tiling

import (
	"slices"

	"github.com/gridkit/gridkit/pack/lattice"
)

// A pocketFinder spots placements that can be in no exact cover, because they
// shut in fewer cells than the smallest piece has.
//
//	# # # #
//	# . X .    The X shuts in the corner.
//	# X X X
//	# . X .
type pocketFinder struct {
	*Task
	smallest int
	nearWall []bool  // by spot: next to a closed cell, if only by a corner
	visit    []int32 // by spot: the flood that last came by
	flood    int32
	queue    []Spot
}

// maxPocket keeps the floods short when all the pieces are large.
const maxPocket = 16

// newPocketFinder returns nil if a small pocket might be left empty, or be filled
// by one part of a piece.
func newPocketFinder(t *Task) *pocketFinder {
	if !t.Exact() || t.Straddles() {
		return nil
	}
	f := &pocketFinder{Task: t, smallest: maxPocket, nearWall: make([]bool, len(t.Open)), visit: make([]int32, len(t.Open))}
	for _, form := range t.Forms {
		f.smallest = min(f.smallest, len(form.Offsets))
	}
	// A placement must be dropped together with its mirror images, so being near a
	// wall has to be the same from every side. On staggered rows the box around a
	// cell is not, and there every cell counts as near.
	staggered := t.Lattice == lattice.Hex || t.Lattice == lattice.Triangle
	around := t.around()
	for _, c := range t.Cells {
		at := t.Spot(c)
		f.nearWall[at] = staggered || slices.ContainsFunc(around, func(step Spot) bool { return !t.Open[at+step] })
	}
	return f
}

// around returns the offsets of the squares or cubes that touch one, if only at
// a corner.
func (t *Task) around() []Spot {
	var offsets []Spot
	for _, step := range (lattice.Box{Min: lattice.Cell{X: -1, Y: -1, Z: -1}, Max: lattice.Cell{X: 1, Y: 1, Z: 1}}).Cells() {
		if step.Z == 0 || t.Lattice == lattice.Cube {
			offsets = append(offsets, t.Offset(step))
		}
	}
	return offsets
}

// cutOffBy reports whether a form at a spot makes a pocket with the walls.
func (f *pocketFinder) cutOffBy(form *Form, at Spot) bool {
	contacts := 0
	for _, offset := range form.Offsets {
		if f.nearWall[at+offset] {
			contacts++
		}
	}
	if contacts < 2 {
		return false
	}
	f.flood++
	piece := f.flood
	for _, offset := range form.Offsets {
		f.visit[at+offset] = piece
	}
	for _, offset := range form.Offsets {
		if !f.nearWall[at+offset] {
			continue
		}
		for _, step := range f.Steps(at + offset) {
			if start := at + offset + step; f.Open[start] && f.visit[start] < piece && f.isPocket(start, piece) {
				return true
			}
		}
	}
	return false
}

// isPocket floods from a spot until it has room for a piece, or meets an
// earlier flood around the same piece, which had room.
func (f *pocketFinder) isPocket(start Spot, piece int32) bool {
	f.flood++
	f.visit[start] = f.flood
	f.queue = append(f.queue[:0], start)
	for i := 0; i < len(f.queue) && len(f.queue) < f.smallest; i++ {
		for _, step := range f.Steps(f.queue[i]) {
			switch next := f.queue[i] + step; {
			case !f.Open[next] || f.visit[next] == piece || f.visit[next] == f.flood:
			case f.visit[next] > piece:
				return false
			default:
				f.visit[next] = f.flood
				f.queue = append(f.queue, next)
			}
		}
	}
	return len(f.queue) < f.smallest
}
