package grid

import "math/bits"

// This file labels spans under four or eight neighbours, where a span can touch
// only the bands above and below it.
//
// A contact is a place where a band touches the one above. Only the first
// contact after each start, in either band, can link a new pair of spans. A
// span copies its label from its first contact, so only later ones need a union:
//
//	above     a a a . b b b b b . . . .
//	band      . c c c c c . d d . e e .
//	contacts  . # # . # # . # # . . . .
//	verdicts  . # . . . . . # . . . . #    c copies a, d copies b, e is new
//	joins     . . . . # . . . . . . . .    c also touches b

// marks is what linking needs to know about one word of a band.
type marks struct {
	verdicts uint64 // one for each span: its first contact, or else just past its end
	fresh    uint64 // the verdicts of spans with no contact, and a cell in the band's first row
	low      uint64 // the verdicts of spans with no cell in the band's first row
	joins    uint64 // the contacts that need a union
}

// firstFrom returns, for each bit of starts, the first bit of stops at or after
// it. Adding a start sends a carry through the gap up to the next stop:
//
//	stops    . . . # # . # . . #
//	starts   . # . . . . # # . .
//	result   . . . # . . # . . #
//
// The carry goes on into the next word.
func firstFrom(starts, stops, carry uint64) (first, carryOut uint64) {
	sum, carryOut := bits.Add64(^stops, starts&^stops, carry)
	return (sum | starts) & stops, carryOut
}

// A contactScanner finds the contacts between two rows, word by word.
type contactScanner struct {
	corners      uint64 // all ones if corners touch
	upper, lower uint64 // the previous words
}

func (l *layout) contactScanner() contactScanner {
	return contactScanner{corners: -uint64(l.bandHeight - 1)}
}

// next widens both rows by a cell to the east if corners touch. A contact may
// then lie just past a span, where it still counts the same starts.
func (c contactScanner) next(upper, lower uint64) (uint64, contactScanner) {
	contacts := (upper | westOf(upper, c.upper)&c.corners) & (lower | westOf(lower, c.lower)&c.corners)
	return contacts, contactScanner{c.corners, upper, lower}
}

// linkBands labels the strip's spans, so that connected ones share a tree.
// Labels are issued in the reading order of the spans' first cells.
func (s *strip) linkBands() {
	s.marks = resized(s.marks, s.bandWords)
	for band := range s.bands() {
		above := max(band-1, 0) // the first band has no contacts, so any will do
		starts, labels := s.startsOf(band), s.labelsOf(band)
		startsAbove, labelsAbove := s.startsOf(above), s.labelsOf(above)

		s.markBand(band, startsAbove)
		last := inherit(labels, s.marks, startsAbove, labelsAbove, int32(len(s.forest)-1))
		if s.bandHeight > 1 {
			last = labelLow(labels, s.marks, starts, last)
		}
		s.forest.grow(last)
		s.forest.join(s.marks, starts, startsAbove, labels, labelsAbove)
	}
}

func (s *strip) markBand(band int, startsAbove []uint64) {
	var rowAbove []uint64
	if band > 0 {
		_, rowAbove = s.rowsOf(band - 1)
	}
	first, last := s.rowsOf(band)
	scanner := s.contactScanner()
	var previous, verdictCarry, lowCarry, joinCarry uint64
	for i, starts := range s.startsOf(band) {
		var contacts, verdicts, low, joins uint64
		top := wordAt(first, i)
		cells := top | wordAt(last, i)
		ends := westOf(cells, previous) &^ cells
		previous = cells

		contacts, scanner = scanner.next(wordAt(rowAbove, i), top)
		verdicts, verdictCarry = firstFrom(starts, contacts|ends, verdictCarry)
		low, lowCarry = firstFrom(starts, top|ends, lowCarry)
		joins, joinCarry = firstFrom(startsAbove[i], contacts, joinCarry)
		low &= ends
		s.marks[i] = marks{verdicts: verdicts, fresh: verdicts &^ contacts &^ low, low: low, joins: joins &^ verdicts}
	}
}

// inherit gives each span the label of its first contact, or the next after
// last if it is fresh. It returns the last label issued.
func inherit(labels []int32, band []marks, startsAbove []uint64, labelsAbove []int32, last int32) int32 {
	span, spansAbove := 0, 0
	for i := range band {
		fresh, starts := band[i].fresh, startsAbove[i]
		for verdicts := band[i].verdicts; verdicts != 0; verdicts &= verdicts - 1 {
			label := labelsAbove[spansAbove+bits.OnesCount64(starts&throughLowest(verdicts))]
			var isFresh int32
			if fresh&verdicts&-verdicts != 0 {
				isFresh = 1
			}
			last += isFresh
			span++
			labels[span] = label ^ (label^last)&-isFresh // a branch here is a coin toss
		}
		spansAbove += bits.OnesCount64(starts)
	}
	return last
}

// labelLow issues labels to the spans that lie wholly in a band's second row.
// They come after all of the first row in reading order.
func labelLow(labels []int32, band []marks, starts []uint64, last int32) int32 {
	spans := 0
	for i := range band {
		for low := band[i].low; low != 0; low &= low - 1 {
			last++
			labels[spans+bits.OnesCount64(starts[i]&throughLowest(low))] = last
		}
		spans += bits.OnesCount64(starts[i])
	}
	return last
}

// join unites the labels on both sides of each of a band's joins.
func (f forest) join(band []marks, starts, startsAbove []uint64, labels, labelsAbove []int32) {
	spans, spansAbove := 0, 0
	for i := range band {
		here, above := starts[i], startsAbove[i]
		for joins := band[i].joins; joins != 0; joins &= joins - 1 {
			through := throughLowest(joins)
			f.union(labels[spans+bits.OnesCount64(here&through)], labelsAbove[spansAbove+bits.OnesCount64(above&through)])
		}
		spans += bits.OnesCount64(here)
		spansAbove += bits.OnesCount64(above)
	}
}
