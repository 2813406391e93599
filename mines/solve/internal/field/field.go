// Package field is the solver's working copy of a position: what is known of each
// cell, and all that follows from one number at a time.
//
// The frontier is the unknown cells that some number sees. The other unknown
// cells are the interior.
package field

import (
	"math/bits"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
)

// A Cell is a cell's index in reading order.
type Cell = cellgraph.Cell

// None stands for no cell.
const None Cell = -1

// A State is what is known of a cell.
type State uint8

// The states.
const (
	Unknown State = iota
	Safe          // proved safe, but still covered
	Mine          // proved to be a mine
	Open          // shows its number
)

// A Field is a position and what has been proved in it. Its exported slices
// are indexed by cell, and only its methods write to them.
type Field struct {
	*cellgraph.Graph
	State []State
	Room  []int8 // how many unknown cells the cell sees
	Need  []int8 // its number, or 0 while it is covered, less the proved mines that it sees

	Unknown int // unknown cells
	Mines   int // mines among them

	numbers []uint64 // a bit for each open cell that may still see an unknown one
	queue   []Cell   // open cells that Deduce must look at
	safe    []Cell   // proved cells that TakeSafe has not handed out
}

// New returns a field whose cells are all unknown.
func New(g *cellgraph.Graph, mines int) *Field {
	f := &Field{
		Graph:   g,
		State:   make([]State, g.Len()),
		Room:    make([]int8, g.Len()),
		Need:    make([]int8, g.Len()),
		numbers: make([]uint64, (g.Len()+63)/64),
	}
	f.Reset(mines)
	return f
}

// Reset covers every cell again.
func (f *Field) Reset(mines int) {
	clear(f.State)
	clear(f.Need)
	clear(f.numbers)
	for c := range f.Room {
		f.Room[c] = int8(len(f.Sees(Cell(c))))
	}
	f.Unknown, f.Mines = f.Len(), mines
	f.queue, f.safe = f.queue[:0], f.safe[:0]
}

// Reveal records the number on a cell that is unknown or safe.
func (f *Field) Reveal(c Cell, number int) {
	if f.State[c] == Unknown {
		f.settle(c, Safe)
	}
	f.State[c] = Open
	f.Need[c] += int8(number)
	f.numbers[c>>6] |= 1 << (c & 63)
	f.watch(c)
}

// Prove records that an unknown cell is [Safe] or a [Mine].
func (f *Field) Prove(c Cell, state State) {
	f.settle(c, state)
	if state == Safe {
		f.safe = append(f.safe, c)
	}
}

func (f *Field) settle(c Cell, state State) {
	var mines int8
	if state == Mine {
		mines = 1
	}
	f.State[c] = state
	f.Unknown--
	f.Mines -= int(mines)
	for _, watcher := range f.SeenBy(c) {
		f.Room[watcher]--
		f.Need[watcher] -= mines
		if f.State[watcher] == Open {
			f.watch(watcher)
		}
	}
}

// watch queues an open cell whose number decides its neighbours or is broken.
func (f *Field) watch(c Cell) {
	need, room := f.Need[c], f.Room[c]
	finished := need|room == 0
	if (need <= 0 || need >= room) && !finished {
		f.queue = append(f.queue, c)
	}
}

// Deduce proves all that follows from one number at a time. It returns false
// if a number or the mine total cannot be met.
func (f *Field) Deduce() bool {
	for len(f.queue) > 0 {
		c := f.queue[len(f.queue)-1]
		f.queue = f.queue[:len(f.queue)-1]
		need, room := f.Need[c], f.Room[c]
		if need < 0 || need > room {
			return false
		}
		if room == 0 {
			continue
		}
		state := Mine
		if need == 0 {
			state = Safe
		}
		for _, seen := range f.Sees(c) {
			if f.State[seen] == Unknown {
				f.Prove(seen, state)
			}
		}
	}
	return 0 <= f.Mines && f.Mines <= f.Unknown
}

// TakeSafe hands out a cell that was proved safe, each one once, or [None].
func (f *Field) TakeSafe() Cell {
	if len(f.safe) == 0 {
		return None
	}
	c := f.safe[len(f.safe)-1]
	f.safe = f.safe[:len(f.safe)-1]
	return c
}

// AppendNumbers appends the open cells that see an unknown one, in reading order.
func (f *Field) AppendNumbers(dst []Cell) []Cell {
	for i, word := range f.numbers {
		for ; word != 0; word &= word - 1 {
			bit := bits.TrailingZeros64(word)
			if c := Cell(i<<6 + bit); f.Room[c] > 0 {
				dst = append(dst, c)
			} else {
				f.numbers[i] &^= 1 << bit // it never will again
			}
		}
	}
	return dst
}

// CopyFrom makes f the same position as other, which must have the same graph.
func (f *Field) CopyFrom(other *Field) {
	copy(f.State, other.State)
	copy(f.Room, other.Room)
	copy(f.Need, other.Need)
	copy(f.numbers, other.numbers)
	f.Unknown, f.Mines = other.Unknown, other.Mines
	f.queue = append(f.queue[:0], other.queue...)
	f.safe = append(f.safe[:0], other.safe...)
}

// Clone returns a copy of the position.
func (f *Field) Clone() *Field {
	clone := New(f.Graph, 0)
	clone.CopyFrom(f)
	return clone
}

// Number returns what an open cell shows.
func (f *Field) Number(c Cell) int {
	number := int(f.Need[c])
	for _, seen := range f.Sees(c) {
		if f.State[seen] == Mine {
			number++
		}
	}
	return number
}
