package mines

import (
	"container/heap"
	"slices"
)

// A ziniGame clears a board by the greedy ZiNi method, knowing where the mines
// are. A number's premium is the clicks saved by chording it:
//
//	  the 3BV still covered in the cell and its neighbours
//	- the mines around it that are not yet flagged
//	- 1 for the chord, and 1 more if the cell must be opened first
//
// It chords the highest premium that is not negative. With none, it clicks a
// cell of the 3BV that remains. Ties go to the leftmost cell, and then to the
// topmost, as in the original program.
type ziniGame struct {
	*survey
	premiums []int8
	offers   offers  // holds every premium that is not negative, and outdated ones
	stale    []int32 // the cells with markStale
	clicks   int
}

// greedyClicks returns the board's ZiNi. The openings and the lone numbers must
// have been found.
func (s *survey) greedyClicks() int {
	z := &ziniGame{survey: s, premiums: slices.Repeat([]int8{-1}, len(s.marks))}
	for cell := range z.cells {
		z.appraise(cell)
	}
	z.chordAll()
	for cell := range z.cells {
		if z.isCovered3BV(cell) {
			z.clicks++
			z.open(cell)
			z.chordAll()
		}
	}
	return z.clicks
}

func (z *ziniGame) isCovered3BV(cell int32) bool {
	return !z.has(cell, markDone) && (z.has(cell, markLone) || z.openings[cell] != 0)
}

// chordAll chords for as long as some premium is not negative.
func (z *ziniGame) chordAll() {
	for z.running() {
		for _, cell := range z.stale {
			z.marks[cell] &^= markStale
			z.appraise(cell)
		}
		z.stale = z.stale[:0]
		if len(z.offers) == 0 {
			return
		}
		if best := heap.Pop(&z.offers).(offer); z.premiums[best.cell] == best.premium {
			z.chord(best.cell)
		}
	}
}

// appraise brings a cell's premium up to date.
func (z *ziniGame) appraise(cell int32) {
	if z.has(cell, markMine) || z.isZero(cell) {
		return
	}
	premium := int8(-1)
	if !z.has(cell, markDone|markLone) {
		premium-- // opening it takes a click and, unlike a lone number, clears no 3BV
	}
	var buffer, seen [maxHint]int32
	openings := seen[:0]
	for _, c := range z.sees.Around(cell, &buffer) {
		switch {
		case z.has(c, markDone):
		case z.has(c, markMine):
			premium--
		case z.has(c, markLone):
			premium++
		case z.isZero(c) && z.openings[c] != 0 && !slices.Contains(openings, z.openings[c]):
			openings = append(openings, z.openings[c])
			premium++
		}
	}
	if premium >= 0 && premium != z.premiums[cell] {
		heap.Push(&z.offers, offer{cell, premium})
	}
	z.premiums[cell] = premium
}

// chord opens a number if need be, flags its mines and opens the rest.
func (z *ziniGame) chord(cell int32) {
	z.clicks++
	if z.finish(cell) {
		z.clicks++
	}
	var buffer [maxHint]int32
	for _, c := range z.sees.Around(cell, &buffer) {
		if !z.has(c, markMine) {
			z.open(c)
		} else if z.finish(c) {
			z.clicks++
		}
	}
}

func (z *ziniGame) open(cell int32) {
	z.flood(cell, func(c int32) bool { return z.finish(c) && z.isZero(c) }, z.sees)
}

// finish opens or flags one cell, and reports whether it was still to do.
func (z *ziniGame) finish(cell int32) bool {
	if !z.claim(cell, markDone) {
		return false
	}
	var buffer [maxHint]int32
	z.outdate(cell)
	for _, c := range z.seenBy.Around(cell, &buffer) {
		z.outdate(c)
	}
	return true
}

func (z *ziniGame) outdate(cell int32) {
	if !z.isZero(cell) && z.claim(cell, markStale) {
		z.stale = append(z.stale, cell)
	}
}

// An offer is a cell's premium at some moment.
type offer struct {
	cell    int32
	premium int8
}

// offers is a heap with the best offer on top.
type offers []offer

func (h offers) Len() int      { return len(h) }
func (h offers) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h offers) Less(i, j int) bool {
	if h[i].premium != h[j].premium {
		return h[i].premium > h[j].premium
	}
	return h[i].cell < h[j].cell
}

func (h *offers) Push(o any) { *h = append(*h, o.(offer)) }

func (h *offers) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
