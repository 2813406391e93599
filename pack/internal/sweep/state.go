package sweep

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// A format says how the states of a problem are packed into keys:
//
//	window words            stock words
//	│ filled cells … │ … │  │ … tally tally │ area owed │ │ … tally │
//
// The window starts at the state's first empty cell. A free kind has no tally,
// and the area owed is there only if some kind has a minimum.
type format struct {
	*cover.Problem
	windowWords, keyWords int
	tallies               []field // by kind
	owed                  field
}

// A field is a number within a key. With a zero mask it reads as 0.
type field struct {
	word  int
	shift uint
	mask  uint64
}

func (f field) get(key []uint64) int { return int(key[f.word] >> (f.shift & 63) & f.mask) }

func (f field) add(key []uint64, n int) { key[f.word] += uint64(n) << (f.shift & 63) }

func newFormat(p *cover.Problem) *format {
	f := &format{Problem: p, windowWords: (p.Span + 63) / 64}
	f.keyWords = f.windowWords
	taken := uint(64)
	reserve := func(most int) field {
		width := uint(bits.Len(uint(most)))
		if width == 0 {
			return field{}
		}
		if taken+width > 64 {
			f.keyWords++
			taken = 0
		}
		taken += width
		return field{f.keyWords - 1, taken - width, 1<<width - 1}
	}
	f.owed = reserve(p.Owed())
	for _, k := range p.Kinds {
		f.tallies = append(f.tallies, reserve(k.Tally(k.Max)))
	}
	return f
}

// take uses up copies of a kind in a key, if it has them.
func (f *format) take(key []uint64, kind, copies int) bool {
	k, tally := &f.Kinds[kind], f.tallies[kind]
	used := tally.get(key)
	if used+copies > k.Max {
		return false
	}
	tally.add(key, k.Tally(used+copies)-used)
	f.owed.add(key, k.Owed(used+copies)-k.Owed(used))
	return true
}

// hopeless reports whether a state at a cell owes more than it has room for.
func (f *format) hopeless(key []uint64, cell int) bool {
	empty := f.Cells - cell
	for _, word := range key[:f.windowWords] {
		empty -= bits.OnesCount64(word)
	}
	return f.owed.get(key) > empty*f.Fold
}

// slide drops the filled cells from the start of a window, and returns how
// many there were.
func slide(window []uint64) int {
	if len(window) == 1 {
		skip := bits.TrailingZeros64(^window[0])
		window[0] >>= skip
		return skip
	}
	words := slices.IndexFunc(window, func(word uint64) bool { return ^word != 0 })
	if words < 0 {
		clear(window)
		return 64 * len(window)
	}
	shift := bits.TrailingZeros64(^window[words])
	clear(window[copy(window, window[words:]):])
	for i := range window {
		window[i] >>= shift
		if i+1 < len(window) {
			window[i] |= window[i+1] << (64 - shift)
		}
	}
	return 64*words + shift
}

func hash(key []uint64) uint64 {
	var h uint64
	for _, word := range key {
		high, low := bits.Mul64(h^word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
		h = high ^ low
	}
	return h * 0xd1b54a32d192ed03
}

// A step is the options that start at one cell, ready for the states that wait there.
type step struct {
	cell  int
	moves []move
	near  []uint64 // the first window word of each move, for a tight loop
	// reach holds, for each cell of the window, the first window word of each
	// option that could yet cover it. It is nil when it would not pay.
	reach *[64][]uint64
}

type move struct {
	cells        []uint64 // a window
	kind, copies int
	free         bool
}

// step prepares for a cell at which so many words of states wait.
func (f *format) step(cell, words int) *step {
	const wordsWorthReach = 1 << 11
	first, end := f.From(cell)
	s := &step{cell: cell, moves: make([]move, 0, end-first), near: make([]uint64, 0, end-first)}
	windows := make([]uint64, int(end-first)*f.windowWords)
	for o := first; o < end; o++ {
		window := windows[int(o-first)*f.windowWords:][:f.windowWords]
		for _, c := range f.CellsOf(o) {
			window[(int(c)-cell)/64] |= 1 << ((int(c) - cell) % 64)
		}
		s.moves = append(s.moves, move{window, f.KindOf(o), f.CopiesOf(o), f.Kinds[f.KindOf(o)].Free()})
		s.near = append(s.near, window[0])
	}
	if words >= wordsWorthReach && f.Gap < 0 {
		s.reach = f.reach(cell)
	}
	return s
}

func (f *format) reach(cell int) *[64][]uint64 {
	var reach [64][]uint64
	// Options that start further on are the likelier to be clear, so go first.
	for ahead := min(63, f.Cells-1-cell); ahead >= 0; ahead-- {
		for o, end := f.From(cell + ahead); o < end; o++ {
			cells := f.Near(o) << ahead
			for rest := cells; rest != 0; rest &= rest - 1 {
				bit := bits.TrailingZeros64(rest)
				reach[bit] = append(reach[bit], cells)
			}
		}
	}
	return &reach
}

// strandsCell reports whether a window has an empty cell that nothing can cover any
// more. Left alone, such a state would multiply until the sweep got to that cell.
func (s *step) strandsCell(window uint64) bool {
	if s.reach == nil {
		return false
	}
	// A cell past the last filled one has open space behind it.
	suspects := ^window & (1<<bits.Len64(window) - 1)
next:
	for suspects != 0 {
		for _, cells := range s.reach[bits.TrailingZeros64(suspects)%64] {
			if cells&window == 0 {
				suspects &^= cells
				continue next
			}
		}
		return true
	}
	return false
}
