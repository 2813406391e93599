package fewest

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

const wordBits = 64

// A level is the options that fit at one depth, and which of them is being tried.
type level struct {
	tried int
	words wordList
}

// A wordSearch finishes a search once the empty cells and the pieces in hand
// number at most 64. Each gets a bit, an option is the word of its cells and its
// piece, and two options clash if their words share a bit:
//
//	        1234 AB
//	A:34    0011 10
//	B:23    0110 01     clashes with A:34, on cell 3
type wordSearch struct {
	*Search
	cellBit, kindBit []uint64
	entered          []cover.Option // the options that the first level stands for
	required         uint64
	levels           [wordBits + 1]*level // by depth
}

func (w *wordSearch) level(depth int) *level {
	if w.levels[depth] == nil {
		w.levels[depth] = new(level)
	}
	return w.levels[depth]
}

// load takes over a node whose census has just been taken, if it can: no gap may
// be undecided, and each piece must be the last of its kind or never run out.
func (w *wordSearch) load(live []cover.Option) bool {
	c, p := &w.census, w.problem
	if c.undecided > 0 && c.spare > 0 || len(live) > longestList {
		return false
	}
	cells := 0
	for word := range c.byWord {
		cells += bits.OnesCount64(c.byWord[word].any())
	}
	if cells > wordBits {
		return false
	}
	taken := 0
	for word := range c.byWord {
		for rest := c.byWord[word].any(); rest != 0; rest &= rest - 1 {
			w.cellBit[wordBits*word+bits.TrailingZeros64(rest)] = 1 << taken
			taken++
		}
	}
	w.required = 1<<cells - 1
	for kind, options := range c.byKind {
		w.kindBit[kind] = 0
		switch owed := w.owed(kind) > 0; {
		case options == 0 || !owed && w.left(kind) >= cells/p.Kinds[kind].Area:
			continue
		case w.left(kind) > 1:
			return false
		case owed:
			w.required |= 1 << taken
		}
		w.kindBit[kind] = 1 << taken
		taken++
	}
	if taken > wordBits {
		return false
	}
	words := &w.level(0).words
	for i, o := range live {
		word := w.kindBit[p.KindOf(o)]
		for _, cell := range p.CellsOf(o) {
			word |= w.cellBit[cell]
		}
		words[i] = word
	}
	clear(words[len(live):][:padding])
	w.entered = live
	return true
}

func (w *wordSearch) run() bool {
	return w.descend(0, len(w.entered), w.required, rarest(&w.level(0).words, len(w.entered), w.required))
}

// descend tries each option of a depth's list that has the bit of an item. Open
// holds the items that are still to be covered.
func (w *wordSearch) descend(depth, size int, open, item uint64) bool {
	level, below := w.level(depth), &w.level(depth+1).words
	live := &level.words
	for i := find(live, 0, size, item); i < size; i = find(live, i+1, size, item) {
		level.tried = i
		rest := open &^ live[i]
		if rest == 0 {
			if !w.reportPath(depth) {
				return false
			}
			continue
		}
		w.work += int64(size)
		kept := sift(below, live, size, live[i])
		next := rarest(below, kept, rest)
		if next != 0 && (w.interrupted() || !w.descend(depth+1, kept, rest, next)) {
			return false
		}
	}
	return true
}

// reportPath hands on the solution that the options tried down to a depth make.
func (w *wordSearch) reportPath(depth int) bool {
	if w.visit == nil {
		return w.report()
	}
	for d := range depth + 1 {
		w.partial.Push(w.optionAt(d))
	}
	more := w.report()
	for range depth + 1 {
		w.partial.Pop()
	}
	return more
}

// optionAt returns the option that is being tried at a depth. Several options
// may have the same word, but then they stay in every list together and in order.
func (w *wordSearch) optionAt(depth int) cover.Option {
	list, tried := &w.levels[depth].words, w.levels[depth].tried
	at := -1
	for _, word := range list[:tried+1] {
		if word == list[tried] {
			at += 1 + slices.Index(w.levels[0].words[at+1:], word)
		}
	}
	return w.entered[at]
}
