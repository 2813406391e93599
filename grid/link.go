package grid

import (
	"math/bits"

	"github.com/gridkit/gridkit/internal/kernel"
)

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
//	marks     . # . . . . . # . . . . #    c copies a, d copies b, e is new
//	joins     . . . . # . . . . . . . .    c also touches b
//
// A span's mark is its first contact, or else its end. New labels are issued in
// the reading order of the spans' first cells, so in a band of two rows the spans
// with no cell in the upper row come late.

// linkScratch is what linking needs to know about a batch, as rows of bits.
type linkScratch struct {
	kernel.Bands
	joins  []uint64 // the contacts that need a union
	memory []uint64

	joined, joinedAbove list // the labels on the two sides of each join
}

// prepare makes room for a batch, whose starts above are given.
func (l *linkScratch) prepare(startsAbove []uint64, stride int) {
	n := len(startsAbove)
	l.memory = resized(l.memory, 4*n)
	l.Bands = kernel.Bands{Marks: l.memory[:n], Early: l.memory[n : 2*n], Late: l.memory[2*n : 3*n], StartsAbove: startsAbove, Stride: stride}
	l.joins = l.memory[3*n:]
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

// linkBands labels the strip's spans, so that connected ones share a tree.
func (s *strip) linkBands() {
	l := &s.linking
	var issued int32 // the last label used
	for b := range s.batches() {
		starts := s.startsOf(b.first, b.end)
		labels, labelsAbove := s.labelsFrom(b.first), s.labelsFrom(b.first-1)
		l.prepare(s.startsOf(b.first-1, b.end-1), s.set.stride)
		s.findMarks(b)
		issued = kernel.Inherit(labels[1:], labelsAbove, &l.Bands, issued)

		most := int(s.before[b.end]-s.before[max(b.first-1, 0)]) + 1 // each join is with another span above
		joins := kernel.Pick(l.joined.room(most), l.joins, starts, labels)
		if joins > 0 {
			kernel.Pick(l.joinedAbove.room(joins), l.joins, l.StartsAbove, labelsAbove)
			s.forest.grow(issued)
			s.forest.unionEach(l.joined[:joins], l.joinedAbove[:joins])
		}
	}
	s.numberRegions(issued)
}

// findMarks fills in the scratch rows. To save memory traffic, the contacts pass
// through joins and the ends through Marks.
func (s *strip) findMarks(b batch) {
	l, stride := &s.linking, s.set.stride
	contacts, ends, starts := l.joins, l.Marks, s.startsOf(b.first, b.end)
	if s.bandHeight == 1 {
		s.findRowContacts(b, contacts, ends)
		clear(l.Late)
	} else {
		for band := b.first; band < b.end; band++ {
			at := (band - b.first) * stride
			upper, lower := s.set.Row(s.topOf(band)), s.set.Row(s.topOf(band+1)-1)
			findEnds(ends[at:], l.Late[at:], starts[at:], upper, lower)
			if band > 0 {
				s.findContacts(contacts[at:], s.set.Row(s.topOf(band)-1), upper)
			}
		}
	}
	if b.first == 0 {
		clear(contacts[:stride])
	}
	l.findMarksAndJoins(starts)
}

// findRowContacts finds the contacts and ends of bands that are single rows, as
// one long row. The first band's contacts are left unspecified.
func (s *strip) findRowContacts(b batch, contacts, ends []uint64) {
	stride := s.set.stride
	cells := s.set.words[s.topOf(b.first)*stride : s.topOf(b.end)*stride]
	if b.first > 0 {
		s.findContacts(contacts, s.set.words[(s.topOf(b.first)-1)*stride:], cells)
	} else {
		s.findContacts(contacts[stride:], cells, cells[stride:])
	}
	ends = ends[:len(cells)]
	var previous uint64
	column := 0
	for i, word := range cells {
		end := westOf(word, previous) &^ word
		previous = word
		column++
		if column == stride {
			end |= word & lastBit
			previous = 0
			column = 0
		}
		ends[i] = end
	}
}

// lastBit is where a span that fills its row's last word has its end. Any other
// has it just past its last cell.
const lastBit = 1 << (wordBits - 1)

// findEnds marks the ends of the spans in a band of two rows, and among them those
// of the spans with no cell in the upper row.
func findEnds(ends, late, starts, upper, lower []uint64) {
	n := len(upper)
	ends, late, starts, lower = ends[:n], late[:n], starts[:n], lower[:n]
	var previous, stop, carry uint64
	for i := range upper {
		cells := upper[i] | lower[i]
		end := westOf(cells, previous) &^ cells
		if i == n-1 {
			end |= cells & lastBit
		}
		stop, carry = firstFrom(starts[i], upper[i]|end, carry)
		ends[i] = end
		late[i] = stop &^ upper[i]
		previous = cells
	}
}

// findContacts marks where a row touches the one above. If corners count, it
// widens both by a cell to the east. A contact may then lie just past a span,
// where it still counts the same starts.
func (l *layout) findContacts(contacts, above, row []uint64) {
	contacts, above = contacts[:len(row)], above[:len(row)]
	if l.bandHeight == 1 {
		for i := range row {
			contacts[i] = above[i] & row[i]
		}
		return
	}
	var previousAbove, previous uint64
	for i := range row {
		up, down := above[i], row[i]
		contacts[i] = (up | westOf(up, previousAbove)) & (down | westOf(down, previous))
		previousAbove, previous = up, down
	}
}

// findMarksAndJoins replaces the ends by the marks and the contacts by the joins.
// A carry may cross from one band to the next: it stops at the first contact
// there, which is the first after some start above in any case.
func (l *linkScratch) findMarksAndJoins(starts []uint64) {
	n := len(starts)
	marks, early, late, joins, startsAbove := l.Marks[:n], l.Early[:n], l.Late[:n], l.joins[:n], l.StartsAbove[:n]
	var mark, first, carry, carryAbove uint64
	for i := range starts {
		contacts, ends := joins[i], marks[i]
		mark, carry = firstFrom(starts[i], contacts|ends, carry)
		first, carryAbove = firstFrom(startsAbove[i], contacts, carryAbove)
		marks[i] = mark
		early[i] = mark &^ (contacts | late[i])
		joins[i] = first &^ mark
	}
}
