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
//	verdicts  . # . . . . . # . . . . #    c copies a, d copies b, e is new
//	joins     . . . . # . . . . . . . .    c also touches b

// bandMarks is what linking needs to know about a band, as rows of bits.
type bandMarks struct {
	contacts []uint64
	ends     []uint64 // just past each span
	verdicts []uint64 // one for each span: its first contact, or else its end
	fresh    []uint64 // the verdicts of spans with no contact and a cell in the band's first row
	low      []uint64 // the verdicts of spans with no cell in the band's first row
	joins    []uint64 // the contacts that need a union

	memory []uint64
}

func (m *bandMarks) reset(words int) {
	rows := []*[]uint64{&m.contacts, &m.ends, &m.verdicts, &m.fresh, &m.low, &m.joins}
	m.memory = resized(m.memory, len(rows)*words)
	clear(m.memory)
	for i, row := range rows {
		*row = m.memory[i*words:][:words]
	}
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
// Labels are issued in the reading order of the spans' first cells.
func (s *strip) linkBands() {
	m, issued := &s.marks, int32(0)
	m.reset(s.bandWords)
	for band := range s.bands() {
		above := max(band-1, 0) // the first band has no contacts, so any will do
		starts, labels := s.startsOf(band), s.labelsOf(band)
		startsAbove, labelsAbove := s.startsOf(above), s.labelsOf(above)
		first, last := s.rowsOf(band)
		if band > 0 {
			_, rowAbove := s.rowsOf(above)
			s.findContacts(m.contacts, rowAbove, first)
		}
		m.findEnds(first, last)
		if s.bandHeight > 1 {
			m.findLow(starts, first)
		}
		m.findVerdicts(starts)
		m.findJoins(startsAbove)

		kernel.Pick(labels[1:], m.verdicts, startsAbove, labelsAbove)
		issued = kernel.Issue(labels[1:], m.verdicts, m.fresh, issued)
		if s.bandHeight > 1 {
			issued = kernel.Issue(labels[1:], m.verdicts, m.low, issued)
		}
		if kernel.Count(m.joins) > 0 {
			s.forest.grow(issued)
			s.forest.join(m.joins, starts, startsAbove, labels, labelsAbove)
		}
	}
	s.numberRegions(issued)
}

// findContacts marks where two rows touch. If corners count, it widens both by a
// cell to the east. A contact may then lie just past a span, where it still
// counts the same starts.
func (l *layout) findContacts(contacts, upper, lower []uint64) {
	contacts, lower = contacts[:len(upper)], lower[:len(upper)]
	if l.bandHeight == 1 {
		for i := range upper {
			contacts[i] = upper[i] & lower[i]
		}
		return
	}
	var upperBefore, lowerBefore uint64
	for i := range upper {
		up, down := upper[i], lower[i]
		contacts[i] = (up | westOf(up, upperBefore)) & (down | westOf(down, lowerBefore))
		upperBefore, lowerBefore = up, down
	}
}

func (m *bandMarks) findEnds(first, last []uint64) {
	ends, last := m.ends[:len(first)], last[:len(first)]
	var previous uint64
	for i := range first {
		cells := first[i] | last[i]
		ends[i], previous = westOf(cells, previous)&^cells, cells
	}
	if len(m.ends) > len(first) {
		m.ends[len(first)] = westOf(0, previous)
	}
}

func (m *bandMarks) findLow(starts, firstRow []uint64) {
	ends, low := m.ends[:len(starts)], m.low[:len(starts)]
	var stop, carry uint64
	for i := range starts {
		stop, carry = firstFrom(starts[i], wordAt(firstRow, i)|ends[i], carry)
		low[i] = stop & ends[i]
	}
}

func (m *bandMarks) findVerdicts(starts []uint64) {
	n := len(starts)
	contacts, ends, low, verdicts, fresh := m.contacts[:n], m.ends[:n], m.low[:n], m.verdicts[:n], m.fresh[:n]
	var verdict, carry uint64
	for i := range starts {
		verdict, carry = firstFrom(starts[i], contacts[i]|ends[i], carry)
		verdicts[i], fresh[i] = verdict, verdict&^(contacts[i]|low[i])
	}
}

func (m *bandMarks) findJoins(startsAbove []uint64) {
	n := len(startsAbove)
	contacts, verdicts, joins := m.contacts[:n], m.verdicts[:n], m.joins[:n]
	var first, carry uint64
	for i := range startsAbove {
		first, carry = firstFrom(startsAbove[i], contacts[i], carry)
		joins[i] = first &^ verdicts[i]
	}
}

// join unites the labels on both sides of each of a band's joins.
func (f forest) join(joins, starts, startsAbove []uint64, labels, labelsAbove []int32) {
	spans, spansAbove := 0, 0
	for i, word := range joins {
		here, above := starts[i], startsAbove[i]
		for ; word != 0; word &= word - 1 {
			through := kernel.ThroughLowest(word)
			f.union(labels[spans+bits.OnesCount64(here&through)], labelsAbove[spansAbove+bits.OnesCount64(above&through)])
		}
		spans += bits.OnesCount64(here)
		spansAbove += bits.OnesCount64(above)
	}
}
