package field

// Marks is a set of cells that empties in constant time.
type Marks struct {
	stamps []uint32
	now    uint32
}

// Reset empties the set and makes room for the cells below n.
func (m *Marks) Reset(n int) {
	m.now++
	if len(m.stamps) < n || m.now == 0 {
		m.stamps, m.now = make([]uint32, n), 1
	}
}

// Has reports whether c is in the set.
func (m *Marks) Has(c Cell) bool { return m.stamps[c] == m.now }

// Add puts c in the set, and reports whether it is new there.
func (m *Marks) Add(c Cell) bool {
	if m.Has(c) {
		return false
	}
	m.stamps[c] = m.now
	return true
}

// A Splitter groups numbers that are linked through shared unknown cells.
// What it returns is valid until its next call.
type Splitter struct {
	seen         Marks
	all, numbers []Cell
	parts        [][]Cell
}

// Parts returns the numbers of each independent part of the frontier, in
// breadth-first order, so that a part's last number is at one of its ends.
func (s *Splitter) Parts(f *Field) [][]Cell {
	s.seen.Reset(f.Len())
	s.all = f.AppendNumbers(s.all[:0])
	s.numbers, s.parts = s.numbers[:0], s.parts[:0]
	for _, first := range s.all {
		if !s.seen.Has(first) {
			s.parts = append(s.parts, s.grow(f, first, len(s.all)))
		}
	}
	return s.parts
}

// Around returns about limit numbers: the given one and those linked nearest to it.
func (s *Splitter) Around(f *Field, number Cell, limit int) []Cell {
	s.seen.Reset(f.Len())
	s.numbers = s.numbers[:0]
	return s.grow(f, number, limit)
}

// grow appends to numbers those linked to first, breadth first, and returns them.
func (s *Splitter) grow(f *Field, first Cell, limit int) []Cell {
	start := len(s.numbers)
	s.seen.Add(first)
	s.numbers = append(s.numbers, first)
	for next := start; next < len(s.numbers) && len(s.numbers)-start < limit; next++ {
		for _, c := range f.Sees(s.numbers[next]) {
			if f.State[c] != Unknown || !s.seen.Add(c) {
				continue
			}
			for _, watcher := range f.SeenBy(c) {
				if f.State[watcher] == Open && s.seen.Add(watcher) {
					s.numbers = append(s.numbers, watcher)
				}
			}
		}
	}
	return s.numbers[start:]
}
