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
//
// Around one mine, all eight cells are 1s that no zero opens, so the 3BV is 8:
//
//	a d f    chord  premium  clicks                opens
//	b * g    b      5-1-2=2  3: open, flag, chord  b a c d e
//	c e h    d      2-0-1=1  1                     f g
//	         e      1-0-1=0  1                     h
//
// So the ZiNi is 5. A move changes only the premiums around the cells that it opens
// or flags. Those are worked out again, and a heap gives the highest.
type ziniGame struct {
	*statsGrid
	premiums   []int8
	candidates candidates // holds every premium that is not negative, and outdated ones
	stale      []int32    // the cells with markStale
	clicks     int
}

// greedyClicks returns the board's ZiNi. The openings and the lone numbers must
// have been found.
func (s *statsGrid) greedyClicks() int {
	z := &ziniGame{statsGrid: s, premiums: slices.Repeat([]int8{-1}, len(s.marks))}
	for cell := range z.cells {
		z.updatePremium(cell)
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
			z.updatePremium(cell)
		}
		z.stale = z.stale[:0]
		if len(z.candidates) == 0 {
			return
		}
		best := heap.Pop(&z.candidates).(candidate)
		if z.premiums[best.cell] == best.premium {
			z.chord(best.cell)
		}
	}
}

// updatePremium brings a cell's premium up to date.
func (z *ziniGame) updatePremium(cell int32) {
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
		heap.Push(&z.candidates, candidate{cell, premium})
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
	if !z.markOnce(cell, markDone) {
		return false
	}
	var buffer [maxHint]int32
	z.invalidate(cell)
	for _, c := range z.seenBy.Around(cell, &buffer) {
		z.invalidate(c)
	}
	return true
}

// invalidate notes that a cell's premium must be worked out again.
func (z *ziniGame) invalidate(cell int32) {
	if !z.isZero(cell) && z.markOnce(cell, markStale) {
		z.stale = append(z.stale, cell)
	}
}

// A candidate is a cell's premium at some moment.
type candidate struct {
	cell    int32
	premium int8
}

// candidates is a heap with the best candidate on top.
type candidates []candidate

func (h candidates) Len() int      { return len(h) }
func (h candidates) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h candidates) Less(i, j int) bool {
	if h[i].premium != h[j].premium {
		return h[i].premium > h[j].premium
	}
	return h[i].cell < h[j].cell
}

func (h *candidates) Push(o any) { *h = append(*h, o.(candidate)) }

func (h *candidates) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
