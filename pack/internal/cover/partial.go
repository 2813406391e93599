package cover

import "math/bits"

// A Partial is a set of options that do not overlap and keep within the kinds'
// maximums. Options are taken back in the reverse of the order they came in.
type Partial struct {
	*Problem
	chosen []Option
	filled []uint64 // one bit per cell, and a spare word
	used   []int    // copies of each kind
	empty  int      // cells
	owed   int      // the area that the kinds' minimums still demand
}

// NewPartial returns the empty set of options.
func NewPartial(p *Problem) *Partial {
	return &Partial{
		Problem: p,
		filled:  make([]uint64, p.Cells/64+2),
		used:    make([]int, len(p.Kinds)),
		empty:   p.Cells,
		owed:    p.Owed(),
	}
}

// Chosen returns the options in the order they came in. The slice is the
// partial's own.
func (s *Partial) Chosen() []Option { return s.chosen }

// Used returns the number of copies of a kind that are in use.
func (s *Partial) Used(kind int) int { return s.used[kind] }

// Filled reports whether a cell is covered.
func (s *Partial) Filled(cell int32) bool { return s.filled[cell>>6]>>(cell&63)&1 != 0 }

// Window returns whether each of the 64 cells from the given one is covered.
func (s *Partial) Window(cell int) uint64 {
	word, shift := cell>>6, uint(cell&63)
	return s.filled[word]>>shift | s.filled[word+1]<<(64-shift)
}

// FirstEmpty returns the first cell from the given one that is not covered, or
// Cells if there is none.
func (s *Partial) FirstEmpty(cell int) int {
	for {
		skip := bits.TrailingZeros64(^s.Window(cell))
		cell += skip
		if skip < 64 {
			return cell
		}
	}
}

// Solved reports whether every cell is covered and every minimum met.
func (s *Partial) Solved() bool { return s.empty == 0 && s.owed == 0 }

// Surplus returns the empty cells that the pieces still owed would leave over.
func (s *Partial) Surplus() int { return s.empty - s.owed }

// Hopeless reports whether the pieces still owed outsize the empty cells.
func (s *Partial) Hopeless() bool { return s.owed > s.empty*s.Fold }

// NextFit returns the first option from o up to end that can be added, or end.
// All of them must start at the given cell.
func (s *Partial) NextFit(cell int, o, end Option) Option {
	window := s.Window(cell)
	for i, near := range s.near[o:end] {
		if fit := o + Option(i); near&window == 0 && s.inStock(fit) && (s.Span <= 64 || s.clear(fit)) {
			return fit
		}
	}
	return end
}

func (s *Partial) inStock(o Option) bool {
	kind := s.KindOf(o)
	return s.used[kind]+s.CopiesOf(o) <= s.Kinds[kind].Max
}

func (s *Partial) clear(o Option) bool {
	for _, c := range s.CellsOf(o) {
		if s.Filled(c) {
			return false
		}
	}
	return true
}

// Push adds an option that fits.
func (s *Partial) Push(o Option) {
	s.chosen = append(s.chosen, o)
	s.toggle(o, 1)
}

// Pop takes back the last option, and returns it.
func (s *Partial) Pop() Option {
	o := s.chosen[len(s.chosen)-1]
	s.chosen = s.chosen[:len(s.chosen)-1]
	s.toggle(o, -1)
	return o
}

// Reset makes the given options the only ones.
func (s *Partial) Reset(options []Option) {
	for len(s.chosen) > 0 {
		s.Pop()
	}
	for _, o := range options {
		s.Push(o)
	}
}

func (s *Partial) toggle(o Option, sign int) {
	cells, kind := s.CellsOf(o), s.KindOf(o)
	for _, c := range cells {
		s.filled[c>>6] ^= 1 << (c & 63)
	}
	s.empty -= sign * len(cells)
	s.owed -= s.Kinds[kind].Owed(s.used[kind])
	s.used[kind] += sign * s.CopiesOf(o)
	s.owed += s.Kinds[kind].Owed(s.used[kind])
}
